"""The facts of a move, put together as sentences."""

from __future__ import annotations

from bezique_rules import Move
from bezique_rules.bots.difference import OPPONENT
from bezique_rules.melds import OpenKind

from ...i18n import Translator
from .choice import Choice
from .comparison import Comparison
from .endgame import endgame_fault
from .facts import Fact
from .hand import key_of
from .names import capitalised, meld_words, move_words, percent
from .ranking import accounted_for, faults_of, merit_of, part_of_the_fault, rubicon_is_at_stake

LARGE, FAIR = 80, 0.25
"""A declaration is worth an aside only with more points than this, and a better chance."""
LEAST_CHANGE = 0.1
"""A smaller change in a chance is too near the playouts' own error to be told."""


def what_it_does(tr: Translator, choice: Choice, beside: Move | None = None) -> str:
    """`beside` is a move that the name must tell it from."""
    name = move_words(tr, choice.view, choice.move, beside)
    return capitalised(f"{name} {_with_what_it_omits(tr, choice, merit_of(choice))}.")


def _with_what_it_omits(tr: Translator, choice: Choice, merit: Fact) -> str:
    """A card's merit, and what that is silent on: a greater declaration set back or ready, or a brisque given away."""
    view, said = choice.view, merit.words(tr, choice.view)
    if view.endgame or view.declaring:
        return said
    named, lost, ready = view.spec.points[merit.meld.kind] if merit.meld else 0, choice.needed_for, choice.to_declare
    greater = key_of(ready) if choice.left and ready and ready.points > named else None
    if greater and merit.meld and merit.meld == choice.aim:
        return tr("{merit}, with {meld} to follow", merit=said, meld=meld_words(tr, view, greater))
    if choice.left and lost and len(lost.lacking) <= 1 and lost.points > max(named, LARGE) and lost.chance > FAIR:
        return tr("{merit}, though it sets back {meld}", merit=said, meld=meld_words(tr, view, lost.key))
    if greater and view.spec.points[greater.kind] > LARGE and greater not in merit.kept:
        return tr("{merit}, and keeps {meld} ready", merit=said, meld=meld_words(tr, view, greater))
    if choice.loses and choice.is_brisque and not merit.kept:
        return tr("{merit}, though it gives away a brisque", merit=said)
    return said


def what_is_wrong(tr: Translator, comparison: Comparison) -> str:
    """It follows the name of the worse move. Empty if nothing that is known accounts for most of the loss."""
    if swing := comparison.difference.swing:
        return endgame_fault(tr, comparison, swing)
    view, faults = comparison.view, faults_of(comparison)
    said = [fault.fact.words(tr, view) for fault in faults]
    melds = [fault.fact.meld for fault in faults if fault.promise and fault.fact.meld]
    if len(melds) == 2:
        one, other = (meld_words(tr, view, meld) for meld in melds)
        return tr("is worth keeping both for {meld} and for {other}", meld=one, other=other)
    if len(said) == 2:
        return tr("{fault}; also, it {other}", fault=said[0], other=said[1])
    if said and rubicon_is_at_stake(comparison) and accounted_for(comparison, faults) < comparison.loss:
        return tr("{fault}; the rubicon is at stake", fault=said[0])
    return "".join(said) if said or comparison.is_close else _chances(tr, comparison)


def beside_grade(tr: Translator, comparison: Comparison) -> str:
    """The objection for a hint, where the move's cost is on show. Empty if there is nothing to say against it."""
    view, move = comparison.view, move_words(tr, comparison.view, comparison.worse, comparison.better)
    worse, better = Choice(view, comparison.worse), Choice(view, comparison.better)
    is_gain = worse.points_to_declare > worse.points_broken_up and not (better.points_to_declare or better.wins)
    could_declare, fault = is_gain and (worse.is_sure or worse.is_trump), what_is_wrong(tr, comparison)
    if fault and worse.wins and better.loses:
        said = tr("{move} would win the trick, but {fault}.", move=move, fault=fault)
    elif fault and could_declare:
        said = tr("{move} could win a turn to declare, but {fault}.", move=move, fault=fault)
    elif fault:
        said = f"{move} {fault}."
    elif comparison.is_close:
        said = tr("{move} could win a turn to declare, and is nearly as good.", move=move) if could_declare else ""
    else:
        said = objection(tr, comparison) if view.endgame or part_of_the_fault(comparison) else ""
    return capitalised(said)


def without_a_cause(tr: Translator, comparison: Comparison) -> str:
    move = capitalised(move_words(tr, comparison.view, comparison.worse, comparison.better))
    if comparison.is_close:
        return tr("{move} is nearly as good.", move=move)
    return tr("{move} is worse by the coach's estimate, with no single cause to name.", move=move)


def objection(tr: Translator, comparison: Comparison) -> str:
    """What the worse move costs, and why if there is a cause to name."""
    move = move_words(tr, comparison.view, comparison.worse, comparison.better)
    facts = {"move": move, "points": _points(tr, comparison)}
    if fault := what_is_wrong(tr, comparison):
        return capitalised(tr("{move} costs {points}: it {fault}.", fault=fault, **facts))
    if part := part_of_the_fault(comparison):
        fault = part.fact.words(tr, comparison.view)
        return capitalised(tr("{move} costs {points}, partly because it {fault}.", fault=fault, **facts))
    return capitalised(tr("{move} costs {points}.", **facts))


def drawback(tr: Translator, comparison: Comparison) -> str:
    """The objection for a review, with the figures behind it."""
    said = objection(tr, comparison)
    if comparison.difference.swing and comparison.view.spec.brisque_points:
        return said + " " + tr("Each 10 that changes hands counts twice: one player loses it, and the other gains it.")
    if faults_of(comparison) and (chances := _chances(tr, comparison)):
        return said + " " + tr("The move {fault}.", fault=chances)
    return said


def _points(tr: Translator, comparison: Comparison) -> str:
    loss, exact = comparison.loss, comparison.difference.swing
    if comparison.view.spec.stakes:
        points = tr("{points} in the settlement", points=loss)
    else:
        points = tr.plural("{count} point", "{count} points", loss)
    return points if exact else tr("about {points}", points=points)


def _chances(tr: Translator, comparison: Comparison) -> str:
    """How the chief cause's declaration fares, if its chance changes in a way that is worth telling."""
    if not ((cause := comparison.chief_cause) and cause.kind and (chances := cause.chances)):
        return ""
    harm = chances.worse - chances.better if cause.name == OPPONENT else chances.better - chances.worse
    if not LEAST_CHANGE <= harm < 1:
        return ""
    meld = meld_words(tr, comparison.view, OpenKind(cause.kind, cause.suit))
    facts = {"meld": meld, "before": percent(tr, chances.better), "after": percent(tr, chances.worse)}
    if cause.name == OPPONENT:
        return tr("raises the opponent's chance of {meld} from {before} to {after}, judging by their play", **facts)
    return tr("lowers the chance of scoring {meld} from {before} to {after}", **facts)
