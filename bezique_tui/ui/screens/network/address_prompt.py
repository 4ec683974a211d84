"""Asks a guest where its host has moved to."""

from ....i18n.current import _
from ....table.abilities import CanSeekHost
from ....table.seat import Seat
from ..dialogs import Prompt


def address_prompt(seat: Seat) -> Prompt:
    assert isinstance(seat, CanSeekHost)
    question = _("Where is the host now? Its screen shows the address.")
    return Prompt(_("Address"), question, seat.redirect, seat.whereabouts)
