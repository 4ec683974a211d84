"""A real browser behind real proxies."""

import pytest

from bezique_tui.launch import Resume
from bezique_tui.open_seat import open_seat
from bezique_tui.store.house.devices import Kind, device_id, saved_device
from bezique_tui.table.resuming import Overrides, find_seat
from bezique_tui.table.updates import Link
from tests.matches import until
from tests.web.tables import ONE_LOOP, first_move, leading, play_on, shows, tap
from tools.driving.house import CODE
from tools.driving.phone import make_move

pytestmark = [ONE_LOOP, pytest.mark.slow]
ACT_FROM_ELSEWHERE = """async (link) => {
    const enter = { type: "enter", token: "f".repeat(32), place: "", preferences: {} };
    const body = JSON.stringify({ channel: "e".repeat(32), messages: [enter] });
    const tryTo = (options) => fetch(link, { method: "POST", credentials: "include", body, ...options })
        .then((response) => response.type, () => "stopped");
    const socket = new WebSocket(link.replace("http", "ws"));
    const opened = new Promise((done) => {
        socket.onopen = () => done("open");
        socket.onerror = () => done("stopped");
    });
    const headers = { Bezique: "page" };
    return [await tryTo({ headers }), await tryTo({ headers, mode: "no-cors" }), await opened];
}"""


async def come_in(phones, link, name="Åsa", ready="[data-action=bot]"):
    page = await phones.new(ignore_https_errors=True)
    await page.goto(link)
    await page.fill("input[name=name]", name)
    await tap(page, "sit")
    await page.wait_for_selector(ready)
    return page


async def link_on_show(page, start):
    await shows(page, ".notice", start)
    return next(word for word in (await page.inner_text(".notice")).split() if word.startswith(start))


@pytest.mark.parametrize(
    ("setup", "secure"),
    [
        ("nginx as in the manual", True),
        ("nginx, bare", False),
        ("nginx keeps the path", False),
        ("nginx strips the path", True),
        ("caddy as in the manual", True),
        ("caddy keeps the path", True),
        ("caddy strips the path", False),
    ],
)
async def test_a_served_house_opens_without_its_last_slash_and_invites_by_the_outer_address(
    phones, household, proxies, setup, secure
):
    url = proxies.for_a_browser(await proxies.start(setup, household.port, secure))
    page = await come_in(phones, f"{url.removesuffix('/')}#{CODE}")
    assert page.url == f"{url}#{CODE}"
    await tap(page, "invite")
    assert await link_on_show(page, "http") == f"{url}#{CODE}"
    await page.go_back()
    await tap(page, "settings", "move")
    new_phone = await phones.new(ignore_https_errors=True)
    await new_phone.goto(await link_on_show(page, f"{url}#key="))
    await shows(new_phone, "[data-action=settings]", "Åsa")


@pytest.mark.parametrize("setup", ["nginx, bare", "nginx as in the manual", "caddy strips the path"])
async def test_a_guest_plays_at_a_hosts_table(phones, tables, proxies, setup):
    host = await tables.new()
    url = proxies.for_a_browser(await proxies.start(setup, host.place.port))
    page = await come_in(phones, f"{url}#{host.place.code}", ready="#table")
    if (update := host.table.update(0)).my_turn:
        host.submit(update.revision, update.view.legal_moves[0])
    await make_move(page, move := await first_move(page))
    await until(lambda: move in map(str, host.table.record.in_play.moves))


@pytest.mark.parametrize("setup", ["nginx as in the manual", "caddy keeps the path"])
async def test_over_https_the_cookie_alone_brings_a_phone_back_and_never_goes_by_http(
    phones, household, proxies, setup
):
    url = proxies.for_a_browser(await proxies.start(setup, household.port))
    page = await come_in(phones, f"{url}#{CODE}")
    (cookie,) = await page.context.cookies()
    assert (cookie["secure"], cookie["httpOnly"], cookie["sameSite"]) == (True, True, "Lax")
    assert url.endswith(cookie["path"] + "/") and cookie["path"] != "/"
    assert saved_device(household.database, device_id(cookie["value"], served=True)).kind is Kind.HTTPS
    await page.evaluate("localStorage.clear()")
    await page.goto("about:blank")
    await page.goto(url)
    await shows(page, "[data-action=settings]", "Åsa")
    await page.goto(f"http://table.test:{household.port}{cookie['path']}/")
    await page.wait_for_selector("input[name=code]")


