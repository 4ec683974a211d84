"""What has just been written on a pad, or taken back, in a sentence."""

from bezique_rules.pad import entries as pad
from bezique_rules.pad.steps import Step
from bezique_rules.records.record import Record
from bezique_rules.sheet import Declaration

from ...i18n import Translator
from ...i18n.game import kind_name
from ...i18n.text import shortened
from .standing import standing_text


def change_text(tr: Translator, before: Record, after: Record) -> str:
    """For someone who sees only the two records, as a player who follows the pad does."""
    if added := _added(tr, before, after):
        return added
    if before.over != after.over and before.deals == after.deals:
        return ""
    if _struck_out(before, after) and after != pad.without_last_entry(before):
        return correction_text(tr, before, after)
    return _taken_back(tr, before, after) or tr("Corrected.")


def correction_text(tr: Translator, before: Record, after: Record) -> str:
    if number := _struck_out(before, after):
        told = tr("Deal {number} is struck out. The match stands at {score}.")
        return told.format(number=number, score=standing_text(after))
    return tr("Corrected.")


def _struck_out(before: Record, after: Record) -> int | None:
    """The number of the deal, if that is all that has changed."""
    index = Step.between(before, after).above
    return index + 1 if len(after.deals) < len(before.deals) and after == pad.without_deal(before, index) else None


def undo_text(tr: Translator, before: Record, after: Record) -> str:
    return _taken_back(tr, before, after) or tr("Taken back: {change}.", change=change_name(tr, after, before))


def redo_text(tr: Translator, before: Record, after: Record) -> str:
    return tr("Done again: {change}.", change=change_name(tr, before, after))


def change_name(tr: Translator, before: Record, after: Record) -> str:
    """What was done to get from one to the other, as part of a sentence."""
    step = Step.between(before, after)
    old, new, number = step.before, step.after, step.above + 1
    if entry := _one_more_declaration(before, after):
        declaration, name = kind_name(tr, entry.kind).lower(), shortened(after.players[entry.seat], 14)
        return tr("{declaration} for {name}", declaration=declaration, name=name)
    if old.date != new.date:
        return tr("the new date")
    if old.goal != new.goal:
        return tr("the new goal")
    if len(old.deals) == len(new.deals) == 1:
        return tr("the correction of deal {number}", number=number)
    if _ended_early(after) and not _ended_early(before):
        return tr("the end of the match")
    if _ended_early(before) and Step.between(before, pad.played_on(before)) == step:
        return tr("playing on after the end")
    if len(old.deals) > len(new.deals):
        return tr("striking out deal {number}", number=number)
    if len(old.deals) < len(new.deals):
        return tr("the count of deal {number}", number=number)
    return tr("the correction of deal {number}", number=number)


def _ended_early(record: Record) -> bool:
    return record.stopped or record.resigned is not None


def deal_text(tr: Translator, record: Record) -> str:
    """The last deal's scores."""
    scores = (f"{shortened(record.players[seat], 20)} {record.deals[-1].scores[seat]}" for seat in (0, 1))
    return tr("Deal {number}", number=len(record.deals)) + f": {', '.join(scores)}."


def _added(tr: Translator, before: Record, after: Record) -> str:
    if entry := _one_more_declaration(before, after):
        return entry_text(tr, after, entry)
    return deal_text(tr, after) if _one_more_deal(before, after) else ""


def _taken_back(tr: Translator, before: Record, after: Record) -> str:
    if _one_more_declaration(after, before):
        return tr("Taken back: {change}.", change=change_name(tr, after, before))
    if _one_more_deal(after, before) and before.deals[-1].part_played:
        return tr("The end of the match is taken back.")
    if _one_more_deal(after, before):
        return tr("The count of deal {number} is taken back.", number=len(before.deals))
    return ""


def _one_more_declaration(less: Record, more: Record) -> Declaration | None:
    declarations = pad.in_play(more).declarations
    follows = declarations and declarations[:-1] == pad.in_play(less).declarations and less.deals == more.deals
    return declarations[-1] if follows else None


def _one_more_deal(less: Record, more: Record) -> bool:
    return bool(more.deals) and more.deals[:-1] == less.deals


def entry_text(tr: Translator, record: Record, entry: Declaration) -> str:
    return tr(
        "{declaration}: {points} for {name}.",
        declaration=kind_name(tr, entry.kind),
        points=record.rules.spec.points[entry.kind],
        name=record.players[entry.seat],
    )
