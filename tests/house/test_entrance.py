"""Who is let in, and what a stranger learns."""

import pytest

from bezique_tui.errors import UserError
from bezique_tui.house import limits
from bezique_tui.store.house.listening import AlreadyServed
from bezique_tui.web.serving import Asked, serving
from tests.web.tables import ONE_LOOP, leading
from tools.driving.house import CODE

pytestmark = ONE_LOOP


async def test_without_the_code_nothing_is_learnt(either):
    match = await either.match_at(leading)
    await either.other()
    stranger = await either.stranger("Eve")
    await stranger.go(f"table/{match.id}")
    await stranger.choose("join", match=match.id)
    tries = "", "#key=" + "0" * 20, "WRONG123"
    answers = [await stranger.enter(f"table/{match.id}", code=code, name="Åsa", answer="") for code in tries]
    assert [(answer["type"], answer["asks_code"]) for answer in answers] == [("welcome", True)] * 3
    assert len(stranger.frames) == 3
    assert not any(secret in "".join(stranger.frames) for secret in ("Bo", "Åsa", match.id, either.house.code))


@pytest.mark.parametrize(
    "pasted", ["{link}", "{link}.", "({link}),", "Kom hit: {link}! Vi ses", "{link}%E2%80%9D", " {code} ", "{command}"]
)
async def test_the_code_may_stand_in_a_link_or_a_sentence(either, pasted):
    await either.empty()
    code, listener = either.house.code, either.listener
    typed = pasted.format(link=listener.link(code), code=code.lower(), command=listener.invitation)
    assert (await (await either.stranger("Åsa")).enter(code=typed))["type"] == "entered"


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


async def test_the_form_speaks_the_pages_language(household):
    answer = await (await household.stranger()).enter(language="sv", name="\u202e")
    assert (answer["title"], answer["refusal"]) == ("Välkommen", "Ett namn får inte vara tomt.")


async def test_the_port_and_the_code_last(household):
    before = household.port, household.house.code
    await household.restart(port=None)
    assert (household.port, household.house.code) == before


async def test_a_new_code_shuts_everyone_out_until_they_give_it(household):
    match = household.match_at(leading)
    await household.page("Åsa")
    await household.restart(new_code=True)
    code, page = household.house.code, await household.stranger("Åsa")
    assert (len(code), (await page.enter(code=""))["type"]) == (8, "welcome")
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


async def test_a_full_house_says_so(household, monkeypatch):
    monkeypatch.setattr(limits, "MAX_TABS", 1)
    await household.restart()
    await household.page("Bo")
    answer = await (await household.stranger("Åsa")).enter()
    assert "already serves 1 pages" in answer["refusal"]
    assert answer["wait"]
