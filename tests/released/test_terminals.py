"""Terminals of the releases: their seats play on, and they are themselves told to upgrade."""

import msgpack
import pytest

from bezique_tui.net.transport.client import JoinError, Problem
from bezique_tui.store.matches.rows import load_match
from bezique_tui.table.updates import Remark
from tests.lan import noticed, take_turns
from tests.released.pins import install
from tests.terminals.relay import listening

TWO_PACKS = {"seven_exchange": True, "turned_seven_scores": True, "several_melds": False, "bonus_trick": 32}
GREETING = {
    "type": "greeting",
    "host": "4c8d6eb31aa77b6adb4ff58ba79a052e",
    "match": "fnzcthrzdgkcpnnvkkkvgqdb",
    "name": "Åsa",
    "goal": {"deals": 2},
    "aids": False,
    "taken": False,
    "nonce": "cd499dd77454e0ae41a710c0273073f2",
}


@pytest.mark.parametrize(
    ("release", "match", "hosting", "joining"),
    [
        (1, "knxm", "own", "other"),
        (1, "dnmv", "other", "own"),
        (2, "qptv", "own", "other"),
        (3, "xdmp", "own", "other"),
    ],
)
async def test_an_unfinished_match_plays_on_and_its_token_opens_the_next_table(lan, release, match, hosting, joining):
    install(f"database-{release}.sqlite3", lan.folder / "own")
    install(f"database-{release}-opponent.sqlite3", lan.folder / "other")
    before = load_match(lan.database(hosting), match)
    host = await lan.resume(hosting, match, port=0, bind="127.0.0.1", announce=False)
    guest = await lan.resume(joining, match, address=str(host.addresses[0]))
    await take_turns(host, guest, count=4)
    guest.resign()
    await host.settled()
    after = lan.stored(hosting, match)
    assert after.public() == lan.stored(joining, match)
    assert after.in_play.moves[: len(before.in_play.moves)] == before.in_play.moves != ()
    assert (after.deals, after.players) == (before.deals, before.players)
    await guest.leave()
    await host.leave()
    await lan.guest(await lan.host(hosting, name=before.players[0]), joining, code=None, name=before.players[1])
    assert lan.stored(hosting).players == before.players


@pytest.mark.parametrize(("protocol", "rules"), [(1, TWO_PACKS), (2, {"game": "rubicon"})])
async def test_the_table_of_a_release_is_told_nothing_and_the_player_to_upgrade(lan, protocol, rules):
    heard = []

    async def released_host(connection):
        await connection.send(msgpack.packb(GREETING | {"protocol": protocol, "rules": rules}))
        heard.extend([frame async for frame in connection])

    install("database-3-opponent.sqlite3", lan.folder / "dag")
    async with listening(released_host) as address:
        with pytest.raises(JoinError, match=r"another release of Bezique\. Upgrade both") as error:
            await lan.join(None, "South", via=address)
        resumed = await lan.resume("dag", address=str(address))
        assert await noticed(resumed, Remark) == Remark(str(error.value))
    assert (error.value.problem, heard) == (Problem.OTHER_VERSION, [])


@pytest.mark.parametrize("protocol", [1, 2])
async def test_the_guest_of_a_release_is_greeted_with_another_version_and_refused_if_it_goes_on(lan, protocol):
    host = await lan.host()
    connection = await lan.connection(host)
    hello = {"type": "hello", "protocol": protocol, "match": host.table.record.id, "name": "Bo", "proofs": []}
    await connection.send(msgpack.packb(hello | {"code": "CODE", "token": "a" * 32, "revision": 0, "deals": 0}))
    greeting, refused, _error = [msgpack.unpackb(frame) async for frame in connection]
    assert (greeting["type"], greeting["protocol"]) == ("greeting", 3)
    assert (refused, host.at.is_taken) == ({"type": "refused", "reason": "other_version", "wait": 0}, False)
