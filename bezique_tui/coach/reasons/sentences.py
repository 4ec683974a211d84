"""The facts of a move, put together as sentences."""

from __future__ import annotations

from collections.abc import Sequence

from bezique_rules import Move, View
from bezique_rules.bots.difference import OPPONENT

from ...i18n import Translator
from .comparison import Comparison
from .endgame import endgame_fault, is_led_too_soon
from .facts import Fact
from .faults import main_fault
from .names import capitalised, either, listed, meld_words, move_words, moves_words, percent

MOST_NAMED = 4


def what_it_does(
    tr: Translator, view: View, moves: Sequence[Move], facts: Sequence[Fact], beside: Move | None = None
) -> str:
    """One sentence for moves that have the same facts, without its full stop."""
    subject = either(tr, moves_words(tr, view, moves, beside)[:MOST_NAMED])
    does = listed(tr, [fact.words(tr, view) for fact in facts]) or tr("is good")
    return capitalised(f"{subject} {does}")


def objection(tr: Translator, comparison: Comparison) -> str:
    """What the worse move costs, and why if there is a cause to name.

    No fact is given points of its own in a long game, where no playouts bear them out.
    """
    view, swing = comparison.view, comparison.difference.swing
    move = move_words(tr, view, comparison.worse, comparison.better)
    facts = {"move": move, "points": _points(tr, comparison)}
    if is_led_too_soon(comparison):
        return tr("Wait with {move}, or it is trumped, which costs {points}.", **facts)
    fact = main_fault(comparison)
    if fact and view.spec.stakes:
        return capitalised(f"{move} {fact.words(tr, view)}.")
    if fault := endgame_fault(tr, comparison, swing) if swing else fact and fact.words(tr, view):
        return capitalised(tr("{move} costs {points}: it {fault}.", fault=fault, **facts))
    return capitalised(tr("{move} costs {points}.", **facts))


def _points(tr: Translator, comparison: Comparison) -> str:
    loss, exact = comparison.loss, comparison.difference.swing
    if comparison.view.spec.stakes:
        points = tr("{points} in the settlement", points=loss)
    else:
        points = tr.plural("{count} point", "{count} points", loss)
    return points if exact else tr("about {points}", points=points)


def drawback(tr: Translator, comparison: Comparison) -> str:
    """The objection for a review, with the figures behind it. No aid is on screen there, with chances of its own."""
    return " ".join(filter(None, [objection(tr, comparison), _figures(tr, comparison)]))


def _figures(tr: Translator, comparison: Comparison) -> str:
    view = comparison.view
    if comparison.difference.swing and view.spec.brisque_points:
        return tr("Each 10 that changes hands moves the lead by 20.")
    cause = next(iter(comparison.checked_causes), None)
    if cause is None:
        return ""
    if not (cause.kind and cause.chances):
        if main_fault(comparison):
            return ""
        if cause.name == OPPONENT:
            return tr("The opponent gets to declare more.")
        return tr("The opponent takes more of the aces and tens.")
    before, after = percent(tr, cause.chances.better), percent(tr, cause.chances.worse)
    facts = {"meld": meld_words(tr, view, cause.kind, cause.suit), "before": before, "after": after}
    rises = cause.chances.worse > cause.chances.better
    if before == after or rises != (cause.name == OPPONENT) or {cause.chances.better, cause.chances.worse} == {0, 1}:
        return ""
    if cause.name == OPPONENT:
        return tr("The opponent's chance of {meld} rises from {before} to {after}.", **facts)
    return tr("The chance of scoring {meld} falls from {before} to {after}.", **facts)
