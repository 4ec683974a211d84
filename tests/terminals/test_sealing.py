"""What someone on the way, a false host or a guesser can and cannot do."""

import asyncio
import re
from dataclasses import replace

import msgpack
import pytest

from bezique_tui.net.protocol import codec, handshake
from bezique_tui.net.protocol import messages as p
from bezique_tui.net.protocol.handshake import Secret
from bezique_tui.net.protocol.sealing import BLOCK, Exchange
from bezique_tui.net.transport import timing
from bezique_tui.net.transport.channel import Channel
from bezique_tui.net.transport.client import Problem, dial, peek
from bezique_tui.table.updates import Link, Remark, Said
from tests.lan import HOUSE_CODE, noticed, problem, take_turns
from tests.matches import until
from tests.terminals.relay import listening, relayed
from tools.trials.soak import HERE

TAG = 16
IN_THE_CLEAR = {"greeting": {"protocol", "host"}, "hello": {"protocol", "share", "key", "code"}, "answer": {"share"}}


@pytest.mark.parametrize("served", [False, True])
async def test_a_recording_of_a_whole_match_holds_no_name_card_chat_code_or_token(lan, monkeypatch, served):
    encode, meant = codec.encode, []
    monkeypatch.setattr(codec, "encode", lambda message: meant.append(encode(message)) or meant[-1])
    house = await (lan.serve(port=0) if served else lan.host(place=replace(HERE, code=HOUSE_CODE)))
    async with relayed(house.addresses[0]) as relay:
        north = await lan.join(house, "North", via=relay.address) if served else house
        south = await lan.join(house, "South", via=relay.address)
        await take_turns(north, south, count=10)
        await south.leave()
        south = await lan.resume("south")
        await take_turns(north, south, count=2)
        south.say("a secret line")
        await noticed(north, Said)
        assert (await take_turns(north, south)).record.over
        await south.leave()
        await north.leave()
        tokens = [token for home in ("north", "south") for token in all_tokens(lan.database(home))]
    recording = b"".join(frame for frames in relay.connections for _way, frame in frames)
    said = rb"North|South|a secret line|play [789JQKTA][CDHS][ab]|(?:\xa3[789JQKTA][CDHS][ab]){3}"
    assert len({found[:4] for found in re.findall(said, b"".join(meant))}) > 10, "the search finds them unsealed"
    assert re.findall(said, recording) == []
    secrets = [HOUSE_CODE.encode(), HOUSE_CODE.lower().encode(), *map(str.encode, tokens), *map(bytes.fromhex, tokens)]
    assert len(tokens) == 1 + served
    assert [secret for secret in secrets if secret in recording or secret in b"".join(meant)] == []
    for frames in relay.connections:
        for _way, frame in frames[:3]:
            keys = msgpack.unpackb(frame)
            assert IN_THE_CLEAR[keys.pop("type")] == keys.keys()
        assert {len(frame) for _way, frame in frames[3:]} <= {blocks * BLOCK + TAG for blocks in (1, 2, 3)}


def all_tokens(database):
    with database.reading() as connection:
        return [token for (token,) in connection.execute("SELECT token FROM own_tokens")]


def altered(to_guest, frame, _earlier):
    return [(to_guest, frame[:40] + bytes([frame[40] ^ 1]) + frame[41:])]


def repeated(to_guest, frame, _earlier):
    return [(to_guest, frame)] * 2


def replayed(to_guest, frame, earlier):
    return [(to_guest, earlier), (to_guest, frame)]


def reflected(to_guest, frame, _earlier):
    return [(not to_guest, frame)]


def shortened(to_guest, frame, _earlier):
    return [(to_guest, frame[:-1])]


def as_text(to_guest, _frame, _earlier):
    return [(to_guest, "hello")]


