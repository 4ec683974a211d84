"""Saying a line to the other player."""

from ..errors import UserError
from ..i18n.current import _
from ..i18n.text import MAX_CHAT, clean
from ..table.seat import Link, Said, Seat
from .link import Line
from .protocol import Chat


def chat(seat: Seat, line: Line | None, text: str) -> None:
    if not (text := clean(text, MAX_CHAT)):
        return
    if line is None or seat.link is not Link.HERE:
        raise UserError(_("The other player is not connected, so this cannot be sent now."))
    line.send(Chat(text))
    seat.notices.put(Said(seat.number, text))
