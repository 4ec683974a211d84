"""Another match against the last opponent, on the terms of the last."""

from __future__ import annotations

import asyncio
from contextlib import suppress
from dataclasses import replace

from ....errors import UserError
from ....i18n.current import _, translator
from ....i18n.game import terms_text
from ....i18n.text import shortened
from ....launch import Host, Join, Resume, Terms
from ....net.transport.addresses import Address
from ....net.transport.client import peek
from ....store.database.connection import Database
from ....store.house.devices import saved_device
from ....store.house.seats import device_seats
from ....store.matches.rows import load_match
from ....store.matches.saved_seat import ListenOptions, Role, SavedSeat
from ....store.matches.seats import saved_seats
from ...base_app import BaseApp
from ..dialogs import Ask

PEEK_SECONDS = 1.5


async def play_again(app: BaseApp, match_id: str) -> Host | Join | Resume | None:
    """Asks who opens the table; the last time's way comes first. A phone cannot open one."""
    record, seat = load_match(app.database, match_id), next(iter(saved_seats(app.database, match_id)), None)
    if seat is None:
        return None
    if seat.has_rematch_asked:  # that offer still stands at the last table
        return Resume(record, seat)
    other = shortened(record.players[1 - seat.number], 20)
    answers = {
        Role.HOST: _("Open a table, and wait for {name}", name=other),
        Role.GUEST: _("Join the table that {name} has opened", name=other),
    }
    if seat.role is Role.HOST and _was_on_a_phone(app.database, match_id):
        del answers[Role.GUEST]
    roles = sorted(answers, key=lambda role: role is not seat.role)
    terms = terms_text(translator(), record.goal, record.rules, record.aids)
    title = _("Play {name} again", name=other)
    answer = await app.push_screen_wait(Ask(title, terms, [answers[role] for role in roles]))
    if answer is None:
        return None
    if roles[answer] is Role.GUEST:
        return Join(await _same_host(seat))
    place = seat.place or ListenOptions()
    place = replace(place, code="", port=place.port if place.insist else None)
    return Host(Terms(record.rules, record.goal), record.aids, place)


async def _same_host(seat: SavedSeat) -> Address | None:
    """Where the host was, if it is there now. Else the guest is shown the tables on the network."""
    if seat.address:
        with suppress(UserError, TimeoutError):
            address = Address.parse(seat.address)
            async with asyncio.timeout(PEEK_SECONDS):
                if await peek(address) == seat.host:
                    return address
    return None


def _was_on_a_phone(database: Database, match_id: str) -> bool:
    seats = device_seats(database, match_id)
    guest = saved_device(database, seats.devices[1]) if seats else None
    return guest is not None and guest.token is None
