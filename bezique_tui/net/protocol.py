"""The messages, and their bytes. No I/O."""

import hashlib
import hmac
from dataclasses import dataclass, fields
from enum import Enum, auto
from typing import Annotated, Any, get_args

import msgpack

from ..store.saved_seat import token_key
from . import fields as f

VERSION = 1
MAX_BYTES = 4096
REPLACED = 4001
"""The close code for a connection whose seat another has taken, with the same token."""


class Malformed(Exception):
    """Its text names the fault, and never quotes the sender."""


class OtherVersion(Malformed):
    pass


class Denial(Enum):
    NEEDS_CODE = auto()
    WRONG_CODE = auto()
    SLOW_DOWN = auto()
    TABLE_FULL = auto()
    OTHER_MATCH = auto()
    OTHER_VERSION = auto()
    MALFORMED = auto()


@dataclass(frozen=True, slots=True)
class Greeting:
    host: f.Secret
    match: f.MatchId
    name: f.Name
    rules: f.HouseRules
    goal: f.MatchGoal
    aids: f.Flag
    taken: f.Flag
    nonce: f.Secret
    protocol: f.Number = VERSION


@dataclass(frozen=True, slots=True)
class Hello:
    match: f.MatchId
    name: f.Name
    proofs: f.Proofs = ()
    code: f.MaybeCode = None
    token: f.MaybeSecret = None
    revision: f.Number = 0
    deals: f.Count = 0
    protocol: f.Number = VERSION


@dataclass(frozen=True, slots=True)
class Refused:
    reason: Annotated[Denial, f.one_of(Denial)]
    wait: f.Count = 0


@dataclass(frozen=True, slots=True)
class Welcome:
    key: f.Key


@dataclass(frozen=True, slots=True)
class Match:
    match: f.MatchId
    date: f.Date
    players: f.Names
    rules: f.HouseRules
    goal: f.MatchGoal
    aids: f.Flag
    current: f.Flag


@dataclass(frozen=True, slots=True)
class Deal:
    match: f.MatchId
    number: f.Count
    dealer: f.SeatNumber
    pack: f.Cards
    moves: f.Moves


@dataclass(frozen=True, slots=True)
class Result:
    match: f.MatchId
    resigned: f.MaybeSeat
    assisted: f.Flag


@dataclass(frozen=True, slots=True)
class Update:
    revision: f.Number
    deal: f.Count
    dealer: f.SeatNumber
    turned: f.OneCard
    dealt: f.Cards
    drawn: f.Cards
    moves: f.Moves
    hand: f.Cards
    legal: f.Moves
    turn: f.MaybeSeat
    scores: f.Scores
    resigned: f.MaybeSeat
    assisted: f.Flag
    rematch: f.Flags


@dataclass(frozen=True, slots=True)
class Behind:
    deals: f.Count


@dataclass(frozen=True, slots=True)
class Illegal:
    reason: f.Why
    card: f.MaybeCard
    text: f.Line


@dataclass(frozen=True, slots=True)
class Error:
    text: f.Line


@dataclass(frozen=True, slots=True)
class Move:
    revision: f.Number
    move: f.OneMove


@dataclass(frozen=True, slots=True)
class Stored:
    match: f.MatchId
    deals: f.Count
    over: f.Flag


@dataclass(frozen=True, slots=True)
class Resign:
    match: f.MatchId


@dataclass(frozen=True, slots=True)
class Rematch:
    match: f.MatchId


@dataclass(frozen=True, slots=True)
class Assisted:
    match: f.MatchId


@dataclass(frozen=True, slots=True)
class Chat:
    text: f.Line


@dataclass(frozen=True, slots=True)
class Leave:
    pass


FromHost = Greeting | Refused | Welcome | Match | Deal | Result | Update | Behind | Illegal | Error | Chat | Leave
FromGuest = Hello | Move | Stored | Deal | Resign | Rematch | Assisted | Chat | Leave
Message = FromHost | FromGuest

TYPES = {kind.__name__.lower(): kind for kind in get_args(Message)}
_CODECS: dict[type, dict[str, f.Codec]] = {
    kind: {field.name: get_args(field.type)[1] for field in fields(kind)} for kind in TYPES.values()
}


def encode(message: Message) -> bytes:
    values = {name: codec.write(getattr(message, name)) for name, codec in _CODECS[type(message)].items()}
    return bytes(msgpack.packb({"type": type(message).__name__.lower(), **values}))


def decode(data: bytes | str) -> Message:
    """A message with every field checked, or `Malformed`. Unknown keys are ignored; a missing one is nil."""
    written = _unpacked(data)
    kind = TYPES.get(name) if isinstance(name := written.get("type"), str) else None
    if kind is None:
        raise Malformed("the message has no known type")
    if kind in (Greeting, Hello) and type(written.get("protocol")) is int and written["protocol"] != VERSION:
        raise OtherVersion(f"this end speaks protocol {VERSION}")
    values = {}
    for field, codec in _CODECS[kind].items():
        try:
            values[field] = codec.read(written.get(field))
        except (ValueError, TypeError):
            raise Malformed(f"{field} in {name} is missing or not valid") from None
    message: Message = kind(**values)
    return message


def _unpacked(data: bytes | str) -> dict[str, Any]:
    if not isinstance(data, bytes) or len(data) > MAX_BYTES:
        raise Malformed(f"a message is a binary frame of at most {MAX_BYTES} bytes")
    try:
        written = msgpack.unpackb(data, max_ext_len=0, max_bin_len=0)
    except (ValueError, TypeError):
        raise Malformed("the message is not MessagePack") from None
    if not isinstance(written, dict):
        raise Malformed("the message is not a map")
    return written


def proof(token: str, nonce: str) -> str:
    """Shows that the sender holds a token, for this connection only, without showing the token."""
    return f"{token_key(token)}:{hmac.new(token.encode(), nonce.encode(), hashlib.sha256).hexdigest()}"
