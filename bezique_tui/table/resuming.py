"""Finding the saved seat to go back to."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass, replace

from bezique_rules.records.record import Origin, Record

from ..errors import UserError
from ..i18n.current import _
from ..i18n.text import name_key
from ..store.database.connection import Database
from ..store.house.seats import served_seats
from ..store.matches.history import resumable, unfinished
from ..store.matches.locks import SeatOpen
from ..store.matches.rows import load_match, short_id
from ..store.matches.saved_seat import ListenOptions, Role, SavedSeat
from ..store.matches.seats import free_seat, owed_matches


@dataclass(frozen=True, slots=True)
class Overrides:
    """What was asked for this time, in place of what was saved."""

    port: int | None = None
    bind: str | None = None
    code: str | None = None
    announce: bool | None = None
    address: str | None = None

    def place(self, saved: ListenOptions) -> ListenOptions:
        asked = {name: getattr(self, name) for name in ("port", "bind", "code", "announce")}
        place = replace(saved, **{name: value for name, value in asked.items() if value is not None})
        return replace(place, insist=saved.insist if self.port is None else self.port != 0)


def find_seat(
    database: Database, typed: str | None, overrides: Overrides | None = None, name: str | None = None
) -> tuple[Record, SavedSeat]:
    """The named match, or the latest that is not open. A host may also go back to hand over a match's end."""
    if typed is not None:
        return _seat_at(database, load_match(database, typed), overrides, name)
    waiting = [entry.id for entry in resumable(database)] + owed_matches(database)
    for match_id in waiting:
        with suppress(SeatOpen):
            return _seat_at(database, load_match(database, match_id), overrides, name)
    if waiting:
        raise SeatOpen
    told = [_("There is no unfinished match to resume.")]
    for pad in unfinished(database, limit=1):
        told.append(_("A pad is unfinished: open it with 'bezique pad {match}'.", match=short_id(database, pad.id)))
    raise UserError(" ".join(told))


def _seat_at(
    database: Database, record: Record, overrides: Overrides | None, name: str | None
) -> tuple[Record, SavedSeat]:
    if record.origin is Origin.PAD:
        told = _("That match is played with real cards. Open it with 'bezique pad {match}'.")
        raise UserError(told.format(match=short_id(database, record.id)))
    if record.over and record.id not in owed_matches(database):
        raise UserError(_("That match is over. 'bezique scores' shows its sheet."))
    if served_seats(database, record.id):
        raise UserError(_("That match is played on phones, and goes on there. Start 'bezique serve'."))
    # Where host and guest share a home, the guest's address or name says which of the two seats is meant.
    as_guest = (overrides and overrides.address) or (name and name_key(name) == name_key(record.players[1]))
    return record, free_seat(database, record.id, Role.GUEST if as_guest and not record.over else Role.HOST)
