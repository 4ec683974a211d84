"""The things that the coach can say of a move. Each can be checked against the table.

A phrase follows the name of its move. None says "you", since a review speaks of both players.
"""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from enum import Enum

from bezique_rules import Card, View
from bezique_rules.melds import OpenKind

from ...i18n import N_, Translator
from ...i18n.game import card_text, suit_name
from .names import either, listed, meld_words, of_any_suit


class Merit(Enum):
    """What a good move does."""

    # With the trick:
    WINS = N_("wins the trick")
    WINS_FOR = N_("wins the trick for {meld}")
    WINS_LAST_CHANCE = N_("wins the last chance to declare {meld}")
    WINS_LAST_LEAD = N_("wins the lead for the last trick of the stock")
    WINS_ENDGAME_LEAD = N_("wins the first lead of the endgame")
    SHUTS_OUT = N_("wins the trick (so the opponent cannot declare)")
    TAKES = N_("takes {cards}")
    BRINGS_HOME = N_("brings home {count} points")
    BRINGS_BRISQUE_HOME = N_("brings a brisque home")
    GIVES_UP_EMPTY = N_("lets an empty trick go")
    GIVES_UP = N_("gives up the trick")
    CANNOT_WIN = N_("gives up a trick that cannot be won")
    DRAWS_TURN_UP = N_("loses the trick so as to draw the turned-up {cards}")
    RISKS_NOTHING = N_("is a cheap lead")
    SURE = N_("is sure to win the trick")
    SURE_FOR = N_("is sure to win the trick for {meld}")
    TRIES = N_("tries for the trick")
    GOES_FOR = N_("goes for a trick to declare {meld}")
    ONLY_A_TRUMP = N_("can be beaten only by a trump")
    HOME_UNLESS_TRUMPED = N_("brings a brisque home unless it is trumped")
    COSTS_A_TRUMP = N_("keeps the opponent from declaring unless they spend a higher trump")
    ONLY_ONE_CARD = N_("can be beaten only by {cards}")
    ONLY_ACE_OR_TRUMP = N_("can be beaten only by {cards} or a trump")
    DRAWS_TRUMP = N_("draws a trump")
    FORCES_TRUMP = N_("makes the opponent spend a trump")
    LOSES_LEAD = N_("hands over the lead")
    SCORES_AS_PLAYED = N_("scores {count} as it is played")
    # With the hand:
    IN_NOTHING = N_("is in no declaration")
    OUT_OF_REACH = N_("is in no declaration within reach")
    DEAD = N_("is no use for {meld} (no {cards} is left to draw)")
    SERVED = N_("has already served in {meld}")
    SEVEN_SCORED = N_("has already scored its {count}")
    SPARE = N_("is a spare (another card fills its place in {meld})")
    SLIM_CHANCE = N_("costs only a slim chance of {meld}")
    A_CHANCE = N_("costs only a chance of {meld}")
    LAST_COPY = N_("costs only a chance of {meld} (just one {cards} is left)")
    SECOND_CHANCE = N_("costs only a chance of scoring {meld} again")
    SACRIFICES = N_("sacrifices {meld}")
    FREES = N_("has a spare to replace it, so {meld} can score {count} again")
    MAKES_VOID = N_("empties its suit, which can then be trumped in the endgame")
    KEEPS_READY = N_("keeps {meld} ready")
    CAN_WAIT = N_("leaves {meld} for later ({count} tricks remain)")
    CAN_WAIT_FOR = N_("leaves {meld} for later ({count} tricks remain, and {cards} can win one)")
    MUST_WAIT = N_("keeps {meld} ready (only its own cards could win this trick)")
    REPEAT_CAN_WAIT = N_("leaves {meld} to score again later ({count} tricks remain)")
    KEEPS_CARDS = N_("keeps the cards for {meld}")
    KEEPS_TRUMPS = N_("saves the trumps")
    KEEPS_TRUMPS_FOR = N_("saves the trumps for {meld}")
    KEEPS_FOR = N_("saves {cards} for {meld}")
    KEEPS_FOR_CHANCE = N_("saves {cards} for a chance of {meld}")
    KEEPS = N_("saves {cards} for a later trick")
    # On winning a trick:
    SCORES = N_("scores {count}")
    SCORES_AT_LAST = N_("scores {count} at the last chance")
    SCORES_MOST = N_("scores the most ({count})")
    MAKES_TRUMP = N_("makes {suit} trump, with {count} of them in the hand")
    TAKES_TURN_UP = N_("takes {cards} into the hand")
    COMES_FIRST = N_("must come before {meld}, which can wait ({count} tricks remain)")
    COMES_FIRST_WITH = N_("must come before {meld}, which can wait ({cards} can win a trick)")
    LEAVES_FOR_LATER = N_("leaves {meld} for the next trick won")
    DENIES_WINNER = N_("adds nothing to the winner's points, now that the rubicon is out of reach")
    LEAVES_TRUMP_OPEN = N_("leaves the choice of trump open, with only {count} in {suit} so far")
    HIDES = N_("keeps {cards} hidden from the opponent")


