"""Every message of docs/development/protocol.md. A field's name is its key on the wire, so none is ever renamed.

Cards and moves are text here. `from_messages` reads them, by replaying them.
"""

from enum import StrEnum, auto
from typing import Annotated, Literal

from msgspec import Meta, Struct

from bezique_rules import Rules
from bezique_rules.formats.record import MAX_RECORDED_DEALS, goal_json, utc_date
from bezique_rules.formats.rules import rules_from_json, rules_json
from bezique_rules.goal import Goal
from bezique_rules.records.record import ID

from ...i18n.text import MAX_CHAT, MAX_NAME, clean
from ...store.matches.asked import Asked
from ...table.updates import Request

PROTOCOL = 3

Number = Annotated[int, Meta(ge=0, le=2**48)]
Count = Annotated[int, Meta(ge=0, le=MAX_RECORDED_DEALS)]
SeatNumber = Annotated[int, Meta(ge=0, le=1)]
Name = Annotated[str, Meta(max_length=4 * MAX_NAME)]
Line = Annotated[str, Meta(max_length=4 * MAX_CHAT)]
MatchId = Annotated[str, Meta(pattern=rf"\A{ID.pattern}\Z")]
HouseId = Annotated[str, Meta(pattern=r"\A[0-9a-f]{32}\Z")]
Key = Annotated[str, Meta(pattern=r"\A[0-9a-f]{16}\Z")]
Share = Annotated[bytes, Meta(min_length=33, max_length=33)]
Notation = Annotated[str, Meta(max_length=60)]
NameAnswer = Literal["", "same", "spelling", "other"]
"""`same`: I am the player who has that name, if there is one. The others say what a change of name is."""
Cards = Annotated[tuple[Notation, ...], Meta(max_length=192)]
Moves = Annotated[tuple[Notation, ...], Meta(max_length=2000)]


class Malformed(Exception):
    """Its text names the fault, and never quotes the sender."""


class OtherVersion(Malformed):
    pass


class Broken(Exception):
    """A frame was not sealed by the other end, for this place on this connection. The connection must end."""


class Denial(StrEnum):
    UNKNOWN_KEY = auto()
    NEEDS_CODE = auto()
    SLOW_DOWN = auto()
    OTHER_VERSION = auto()
    MALFORMED = auto()
    CANNOT_SAVE = auto()
    NO_ROOM = auto()
    TABLE_FULL = auto()
    OTHERS_WAIT = auto()
    OTHER_MATCH = auto()
    NO_SEAT = auto()
    CALLED_OFF = auto()


def _cleaned(text: str, limit: int) -> str:
    if text := clean(text, limit):
        return text
    raise ValueError("blank")


class Terms(Struct):
    rules: dict[str, bool | int | str]
    goal: dict[str, int | None]
    aids: bool

    def __post_init__(self) -> None:
        rules, goal, _aids = self.read()
        if not rules.spec.allows(goal):
            raise ValueError("the goal is past the limits")

    @staticmethod
    def of(rules: Rules, goal: Goal, aids: bool) -> "Terms":
        return Terms(rules_json(rules), {**goal_json(goal)}, aids)

    def read(self) -> tuple[Rules, Goal, bool]:
        return rules_from_json(self.rules), Goal(**self.goal), self.aids


class Message(Struct):
    """Each kind has its name under the key `type`."""


# In the clear.


class Greeting(Message, tag="greeting"):
    protocol: Number
    host: HouseId


class Hello(Message, tag="hello"):
    protocol: Number
    share: Share
    key: Key | None = None
    code: bool = False


class Answer(Message, tag="answer"):
    share: Share


class Refused(Message, tag="refused"):
    """In the clear in place of `Answer`, and else sealed."""

    reason: Denial
    wait: Count = 0


# Sealed, from the house.


class Proof(Message, tag="proof"): ...


class Question(Message, tag="question"):
    about: Literal["in_use", "changed"]
    name: Name

    def __post_init__(self) -> None:
        self.name = _cleaned(self.name, MAX_NAME)


