"""What the page and its host say to each other, as JSON. Both come from one package, so none of it is public."""

from __future__ import annotations

from typing import Literal

import msgspec

from ...i18n import LANGUAGES
from ...presenter.key import Key
from ...presenter.table.shown import Paragraph, SheetLine, Shown
from ...table.updates import Request


class Message(msgspec.Struct):
    """Each kind has its name under the key `type`."""


class PagePreferences(msgspec.Struct, frozen=True):
    """The page's preferences, as far as they concern the host."""

    language: Key = "en"
    speed: Literal["slow", "normal", "fast", "instant"] = "normal"
    by_rank: bool = False
    quick_play: bool = False
    warning: bool = False

    def __post_init__(self) -> None:
        if self.language not in LANGUAGES:
            raise ValueError("no such language")


# From the page.


class Hello(Message, tag="hello"):
    """The first message of a visit to a host's table."""

    token: Key | None = None
    key: Key | None = None


class Sit(Message, tag="sit"):
    name: str
    token: Key
    code: str | None = None
    key: str | None = None
    """The return key, from the link on the host's screen."""
    ticket: int | None = None
    """From `Seated`, when the page comes back by itself. It is refused if another tab has sat down since."""
    preferences: PagePreferences = PagePreferences()


class Move(Message, tag="move"):
    match: Key
    revision: int
    move: str


class Prefer(Message, tag="prefer"):
    preferences: PagePreferences


class Say(Message, tag="say"):
    text: str


class Open(Message, tag="open"):
    panel: Literal["tally", "rules"]


class ShowAid(Message, tag="aid"):
    name: Literal["none", "possible", "unseen"]


class Marking(Message, tag="marking"):
    """Choose the cards for a declaration by marking them, or with no move go back to the list."""

    question: int
    move: Key | None


class Mark(Message, tag="mark"):
    question: int
    card: Key


class GoOn(Message, tag="go_on"):
    summary: bool
    """Which it ends, so that a tap meant for a pause cannot end the summary that follows it."""


class Hint(Message, tag="hint"): ...


class Undo(Message, tag="undo"): ...


class Resign(Message, tag="resign"):
    match: Key


class Rematch(Message, tag="rematch"):
    match: Key


class Ask(Message, tag="ask"):
    request: Request
    revision: int


class Leave(Message, tag="leave"): ...


FromPage = (
    Hello
    | Sit
    | Move
    | Prefer
    | Say
    | Open
    | ShowAid
    | Marking
    | Mark
    | GoOn
    | Hint
    | Undo
    | Resign
    | Rematch
    | Ask
    | Leave
)


# From the host. Its answers to `Open` are in panels.py.


class Offer(msgspec.Struct, frozen=True):
    title: Key
    terms: Key


class Greeting(Message, tag="greeting"):
    match: Key
    taken: bool
    yours: bool
    """The page's token, or its key, is the seat's."""
    known: bool
    """Its token spares it the code."""
    tables: dict[str, Offer]
    """By language."""


class Seated(Message, tag="seated"):
    token: Key
    ticket: int


class Ended(Message, tag="ended"):
    """A match whose result the page has not been shown."""

    match: Key
    won: bool
    lines: dict[str, Key]
    """The result, by language."""


class Refused(Message, tag="refused"):
    reason: Key
    """A key of the page's words."""
    wait: int = 0


class Score(msgspec.Struct, frozen=True):
    total: int
    note: str


class TableUpdate(Message, tag="table"):
    match: Key
    shown: Shown
    """Without its log, or the lines of its sheet."""
    scores: tuple[Score, Score]
    in_play: tuple[SheetLine, ...]
    """The score in a deal that is not finished, and so is not on the sheet."""
    waits: bool
    """A lesson or a practice waits to be read. That is no pause, and only its button goes on."""
    has_chat: bool
    has_warning: bool


class Log(Message, tag="log"):
    """Keep so many of the lines that the page has, and add these."""

    keep: int
    lines: tuple[Paragraph, ...]
    news: bool
    """They have just happened, and are to be read aloud."""


class ChatLine(msgspec.Struct, frozen=True):
    own: bool
    text: Key


class Chat(Message, tag="chat"):
    """Keep so many of the latest lines that the page has, and add these."""

    keep: int
    lines: tuple[ChatLine, ...]


_decoder: msgspec.json.Decoder[FromPage] = msgspec.json.Decoder(FromPage)


def decode(frame: bytes) -> FromPage | None:
    """`None` for whatever the page would not have sent."""
    try:
        return _decoder.decode(frame)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return None
