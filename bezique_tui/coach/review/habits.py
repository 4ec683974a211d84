"""The sorts of error that a player may have a habit of."""

from __future__ import annotations

from dataclasses import dataclass

from ...i18n import N_
from ..reasons.comparison import Comparison
from ..reasons.facts import Fault
from ..reasons.faults import main_fault


@dataclass(frozen=True, slots=True)
class Habit:
    name: str
    advice: str
    faults: tuple[Fault, ...] = ()


_ENDGAME = Habit(
    N_("misplaying the endgame"),
    N_("With the stock gone, every card that you have not seen is in the other hand: count before you lead."),
)
_DECLARING = Habit(
    N_("declaring too late or in the wrong order"),
    N_("Score the lower declaration of a family first, but only if you can expect to win another trick."),
)
IN_PLAY = (
    Habit(
        N_("breaking up declarations that are ready"),
        N_("Keep the cards together until you have won a trick, even if that gives away an ace or a ten."),
        (Fault.BREAKS_UP, Fault.DROPS_SEVEN),
    ),
    Habit(
        N_("throwing away cards that a declaration needs"),
        N_("Before you play a court card or an ace, count how many of the cards that it needs are still unseen."),
        (Fault.GIVES_UP, Fault.WEAKENS, Fault.SPOILS_REPEAT, Fault.SPENDS_SPARE),
    ),
    Habit(
        N_("not winning the trick when a declaration is ready"),
        N_("A declaration scores only after a trick of yours, and until then it fills your hand."),
        (Fault.LOSES_TRICK, Fault.LOSES_LAST_CHANCE, Fault.RISKS_TRICK, Fault.LOSES_LAST_LEAD),
    ),
    Habit(
        N_("spending trumps and aces too early"),
        N_("Save them for a trick that lets you declare, takes an ace or a ten, or stops the opponent."),
        (
            Fault.SPENDS_TRUMP,
            Fault.HURRIES,
            Fault.SPENDS_ENDGAME_TRUMP,
            Fault.SPENDS_HIGH_TRUMP,
            Fault.SPENDS_WINNER,
            Fault.TAKES_LEAD,
        ),
    ),
    Habit(
        N_("keeping the wrong cards"),
        N_("A hand has room for few plans. Drop the least likely, and play the cards that have already scored."),
        (Fault.KEEPS_IDLE, Fault.KEEPS_CLOSED, Fault.KEEPS_SEVEN),
    ),
    Habit(
        N_("giving away aces and tens"),
        N_("Use a ten to win a small lead of its suit, and take the opponent's aces and tens when you can."),
        (
            Fault.GIVES_BRISQUE,
            Fault.LEAVES_BRISQUE,
            Fault.RISKS_TRUMPING,
            Fault.RISKS_BRISQUE,
            Fault.KEEPS_BRISQUE,
            Fault.SPENDS_SAFER,
            Fault.FEEDS_BRISQUE,
        ),
    ),
    Habit(
        N_("entering the endgame with a weak hand"),
        N_("In the last tricks of the stock, keep your trumps and bring home the aces and tens that could be lost."),
        (Fault.LOSES_TURN_UP, Fault.LOSES_ENDGAME_LEAD, Fault.KEEPS_SUIT, Fault.BARES),
    ),
    Habit(
        N_("letting the opponent declare"),
        N_("Late in the stock, ask which large declarations are still possible, and win tricks to shut them out."),
        (Fault.LETS_IN, Fault.MAY_LET_IN),
    ),
)


def habit_of(comparison: Comparison) -> Habit | None:
    if comparison.view.endgame:
        return _ENDGAME
    if comparison.view.declaring:
        return _DECLARING
    fault = main_fault(comparison)
    return next(habit for habit in IN_PLAY if fault.phrase in habit.faults) if fault else None