async def test_a_page_that_was_opened_at_the_loopback_invites_by_the_url(phones, household):
    await household.restart(url="https://example.org/bezique/")
    page = await come_in(phones, f"http://127.0.0.1:{household.port}/#{CODE}")
    await tap(page, "invite")
    assert await link_on_show(page, "http") == f"https://example.org/bezique/#{CODE}"


@pytest.mark.parametrize(
    ("setup", "rules", "told"),
    [
        ("nginx", 'proxy_set_header Bezique "";', "403. The header 'Bezique: page' is missing."),
        ("nginx", "limit_except GET { deny all; }", "403. Forbidden"),
        ("nginx", "if ($request_method = POST) { return 302 /login; }", "3xx."),
        ("nginx", "if ($request_method = POST) { return 200 'Log in first.'; }", "200. Log in first."),
        ("caddy", 'respond /link "Closed for the night." 403', "403. Closed for the night."),
    ],
)
async def test_a_refusal_is_shown_with_its_cause(phones, household, proxies, setup, rules, told):
    around = {
        "nginx": "location / { proxy_pass http://127.0.0.1:24100; %s }",
        "caddy": "reverse_proxy 127.0.0.1:24100\n%s",
    }
    url = await proxies.start(setup, household.port, secure=False, rules=around[setup] % rules)
    page = await phones.new()
    await page.goto(proxies.for_a_browser(url))
    await shows(page, "#offline", f"The connection was refused, with HTTP status {told}")


@pytest.mark.parametrize("setup", ["nginx as in the manual", "caddy as in the manual"])
async def test_the_page_waits_at_a_proxy_whose_house_is_down_and_plays_on(phones, tables, proxies, setup):
    host = await tables.at(leading)
    url = proxies.for_a_browser(await proxies.start(setup, host.place.port))
    page = await phones.new(ignore_https_errors=True)
    await page.goto(f"{url}#{host.page_link.partition('#')[2]}")
    await page.wait_for_selector("[data-move]")
    await host.leave()
    async with page.expect_response(lambda response: response.status == 502):
        await page.wait_for_selector("#offline")
    assert "refused" not in await page.inner_text("#offline")
    host = await tables.resume()
    await page.wait_for_selector("#offline", state="hidden")
    await play_on(page, host)


async def test_a_phone_gets_its_seat_back_when_the_tunnel_has_a_new_address(phones, tables, proxies, database):
    host = await tables.new()
    old, new = [proxies.for_a_browser(await proxies.start("caddy as in the manual", host.place.port)) for _ in "12"]
    page = await come_in(phones, f"{old}#{host.place.code}", ready="#table")
    await host.leave()
    host = await open_seat(database, "", Resume(*find_seat(database, None), Overrides(url=new)))
    tables.stack.push_async_callback(host.leave)
    await page.goto("about:blank")
    await page.context.clear_cookies()  # here only the port is new, and a cookie goes to every port
    assert host.page_link.startswith(f"{new}#key=")
    await page.goto(host.page_link)
    await page.wait_for_selector("#table")
    await until(lambda: host.link is Link.HERE)


async def test_another_sites_page_cannot_act_for_a_player(phones, household, proxies):
    """It is at another port of the same name, so the browser does send it the cookie."""
    url = proxies.for_a_browser(await proxies.start("caddy as in the manual", household.port))
    elsewhere = proxies.for_a_browser(await proxies.start("caddy", 0, rules='respond "Another site"'))
    page = await come_in(phones, f"{url}#{CODE}")
    await page.goto(elsewhere)
    assert await page.evaluate(ACT_FROM_ELSEWHERE, f"{url}link") == ["stopped", "opaque", "stopped"]
    assert len(household.house.tabs) == 1
    await page.goto(url)  # the same words do get in from the house's own page, so it is the site that is refused
    await shows(page, "[data-action=settings]", "Åsa")
    before = len(household.house.tabs)
    await page.evaluate(ACT_FROM_ELSEWHERE, f"{url}link")
    assert len(household.house.tabs) == before + 1
