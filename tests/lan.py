"""Hosts, guests and bare connections on the loopback, each with a home of its own and all closed afterwards."""

from websockets.asyncio.client import connect

from bezique_rules import Rules
from bezique_rules.goal import Goal
from bezique_tui.launch import Resume
from bezique_tui.net.protocol import handshake
from bezique_tui.net.protocol import messages as p
from bezique_tui.net.transport.client import dial
from bezique_tui.net.transport.joining import join
from bezique_tui.open_seat import open_seat
from bezique_tui.store.database.connection import Database
from bezique_tui.store.matches.rows import load_match
from bezique_tui.table.resuming import Overrides, find_seat
from bezique_tui.web.hosting import new_table
from tests.matches import until
from tools.trials.soak import HERE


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

    async def guest(self, host, home="south", code="code", via=None, name="South"):
        address = host.addresses[0]
        seat = self._seated(await join(self.database(home), name, via or address, code, Rules(), Goal(deals=2)))
        await until(lambda: len(seat.updates))
        return seat

    async def resume(self, home, match=None, **overrides):
        database = self.database(home)
        return self._seated(await open_seat(database, "", Resume(*find_seat(database, match), Overrides(**overrides))))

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
