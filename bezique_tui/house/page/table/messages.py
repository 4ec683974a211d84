"""What the page and the house say to each other at a table. Both come from one package, so none of it is public."""

from __future__ import annotations

from typing import Annotated, Literal

import msgspec

from ....i18n import LANGUAGES
from ....presenter.key import Key
from ....presenter.table.shown import Paragraph, Shown
from ....reports.sheet import FigureLine
from ....table.updates import Request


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


class Move(Message, tag="move"):
    match: Key
    revision: int
    move: str


class Prefer(Message, tag="prefer"):
    preferences: PagePreferences


class Say(Message, tag="say"):
    text: str
    id: Annotated[Key, msgspec.Meta(pattern="^[0-9a-f]{16}$")] | None = None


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
    pause: bool = False
    """It is meant for a pause, and must not pass the lesson's answer that follows it."""


class Aside(Message, tag="aside"):
    pass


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
    Move | Prefer | Say | Open | ShowAid | Marking | Mark | GoOn | Aside | Hint | Undo | Resign | Rematch | Ask | Leave
)


# From the host. Its answers to `Open` are in panels.py.


class Score(msgspec.Struct, frozen=True):
    total: int
    note: str


class TableUpdate(Message, tag="table"):
    match: Key
    shown: Shown
    """Without its log, or the lines of its sheet."""
    scores: tuple[Score, Score]
    in_play: tuple[FigureLine, ...]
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
