"""Reaching a house, and telling the ways of failing apart."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from enum import Enum
from http import HTTPStatus
from ssl import SSLCertVerificationError, SSLError

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, InvalidStatus, InvalidURI, WebSocketException
from websockets.http11 import Response

from ...errors import UserError
from ...i18n import N_
from ...i18n.current import _
from ...i18n.text import clean
from ..protocol import codec
from ..protocol import messages as m
from . import timing
from .addresses import Address
from .channel import BoundedConnection, Channel, websocket_options

RETRY = 0.5
_HALF_AN_UPGRADE = HTTPStatus.UPGRADE_REQUIRED, HTTPStatus.HTTP_VERSION_NOT_SUPPORTED
"""What a house answers a proxy that has passed on only a part of the request for a WebSocket."""


class Problem(Enum):
    NOBODY = N_("Nobody there: no table answers at {address}. Is the host waiting, and on the same network?")
    CUT = N_("What answers at {address} is not a Bezique table, or the connection broke.")
    NOT_A_TABLE = N_("What answers at {address} is not a Bezique table.")
    CERTIFICATE = N_("The certificate of {address} is not trusted: {cause}.")
    PROXY_REFUSES = N_("What answers at {address} refuses: {cause}.")
    LEADS_ON = N_("{address} leads on to {cause}. Join by that, if you trust it.")
    NO_WEBSOCKET = N_(
        "The proxy at {address} passes no WebSockets, which a terminal needs. The link works in a browser."
    )
    OTHER_VERSION = N_("Other version: the table at {address} runs another release of Bezique. Upgrade both.")
    NEEDS_CODE = N_("The table at {address} needs the join code that its host's screen shows (--code).")
    UNKNOWN_KEY = N_(
        "The table at {address} does not know this terminal or link. Give the join code that its host's screen shows "
        "(--code), or ask for a new link."
    )
    WRONG_CODE = N_("Wrong code. The join code is on the host's screen.")
    SLOW_DOWN = N_("Too many wrong codes have been tried at that table. Try again in a little while.")
    NAME = N_("The table at {address} asks about your name.")
    CANNOT_SAVE = N_("The computer at {address} cannot read or save its matches just now.")
    NO_ROOM = N_("The house at {address} is full. Try again when someone has finished.")
    TABLE_FULL = N_("Table full: two players already sit at {address}.")
    OTHER_MATCH = N_("The host at {address} has opened another match.")
    NO_SEAT = N_("You have no seat at that match. It is on another device, or the match is deleted.")
    CALLED_OFF = N_("That match has been called off.")


_LASTING = Problem.OTHER_VERSION, Problem.CERTIFICATE, Problem.PROXY_REFUSES, Problem.LEADS_ON, Problem.NO_WEBSOCKET
_NOBODY_BEHIND = N_("The proxy at {address} cannot reach Bezique ({cause}). Is it running there?")


class JoinError(UserError):
    def __init__(self, problem: Problem, address: Address, wait: int = 0, cause: str = "") -> None:
        text = _NOBODY_BEHIND if problem is Problem.NOBODY and cause else problem.value
        super().__init__(_(text, address=address, cause=clean(cause, 80)))
        self.problem, self.address, self.wait = problem, address, wait

    @staticmethod
    def of(refused: m.Refused, address: Address) -> JoinError:
        others = {m.Denial.MALFORMED: Problem.CUT, m.Denial.OTHERS_WAIT: Problem.TABLE_FULL}
        return JoinError(others.get(refused.reason) or Problem[refused.reason.name], address, refused.wait)


class NameInQuestion(JoinError):
    def __init__(self, question: m.Question, address: Address) -> None:
        super().__init__(Problem.NAME, address)
        self.question = question


@dataclass(frozen=True, slots=True)
class Call:
    """An open connection that has been greeted."""

    address: Address
    channel: Channel
    house: str
    """The id that it gives. Nothing has proved it yet."""
    greeting: bytes


async def dial(address: Address) -> Call:
    made: list[BoundedConnection] = []

    class Caller(BoundedConnection, ClientConnection):
        def connection_made(self, transport: asyncio.BaseTransport) -> None:
            super().connection_made(transport)
            made.append(self)

    channel, cause = None, ""
    try:
        async with asyncio.timeout(timing.seconds(timing.HANDSHAKE)):
            # The host and port given outright keep a redirect, like a proxy, from taking the guest anywhere else.
            options = websocket_options()
            options.update(host=address.host, port=address.port, proxy=None)
            named = replace(address, host=address.host.partition("%")[0])
            channel = Channel(await connect("ws" + named.url.removeprefix("http"), create_connection=Caller, **options))
            greeting = codec.decode(frame := await channel.receive())
        if isinstance(greeting, m.Greeting) and isinstance(frame, bytes):
            call, channel = Call(address, channel, greeting.host, frame), None
            return call
        problem = Problem.NOT_A_TABLE
    except m.Malformed as fault:
        problem = Problem.OTHER_VERSION if isinstance(fault, m.OtherVersion) else Problem.NOT_A_TABLE
    except SSLCertVerificationError as error:
        problem, cause = Problem.CERTIFICATE, error.verify_message.rstrip(".")
    except SSLError:
        problem = Problem.CUT if made else Problem.NOT_A_TABLE
    except InvalidStatus as error:
        response = error.response
        problem, cause = _problem_of(response), f"{response.status_code} {response.reason_phrase}"
    except InvalidURI as error:  # the library follows no redirect to an http:// or https:// address
        problem, cause = Problem.LEADS_ON, error.uri.partition("?")[0]
    except (OSError, ConnectionClosed):
        problem = Problem.CUT if made else Problem.NOBODY
    except (WebSocketException, ValueError) as error:
        cut = isinstance(error.__cause__, EOFError | OSError)
        problem = Problem.NOBODY if not made else Problem.CUT if cut else Problem.NOT_A_TABLE
    finally:
        if channel:
            channel.cut()
    raise JoinError(problem, address, cause=cause)


def _problem_of(response: Response) -> Problem:
    """Of an answer in plain HTTP, where a WebSocket was asked for."""
    if "Bezique" in response.headers or response.status_code in _HALF_AN_UPGRADE:
        return Problem.NO_WEBSOCKET
    if response.status_code >= 500:  # a proxy that cannot reach the house
        return Problem.NOBODY
    return Problem.PROXY_REFUSES if response.status_code >= 400 else Problem.NOT_A_TABLE


async def peek(address: Address) -> str:
    """The id of the house that is there."""
    call = await dial(address)
    call.channel.cut()
    return call.house


async def dial_until(addresses: Callable[[], Iterable[Address]], house: str) -> Call:
    """Keep dialling. Attempts overlap, so that one that hangs on a dead link does not delay the link's return.

    `JoinError` if there is only one address, and it has a problem that waiting will not mend.
    """
    answered: asyncio.Future[Call] = asyncio.get_running_loop().create_future()
    attempts: set[asyncio.Task[None]] = set()
    lasting: list[JoinError] = []

    async def attempt(address: Address) -> None:
        try:
            call = await dial(address)
        except JoinError as error:
            if error.problem in _LASTING and list(addresses()) == [address]:
                lasting.append(error)
        else:
            if not answered.done() and call.house == house:
                answered.set_result(call)
            else:
                call.channel.cut()

    try:
        while not answered.done():
            if lasting:
                raise lasting[0]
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


async def first_answer(addresses: Iterable[Address]) -> tuple[Address, str]:
    """Of a house's several addresses, the first that answers, with its id; else the error of the likeliest."""

    async def ask(address: Address) -> tuple[Address, str] | JoinError:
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