class Offer(Struct):
    match: MatchId
    name: Name
    """The other player's."""
    terms: Terms
    seat: SeatNumber
    state: Literal["free", "away", "yours"]

    def __post_init__(self) -> None:
        self.name = _cleaned(self.name, MAX_NAME)


class Tables(Message, tag="tables"):
    served: bool
    tables: Annotated[tuple[Offer, ...], Meta(max_length=200)]


class Waiting(Message, tag="waiting"):
    match: MatchId


class Behind(Message, tag="behind"):
    deals: Count


class CaughtUp(Message, tag="caught_up"): ...


class MatchHeader(Message, tag="match"):
    match: MatchId
    date: str
    players: tuple[Name, Name]
    terms: Terms
    seat: SeatNumber
    current: bool

    def __post_init__(self) -> None:
        self.date = utc_date(self.date)
        self.players = _cleaned(self.players[0], MAX_NAME), _cleaned(self.players[1], MAX_NAME)


class MatchEnd(Message, tag="result"):
    match: MatchId
    resigned: SeatNumber | None
    assisted: bool


class ViewUpdate(Message, tag="update"):
    revision: Number
    deal: Count
    dealer: SeatNumber
    turned: Notation | None
    dealt: Cards
    drawn: Cards
    shown: Cards
    moves: Moves
    hand: Cards
    legal: Moves
    turn: SeatNumber | None
    scores: tuple[Number, Number]
    totals: tuple[Number, Number]
    over: bool
    resigned: SeatNumber | None
    assisted: bool
    asked: Asked
    can_undo: bool

    def __post_init__(self) -> None:
        if not {self.asked.asker, self.asked.called_off_by} <= {None, 0, 1} or self.asked.outcome_for not in (0, 1):
            raise ValueError("no such seat")


class Other(Message, tag="other"):
    link: Literal["here", "waiting", "lost", "left", "reviewing"]


class Illegal(Message, tag="illegal"):
    reason: Notation
    card: Notation | None
    text: Line

    def __post_init__(self) -> None:
        self.text = _cleaned(self.text, MAX_CHAT)


class Error(Message, tag="error"):
    text: Line

    def __post_init__(self) -> None:
        self.text = _cleaned(self.text, MAX_CHAT)


# Sealed, from the guest.


class Enter(Message, tag="enter"):
    name: Name | None = None
    answer: NameAnswer = ""

    def __post_init__(self) -> None:
        self.name = None if self.name is None else _cleaned(self.name, MAX_NAME)


class Sit(Message, tag="sit"):
    match: MatchId
    revision: Number = 0
    deals: Count = 0
    resigned: SeatNumber | None = None
    assisted: bool = False


class Open(Message, tag="open"):
    id: Key
    terms: Terms
    unless_others_wait: bool = False


class MoveRequest(Message, tag="move"):
    revision: Number
    move: Notation


class Stored(Message, tag="stored"):
    match: MatchId
    deals: Count
    over: bool


class Resign(Message, tag="resign"):
    match: MatchId


class Assisted(Message, tag="assisted"):
    match: MatchId


class Leave(Message, tag="leave"): ...


# Sealed, from either.


class DealTranscript(Message, tag="deal"):
    match: MatchId
    number: Count
    dealer: SeatNumber
    pack: Cards
    moves: Moves


class Ask(Message, tag="ask"):
    request: Request
    revision: Number


class Chat(Message, tag="chat"):
    id: Key
    text: Line
    seat: SeatNumber = 0

    def __post_init__(self) -> None:
        self.text = _cleaned(self.text, MAX_CHAT)


Handover = MatchHeader | DealTranscript | MatchEnd
InTheClear = Greeting | Hello | Answer | Refused
BeforeTheSeat = Proof | Refused | Question | Tables | Waiting | Behind
FromHouse = BeforeTheSeat | Handover | ViewUpdate | CaughtUp | Other | Illegal | Error | Ask | Chat
FromGuest = Enter | Sit | Open | MoveRequest | Stored | Resign | Assisted | Leave | DealTranscript | Ask | Chat
AnyMessage = InTheClear | FromHouse | FromGuest
