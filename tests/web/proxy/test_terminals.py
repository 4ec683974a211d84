"""`bezique join LINK` behind real proxies, and whose guesses are whose."""

import asyncio
import json
import os
import re
import secrets
import sys
from contextlib import asynccontextmanager
from http.client import HTTPConnection

import pytest

from bezique_rules import Rules
from bezique_rules.goal import Goal
from bezique_tui.net.transport.addresses import Address, parse_invitation
from bezique_tui.net.transport.client import JoinError, Problem, peek
from bezique_tui.net.transport.joining import join
from bezique_tui.store.database.connection import Database
from bezique_tui.table.updates import Link
from tests.lan import make_moves
from tests.matches import until
from tests.web.tables import ONE_LOOP
from tools.driving.house import CODE
from tools.driving.proxies import free_port, make_certificate

pytestmark = [ONE_LOOP, pytest.mark.slow]
BOT = "--autoplay", "beginner"


@asynccontextmanager
async def program(home, *arguments):
    environment = os.environ | {"BEZIQUE_HOME": str(home), "PYTHONUNBUFFERED": "1"}
    pipes = {"stdout": asyncio.subprocess.PIPE, "stderr": asyncio.subprocess.STDOUT}
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-m", "bezique_tui", *arguments, env=environment, **pipes
    )
    try:
        async with asyncio.timeout(120):
            yield process
    finally:
        if process.returncode is None:
            process.terminate()
        await process.wait()


async def printed_link(process):
    while not (found := re.search(r"https://\S+#\S+", line := (await process.stdout.readline()).decode())):
        assert line, "it printed no link"
    return found[0]


async def sheet_of(process):
    said = (await process.communicate())[0].decode()
    assert process.returncode == 0, said
    return said


def listening(port, url):
    return "--bind", "127.0.0.1", "--port", str(port), "--no-announce", "--url", url


async def failure(url):
    with pytest.raises(JoinError) as failed:
        await peek(Address.parse(url))
    return failed.value


@pytest.fixture
def guests_database(tmp_path):
    yield (database := Database(tmp_path / "guest"))
    database.close()


@asynccontextmanager
async def guest_of(database, link):
    seat = await join(database, "South", *parse_invitation(link), Rules(), Goal(deals=1))
    try:
        yield seat
    finally:
        await seat.leave()


async def test_a_whole_match_by_the_link_that_host_prints(proxies, tmp_path):
    url = await proxies.start("nginx as in the manual", port := free_port())
    async with program(tmp_path / "a", "host", *listening(port, url), "--deals", "1", "--name", "North", *BOT) as host:
        link = await printed_link(host)
        assert re.fullmatch(rf"{url}#[A-Z2-9]{{8}}", link)
        async with program(tmp_path / "b", "join", link, "--name", "South", *BOT) as guest:
            sheet = await sheet_of(guest)
        assert "North" in sheet
        assert (await sheet_of(host)).endswith(sheet)


async def test_a_whole_match_by_the_link_that_serve_prints(proxies, tmp_path):
    url = await proxies.start("caddy strips the path", port := free_port())
    async with program(tmp_path / "house", "serve", *listening(port, url.removesuffix("/"))) as house:
        link = await printed_link(house)
        assert re.fullmatch(rf"{url}#[A-Z2-9]{{8}}", link)
        async with (
            program(tmp_path / "a", "join", link, "--deals", "1", "--name", "North", *BOT) as north,
            program(tmp_path / "b", "join", link, "--deals", "1", "--name", "South", *BOT) as south,
        ):
            sheets = await asyncio.gather(sheet_of(north), sheet_of(south))
    assert "North" in sheets[1]
    assert sheets[0] == sheets[1]


async def test_a_url_takes_no_short_code(tmp_path):
    async with program(tmp_path, "host", *listening(0, "https://localhost"), "--code", "ABCDE", *BOT) as host:
        assert b"at least 8 letters" in (await host.communicate())[0]
        assert host.returncode == 2


@pytest.mark.parametrize("secure", [True, False], ids=["https", "http"])
@pytest.mark.parametrize("program", ["nginx", "caddy"])
@pytest.mark.parametrize("way", ["keeps", "strips"])
async def test_a_terminal_plays_under_a_path_without_its_last_slash(
    tables, proxies, guests_database, program, way, secure
):
    host = await tables.new()
    url = await proxies.start(f"{program} {way} the path", host.place.port, secure)
    async with guest_of(guests_database, f"{url.removesuffix('/')}#{host.place.code}") as guest:
        await make_moves(host, guest, 4)
        assert (len(host.table.record.in_play.moves), guest.whereabouts) == (4, url)


@pytest.mark.parametrize("setup", ["nginx as in the manual", "caddy as in the manual"])
async def test_a_terminal_waits_at_a_proxy_whose_house_is_down_and_plays_on(tables, proxies, guests_database, setup):
    host = await tables.new()
    url = await proxies.start(setup, host.place.port)
    async with guest_of(guests_database, f"{url}#{host.place.code}") as guest:
        await make_moves(host, guest, 2)
        await host.leave()
        down = await failure(url)
        assert down.problem is Problem.NOBODY  # which is waited for
        assert str(down) == f"The proxy at {url} cannot reach Bezique (502 Bad Gateway). Is it running there?"
        host = await tables.resume()
        await until(lambda: guest.link is host.link is Link.HERE)
        await make_moves(host, guest, 2)
        assert len(host.table.record.in_play.moves) == 4


