"""The facts of a move, put together as sentences."""

from __future__ import annotations

from bezique_rules import Move
from bezique_rules.bots.difference import OPPONENT, TRICKS
from bezique_rules.bots.marks import LEAST_LOSS, Mark

from ...i18n import Translator
from .choice import Choice
from .comparison import Comparison
from .endgame import endgame_fault
from .names import capitalised, meld_words, move_words, percent
from .ranking import HOPES_GIVEN_UP, accounted_for, faults_of, merit_of, rubicon_is_at_stake

LEAST_CHANGE = 0.1
"""A smaller change in a chance is too near the playouts' own error to be told."""


def what_it_does(tr: Translator, choice: Choice, beside: Move | None = None) -> str:
    """`beside` is a move that the name must tell it from."""
    name = move_words(tr, choice.view, choice.move, beside)
    return capitalised(f"{name} {merit_of(choice).words(tr, choice.view)}.")


def what_is_wrong(tr: Translator, comparison: Comparison) -> str:
    """It follows the name of the worse move. Empty if nothing that is known accounts for most of the loss."""
    if swing := comparison.difference.swing:
        return endgame_fault(tr, comparison, swing)
    view, faults = comparison.view, faults_of(comparison)
    said = [fault.fact.words(tr, view) for fault in faults]
    melds = [fault.fact.meld for fault, rule in faults.items() if rule in HOPES_GIVEN_UP and fault.fact.meld]
    if len(melds) == 2:
        one, other = (meld_words(tr, view, meld.kind, meld.suit) for meld in melds)
        return tr("is worth keeping both for {meld} and for {other}", meld=one, other=other)
    if len(said) == 2:
        return tr("{fault}; also, it {other}", fault=said[0], other=said[1])
    if said and rubicon_is_at_stake(comparison) and accounted_for(comparison, faults) < comparison.loss:
        return tr("{fault}; the rubicon is at stake", fault=said[0])
    return said[0] if said else _chief_cause(tr, comparison)


def beside_grade(tr: Translator, comparison: Comparison) -> str:
    """The objection for a hint, where the move's cost is on show."""
    view, move = comparison.view, move_words(tr, comparison.view, comparison.worse, comparison.better)
    if fault := what_is_wrong(tr, comparison):
        worse, better = Choice(view, comparison.worse), Choice(view, comparison.better)
        if better.loses and (points := worse.points_to_declare) > worse.points_broken_up:
            return capitalised(
                tr("{move} could score {points} now, but {fault}.", move=move, points=points, fault=fault)
            )
        return capitalised(f"{move} {fault}.")
    if view.endgame or comparison.loss >= LEAST_LOSS[Mark.INACCURACY]:
        return objection(tr, comparison)
    return capitalised(tr("{move} is nearly as good.", move=move))


def objection(tr: Translator, comparison: Comparison) -> str:
    """What the worse move costs, and why if there is a cause to name."""
    move = move_words(tr, comparison.view, comparison.worse, comparison.better)
    facts = {"move": move, "points": _points(tr, comparison)}
    if fault := what_is_wrong(tr, comparison):
        return capitalised(tr("{move} costs {points}: it {fault}.", fault=fault, **facts))
    return capitalised(tr("{move} costs {points}.", **facts))


def drawback(tr: Translator, comparison: Comparison) -> str:
    """The objection for a review, with the figures behind it."""
    said = objection(tr, comparison)
    if comparison.difference.swing and comparison.view.spec.brisque_points:
        return said + " " + tr("Each 10 that changes hands moves the lead by 20.")
    if faults_of(comparison) and (chances := _chances(tr, comparison)):
        return said + " " + tr("That {fault}.", fault=chances)
    return said


def _points(tr: Translator, comparison: Comparison) -> str:
    loss, exact = comparison.loss, comparison.difference.swing
    if comparison.view.spec.stakes:
        points = tr("{points} in the settlement", points=loss)
    else:
        points = tr.plural("{count} point", "{count} points", loss)
    return points if exact else tr("about {points}", points=points)


def _chief_cause(tr: Translator, comparison: Comparison) -> str:
    """What the playouts found, where no fault on the table explains it."""
    if (cause := comparison.chief_cause) and cause.name == TRICKS:
        return tr("ends with the opponent taking more of the aces and tens")
    return _chances(tr, comparison)


def _chances(tr: Translator, comparison: Comparison) -> str:
    """How the chief cause's declaration fares, if its chance changes in a way that is worth telling."""
    if not ((cause := comparison.chief_cause) and cause.kind and (chances := cause.chances)):
        return ""
    before, after = percent(tr, chances.better), percent(tr, chances.worse)
    harm = chances.worse - chances.better if cause.name == OPPONENT else chances.better - chances.worse
    if not LEAST_CHANGE <= harm < 1:
        return ""
    facts = {"meld": meld_words(tr, comparison.view, cause.kind, cause.suit), "before": before, "after": after}
    if cause.name == OPPONENT:
        return tr("raises the opponent's chance of {meld} from {before} to {after}", **facts)
    return tr("lowers the chance of scoring {meld} from {before} to {after}", **facts)
