"""The seam for a page, with the barest page that could be."""

import asyncio
import json

import pytest
from websockets.datastructures import Headers
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.http11 import Response

from bezique_rules import Rules
from bezique_rules.goal import Goal
from bezique_tui.net.protocol.messages import Refused
from bezique_tui.net.transport.host_seat import new_table
from bezique_tui.table.solo import play
from bezique_tui.table.updates import Link, Said
from tests.matches import until
from tools.soak import HERE

MINE, OTHER = "a" * 32, "b" * 32


class BarePage:
    def __init__(self):
        self.seats = []

    def respond(self, request):
        return Response(200, "OK", Headers(), b"the page") if request.path == "/page" else None

    async def serve(self, visit):
        seat = visit.sit(**json.loads(await visit.receive()))
        visit.send(seat.reason.name if isinstance(seat, Refused) else seat.token)
        if not isinstance(seat, Refused):
            self.seats.append(seat)
            await visit.receive()


@pytest.fixture
def page():
    return BarePage()


@pytest.fixture
async def host(lan, page):
    host = await new_table(lan.database("north"), "North", Rules(), Goal(deals=1), False, HERE, page)
    yield host
    await host.leave()


async def sit(lan, host, **asked):
    connection = await lan.connection(host, origin=f"http://{host.addresses[0]}")
    await connection.send(json.dumps({"name": "Bo", "token": MINE} | asked))
    return connection, await connection.recv()


async def test_a_browser_plays_a_match_that_the_host_stores_for_it(lan, host, page):
    await sit(lan, host, code="code")
    (seat,) = page.seats
    seat.say("hej")
    host.say("hej hej")
    assert [await host.notices.get() for _notice in range(3)] == [Link.HERE, Said(1, "hej"), Said(0, "hej hej")]
    assert [await seat.notices.get() for _notice in range(2)] == [Said(1, "hej"), Said(0, "hej hej")]
    _at_host, last = await asyncio.gather(play(host, "beginner", 0), play(seat, "beginner", 1))
    assert host.table.saved_seat.owing
    seat.confirm(last)
    await host.settled()
    assert (lan.stored("north"), last.record.players) == (last.record, ("North", "Bo"))


async def test_a_browser_is_admitted_as_a_terminal_is(lan, host, monkeypatch):
    monkeypatch.setattr("bezique_tui.net.transport.timing.now", lambda: 0)
    tries = [{}, {"token": "short", "code": "code"}, {"name": [], "code": "code"}, {"code": "no"}, {"code": "code"}]
    answers = [(await sit(lan, host, **asked))[1] for asked in tries]
    assert answers == ["NEEDS_CODE", "MALFORMED", "MALFORMED", "WRONG_CODE", "SLOW_DOWN"]
    assert host.link is Link.WAITING


async def test_a_taken_seat_goes_to_its_token_or_the_return_key_but_never_to_the_code(lan, host, page):
    first, _token = await sit(lan, host, code="code")
    assert (await sit(lan, host, token=OTHER, code="code"))[1] == "TABLE_FULL"
    assert (await sit(lan, host, token=OTHER, return_key="é" * 20))[1] == "TABLE_FULL"
    assert (await sit(lan, host, token=OTHER, return_key=host.return_key))[1] == MINE
    last, token = await sit(lan, host)
    await first.wait_closed()
    assert (token, first.close_code) == (MINE, 4001)
    assert [seat.link for seat in page.seats] == [Link.CLOSED, Link.CLOSED, Link.HERE]
    assert (await page.seats[-1].updates.get()) == host.table.update(1)
    await last.close()
    await until(lambda: host.link is Link.LOST)


async def test_each_side_is_told_when_the_other_leaves(lan, host, page):
    await sit(lan, host, code="code")
    await page.seats[0].leave()
    assert host.link is Link.LEFT
    connection, _token = await sit(lan, host)
    await host.leave()
    await connection.wait_closed()
    assert (page.seats[1].link, connection.close_code) == (Link.LEFT, 1001)


async def test_a_browser_that_does_not_sit_down_is_sent_away(lan, host, quick):
    with pytest.raises(ConnectionClosed):
        await (await lan.connection(host, origin=f"http://{host.addresses[0]}")).recv()


@pytest.mark.parametrize("origin", ["http://127.0.0.1", "http://table.test:{port}", "null"])
async def test_another_sites_page_cannot_connect(lan, host, origin):
    with pytest.raises(InvalidStatus, match="403"):
        await lan.connection(host, origin=origin.format(port=host.place.port))


@pytest.mark.parametrize(("path", "answer"), [("/page", b"the page"), ("/", b"bezique join 127.0.0.1")])
async def test_plain_requests_go_to_the_page_first(host, path, answer):
    reader, writer = await asyncio.open_connection("127.0.0.1", host.place.port)
    writer.write(f"GET {path} HTTP/1.1\r\nHost: x\r\n\r\n".encode())
    assert answer in await reader.read()
    writer.close()
