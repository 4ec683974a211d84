"""What has crossed in plain HTTP opens no private seat, and a page's links are to the address that it was opened at."""

import time

import pytest

from bezique_rules import Rules
from bezique_rules.goal import Goal
from bezique_tui.house import limits
from bezique_tui.net.transport.client import JoinError
from bezique_tui.net.transport.joining import join
from bezique_tui.store.database.connection import Database
from bezique_tui.store.house.devices import moving_key, moving_keys
from bezique_tui.store.matches.saved_seat import token_key
from tests.web.tables import ONE_LOOP, leading
from tools.driving.house import token_of

pytestmark = ONE_LOOP
PRIVATE = "That seat is private"


async def seat_over_https(either):
    match = await either.match_at(leading)
    await either.page("safe", code=await either.moving_link(), scheme="https")
    return f"table/{match.id}"


async def join_by_terminal(either, tmp_path, home, code):
    database = Database(tmp_path / home)
    either.stack.callback(database.close)
    seat = await join(database, "Dag", either.listener.addresses[0], code, Rules(), Goal(deals=1))
    either.stack.push_async_callback(seat.leave)
    return seat


async def test_a_token_from_https_opens_nothing_over_plain_http(either):
    place = await seat_over_https(either)
    page = await either.stranger("safe")
    assert "cannot be let in" in (await page.enter(place))["refusal"]
    await (await either.page("safe", place, scheme="https")).table_with("question")


async def test_a_token_that_has_crossed_plain_http_takes_no_seat_over_https(either):
    match = await either.match_at(leading)
    page = await either.stranger("Åsa")
    page.origin = "https://table.test"
    assert "cannot be let in" in (await page.enter())["refusal"]
    await (await either.page("Åsa", f"table/{match.id}")).table_with("question")


async def test_the_token_and_the_key_that_crossed_plain_http_do_not_follow_the_seat_to_https(either):
    match = await either.match_at(leading)
    link = await either.moving_link()
    await either.page("safe", code=link, scheme="https")
    for phone in ("Åsa", "listener"):
        page = await either.stranger(phone)
        page.origin = "https://table.test"
        assert (await page.enter(f"table/{match.id}", code=link, name=""))["type"] == "welcome"


@pytest.mark.parametrize("is_full", [False, True])
async def test_a_private_seats_key_is_spoilt_by_plain_http_and_replaced_where_it_is_shown(either, monkeypatch, is_full):
    await seat_over_https(either)
    showing = await either.page("safe", "move", scheme="https")
    link = (await showing.shown(lambda shown: shown["code"]))["code"]["link"]
    with monkeypatch.context() as patch:
        patch.setattr(limits, "MAX_TABS", 0 if is_full else 9)
        refusal = (await (await either.stranger("new")).enter(code=link))["refusal"]
    assert ("already serves" if is_full else PRIVATE) in refusal
    listener = await either.stranger("listener")
    listener.origin = "https://table.test"
    assert "has been used" in (await listener.enter(code=link))["refusal"]
    fresh = (await showing.shown(lambda shown: shown["code"]["link"] != link))["code"]["link"]
    await either.page("new", code=fresh, scheme="https")


async def test_a_terminals_seat_is_opened_by_nothing_that_has_crossed_plain_http(either, tmp_path):
    await either.empty()
    await join_by_terminal(either, tmp_path, "dag", either.house.code)
    [device] = [tab.device for tab in either.house.tabs]
    key = moving_key(either.database, device.id, time.time())
    assert (await (await either.stranger("phone")).enter(token=device.token))["type"] == "welcome"
    assert PRIVATE in (await (await either.stranger("phone")).enter(code=f"#key={key}"))["refusal"]
    assert moving_keys(either.database, either.served, time.time()) == {}
    with pytest.raises(JoinError):
        await join_by_terminal(either, tmp_path, "listener", f"key={key}")


async def test_a_phones_token_is_no_terminals(either):
    await either.match_at(leading)
    await either.page("Åsa")
    assert either.listener.entrance.terminal_with(token_key(token_of("Åsa"))) is None


@pytest.mark.parametrize(
    ("address", "is_kept"),
    [
        ("https://example.test/games/bezique/", True),
        ("http://table.test:8080/", True),
        ("http://127.0.0.1.table.test/", True),
        *[(f"http://{host}/", False) for host in ("127.0.0.1:9", "localhost", "a.localhost:9", "[::1]:9", "0.0.0.0:9")],
        ("javascript:alert(1)", False),
        ("", False),
    ],
)
async def test_links_use_the_pages_own_address_unless_that_is_the_loopback(either, address, is_kept):
    await either.match_at(leading)
    links = [await either.moving_link(address=address)]
    if either.served:
        links.append((await (await either.page("Åsa", "invite", address=address)).shown())["code"]["link"])
    expected = address if is_kept else either.listener.link("").partition("#")[0]
    assert {link.partition("#")[0] for link in links} == {expected}
