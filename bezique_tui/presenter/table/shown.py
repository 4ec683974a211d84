"""All that a seat is shown at one moment, in its own language.

These hold only text, numbers and each other, so they can be sent to a page as they are. A move is its text, such as
`play QSa`, and a card is its `id`. Where two values go together, the seat's own comes first.
"""

from __future__ import annotations

from typing import Literal

from msgspec import Struct  # a dataclass takes a millisecond to define, and the table waits for all of these

from ...reports.sheet import FigureLine
from ..key import Key

Ink = Literal["", "accent", "strong", "faint", "good", "bad"]


class Paragraph(Struct, frozen=True):
    text: str
    ink: Ink = ""


class Face(Struct, frozen=True):
    """A card that lies face up."""

    id: Key
    """As in a move: `QSa`."""
    rank: Key
    """As the reader's pack prints it: `Q` or `D`."""
    suit: Key
    """`clubs`, `diamonds`, `hearts` or `spades`, in every language."""
    name: str
    """To be read aloud: `queen of spades, tabled in bezique`."""
    marks: Key = ""
    """A letter for each family of declarations that it has served in."""
    fresh: bool = False
    """Just drawn."""
    move: Key | None = None
    """Set while it may be played."""
    refusal: str = ""
    """Why it may not, while another card may."""


class Group(Struct, frozen=True):
    """Cards that lie together: the concealed ones, or what is left of a declaration."""

    cards: tuple[Face | None, ...]
    """`None` is a card face down."""
    labels: tuple[str, ...] = ()
    """The declaration's name in ever shorter words. Show the first that fits."""
    again: bool = False
    """It scores again once the card that it lacks is replaced."""


class Hand(Struct, frozen=True):
    name: str
    full_name: str
    dealer: bool
    to_move: bool
    size: int
    """How many cards a full hand has."""
    groups: tuple[Group, ...]
    """The concealed cards, which may be none, and then the tabled ones."""

    @property
    def faces(self) -> list[Face]:
        return [card for group in self.groups for card in group.cards if card]


class Stock(Struct, frozen=True):
    count: int
    """0 in the endgame."""
    turn_up: Face | None
    trump: Key | None
    """A suit, as in `Face`, or `None` until trumps are made."""


class Trick(Struct, frozen=True):
    led: Face | None = None
    reply: Face | None = None
    led_by_me: bool = False
    taker: str = ""
    """The winner's name, once it is won."""
    taken_by_me: bool = False
    points: int = 0


class Plaque(Struct, frozen=True):
    """Stands in the trick's place while a declaration is announced."""

    text: str
    celebration: int = 0
    """1, 2 and 3 for a double, triple and quadruple bezique."""


class Layout(Struct, frozen=True):
    """What lies on the table."""

    own: Hand
    other: Hand
    stock: Stock
    trick: Trick
    last_trick: Trick | None = None
    plaque: Plaque | None = None


class Choice(Struct, frozen=True):
    move: Key
    text: str
    cards: tuple[Key, ...] = ()
    """The cards to raise with it."""
    points: int | None = None
    remark: str = ""
    """What else it does: makes trumps, or scores again."""
    forfeit: str = ""
    short_text: str = ""
    """A declaration's name without its cards, for where `text` does not fit."""
    other_ways: int = 0
    """To make the same declaration with other cards. They are chosen by marking cards."""


class Marking(Struct, frozen=True):
    """The player is choosing the cards for a declaration."""

    cards: tuple[Key, ...]
    """Those that can be part of it, from left to right."""
    marked: tuple[Key, ...]


class Question(Struct, frozen=True):
    number: int
    """Changes whenever the seat is asked anew. Nothing is raised then, and an answer to an earlier one is ignored."""
    declaring: bool
    """The choices are declarations and the draw; otherwise they are the cards that may be played."""
    choices: tuple[Choice, ...]
    """While cards are being marked: the declaration that they make, or nothing."""
    at_once: bool = False
    """Quick play: one digit, click or tap makes a choice, where otherwise it only raises it."""
    marking: Marking | None = None


class Grade(Struct, frozen=True):
    move: Key
    text: str
    """A word for a good move, or what another one costs: `−14`."""
    good: bool
    reason: str
    """A whole sentence, which names the move."""


