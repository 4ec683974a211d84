"""What each effect is called.

The phrases never say "you", since a review speaks of both players' moves.
"""

from __future__ import annotations

from dataclasses import dataclass

from ...i18n import N_
from .effects import Effect


@dataclass(frozen=True, slots=True)
class Phrases:
    """Each follows the name of a move. `{worse}` and `{better}` are the two cards, and `{led}` the one on the table."""

    against: str
    """What the worse move does."""
    instead: str
    """What the better move does."""


PHRASES = {
    Effect.BREAKS_UP: Phrases(N_("breaks up {meld}"), N_("keeps {meld} ready")),
    Effect.GIVES_UP: Phrases(N_("gives up {meld}"), N_("keeps the cards for {meld}")),
    Effect.WEAKENS: Phrases(N_("parts with a card for {meld}"), N_("keeps the cards for {meld}")),
    Effect.LOSES_TRICK: Phrases(N_("loses the trick that would score {meld}"), N_("wins the trick for {meld}")),
    Effect.LOSES_LAST_CHANCE: Phrases(
        N_("loses the trick, and with it the last chance to declare {meld}"),
        N_("wins the trick, the last chance to declare {meld}"),
    ),
    Effect.RISKS_TRICK: Phrases(N_("loses the trick for {meld} {beaten}"), N_("wins the trick for {meld} {winning}")),
    Effect.LOSES_LAST_LEAD: Phrases(
        N_("lets the opponent lead to the next trick, the last chance for {meld}"),
        N_("wins the lead for the next trick, the last chance for {meld}"),
    ),
    Effect.SPENDS_TRUMP: Phrases(
        N_("spends {a_trump} that could later win a trick for {meld}"), N_("saves {worse} to win a trick for {meld}")
    ),
    Effect.SPENDS_ACE: Phrases(
        N_("spends an ace that could later win a trick for {meld}"), N_("saves {worse} to win a trick for {meld}")
    ),
    Effect.KEEPS_CLOSED: Phrases(
        N_("does not free {meld} to score again, as {better} would"), N_("frees {meld} to score again")
    ),
    Effect.SPOILS_REPEAT: Phrases(
        N_("parts with a card that is needed to score {meld} again"), N_("keeps the cards to score {meld} again")
    ),
    Effect.KEEPS_SEVEN: Phrases(
        N_("holds back {better}, which scores when it is played"), N_("scores as it is played, win or lose")
    ),
    Effect.BACKFIRES: Phrases(
        N_("goes for {meld}, but with the rubicon out of reach those points go to the winner"),
        N_("leaves {meld} alone, since with the rubicon out of reach those points would go to the winner"),
    ),
    Effect.MAKES_TRUMP: Phrases(N_("makes {worse_trump} trump"), N_("does not make {worse_trump} trump")),
    Effect.MAKES_OTHER_TRUMP: Phrases(
        N_("makes {worse_trump} trump, where {better_trump} would suit the hand better"),
        N_("makes {better_trump} trump, and not {worse_trump}"),
    ),
    Effect.LEAVES_TRUMP_OPEN: Phrases(
        N_("leaves the choice of trump open to the opponent"), N_("makes {better_trump} trump")
    ),
    Effect.POSTPONES: Phrases(N_("puts off {meld}"), N_("scores {meld} now")),
    Effect.PASSES_LAST_CHANCE: Phrases(
        N_("lets the last chance for {meld} go by"), N_("scores {meld} at the last chance")
    ),
    Effect.FORFEITS: Phrases(
        N_("rules out {meld}, which the same cards could have scored first"),
        N_("scores {meld} before a higher declaration rules it out"),
    ),
    Effect.USES_UP: Phrases(N_("uses up cards that are needed for {meld}"), N_("keeps fresh cards for {meld}")),
    Effect.LEAVES_TURN_UP: Phrases(
        N_("leaves the turn-up, which is needed for {meld}"), N_("takes the turn-up for {meld}")
    ),
    Effect.TIES_UP_CARDS: Phrases(
        N_("keeps cards waiting to be declared, with less room to collect {meld}"),
        N_("gets cards declared, which makes room to collect {meld}"),
    ),
    Effect.MUST_LEAD: Phrases(
        N_("takes the lead too early for {meld}"), N_("leaves the lead to the opponent, which suits {meld}")
    ),
    Effect.CROWDS: Phrases(
        N_("holds on to {better}, with less room to collect {meld}"), N_("makes room to collect {meld}")
    ),
    Effect.LESS_LIKELY: Phrases(N_("makes {meld} harder to get"), N_("makes {meld} easier to get")),
    Effect.NEEDS_ANOTHER_TRICK: Phrases(
        N_("puts off {put_off}, so another trick must be won for it"),
        N_("scores {put_off} now, with no need to win another trick for it"),
    ),
    Effect.GIVES_BOTH: Phrases(N_("goes to the opponent, along with {led}"), N_("takes {led}")),
    Effect.GIVES_BRISQUE: Phrases(N_("goes to the opponent with the trick"), N_("does not give {worse} away")),
    Effect.LEAVES_BRISQUE: Phrases(N_("lets the opponent bring home {led}"), N_("takes {led}")),
    Effect.RISKS_BRISQUE: Phrases(
        N_("falls to the opponent {beaten}"), N_("does not risk {worse}, which falls to the opponent {beaten}")
    ),
    Effect.KEEPS_BRISQUE: Phrases(N_("misses the chance to bring home {better}"), N_("brings its points home")),
    Effect.FEEDS_BRISQUE: Phrases(
        N_("lets the opponent win the trick with an ace or a ten"),
        N_("makes it harder for the opponent to bring home an ace or a ten"),
    ),
    Effect.WASTES_TRUMP: Phrases(
        N_("spends {a_trump} that would take aces and tens later"), N_("saves {worse} to take aces and tens later")
    ),
    Effect.WASTES_ENDGAME_TRUMP: Phrases(
        N_("spends {a_trump} that would take aces and tens in the endgame"), N_("saves {worse} for the endgame")
    ),
    Effect.LOSES_TURN_UP: Phrases(
        N_("wins the trick, so the opponent draws the turn-up, one more trump for the endgame"),
        N_("loses the trick on purpose, to draw the turn-up, one more trump for the endgame"),
    ),
    Effect.RISKS_TURN_UP: Phrases(
        N_("makes it harder to lose trick {last} and so draw the turn-up, a trump for the endgame"),
        N_("plays to lose trick {last} and so draw the turn-up, a trump for the endgame"),
    ),
    Effect.LOSES_ENDGAME_LEAD: Phrases(
        N_("gives the opponent the first lead of the endgame, and so more aces and tens"),
        N_("wins the first lead of the endgame, and so more aces and tens"),
    ),
    Effect.WEAKER_ENDGAME: Phrases(
        N_("leaves a weaker hand for the endgame than {better} does, one that takes fewer aces and tens"),
        N_("leaves a hand that takes more aces and tens in the endgame"),
    ),
    Effect.FEWER_BRISQUES: Phrases(
        N_("takes fewer aces and tens in the tricks to come"), N_("takes more aces and tens in the tricks to come")
    ),
    Effect.RISKS_LAST_TRICK: Phrases(
        N_("leaves a weaker hand for the last trick"), N_("leaves a stronger hand for the last trick")
    ),
    Effect.LETS_IN: Phrases(
        N_("gives the opponent the trick, and so a turn to declare"),
        N_("wins the trick, so that the opponent cannot declare"),
    ),
    Effect.MAY_LET_IN: Phrases(
        N_("makes it easier for the opponent to win the trick and declare"),
        N_("makes it harder for the opponent to win the trick and declare"),
    ),
    Effect.CANNOT_STOP: Phrases(
        N_("spends {a_trump} that could later keep the opponent from declaring"),
        N_("saves {worse} to keep the opponent from declaring later"),
    ),
    Effect.SHOWS_CARDS: Phrases(
        N_("shows cards, which tells the opponent what to collect"), N_("keeps the cards hidden from the opponent")
    ),
    Effect.HELPS_OPPONENT: Phrases(
        N_("leaves the opponent more chances to declare"), N_("leaves the opponent fewer chances to declare")
    ),
}
