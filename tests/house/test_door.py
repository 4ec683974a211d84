import time

import pytest

from bezique_tui.errors import UserError
from bezique_tui.house import limits
from bezique_tui.store.house.browsers import browser_id, moving_key
from bezique_tui.store.house.door import AlreadyServed
from bezique_tui.web.serving import Asked, serving
from tests.web.tables import ONE_LOOP, leading
from tools.driving.house import CODE, token_of

pytestmark = ONE_LOOP


async def test_without_the_code_nothing_is_learnt(household):
    match = household.match_at(leading)
    await household.page("Bo", f"table/{match.id}")
    stranger = await household.stranger("Åsa")  # her token has a seat, but has not given the code
    await stranger.go(f"table/{match.id}")
    await stranger.choose("join", match=match.id)
    answers = [await stranger.enter(f"table/{match.id}", code=code) for code in ("", "WRONG123")]
    assert [(answer["type"], answer["asks_code"]) for answer in answers] == [("door", True)] * 2
    assert len(stranger.frames) == 2
    assert not any(secret in "".join(stranger.frames) for secret in ("Bo", match.id, CODE))


async def test_after_a_wrong_code_everyone_must_wait_but_not_those_of_the_house(household):
    await household.page("Bo")
    await (await household.stranger("Eve")).enter(code="WRONG123")
    assert (await (await household.stranger("Åsa")).enter())["wait"] == 1
    await household.page("Bo", code="")


async def test_the_name_is_given_once_and_is_cleaned(household):
    await household.page("phone", name=" Å\x1b\u202esa ", code="kitchen-7")
    page = await household.stranger("phone")
    entered = await page.enter(name="Other", code="")
    assert (entered["name"], entered["code"]) == ("Åsa", CODE)


async def test_the_door_speaks_the_pages_language(household):
    answer = await (await household.stranger()).enter(language="sv", name="\u202e")
    assert (answer["title"], answer["refusal"]) == ("Välkommen", "Ett namn får inte vara tomt.")


async def test_the_port_and_the_code_last(household):
    before = household.house.door
    await household.restart(port=None)
    assert household.house.door == before


async def test_a_new_code_shuts_everyone_out_until_they_give_it(household):
    match = household.match_at(leading)
    await household.page("Åsa")
    await household.restart(new_code=True)
    code, page = household.house.door.code, await household.stranger("Åsa")
    assert (len(code), (await page.enter(code=""))["type"]) == (8, "door")
    assert (await page.enter(f"table/{match.id}", code=code))["type"] == "entered"
    await page.table_with("question")


async def test_a_folder_is_served_once(household):
    with pytest.raises(AlreadyServed):
        async with serving(household.database, Asked(0, "127.0.0.1", new_code=True)):
            pass
    await household.page()


async def test_a_lasting_port_that_is_taken_is_not_swapped_for_another(household, tables):
    await household.stop()
    await tables.new(port=household.port)
    with pytest.raises(UserError, match=f"Port {household.port} is already in use"):
        await household.open(port=None)


async def test_a_moving_link_takes_the_seat_from_the_old_phone_at_once_and_works_once(household):
    match = household.match_at(leading)
    old = await household.page("Åsa", f"table/{match.id}")
    table = await old.table_with("question")
    key = moving_key(household.database, browser_id(token_of("Åsa")), time.time())
    new = await household.stranger("new")
    assert (await new.enter(f"table/{match.id}", name="", code="", key=key))["name"] == "Åsa"
    assert await old.told() == "Your seats are now on the other phone."
    assert (await new.table_with("question"))["shown"]["layout"] == table["shown"]["layout"]
    await old.go(f"table/{match.id}")
    assert "You have no seat" in await old.told()
    assert "has been used" in (await (await household.stranger("third")).enter(code="", key=key))["refusal"]


async def test_the_old_phone_shows_the_moving_link_until_it_is_used(household):
    old = await household.page("Åsa", "move")
    link = (await old.shown(lambda shown: shown["code"]))["code"]["link"]
    await household.page("new", code="", key=link.partition("#key=")[2])
    assert await old.told() == "Your seats are now on the other phone."


async def test_a_full_house_says_so(household, monkeypatch):
    monkeypatch.setattr(limits, "MAX_TABS", 1)
    await household.restart()
    await household.page("Bo")
    answer = await (await household.stranger("Åsa")).enter()
    assert "already serves 1 pages" in answer["refusal"]
    assert answer["wait"]
