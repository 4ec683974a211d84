"""The sorts of error that a player may have a habit of."""

from __future__ import annotations

from dataclasses import dataclass

from ...i18n import N_
from ..reasons import declaring, faults
from ..reasons.comparison import Comparison
from ..reasons.ranking import FaultRule, faults_of

FEWEST_ERRORS = 3
"""Fewer of a sort are no habit."""


@dataclass(frozen=True, slots=True)
class Habit:
    name: str
    advice: str
    """It must fit every one of the rules."""
    rules: tuple[FaultRule, ...] = ()


_ENDGAME = Habit(
    N_("misplaying the endgame"),
    N_("With the stock gone, every card that you have not seen is in the other hand: count out the tricks."),
)
HABITS = (
    Habit(
        N_("breaking up declarations that are ready"),
        N_("Keep a declaration's cards together until you have won a trick, even if that gives away an ace or a ten."),
        (faults.breaks_up_ready,),
    ),
    Habit(
        N_("throwing away cards that a declaration needs"),
        N_("Before you play a card of a declaration, count how many of the cards that it lacks are still unseen."),
        (faults.gives_up_near, faults.gives_up_far, faults.gives_up_exchange, faults.spoils_repeat),
    ),
    Habit(
        N_("not scoring declarations again"),
        N_("When you hold a spare for a tabled card, play the tabled one, and the declaration can score again."),
        (faults.misses_repeat,),
    ),
    Habit(
        N_("not winning the trick when a declaration is ready"),
        N_("A declaration scores only after a trick of yours, and until then it fills your hand."),
        (faults.misses_trick_to_declare,),
    ),
    Habit(
        N_("spending trumps, aces and tens too early"),
        N_(
            "Save trumps, aces and tens for a trick that lets you declare, takes an ace or a ten, "
            "or stops the opponent."
        ),
        (faults.spends_trump, faults.spends_winner),
    ),
    Habit(
        N_("losing aces and tens when answering"),
        N_("Take the opponent's aces and tens when you can, and throw a small card on a trick that you lose."),
        (faults.leaves_brisque, faults.gives_brisque),
    ),
    Habit(
        N_("leading cards that are easily beaten"),
        N_("Before you lead, see which cards are still out that can beat yours."),
        (faults.risks_brisque, faults.feeds_brisque, faults.is_beaten_cheaply),
    ),
    Habit(
        N_("not bringing aces and tens home in time"),
        N_("An ace or a ten counts only in a trick that you win. Play it while it can still take one."),
        (faults.keeps_brisque,),
    ),
    Habit(
        N_("letting the opponent draw the turned-up card"),
        N_(
            "Whoever loses the last trick before the endgame draws the turned-up card, "
            "and a trump can be worth more than the trick."
        ),
        (faults.loses_turn_up,),
    ),
    Habit(
        N_("letting the opponent declare"),
        N_("Ask which declarations the opponent may hold, and win tricks to shut them out."),
        (faults.lets_opponent_declare,),
    ),
    Habit(
        N_("putting off what could score now"),
        N_("Each declaration needs a trick of its own, and you may not win another: take first what matters most."),
        (declaring.puts_off, declaring.leaves_turn_up),
    ),
    Habit(
        N_("declaring in the wrong order"),
        N_("Before you declare, see what else those cards could have scored, and whether that should come first."),
        (declaring.rules_out,),
    ),
)
_BY_RULE = {rule: habit for habit in HABITS for rule in habit.rules}


def habit_of(comparison: Comparison) -> Habit | None:
    if comparison.view.endgame:
        return _ENDGAME
    return next((_BY_RULE.get(rule) for rule in faults_of(comparison).values()), None)
