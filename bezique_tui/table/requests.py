"""What a player's request does to all that is pending or agreed. The table carries out what follows from that."""

from msgspec.structs import replace

from ..store.matches.asked import Asked, Outcome
from .updates import Request, Update


def after_request(now: Update, request: Request, revision: int, back_to: int | None) -> Asked:
    """A request that is repeated, stale or out of place changes nothing.

    `now` is the table from the asker's seat, and `revision` the one that the player saw. `back_to` is how many moves
    a take-back would leave, if that seat may ask for one.
    """
    asked, seat, last_deal = now.asked, now.view.seat, len(now.record.deals) - 1
    if not asked.since <= revision <= now.revision or now.called_off:
        return asked
    match request:
        case Request.REMATCH if now.record.over:
            return replace(asked, rematch=(asked.rematch[0] or seat == 0, asked.rematch[1] or seat == 1))
        case Request.REVIEW if now.record.deals and last_deal not in asked.review[seat]:
            review = list(asked.review)
            review[seat] += (last_deal,)
            return replace(asked, review=(review[0], review[1]))
        case Request.NO_REVIEW if not all(last_deal in deals for deals in asked.review):
            first, second = (tuple(each for each in deals if each != last_deal) for deals in asked.review)
            return replace(asked, review=(first, second))
        case Request.CALL_OFF if now.can_call_off:
            return Asked(called_off_by=seat)
        case Request.TAKE_BACK if revision >= asked.outcome_at and back_to is not None and not now.record.bot:
            return replace(asked, asker=seat, back_to=back_to)
        case Request.DECLINE if revision >= asked.outcome_at and asked.asker is not None:
            return closed(asked, "withdrawn" if seat == asked.asker else "declined", now.revision + 1)
        case Request.ALLOW if revision == now.revision and asked.asker == 1 - seat:  # else a later move would go unseen
            return closed(asked, "allowed", now.revision + 1)
    return asked


def closed(asked: Asked, outcome: Outcome, revision: int) -> Asked:
    """With no open question about a take-back. One that has lapsed has no outcome."""
    return replace(asked, asker=None, back_to=0, outcome=outcome, outcome_for=asked.asker or 0, outcome_at=revision)
