"""How a match stands in the middle of a deal, and who has reached the target."""

from dataclasses import replace

from bezique_rules.pad import entries as pad
from bezique_rules.records.record import Record
from bezique_rules.sheet import PadDeal, added

from ...i18n import Translator
from ...i18n.text import shortened


def standing(record: Record) -> tuple[int, int]:
    """As on the board: with the declarations of the deal in play, unless only a settlement counts."""
    spec = record.rules.spec
    return record.totals if record.over or spec.stakes else added([record.totals, pad.in_play(record).declared(spec)])


def standing_text(record: Record) -> str:
    return "{}–{}".format(*standing(record))


def at_target(record: Record) -> list[int]:
    """The seats that stand at the target or past it, once something is declared in the deal in play."""
    target = record.goal.target
    if record.over or record.rules.spec.stakes or not target or not pad.in_play(record).declarations:
        return []
    return [seat for seat, total in enumerate(standing(record)) if total >= target]


def deal_until_target(record: Record) -> PadDeal | None:
    """The deal in play, up to the declaration that took the first player to the target, if one did."""
    deal, target = pad.in_play(record), record.goal.target
    if not target or not at_target(record) or max(record.totals) >= target:
        return None
    parts = (replace(deal, declarations=deal.declarations[: count + 1]) for count in range(len(deal.declarations)))
    return next(part for part in parts if max(added([record.totals, part.declared(record.rules.spec)])) >= target)


def target_text(tr: Translator, record: Record) -> str:
    """For when someone is `at_target`."""
    seats, target = at_target(record), record.goal.target
    if len(seats) == 1:
        return tr("{name} has reached {target}.", name=shortened(record.players[seats[0]], 14), target=target)
    if not (part := deal_until_target(record)):
        return tr("Both have reached {target}.", target=target)
    seat = part.declarations[-1].seat
    first, second = (shortened(record.players[each], 12) for each in (seat, 1 - seat))
    return tr("{first} reached {target} first, then {second}.", first=first, second=second, target=target)
