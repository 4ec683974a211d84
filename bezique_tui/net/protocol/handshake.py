"""The first frames of a connection, at either end, after which every message is sealed."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

from ...store.matches.saved_seat import token_key
from . import codec
from . import messages as m
from .codes import bare

if TYPE_CHECKING:
    from .sealing import Keys


class Frames(Protocol):
    """A connection that keeps its frames in order."""

    def send(self, frame: bytes) -> None:
        """It never waits."""

    async def receive(self) -> bytes | str:
        """The next frame. When the connection has ended, it raises an error of its own."""


@dataclass(frozen=True, slots=True)
class Secret:
    """A stored token, the code, or both for a known guest that has been shut out."""

    token: str | None = None
    code: str | None = None

    def __str__(self) -> str:
        return f"{self.token or ''}:{bare(self.code or '')}"


class Sealed:
    def __init__(self, frames: Frames, keys: Keys) -> None:
        self._frames, self._keys, self.new_token = frames, keys, keys.token

    def send(self, *messages: m.Message) -> None:
        for message in messages:
            self._frames.send(self._keys.sending.seal(codec.encode(message)))

    async def receive(self) -> m.AnyMessage:
        """`Broken` if the other end has not sealed it, and `Malformed` if it has, but it makes no sense."""
        return codec.decode(self._keys.receiving.open(await self._frames.receive()))


async def as_guest(frames: Frames, greeting: bytes, secret: Secret) -> Sealed | m.Refused:
    """`Broken` if the house does not have the same secret. Until it has proved that, it is told nothing."""
    from .sealing import Exchange  # its libraries are slow to load

    exchange = Exchange(str(secret), as_guest=True)
    key = token_key(secret.token) if secret.token else None
    frames.send(hello := codec.encode(m.Hello(m.PROTOCOL, exchange.share, key, bool(secret.code))))
    answer = codec.decode(frame := await frames.receive())
    if isinstance(answer, m.Refused):
        return answer
    if not isinstance(answer, m.Answer) or not isinstance(frame, bytes):
        raise m.Malformed("a hello is followed by an answer")
    sealed = Sealed(frames, exchange.keys(answer.share, [greeting, hello, frame]))
    if not isinstance(await sealed.receive(), m.Proof):
        raise m.Malformed("the first sealed message is the proof")
    return sealed


async def as_house(frames: Frames, house: str, secret_for: Callable[[m.Hello], Secret | m.Refused]) -> Sealed | None:
    """`None` after a refusal. The guest has proved nothing until a message of its own has been opened.

    The answer lets the guest test its one guess, so `secret_for` must count that guess before it gives the secret.
    """
    frames.send(greeting := codec.encode(m.Greeting(m.PROTOCOL, house)))
    try:
        hello = codec.decode(frame := await frames.receive())
        if not isinstance(hello, m.Hello) or not isinstance(frame, bytes):
            raise m.Malformed("the first message is hello")
    except m.Malformed as fault:
        denial = m.Denial.OTHER_VERSION if isinstance(fault, m.OtherVersion) else m.Denial.MALFORMED
        frames.send(codec.encode(m.Refused(denial)))
        frames.send(codec.encode(m.Error(str(fault))))
        return None
    if isinstance(secret := secret_for(hello), m.Refused):
        frames.send(codec.encode(secret))
        return None
    from .sealing import Exchange

    exchange = Exchange(str(secret), as_guest=False)
    answer = codec.encode(m.Answer(exchange.share))
    sealed = Sealed(frames, exchange.keys(hello.share, [greeting, frame, answer]))
    frames.send(answer)
    sealed.send(m.Proof())
    return sealed
