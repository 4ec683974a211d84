"""Finding the saved seat to go back to."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass, replace

from bezique_rules.records.record import Origin, Record

from ..errors import UserError
from ..i18n.current import _
from ..i18n.text import name_key
from ..store.database.connection import Database
from ..store.house.seats import device_seats, ends_owed
from ..store.house.tokens import has_been_a_guest
from ..store.matches.history import last_network_match, resumable, unfinished
from ..store.matches.locks import SeatOpen
from ..store.matches.rows import load_match, short_id
from ..store.matches.saved_seat import ListenOptions, Role, SavedSeat
from ..store.matches.seats import free_seat, saved_seats


@dataclass(frozen=True, slots=True)
class Overrides:
    """What was asked for this time, in place of what was saved."""

    port: int | None = None
    bind: str | None = None
    code: str | None = None
    announce: bool | None = None
    url: str | None = None
    address: str | None = None

    def place(self, saved: ListenOptions) -> ListenOptions:
        asked = {name: getattr(self, name) for name in ("port", "bind", "code", "announce", "url")}
        place = replace(saved, **{name: value for name, value in asked.items() if value is not None})
        return replace(place, insist=saved.insist if self.port is None else self.port != 0)


def find_seat(
    database: Database, typed: str | None, overrides: Overrides | None = None, name: str | None = None
) -> tuple[Record, SavedSeat]:
    """The named match, or the latest that is not open. One that is over will do while something is left of it."""
    if typed is not None:
        return _seat_at(database, load_match(database, typed), overrides, name)
    waiting = [entry.id for entry in resumable(database)] + ends_owed(database)
    if (last := last_network_match(database)) and has_rematch_asked(database, last.id):
        waiting.append(last.id)
    for match_id in waiting:
        with suppress(SeatOpen):
            return _seat_at(database, load_match(database, match_id), overrides, name)
    if waiting:
        raise SeatOpen
    told = [_("There is no unfinished match to resume.")]
    for pad in unfinished(database, limit=1):
        told.append(_("A pad is unfinished: open it with 'bezique pad {match}'.", match=short_id(database, pad.id)))
    if has_been_a_guest(database):
        told.append(_("If you left a table waiting at a served house, join that house again."))
    raise UserError(" ".join(told))


def has_rematch_asked(database: Database, match_id: str) -> bool:
    return any(seat.has_rematch_asked for seat in saved_seats(database, match_id))


def _seat_at(
    database: Database, record: Record, overrides: Overrides | None, name: str | None
) -> tuple[Record, SavedSeat]:
    if record.origin is Origin.PAD:
        told = _("That match is played with real cards. Open it with 'bezique pad {match}'.")
        raise UserError(told.format(match=short_id(database, record.id)))
    if record.over and record.id not in ends_owed(database) and not has_rematch_asked(database, record.id):
        raise UserError(_("That match is over. 'bezique scores' shows its sheet."))
    if not (seats := saved_seats(database, record.id)) and device_seats(database, record.id):
        raise UserError(
            _("That match is played on phones or other computers, and goes on there. Start 'bezique serve'.")
        )
    # Where both players share a home, the name or a guest's address says which of the two seats is meant.
    named = [seat.number for seat in seats if name and name_key(name) == name_key(record.players[seat.number])]
    guests = [seat.number for seat in seats if seat.role is Role.GUEST and overrides and overrides.address]
    return record, free_seat(database, record.id, [*named, *guests, 0][0])
