"""Every reason that the coach has, the weightiest first, and the choice among those that hold."""

from __future__ import annotations

from collections.abc import Callable, Collection
from itertools import chain, combinations

from bezique_rules import Play

from ...i18n import N_
from . import declaring, endgame, faults, merits
from .choice import Choice
from .comparison import Comparison
from .facts import Fact, Fault

MeritRule = Callable[[Choice], Fact | None]
FaultRule = Callable[[Choice, Choice], Fault | None]
"""It is given the worse move, and then the better one."""

CARD_MERITS: list[MeritRule] = [
    merits.frees_repeat,
    merits.goes_for_declaration,
    merits.scores_as_played,
    merits.takes_brisque,
    merits.wins_last_of_stock,
    merits.brings_brisque_home,
    merits.shuts_out,
    merits.costs_a_trump,
    merits.comes_home_or_costs,
    merits.draws_turn_up,
    merits.keeps_ready,
    merits.empties_suit,
    merits.has_served,
    merits.is_spare,
    merits.is_idle,
    merits.keeps_better_chance,
    merits.costs_a_chance,
]
CARD_FAULTS: list[FaultRule] = [
    faults.breaks_up_ready,
    faults.misses_repeat,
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
    faults.spends_higher_trump,
    faults.feeds_brisque,
    faults.spends_winner,
]
DECLARING_MERITS: list[MeritRule] = [
    declaring.takes_turn_up,
    declaring.comes_first,
    declaring.makes_trump,
    declaring.leaves_other,
    declaring.scores_now,
    declaring.denies_winner,
    declaring.leaves_trump_open,
    declaring.can_wait,
]
DECLARING_FAULTS: list[FaultRule] = [
    declaring.adds_to_winner,
    declaring.makes_poor_trump,
    declaring.leaves_turn_up,
    declaring.rules_out,
    declaring.puts_off,
    declaring.shows_cards,
]
ENDGAME_MERITS: list[MeritRule] = [
    endgame.draws_trump,
    endgame.cashes_brisque,
    endgame.forces_trump,
    endgame.saves_higher,
    endgame.wins_lead,
    endgame.hands_over_lead,
    endgame.loses_cheaply,
]
"""A fault in the endgame needs no rule: it is what changes hands with the best play."""

_NOTHING_BETTER = Fact(N_("costs no more than any other move"))


def merit_of(choice: Choice) -> Fact:
    view = choice.view
    rules = ENDGAME_MERITS if view.endgame else DECLARING_MERITS if view.declaring else CARD_MERITS
    return next(filter(None, (rule(choice) for rule in rules)), _NOTHING_BETTER)


def faults_of(comparison: Comparison) -> dict[FaultRule, Fault]:
    """The weightiest fault that accounts for most of the loss, or else two that do so together, or else none."""
    found = _own_faults(comparison).items()
    pairs = (pair for pair in combinations(found, 2) if not _name_the_same(pair[0][1], pair[1][1]))
    some = map(dict, chain(combinations(found, 1), pairs))
    return next((each for each in some if 2 * _accounted_for(comparison, each.values()) > comparison.loss), {})


def _name_the_same(one: Fault, other: Fault) -> bool:
    return one.fact.meld is not None and one.fact.meld == other.fact.meld


def _own_faults(comparison: Comparison) -> dict[FaultRule, Fault]:
    """Those that no good card has too. Declarations are not compared so: all but one put the best one off."""
    view, better = comparison.view, Choice(comparison.view, comparison.better)
    rules = [] if view.endgame else DECLARING_FAULTS if view.declaring else CARD_FAULTS
    worse = Choice(view, comparison.worse)
    good = [Choice(view, move) for move in comparison.as_good if isinstance(move, Play) and move != better.move]

    def is_shared(rule: FaultRule, fault: Fault) -> bool:
        return any((theirs := rule(each, better)) and theirs.fact.meld == fault.fact.meld for each in good)

    return {rule: fault for rule in rules if (fault := rule(worse, better)) and not is_shared(rule, fault)}


def _accounted_for(comparison: Comparison, some: Collection[Fault]) -> float:
    """No more than such faults can cost, and where there are playouts no more than those found."""
    most = sum(fault.most for fault in some)
    if not comparison.is_played_out:
        return most
    found = (cause for cause in comparison.difference.causes if any(fault.covers(cause) for fault in some))
    return min(most, sum(max(0, cause.points) for cause in found))
