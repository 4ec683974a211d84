"""Reaching a table, and telling the ways of failing apart."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, WebSocketException

from ...errors import UserError
from ...i18n import N_
from ...i18n.current import _
from ..protocol import codec
from ..protocol import messages as m
from . import timing
from .addresses import Address
from .channel import BoundedConnection, Channel, websocket_options

RETRY = 0.5


class Problem(Enum):
    NOBODY = N_("Nobody there: no table answers at {address}. Is the host waiting, and on the same network?")
    CUT = N_("What answers at {address} is not a Bezique table, or the connection broke.")
    NOT_A_TABLE = N_("What answers at {address} is not a Bezique table.")
    OTHER_VERSION = N_("Other version: the table at {address} runs another release of Bezique. Upgrade both.")
    NEEDS_CODE = N_("The table at {address} needs the join code that its host's screen shows (--code).")
    WRONG_CODE = N_("Wrong code. The join code is on the host's screen.")
    SLOW_DOWN = N_("Too many wrong codes have been tried at that table. Try again in a little while.")
    TABLE_FULL = N_("Table full: two players already sit at {address}.")
    OTHER_MATCH = N_("The host at {address} has opened another match.")


class JoinError(UserError):
    def __init__(self, problem: Problem, address: Address, wait: int = 0) -> None:
        super().__init__(_(problem.value, address=address))
        self.problem, self.address, self.wait = problem, address, wait

    @staticmethod
    def of(refused: m.Refused, address: Address) -> JoinError:
        return JoinError(Problem.__members__.get(refused.reason.name, Problem.OTHER_VERSION), address, refused.wait)


@dataclass(frozen=True, slots=True)
class Call:
    """An open connection that has been greeted."""

    address: Address
    channel: Channel
    greeting: m.Greeting


async def dial(address: Address) -> Call:
    made: list[BoundedConnection] = []

    class Caller(BoundedConnection, ClientConnection):
        def connection_made(self, transport: asyncio.BaseTransport) -> None:
            super().connection_made(transport)
            made.append(self)

    channel = None
    try:
        async with asyncio.timeout(timing.seconds(timing.HANDSHAKE)):
            # The host and port given outright keep a redirect, like a proxy, from taking the guest anywhere else.
            options = websocket_options(codec.LARGEST)
            options.update(host=address.host, port=address.port, proxy=None)
            channel = Channel(await connect(f"ws://bezique:{address.port}/", create_connection=Caller, **options))
            greeting = codec.decode(await channel.receive())
        if isinstance(greeting, m.Greeting):
            call, channel = Call(address, channel, greeting), None
            return call
        problem = Problem.NOT_A_TABLE
    except m.Malformed as fault:
        problem = Problem.OTHER_VERSION if isinstance(fault, m.OtherVersion) else Problem.NOT_A_TABLE
    except (OSError, ConnectionClosed):
        problem = Problem.CUT if made else Problem.NOBODY
    except (WebSocketException, ValueError) as error:
        cut = isinstance(error.__cause__, EOFError | OSError)
        problem = Problem.NOBODY if not made else Problem.CUT if cut else Problem.NOT_A_TABLE
    finally:
        if channel:
            channel.cut()
    raise JoinError(problem, address)


async def peek(address: Address) -> m.Greeting:
    """What kind of table is there, without sitting down."""
    call = await dial(address)
    call.channel.cut()
    return call.greeting


async def dial_until(addresses: Callable[[], Iterable[Address]], wanted: Callable[[m.Greeting], bool]) -> Call:
    """Keep dialling. Attempts overlap, so that one that hangs on a dead link does not delay the link's return."""
    answered: asyncio.Future[Call] = asyncio.get_running_loop().create_future()
    attempts: set[asyncio.Task[None]] = set()

    async def attempt(address: Address) -> None:
        with suppress(JoinError):
            call = await dial(address)
            if not answered.done() and wanted(call.greeting):
                answered.set_result(call)
            else:
                call.channel.cut()

    try:
        while not answered.done():
            for address in addresses():
                attempts.add(task := asyncio.create_task(attempt(address)))
                task.add_done_callback(attempts.discard)
            await asyncio.wait([answered], timeout=timing.seconds(RETRY))
        return answered.result()
    except asyncio.CancelledError:
        if answered.done():
            answered.result().channel.cut()
        raise
    finally:
        for task in attempts:
            task.cancel()


async def first_answer(addresses: Iterable[Address]) -> tuple[Address, m.Greeting]:
    """Of a table's several addresses, the first that answers; else the error of the likeliest."""

    async def ask(address: Address) -> tuple[Address, m.Greeting] | JoinError:
        try:
            return address, await peek(address)
        except JoinError as error:
            return error

    asking = [asyncio.create_task(ask(address)) for address in addresses]
    try:
        for next_answer in asyncio.as_completed(asking):
            if not isinstance(answer := await next_answer, JoinError):
                return answer
        failure = asking[0].result()
        assert isinstance(failure, JoinError)
        raise failure
    finally:
        for task in asking:
            task.cancel()