async def test_a_terminal_gets_its_seat_back_when_the_tunnel_has_a_new_address(tables, proxies, guests_database):
    host = await tables.new()
    old, new = [await proxies.start("caddy as in the manual", host.place.port) for _ in "12"]
    for url in (old, new):
        async with guest_of(guests_database, f"{url}#{host.place.code}") as guest:
            await make_moves(host, guest, 2)
    assert len(host.table.record.in_play.moves) == 4


async def test_a_certificate_that_is_not_trusted_ends_the_joining_at_once(household, proxies, tmp_path, monkeypatch):
    url = await proxies.start("caddy as in the manual", household.port)
    monkeypatch.delenv("SSL_CERT_FILE")
    async with program(tmp_path / "guest", "join", f"{url}#{CODE}", *BOT) as guest:
        said = (await guest.communicate())[0].decode()
    assert guest.returncode == 1
    assert re.search(rf"The certificate of {url} is not trusted: self.signed certificate\.", said)


async def test_a_trusted_certificate_for_another_name_is_refused(household, proxies):
    make_certificate(proxies.certificate.parent, "127.0.0.2")
    url = await proxies.start("nginx as in the manual", household.port)
    assert await peek(Address.parse(url))
    assert "is not trusted: IP address mismatch" in str(await failure(url.replace("localhost", "127.0.0.1")))


@pytest.mark.parametrize(
    "lines",
    [
        "",
        "proxy_http_version 1.1;",
        "proxy_http_version 1.1; proxy_set_header Upgrade $http_upgrade;",
        "proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection upgrade;",
    ],
)
async def test_nginx_without_its_upgrade_lines_is_named_as_the_cause(household, proxies, lines):
    url = await proxies.start(
        "nginx", household.port, rules=f"location / {{ proxy_pass http://127.0.0.1:24100; {lines} }}"
    )
    assert str(await failure(url)).startswith(f"The proxy at {url} passes no WebSockets")


@pytest.mark.parametrize(
    ("rules", "told"),
    [
        ("deny all;", "refuses: 403 Forbidden."),
        (
            "return 301 https://localhost/bezique/;",
            "leads on to https://localhost/bezique/. Join by that, if you trust it.",
        ),
        ("return 200 Welcome;", "is not a Bezique table."),
    ],
)
async def test_a_refusal_is_told_with_its_cause(proxies, rules, told):
    assert str(await failure(await proxies.start("nginx", 0, secure=False, rules=rules))).endswith(told)


async def test_a_websocket_gets_through_a_proxy_that_keeps_its_connections_to_the_house(household, proxies):
    pool = "upstream house { server 127.0.0.1:24100; keepalive 4; }"
    rules = f"location / {{ proxy_pass http://house; {proxies.upgrade} }}"
    address = Address.parse(await proxies.start("nginx", household.port, secure=False, rules=rules, before=pool))
    await asyncio.to_thread(guess, address, "127.0.0.1", CODE)
    assert await peek(address)


def guess(address, source, code, **headers):
    """What a page at that address of the loopback is answered."""
    enter = {"type": "enter", "token": secrets.token_hex(16), "code": code, "place": "", "preferences": {}}
    connection = HTTPConnection("127.0.0.1", address.port, timeout=30, source_address=(source, 0))
    poll = json.dumps({"channel": secrets.token_hex(16), "messages": [enter]})
    connection.request("POST", f"{address.path}link", poll, {"Bezique": "page", **headers})
    (answer,) = json.load(connection.getresponse())["messages"]
    connection.close()
    return answer


@pytest.mark.parametrize("setup", ["nginx as in the manual", "caddy as in the manual"])
async def test_a_guesser_behind_the_proxy_waits_alone_whatever_it_claims(household, proxies, guests_database, setup):
    url = await proxies.start(setup, household.port, secure=False)
    guesses, now = household.listener.entrance.guesses, [0]
    guesses._clock = lambda: now[0]
    for claimed in range(4):
        now[0] += 100
        forged = {"X-Forwarded-For": f"127.0.1.{claimed}"}
        assert (await asyncio.to_thread(guess, Address.parse(url), "127.0.0.2", "WRONG", **forged))["asks_code"]
    now[0] += 1
    assert [guesses.wait(each) for each in ("127.0.0.2", "127.0.0.1", "127.0.1.3")] == [7, 0, 0]
    async with guest_of(guests_database, f"{url}#{CODE}"):
        guesses.count("127.0.0.1")
    async with guest_of(guests_database, url):  # a known device does not wait, even at the guesser's address
        assert guesses.wait("127.0.0.1")


async def test_a_terminals_guess_counts_against_the_address_that_the_proxy_gives(household, proxies, guests_database):
    rules = "reverse_proxy 127.0.0.1:24100 {\n header_up X-Forwarded-For 127.0.0.9\n }"
    url = await proxies.start("caddy", household.port, rules=rules)
    with pytest.raises(JoinError, match="Wrong code"):
        async with guest_of(guests_database, f"{url}#WRONG"):
            pass
    assert list(household.listener.entrance.guesses._by_address) == ["127.0.0.9"]
