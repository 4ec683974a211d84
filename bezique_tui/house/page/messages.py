"""What a page and the house say to each other, besides what is said at a table."""

from __future__ import annotations

from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Raw, Struct

from ...net.protocol.messages import NameAnswer
from ...presenter.forms.name_question import NameQuestion
from ...presenter.key import Key
from .table.messages import Message, PagePreferences

Place = Annotated[Key, Meta(max_length=600)]
"""What a tab has open: a screen's name, and then the words that it is opened with, as in `review/ID/2`."""
How = Literal["push", "replace", "rename", "back"]
"""With `rename` the screen stays as it is."""


# From the page.


class Enter(Message, tag="enter"):
    """The first message on every channel, and again for each try with the form."""

    token: Annotated[Key, Meta(pattern="^[0-9a-f]{32}$")]
    code: Annotated[Key, Meta(max_length=400)] = ""
    """As it stands in the link or was typed: a code, a moving key, or a whole invitation."""
    name: Key = ""
    """Only when the player has confirmed the form."""
    answer: NameAnswer = ""
    match: Key = ""
    """The one whose terms were on the form."""
    address: Annotated[Key, Meta(max_length=2000)] = ""
    """Where the page was opened."""
    place: Place = ""
    preferences: PagePreferences = PagePreferences()


class Go(Message, tag="go"):
    place: Place


class Choose(Message, tag="choose"):
    place: Place
    """Where it was chosen. If the tab has moved on, it is ignored."""
    choice: Raw


class SetPreferences(Message, tag="set_preferences"):
    preferences: PagePreferences


FromPage = Enter | Go | Choose | SetPreferences


# From the house.


class Welcome(Message, tag="welcome"):
    """The form, for a browser that is not let in yet."""

    title: str
    text: str
    button: str
    refusal: str = ""
    asks_name: bool = True
    asks_code: bool = False
    wait: int = 0
    """If not 0, the same is worth trying again after so many seconds."""
    name: Key = ""
    """To offer in the field."""
    match: Key = ""
    question: NameQuestion | None = None


class ShutOut(Message, tag="shut_out"):
    """The device's seats have moved to another."""

    text: str


class Entered(Message, tag="entered"):
    name: Key
    code: Key
    """For the page's address, so that a bookmark lets its owner in."""
    release: Key
    """A page that has stayed open through an upgrade loads itself again."""


class Showing(Message, tag="showing"):
    place: Place
    script: Key
    """The module in page/screens that draws it."""
    title: str
    shown: Struct


class AtTable(Message, tag="at_table"):
    """What follows is a table's messages."""

    place: Place


class Moved(Message, tag="moved"):
    """The house has opened another place. A page that is no longer at `origin` has moved on by itself."""

    origin: Place
    place: Place
    how: How


class Told(Message, tag="told"):
    text: str


_decoder: msgspec.json.Decoder[FromPage] = msgspec.json.Decoder(FromPage)


def decode(frame: bytes | str) -> FromPage | None:
    """`None` for a table's message, and for whatever the page would not have sent."""
    try:
        return _decoder.decode(frame)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return None