class Hint(Struct, frozen=True):
    move: Key
    """The advice."""
    against: Key | None
    """The tempting move that `why` warns of."""
    why: str
    """All that the hint says until another move is raised."""
    grades: tuple[Grade, ...]
    """For every card that may be played, or every way to declare that differs and the draw."""


class Aid(Struct, frozen=True):
    """A short table, with the most useful rows first."""

    name: Key
    """`possible` or `unseen`."""
    title: str
    heading: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


class Doubt(Struct, frozen=True):
    """The warning against a move. Choosing the move again makes it."""

    move: Key
    text: str


class Sheet(Struct, frozen=True):
    """The running score beside the table."""

    deals: tuple[FigureLine, ...]
    """One for each earlier deal."""
    lines: tuple[FigureLine, ...]
    """This deal, the totals, and how far there is to go."""
    totals: tuple[int, int]
    """Of the match. A game with a settlement adds to them only when a deal is over."""
    scores: tuple[int, int]
    """In this deal."""


class SummaryLine(Struct, frozen=True):
    label: str
    points: int | None
    """`None` was not written down on a pad."""


class Account(Struct, frozen=True):
    """One player's side of a deal's summary."""

    name: str
    melds: tuple[SummaryLine, ...]
    tricks: tuple[SummaryLine, ...]
    deal: SummaryLine
    total: SummaryLine
    settlement: SummaryLine | None = None
    """What the deal adds to the total, in the games where that is not its score."""


class Summary(Struct, frozen=True):
    number: int
    title: str
    own: Account
    other: Account
    settlement: tuple[str, ...] = ()
    """How it arose, in the games that have one."""
    closing: str = ""


class Result(Struct, frozen=True):
    won: bool
    verdict: str
    line: str
    """Who won, and by what."""
    standing: tuple[str, ...]
    """The pair's tally of this evening, and of all time."""
    records: tuple[str, ...]
    """A sentence for each that the match has broken."""
    status: tuple[str, ...]
    """A line each, if there is one: where the other player is, who wants a rematch, and the latest chat."""


class Asking(Struct, frozen=True):
    """A question from one player to the other, which holds up nothing."""

    about: Literal["take_back", "review"]
    own: bool
    """This player has asked it, and can only withdraw it."""
    text: str
    detail: str
    """What follows from a yes. It may be empty."""


class Allowed(Struct, frozen=True):
    """What may be done just now, besides answering the question."""

    go_on: bool = False
    read_on: bool = False
    """Going on leaves a lesson's words, and not just a pause."""
    hint: bool = False
    aids: bool = False
    undo: bool = False
    take_back: bool = False
    """Ask a person for what is an undo against the bot."""
    sheet: bool = False
    chat: bool = False
    redirect: bool = False
    """Seek the host at another address."""
    invite: bool = False
    """Show the code that gives the other player their seat back."""
    resign: bool = False
    call_off: bool = False
    """In place of resigning, until both players have made a move."""
    rematch: bool = False
    review: bool = False
    """Of the deal whose summary is on show."""
    ask_review: bool = False
    """Ask for that review, or agree to it, where it takes both players."""


class Shown(Struct, frozen=True):
    revision: int
    title: str
    facts: tuple[str, ...]
    """Which deal, the goal and the trump."""
    warning: str
    layout: Layout
    headline: Paragraph
    """What is asked, or what has just happened. It may be empty."""
    notes: tuple[Paragraph, ...]
    """The most pressing first. A `faint` one holds for long, and may give way where room is short."""
    heard: str
    """The latest line of chat, which is among the notes too. In a summary it may be that a review was declined."""
    go_on: str
    """What the key or button that goes on is called."""
    aside: str
    """What a second one beside it is called, where a practice has more to show."""
    question: Question | None
    hint: Hint | None
    aid: Aid | None
    doubt: Doubt | None
    sheet: Sheet
    log: tuple[Paragraph, ...]
    summary: Summary | None
    """Stays until `go_on`."""
    result: Result | None
    allowed: Allowed
    away: str = ""
    """Where the other player is, if not here. It is the headline or among the notes too."""
    recalled: str = ""
    """An unanswered line of chat from before sitting down, for a screen that cannot tell whether it has been read."""
    asking: Asking | None = None
    called_off: str = ""
    """Says that the match is called off. All that is left is to leave."""
