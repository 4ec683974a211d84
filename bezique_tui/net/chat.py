"""Saying a line to the other player."""

from ..table.seat import Link, Said, Seat
from ..words import Trouble, _
from ..words.text import MAX_CHAT, clean
from .link import Line
from .protocol import Chat


def chat(seat: Seat, line: Line | None, text: str) -> None:
    if not (text := clean(text, MAX_CHAT)):
        return
    if line is None or seat.link is not Link.HERE:
        raise Trouble(_("The other player is not connected, so this cannot be sent now."))
    line.send(Chat(text))
    seat.notices.put(Said(seat.number, text))
