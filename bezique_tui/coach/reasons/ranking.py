"""Every reason that the coach has, the weightiest first, and the choice among those that hold."""

from __future__ import annotations

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import lru_cache
from heapq import nlargest
from itertools import combinations

from bezique_rules import Move, View
from bezique_rules.bots.declaring import rubicon_is_lost
from bezique_rules.bots.marks import Mark, least_loss

from ...i18n import N_
from . import declaring, endgame, faults, merits
from .choice import Choice
from .comparison import Comparison
from .facts import Fact, Fault, Faults
from .hand import set_back

MeritRule = Callable[[Choice], Fact | None]
FaultRule = Callable[[Choice, Choice], Faults]
"""It is given the worse move, and then the better one."""

CARD_MERITS: list[MeritRule] = [
    merits.goes_for_declaration,
    merits.frees_repeat,
    merits.scores_as_played,
    merits.takes_brisque,
    merits.brings_brisque_home,
    merits.shuts_out,
    merits.wins_lead,
    merits.costs_a_trump,
    merits.draws_turn_up,
    merits.keeps_ready,
    merits.empties_suit,
    merits.opens_repeat,
    merits.makes_sacrifice,
    merits.has_served,
    merits.is_idle,
    merits.gives_up_little,
]
CARD_FAULTS: list[FaultRule] = [
    faults.breaks_up_ready,
    faults.misses_repeat,
    faults.gives_up_exchange,
    faults.loses_turn_up,
    faults.misses_trick_to_declare,
    faults.leaves_brisque,
    faults.gives_brisque,
    faults.gives_up_near,
    faults.spoils_repeat,
    faults.spends_trump,
    faults.risks_brisque,
    faults.keeps_brisque,
    faults.gives_up_far,
    faults.lets_opponent_declare,
    faults.feeds_brisque,
    faults.is_beaten_cheaply,
    faults.spends_winner,
]
DECLARING_MERITS: list[MeritRule] = [
    declaring.takes_turn_up,
    declaring.comes_first,
    declaring.makes_trump,
    declaring.leaves_other,
    declaring.scores_now,
    declaring.denies_winner,
    declaring.can_wait,
]
DECLARING_FAULTS: list[FaultRule] = [
    declaring.adds_to_winner,
    declaring.leaves_turn_up,
    declaring.rules_out,
    declaring.puts_off,
]
ENDGAME_MERITS: list[MeritRule] = [
    endgame.cashes_brisque,
    endgame.draws_trump,
    endgame.saves_higher,
    merits.wins_lead,
    endgame.gives_up_trick,
]
"""A fault in the endgame needs no rule: it is what changes hands with the best play."""

A_PART, MOST, NEARLY_ALL = 0.2, 0.5, 2 / 3
"""Shares of a loss."""

_NOTHING_BETTER = Fact(N_("is one of the best moves"))


def merit_of(choice: Choice) -> Fact:
    view = choice.view
    rules = ENDGAME_MERITS if view.endgame else DECLARING_MERITS if view.declaring else CARD_MERITS
    return next(filter(None, (rule(choice) for rule in rules)), _NOTHING_BETTER)


def faults_of(comparison: Comparison) -> dict[Fault, FaultRule]:
    """The fault that accounts for most of the loss, or else the two that do so together.

    Among those that account for nearly all of it, the weightiest is told. Breaking up what is ready is told if it can
    be. With the rubicon at stake a declaration can cost far more than its points, so the largest is told in any case.
    """
    found = _own_faults(comparison)

    def share(*some: Fault) -> float:
        return min(NEARLY_ALL, accounted_for(comparison, some) / max(1, comparison.loss))

    def place(some: tuple[Fault, ...]) -> tuple[bool, int, float]:
        breaks_up = found[some[0]] is faults.breaks_up_ready and share(some[0]) > A_PART
        return not breaks_up, len(some), -share(*some)

    pairs = [(one, other) for one, other in combinations(found, 2) if not one.names_the_same(other)]
    told = min((some for some in (*combinations(found, 1), *pairs) if share(*some) > MOST), key=place, default=())
    if not told and rubicon_is_at_stake(comparison):
        told = tuple(nlargest(1, (fault for fault in found if fault.fact.meld), key=lambda fault: fault.most))
    return {fault: found[fault] for fault in told}


def part_of_the_fault(comparison: Comparison) -> Fault | None:
    """The fault that accounts for the largest part of the loss, however small."""
    found = _faults_that_hold(comparison.view, comparison.worse, comparison.better)
    parts = {fault: accounted_for(comparison, [fault]) for fault in found}
    return max((fault for fault in parts if parts[fault]), key=parts.__getitem__, default=None)


def rubicon_is_at_stake(comparison: Comparison) -> bool:
    """A costly move with half the stock gone, by a player who is well short of the rubicon but can still reach it."""
    view, stakes = comparison.view, comparison.view.spec.stakes
    if not stakes or comparison.loss < least_loss(view.spec, Mark.MISTAKE) or 2 * view.tricks < view.spec.stock_tricks:
        return False
    return (view.to_rubicon(view.seat) or 0) > stakes.rubicon / 10 and not rubicon_is_lost(view)


@lru_cache(maxsize=32)
def _faults_that_hold(view: View, worse: Move, better: Move) -> dict[Fault, FaultRule]:
    """It is no fault to give up a hope of fewer points than the better card breaks up."""
    rules = [] if view.endgame else DECLARING_FAULTS if view.declaring else CARD_FAULTS
    choices = Choice(view, worse), Choice(view, better)
    found = {fault: rule for rule in rules for fault in rule(*choices)}

    def is_petty(fault: Fault) -> bool:
        meld = fault.fact.meld
        return bool(fault.promise and meld and view.spec.points[meld.kind] < choices[1].points_broken_up)

    return {fault: rule for fault, rule in found.items() if not is_petty(fault)}


def _own_faults(comparison: Comparison) -> dict[Fault, FaultRule]:
    """No fault costs more than the cheapest card that has it too, so one that a good card has is left out.

    Declarations are not compared so: all but one put the best one off.
    """
    view, better, grades = comparison.view, comparison.better, comparison.grades
    cheaper = [move for move in grades if grades[move] < comparison.loss and move != better and not view.declaring]
    theirs = [(fault, grades[move]) for move in cheaper for fault in _faults_that_hold(view, move, better)]
    own = {}
    for fault, rule in _faults_that_hold(view, comparison.worse, better).items():
        if most := min([fault.most, *(loss for other, loss in theirs if fault.is_like(other))]):
            own[replace(fault, most=most)] = rule
    return own


def accounted_for(comparison: Comparison, some: Collection[Fault]) -> float:
    """No more than such faults can cost, and where there are playouts no more than those found."""
    most = sum(fault.most for fault in some)
    if not comparison.is_played_out:
        return most
    lost = [each.key for each in set_back(comparison.view, comparison.worse)]
    found = (cause for cause in comparison.difference.causes if any(fault.covers(cause, lost) for fault in some))
    return min(most, sum(max(0, cause.points) for cause in found))