class Fault(Enum):
    """What a worse move does, that the better one does not."""

    BREAKS_UP = N_("breaks up {meld}")
    GIVES_UP = N_("is needed for {meld}, which lacks only {lacking}")
    WEAKENS = N_("is worth keeping for a chance of {meld}")
    KEEPS_CLOSED = N_("misses the chance to score {meld} again")
    SPOILS_REPEAT = N_("is worth keeping for {meld}, which can score more than once")
    SPENDS_SPARE = N_("is worth keeping as a spare, to score {meld} an extra time")
    KEEPS_IDLE = N_("leaves {cards} in the hand, where it only takes up room")
    DROPS_SEVEN = N_("throws away {meld} before it has scored")
    KEEPS_SEVEN = N_("holds back {cards}, which scores when it is played")
    LOSES_TRICK = N_("loses the trick, so {meld} must wait")
    LOSES_LAST_CHANCE = N_("loses the last chance to declare {meld}")
    RISKS_TRICK = N_("is easier to beat, and a trick is needed to declare {meld}")
    LOSES_LAST_LEAD = N_("lets the opponent lead when the last chance to declare comes")
    SPENDS_TRUMP = N_("spends a trump that is of more use later")
    HURRIES = N_("spends a trump now, though {meld} can wait")
    SPENDS_ENDGAME_TRUMP = N_("spends a trump that is needed in the endgame")
    SPENDS_HIGH_TRUMP = N_("is the better trump to keep")
    SPENDS_WINNER = N_("is better kept to win a later trick")
    TAKES_LEAD = N_("wins an empty trick, after which another card must be led")
    GIVES_BRISQUE = N_("gives the opponent a brisque")
    LEAVES_BRISQUE = N_("lets the opponent bring home {cards}")
    RISKS_TRUMPING = N_("risks a brisque, as the opponent may trump it")
    RISKS_BRISQUE = N_("risks a brisque, as the opponent may take it with {any_card}")
    KEEPS_BRISQUE = N_("misses the chance to bring home {cards}")
    SPENDS_SAFER = N_("is easier to bring home later ({count} lower cards of its suit are out)")
    FEEDS_BRISQUE = N_("may let the opponent bring home {any_card}")
    KEEPS_SUIT = N_("keeps {cards}, so that its suit cannot be trumped in the endgame")
    BARES = N_("leaves {cards} unguarded in the endgame")
    LOSES_TURN_UP = N_("wins the trick, so the opponent draws the turned-up {cards}")
    LOSES_ENDGAME_LEAD = N_("gives the opponent the first lead of the endgame")
    LETS_IN = N_("gives the opponent the trick, and so a turn to declare")
    MAY_LET_IN = N_("is easier to beat, and then the opponent may declare")
    # On winning a trick:
    POSTPONES = N_("puts off {meld}, which then needs another trick")
    POSTPONES_LATE = N_("puts off {meld}, and there may be no other trick to declare it with")
    PASSES_LAST_CHANCE = N_("lets the last chance for {meld} go by")
    FORFEITS = N_("rules out {meld}, which the same cards could have scored first")
    USES_UP = N_("uses up cards that are needed for {meld}")
    LEAVES_TURN_UP = N_("does not take the turned-up {cards}")
    MAKES_TRUMP = N_("makes {suit} trump, with only {count} of them in the hand")
    LEAVES_TRUMP_OPEN = N_("may let the opponent choose trumps")
    BACKFIRES = N_("only adds to the winner's points, since the rubicon is out of reach")
    SHOWS_CARDS = N_("shows the opponent {cards}")


@dataclass(frozen=True, slots=True)
class Fact:
    phrase: Merit | Fault
    meld: OpenKind | None = None
    cards: tuple[Card, ...] = ()
    """Those that it names, or that the declaration lacks."""
    count: int = 0
    spares: tuple[Card, ...] = ()
    """The cards that it gives a reason to keep. It is not said where one of them is as good to play."""

    def words(self, tr: Translator, view: View) -> str:
        meld, copies = self.meld, Counter(card_text(tr, card) for card in self.cards)
        cards = [card if count == 1 else f"{count} × {card}" for card, count in copies.items()]
        is_beater = self.phrase in (Merit.ONLY_ONE_CARD, Merit.ONLY_ACE_OR_TRUMP)
        if is_beater and any(card.face == self.cards[0].face for card in view.known):
            cards = [tr("{card} (which the opponent has)", card=cards[0])]
        held = {card_text(tr, card) for card in view.hand}
        lacking = [tr("another {card}", card=card) if card in held else card for card in cards]
        return tr(
            self.phrase.value,
            meld=meld_words(tr, view, meld.kind, meld.suit) if meld else "",
            suit=suit_name(tr, meld.suit) if meld and meld.suit is not None else "",
            cards=listed(tr, cards),
            any_card=either(tr, cards),
            lacking=(meld and of_any_suit(tr, meld.kind, self.cards)) or listed(tr, lacking),
            count=self.count,
        )
