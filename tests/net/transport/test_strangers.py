import asyncio
import logging
import re
from contextlib import suppress

import msgpack
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from websockets.asyncio.server import serve
from websockets.exceptions import ConnectionClosed, InvalidStatus

from bezique_rules import Rules
from bezique_rules.goal import Goal
from bezique_tui.net.protocol import codec, handshake
from bezique_tui.net.protocol import messages as p
from bezique_tui.net.transport import channel, strangers, timing
from bezique_tui.net.transport.addresses import Address
from bezique_tui.net.transport.guest_seat import GuestSeat
from bezique_tui.store.house.tokens import own_tokens
from bezique_tui.table.updates import Link
from tests.lan import make_moves, next_of, send_raw
from tests.matches import until
from tests.net.messages import FRAMES, MATCH


def examples(strategy, count):
    """Hypothesis's seeded examples as a list, so that one running host or guest can be fed them all."""
    found = []

    @settings(max_examples=count, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
    @given(strategy)
    def collect(example):
        found.append(example)

    collect()
    return found


async def test_no_frame_to_the_guest_holds_a_card_that_it_may_not_know_yet(lan, monkeypatch):
    host, encode, sent = await lan.host(), codec.encode, []

    def spy(message):
        data = encode(message)
        if isinstance(message, p.DealTranscript):
            assert message.number < len(host.table.record.deals)
        elif isinstance(message, p.FromHouse) and (deal := host.table.match.deal):
            named = set(re.findall(r"[789JQKTA][CDHS][ab]", str(msgpack.unpackb(data))))
            sent.append((len(data), named, {str(card) for card in deal.view(1).unseen}))
        return data

    monkeypatch.setattr(codec, "encode", spy)
    await make_moves(host, await lan.guest(host))
    assert len([named for _size, named, _unseen in sent if len(named) >= 9]) > 170
    assert [named & unseen for _size, named, unseen in sent if named & unseen] == []
    assert max(size for size, _named, _unseen in sent) < 2000


async def test_a_browser_is_not_told_the_code_and_a_web_page_cannot_connect(lan):
    host = await lan.host()
    reader, writer = await asyncio.open_connection("127.0.0.1", host.place.port)
    writer.write(b"GET / HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n")
    page = (await reader.read()).decode()
    writer.close()
    assert ("200 OK" in page, "CODE" in page, "North" in page) == (True, False, False)
    with pytest.raises(InvalidStatus, match="403"):
        await lan.connection(host, origin="http://localhost")


async def test_a_malformed_message_or_an_illegal_move_gets_a_plain_answer_and_the_game_goes_on(lan):
    host = await lan.host()
    connection, update = await lan.bare_guest(host)
    if update.turn == 0:
        host.submit(update.revision, host.table.update(0).view.legal_moves[0])
        update = await next_of(connection, p.ViewUpdate)
    send_raw(connection, b"\xc1")
    assert await next_of(connection, p.Error) == p.Error("the message is not MessagePack")
    connection.send(p.MoveRequest(update.revision, "draw"))
    assert (await next_of(connection, p.Illegal)).reason == "must_play"
    connection.send(p.MoveRequest(update.revision, update.legal[0]))
    assert (await next_of(connection, p.ViewUpdate)).moves[-1] == update.legal[0]


async def test_garbage_floods_and_200_idle_connections_do_not_disturb_the_game(lan):
    host = await lan.host(goal=Goal(deals=1))
    guest = await lan.guest(host)
    idle = [await asyncio.open_connection("127.0.0.1", host.place.port) for _stranger in range(200)]
    await until(
        lambda: sum(not reader.at_eof() and not reader.exception() for reader, _w in idle) <= strangers.MAX_STRANGERS
    )
    for (_reader, writer), junk in zip(
        idle[-3:], [b"\0" * 300_000, b"GET /" + b"a" * 300_000, b"x\r\n" * 999], strict=True
    ):
        writer.write(junk)
    oversized, pinger = await lan.connection(host), await lan.connection(host)
    with suppress(ConnectionClosed):
        await oversized.send(b"x" * 20_000)
    with pytest.raises(ConnectionClosed):
        for count in range(5000):
            await pinger.ping(b"%100d" % count)
            await asyncio.sleep(0)
    await make_moves(host, guest)
    for _reader, writer in idle:
        writer.close()
    assert host.table.record.over
    assert [await host.notices.get(), len(host.notices)] == [Link.HERE, 0]


@pytest.mark.parametrize("match", ["this", "another"])
async def test_a_flood_of_receipts_is_read_slowly_too(lan, monkeypatch, match):
    monkeypatch.setattr(timing, "SECOND", 5.0)
    host = await lan.host()
    connection, _update = await lan.bare_guest(host)
    decode, read = codec.decode, []
    monkeypatch.setattr(codec, "decode", lambda frame: read.append(frame) or decode(frame))
    for _receipt in range(500):
        connection.send(p.Stored(host.table.record.id if match == "this" else MATCH, 0, False))
    await until(lambda: len(read) > 21)
    assert len(read) < 50


async def test_a_seated_guests_flood_is_read_slowly(lan, monkeypatch):
    monkeypatch.setattr(timing, "SECOND", 5.0)
    host = await lan.host()
    connection, _update = await lan.bare_guest(host)
    for line in range(500):
        connection.send(p.Chat(f"{line:016x}", "spam"))
    await until(lambda: len(host.notices) > 22)
    assert len(host.notices) < 50


async def test_a_host_outlives_anything_that_a_stranger_or_its_guest_sends(lan, monkeypatch, caplog):
    async def unpaced(_line):
        pass

    monkeypatch.setattr(channel.Channel, "throttle", unpaced)
    monkeypatch.setattr(channel, "_SILENT", logging.getLogger("under test"))
    host = await lan.host()
    seated, _update = await lan.bare_guest(host)
    for count, frame in enumerate(examples(FRAMES, 500)):
        frame = frame.replace(MATCH.encode(), host.table.record.id.encode()) if isinstance(frame, bytes) else frame
        if count % 5 == 0:
            stranger = await lan.connection(host)
            await stranger.send(frame)
            assert all([isinstance(codec.decode(answer), p.InTheClear | p.Error) async for answer in stranger])
        if isinstance(frame, bytes) and frame != codec.encode(p.Leave()):
            send_raw(seated, frame)
            seated.send(p.Behind(0))  # always answered, so the frame before it has been dealt with
            await next_of(seated, p.Error)
    assert host.link is Link.HERE
    assert [record for record in caplog.records if record.exc_info] == []


@pytest.mark.slow
async def test_a_guest_outlives_anything_that_a_host_sends(lan, monkeypatch):
    monkeypatch.setattr(timing, "SECOND", 0.1)
    bursts, house = examples(st.lists(FRAMES, min_size=1, max_size=3), 120), "a" * 32
    terms, database = p.Terms.of(Rules(), Goal(deals=2), aids=False), lan.database("south")
    header = p.MatchHeader(MATCH, "2026-01-01T00:00:00+00:00", ("North", "South"), terms, 1, current=True)

    def secret_for(hello):
        return handshake.Secret(next(iter(own_tokens(database, house)))) if hello.key else handshake.Secret(code="x")

    async def rogue(connection):
        frames = channel.Channel(connection)
        with suppress(ConnectionClosed):
            sealed = await handshake.as_house(frames, house, secret_for)
            sealed.send(p.Tables(False, ()))
            await next_of(sealed, p.Sit)
            sealed.send(header)
            for frame in bursts.pop() if bursts else []:
                send_raw(sealed, frame if isinstance(frame, bytes) else frame.encode())
        await frames.close()

    async with serve(rogue, "127.0.0.1", 0) as other:
        while bursts:  # a guest that is sent away for good is followed by another
            guest = GuestSeat(database, "South", Address(*other.sockets[0].getsockname()), house)
            guest.machine.sit(MATCH, 1, terms)
            guest.seek("x")
            await until(lambda guest=guest: not bursts or guest._task.done(), 90)
            assert not guest._task.done() or (guest._task.result(), guest.link) == (None, Link.CLOSED)
            await guest.leave()
