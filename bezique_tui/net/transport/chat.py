"""Saying a line to the other player."""

from collections.abc import Callable

from ...errors import UserError
from ...i18n.current import _
from ...i18n.text import MAX_CHAT, clean
from ...table.seat import Seat
from ...table.updates import Link, Said


def chat(seat: Seat, text: str, send: Callable[[str], None]) -> None:
    if not (text := clean(text, MAX_CHAT)):
        return
    if seat.link is not Link.HERE:
        raise UserError(_("The other player is not connected, so this cannot be sent now."))
    send(text)
    seat.notices.put(Said(seat.number, text))
