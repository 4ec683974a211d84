"""What the page and its host say to each other, as JSON. Both come from one package, so none of it is public."""

from __future__ import annotations

from typing import Literal

import msgspec

from ..presenter.key import Key
from ..presenter.table.shown import Paragraph, Shown
from .sentences import to_json


class Message(msgspec.Struct):
    """Each kind has its name under the key `type`."""


class PagePreferences(msgspec.Struct, frozen=True):
    """The page's preferences, as far as they concern the host."""

    language: Literal["en", "sv"] = "en"
    speed: Literal["slow", "normal", "fast", "instant"] = "normal"
    aid: Literal["none", "possible", "unseen"] = "none"


# From the page.


class Sit(Message, tag="sit"):
    name: str
    token: Key
    code: str | None = None
    key: str | None = None
    """The return key, from the link on the host's screen."""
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
    panel: Literal["sheet", "tally", "rules"]
    deal: int | None = None
    """Which deal of the sheet to show in full, from 0."""


class GoOn(Message, tag="go_on"):
    summary: bool
    """Which it ends, so that a tap meant for a pause cannot end the summary that follows it."""


class Hint(Message, tag="hint"): ...


class Resign(Message, tag="resign"): ...


class Rematch(Message, tag="rematch"): ...


class Leave(Message, tag="leave"): ...


FromPage = Sit | Move | Prefer | Say | Open | GoOn | Hint | Resign | Rematch | Leave


# From the host. Its answers to `Open` are in panels.py.


class Offer(msgspec.Struct, frozen=True):
    title: Key
    terms: Key


class Greeting(Message, tag="greeting"):
    taken: bool
    tables: dict[str, Offer]
    """By language."""


class Seated(Message, tag="seated"):
    token: Key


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
    """Without its log."""
    scores: tuple[Score, Score]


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
    lines: tuple[ChatLine, ...]


class Beat(Message, tag="beat"):
    """A page cannot see the socket's pings, so it is told in this way that its host is there."""


_decoder: msgspec.json.Decoder[FromPage] = msgspec.json.Decoder(FromPage)


def decode(frame: bytes | str) -> FromPage | None:
    """`None` for whatever the page would not have sent."""
    try:
        return _decoder.decode(frame)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return None


def encode(message: Message) -> str:
    return to_json(message).decode()
