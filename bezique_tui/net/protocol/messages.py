"""Every message of docs/development/protocol.md. A field's name is its key on the wire, so none is ever renamed."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Annotated

from bezique_rules import Rules

from . import values as v

LATEST_PROTOCOL = 2


def protocol_for(rules: Rules) -> int:
    """A table speaks the oldest protocol that can hold its rules, so that every guest that can play there may."""
    return 1 if rules.fits_release_1 else 2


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
    host: v.Secret
    match: v.MatchId
    name: v.Name
    rules: v.GameRules
    goal: v.MatchGoal
    aids: v.Flag
    taken: v.Flag
    nonce: v.Secret
    protocol: v.Number = 1


@dataclass(frozen=True, slots=True)
class Hello:
    match: v.MatchId
    name: v.Name
    proofs: v.Proofs = ()
    code: v.MaybeCode = None
    token: v.MaybeSecret = None
    revision: v.Number = 0
    deals: v.Count = 0
    protocol: v.Number = 1
    resigned: v.MaybeSeat = None
    latest: v.MaybeNumber = None


@dataclass(frozen=True, slots=True)
class Refused:
    reason: Annotated[Denial, v.by_name(Denial)]
    wait: v.Count = 0


@dataclass(frozen=True, slots=True)
class Welcome:
    key: v.Key


@dataclass(frozen=True, slots=True)
class MatchHeader:
    match: v.MatchId
    date: v.Date
    players: v.Names
    rules: v.GameRules
    goal: v.MatchGoal
    aids: v.Flag
    current: v.Flag


@dataclass(frozen=True, slots=True)
class DealTranscript:
    match: v.MatchId
    number: v.Count
    dealer: v.SeatNumber
    pack: v.Cards
    moves: v.Moves


@dataclass(frozen=True, slots=True)
class MatchEnd:
    match: v.MatchId
    resigned: v.MaybeSeat
    assisted: v.Flag


@dataclass(frozen=True, slots=True)
class ViewUpdate:
    revision: v.Number
    deal: v.Count
    dealer: v.SeatNumber
    turned: v.MaybeCard
    dealt: v.Cards
    drawn: v.Cards
    moves: v.Moves
    hand: v.Cards
    legal: v.Moves
    turn: v.MaybeSeat
    scores: v.Scores
    resigned: v.MaybeSeat
    assisted: v.Flag
    rematch: v.Flags
    totals: v.MaybeScores = None
    over: v.MaybeFlag = None
    shown: v.MaybeCards = None


@dataclass(frozen=True, slots=True)
class Behind:
    deals: v.Count


@dataclass(frozen=True, slots=True)
class Illegal:
    reason: v.Why
    card: v.MaybeCard
    text: v.Line


@dataclass(frozen=True, slots=True)
class Error:
    text: v.Line


@dataclass(frozen=True, slots=True)
class MoveRequest:
    revision: v.Number
    move: v.OneMove


@dataclass(frozen=True, slots=True)
class Stored:
    match: v.MatchId
    deals: v.Count
    over: v.Flag


@dataclass(frozen=True, slots=True)
class Resign:
    match: v.MatchId


@dataclass(frozen=True, slots=True)
class Rematch:
    match: v.MatchId


@dataclass(frozen=True, slots=True)
class Assisted:
    match: v.MatchId


@dataclass(frozen=True, slots=True)
class Chat:
    text: v.Line


@dataclass(frozen=True, slots=True)
class Leave:
    pass


Handover = MatchHeader | DealTranscript | MatchEnd
FromHost = Greeting | Refused | Welcome | Handover | ViewUpdate | Behind | Illegal | Error | Chat | Leave
FromGuest = Hello | MoveRequest | Stored | DealTranscript | Resign | Rematch | Assisted | Chat | Leave
Message = FromHost | FromGuest