@pytest.mark.parametrize("way", [True, False], ids=["to the guest", "to the host"])
@pytest.mark.parametrize("meddling", [altered, repeated, replayed, reflected, shortened, as_text, "reordered"])
async def test_a_frame_that_is_meddled_with_ends_the_connection_and_play_goes_on(lan, meddling, way):
    host, held = await lan.host(), []
    async with relayed(host.addresses[0]) as relay:
        guest = await lan.guest(host, via=relay.address)
        await take_turns(host, guest, count=4)
        before = len(relay.connections)
        earlier = [frame for to_guest, frame in relay.connections[-1] if to_guest == way][3]

        def meddle(to_guest, frame):
            if to_guest != way:
                return [(to_guest, frame)]
            if meddling == "reordered" and not held:
                held.append((way, frame))
                return []
            del relay.meddle
            return [(way, frame), *held] if held else meddling(way, frame, earlier)

        relay.meddle = meddle
        for line in ("one", "two"):
            guest.say(line)
        await until(lambda: len(relay.connections) > before and len(host.at.chat) == 2)
        last = await take_turns(host, guest, count=4)
        assert ([line.text for line in host.at.chat], last.move) == (["one", "two"], 8)
        assert len(relay.connections) == before + 1
        assert not any(isinstance(notice, Remark) for notice in guest.notices._items)
        await guest.leave()


@pytest.mark.parametrize("step", range(3), ids=IN_THE_CLEAR)
async def test_the_keys_are_bound_to_all_that_was_said_in_the_clear(lan, step):
    """An added key changes nothing that either end reads."""
    host = await lan.host()
    async with relayed(host.addresses[0]) as relay:

        def meddle(to_guest, frame):
            is_next = len(relay.connections[-1]) == step + 1
            return [(to_guest, msgpack.packb(msgpack.unpackb(frame) | {"more": 1}) if is_next else frame)]

        relay.meddle = meddle
        assert await problem(lan.guest(host, via=relay.address)) is Problem.WRONG_CODE
    assert not host.at.is_taken


@pytest.mark.parametrize("visit", [1, 2], ids=["by the code", "by the token"])
async def test_a_recording_that_is_played_again_gets_nothing_and_throws_nobody_out(lan, visit):
    host = await lan.host()
    async with relayed(host.addresses[0]) as relay:
        for _visit in range(visit):
            await (await lan.guest(host, via=relay.address)).leave()
    guest, stranger = await lan.guest(host), await lan.connection(host)
    for to_guest, frame in relay.connections[-1][:5]:
        if not to_guest:
            await stranger.send(frame)
    assert [len(frame) for frame in [frame async for frame in stranger][2:]] == [BLOCK + TAG], "only the proof"
    await take_turns(host, guest, count=2)
    assert Link.LOST not in guest.notices._items
    assert Link.CUT_OFF not in guest.notices._items


async def false_host(connection, house, guess, heard):
    frames = Channel(connection)
    try:
        sealed = await handshake.as_house(frames, house, lambda hello: heard.append(hello) or Secret(code=guess))
        heard.append(await sealed.receive())
    finally:
        await frames.close()


async def test_a_false_host_gets_one_guess_and_is_told_nothing(lan):
    heard = []
    async with listening(lambda connection: false_host(connection, "a" * 32, "GUESS", heard)) as address:
        assert await problem(lan.join(None, "South", code="RIGHT", via=address)) is Problem.WRONG_CODE
    assert list(map(type, heard)) == [p.Hello]
    assert all_tokens(lan.database("south")) == []


async def test_a_false_host_that_has_the_code_cannot_take_a_guest_from_its_seat(lan, quick):
    host, heard = await lan.host(), []
    await (await lan.guest(host)).leave()
    house = await peek(host.addresses[0])
    async with listening(lambda connection: false_host(connection, house, "CODE", heard)) as address:
        guest = await lan.resume("south", address=str(address), code="CODE")
        await until(lambda: len(heard) > 2)
        assert {(type(hello), hello.code) for hello in heard} == {(p.Hello, False)}
        guest.redirect(str(host.addresses[0]))
        await take_turns(host, guest, count=2)


