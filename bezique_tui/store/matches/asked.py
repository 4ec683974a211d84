"""All that is pending or agreed between the two players of a match."""

from typing import Literal

from msgspec import Struct

from bezique_rules.records.record import Record

Outcome = Literal["", "allowed", "declined", "withdrawn"]


class Asked(Struct, frozen=True, omit_defaults=True):
    """It is stored and sent as it is, so a field's name is for good, and none may hold a card. Pairs are by seat."""

    rematch: tuple[bool, bool] = (False, False)
    """Who wants a rematch."""
    next_match: str = ""
    """The id of the rematch that was begun. That match may since have been called off or deleted."""
    called_off_by: int | None = None
    review: tuple[tuple[int, ...], tuple[int, ...]] = ((), ())
    """The finished deals, counted from 0, that each agrees to have reviewed."""
    asker: int | None = None
    """The seat that waits for an answer to its take-back."""
    back_to: int = 0
    """How many moves of the deal that take-back leaves."""
    outcome: Outcome = ""
    """How the deal's last take-back ended."""
    outcome_for: int = 0
    """The seat that had asked for it."""
    outcome_at: int = 0
    """The revision that its end made."""
    since: int = 0
    """The revision at which the match began or its latest deal ended. A request from before it is stale."""


def reviewable_deals(record: Record, asked: Asked) -> list[int]:
    """The finished deals that a player may review now, counted from 0. Without hints, both must agree to each."""
    finished = range(len(record.deals))
    if record.aids or record.over:
        return list(finished)
    agreed = set(asked.review[0]) & set(asked.review[1])
    return [deal for deal in finished if deal in agreed]
