"""The reviewed matches, each from one player's side: what practice and progress draw on."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass

from bezique_rules.records.record import Record

from ...i18n.text import name_key
from ...store.coach.reviews import reviewed_matches
from ...store.database.connection import Database
from ...store.database.errors import DamagedMatch
from ...store.matches.rows import saved_match
from ...store.matches.seats import saved_seats
from .deal import VERSION, DealReview

LATEST = 100
"""Older reviewed matches are left out."""


@dataclass(frozen=True, slots=True)
class OwnMatch:
    record: Record
    seat: int
    deals: tuple[DealReview, ...]
    """Those that have been reviewed."""

    @property
    def player(self) -> str:
        return self.record.players[self.seat]


def own_seat(database: Database, record: Record, name: str) -> int:
    """The one with the player's name, else the one that was played from here. In others' matches it is the first."""
    if not record.bot and name_key(name) in (names := [name_key(player) for player in record.players]):
        return names.index(name_key(name))
    return next((saved.number for saved in saved_seats(database, record.id)), 0)


def own_matches(database: Database, name: str, or_anyones: bool = False) -> list[OwnMatch]:
    """The oldest first. With `or_anyones`, a name that has no reviewed match gets all that there are."""
    listed = reviewed_matches(database, VERSION, LATEST, name)
    if or_anyones and not listed:
        listed = reviewed_matches(database, VERSION, LATEST, None)
    found = []
    for match_id, seat in listed:
        with suppress(DamagedMatch):  # it is named where it is opened
            if saved := saved_match(database, match_id):
                record = saved.public()
                deals = (DealReview(database, record, at) for at, deal in enumerate(record.deals) if deal.transcript)
                if reviewed := tuple(deal for deal in deals if deal.verdicts):
                    found.append(OwnMatch(record, own_seat(database, record, name) if seat is None else seat, reviewed))
    return found