async def test_the_code_opens_no_seat_that_is_taken(lan):
    host = await lan.host()
    await (await lan.guest(host)).leave()
    assert await problem(lan.guest(host, "west", name="South")) is Problem.TABLE_FULL


async def guess(house, code):
    """Hangs up as soon as it can tell, as a guesser would."""
    call = await dial(house.addresses[0])
    try:
        return await handshake.as_guest(call.channel, call.greeting, Secret(code=code))
    except p.Broken:
        return None
    finally:
        call.channel.cut()


async def test_a_guess_counts_though_it_is_never_confirmed_and_the_next_is_not_looked_at(lan, monkeypatch):
    now = [0]
    monkeypatch.setattr(timing, "now", lambda: now[0])
    host, waits = await lan.host(), []
    for _guess in range(6):
        assert await guess(host, "WRONG") is None
        refused = await guess(host, "CODE")
        waits.append((refused.reason, refused.wait))
        now[0] += refused.wait
    assert waits == [(p.Denial.SLOW_DOWN, seconds) for seconds in (1, 2, 4, 8, 16, 16)]
    assert (await lan.guest(host)).link is Link.HERE


async def test_of_many_guesses_at_once_one_is_answered(lan, monkeypatch):
    monkeypatch.setattr(timing, "now", lambda: 0)
    host = await lan.host()
    answers = await asyncio.gather(*(guess(host, f"WRONG{number}") for number in range(10)))
    assert answers.count(None) == 1


@pytest.mark.parametrize("served", [False, True])
async def test_a_strangers_guesses_never_lock_out_a_known_terminal(lan, monkeypatch, served):
    monkeypatch.setattr(timing, "now", lambda: 0)  # so the stranger's wait never ends
    house = await (lan.serve(port=0) if served else lan.host(place=replace(HERE, code=HOUSE_CODE)))
    north = await lan.join(house, "North") if served else house
    await take_turns(north, south := await lan.join(house, "South"), count=2)
    await south.leave()
    assert (await guess(house, "WRONG"), (await guess(house, HOUSE_CODE)).reason) == (None, p.Denial.SLOW_DOWN)
    await take_turns(north, south := await lan.resume("south", code=HOUSE_CODE), count=2)
    await south.leave()
    assert (await lan.join(house, "South")).is_connected


async def test_a_stranger_who_has_overheard_a_key_is_slowed_and_gets_no_seat(lan, monkeypatch):
    monkeypatch.setattr(timing, "now", lambda: 0)
    host, answers = await lan.host(), []
    async with relayed(host.addresses[0]) as relay:
        for _visit in range(2):
            await (await lan.guest(host, via=relay.address)).leave()
    hello = relay.connections[-1][1][1]
    for _try in range(12):
        stranger = await lan.connection(host, additional_headers={"X-Forwarded-For": "192.0.2.9"})
        await stranger.send(hello)
        answers.append(type([codec.decode(await stranger.recv()) for _frame in range(2)][1]))
    assert answers == [p.Answer] * 10 + [p.Refused] * 2
    assert (await lan.guest(host)).link is Link.HERE


@pytest.mark.parametrize("share", [b"A" + bytes(32), b"A\1" + bytes(31), b"A" + b"\xff" * 32, b"B" * 33])
async def test_a_share_that_is_no_fair_one_only_ends_the_connection(lan, share):
    host = await lan.host()
    stranger = await lan.connection(host)
    await stranger.send(codec.encode(p.Hello(p.PROTOCOL, share, code=True)))
    assert [type(codec.decode(frame)) async for frame in stranger] == [p.Greeting]


@pytest.mark.parametrize("message", [b"", b"\0" * 5, b"\x80", b"x" * (BLOCK - 1), b"x" * (BLOCK - 1) + b"\0"])
def test_padding_gives_any_message_back(message):
    guest, house = Exchange("secret", as_guest=True), Exchange("secret", as_guest=False)
    frame = guest.keys(house.share, []).sending.seal(message)
    assert (house.keys(guest.share, []).receiving.open(frame), len(frame) % BLOCK) == (message, TAG)
