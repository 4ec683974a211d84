"""Hosts, guests and bare connections on the loopback, each with a home of its own and all closed afterwards."""

import asyncio
import itertools
from contextlib import AsyncExitStack

import pytest
from websockets.asyncio.client import connect

from bezique_rules import Rules
from bezique_rules.goal import Goal
from bezique_tui.launch import Resume
from bezique_tui.net.protocol import handshake
from bezique_tui.net.protocol import messages as p
from bezique_tui.net.transport import discovery
from bezique_tui.net.transport.client import JoinError, dial
from bezique_tui.net.transport.joining import join
from bezique_tui.open_seat import open_seat
from bezique_tui.store.database.connection import Database
from bezique_tui.store.matches.rows import load_match
from bezique_tui.table.resuming import Overrides, find_seat
from bezique_tui.web.hosting import new_table
from bezique_tui.web.serving import Asked, serving
from tests.matches import until
from tools.trials.soak import HERE

HOUSE_CODE = "KITCHEN7"


class Lan:
    def __init__(self, folder, stack):
        self.folder, self.stack = folder, stack

    def database(self, home):
        self.stack.callback((database := Database(self.folder / home)).close)
        return database

    def stored(self, home, match=None):
        return load_match(self.database(home), match)

    def _seated(self, seat):
        self.stack.push_async_callback(seat.leave)
        return seat

    async def host(self, home="north", goal=Goal(deals=2), place=HERE, aids=False, name="North"):  # noqa: B008
        return self._seated(await new_table(self.database(home), name, Rules(), goal, aids, place))

    async def serve(self, home="house", **asked):
        """Without `port`, on the one that it had. `stop` closes it."""
        open_ = await self.stack.enter_async_context(AsyncExitStack())
        asked = Asked(**{"bind": "127.0.0.1", "code": HOUSE_CODE, "announce": False} | asked)
        listener = await open_.enter_async_context(serving(self.database(home), asked))
        listener.stop = open_.aclose
        return listener

    async def join(self, house, name, home=None, code=HOUSE_CODE, via=None, goal=Goal(deals=1)):  # noqa: B008
        """As `bezique join --name` does. At a served house it may then wait at its own table."""
        database = self.database(home or name.lower())
        return self._seated(await join(database, name, via or house.addresses[0], code, Rules(), goal))

    async def pair(self, house, **options):
        """North and South, at one table of a served house."""
        seats = await self.join(house, "North", **options), await self.join(house, "South", **options)
        await until(lambda: all(len(seat.updates) for seat in seats))
        return seats

    async def guest(self, host, home="south", code="code", via=None, name="South"):
        seat = await self.join(host, name, home, code, via)
        await until(lambda: len(seat.updates))
        return seat

    async def resume(self, home, match=None, name=None, **overrides):
        database = self.database(home)
        resume = Resume(*find_seat(database, match, name=name), Overrides(**overrides))
        return self._seated(await open_seat(database, "", resume))

    async def connection(self, host, **options):
        return await self.stack.enter_async_context(
            connect(f"ws://{host.addresses[0]}", proxy=None, close_timeout=0.1, **options)
        )

    async def bare_guest(self, host):
        """A sealed connection that has sat down, and read up to its first update."""
        call = await dial(host.addresses[0])
        self.stack.callback(call.channel.cut)
        sealed = await handshake.as_guest(call.channel, call.greeting, handshake.Secret(code="CODE"))
        sealed.send(p.Enter("South"), p.Sit(host.table.record.id))
        return sealed, await next_of(sealed, p.ViewUpdate)


async def next_of(sealed, kind):
    while not isinstance(message := await sealed.receive(), kind):
        pass
    return message


async def make_moves(host, guest, count=10**6, stop=lambda: False):
    """Each move is made from what its own seat has been shown."""
    table = host.table
    for _move in range(count):
        if table.record.over or stop():
            return
        seat, revision = (host, guest)[table.match.deal.turn], table.revision
        while (update := await seat.updates.get()).revision != revision:
            pass
        seat.submit(revision, update.view.legal_moves[0])
        await until(lambda revision=revision: table.revision > revision)


async def shown(seat, condition):
    while not condition(update := await seat.updates.get()):
        pass
    return update


async def sees(seat, condition):
    """The newest update, once it satisfies the condition. It takes none."""
    return await until(lambda: (update := seat.updates.newest) and condition(update) and update)


async def take_turns(*seats, count=10**6):
    """Two seats of any kind make so many moves. Gives the first's last update, which the second has had too."""
    for made in itertools.count():
        await until(lambda: _are_level([seat.updates.newest for seat in seats]))
        if (update := seats[0].updates.newest).record.over or made == count:
            break
        (mover,) = (seat for seat in seats if seat.updates.newest.my_turn)
        mover.submit(update.revision, mover.updates.newest.view.legal_moves[0])
        await sees(seats[0], lambda new, old=update: new.revision > old.revision)
    return update


def _are_level(updates):
    is_shown = all(updates) and len({update.revision for update in updates}) == 1
    return is_shown and any(update.my_turn or update.record.over for update in updates)


async def noticed(seat, kind):
    async with asyncio.timeout(30):
        while not isinstance(notice := await seat.notices.get(), kind):
            pass
    return notice


async def problem(attempt):
    with pytest.raises(JoinError) as error:
        await attempt
    return error.value.problem


def announcing(monkeypatch, *tables):
    """Each is a house's listener and its addresses. As on a network, the news follows what the house says of itself."""

    async def browse(changed):
        while True:
            told = [discovery.Announced(listener.announcement(), tuple(where)) for listener, where in tables]
            changed({str(label): announced for label, announced in enumerate(told)})
            await asyncio.sleep(0.01)

    monkeypatch.setattr(discovery, "browse", browse)


def send_raw(sealed, message):
    """Any bytes, properly sealed."""
    sealed._frames.send(sealed._keys.sending.seal(message))
