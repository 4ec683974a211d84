"""The coach's stock of words: what each effect is called, and the names of moves and declarations in a sentence.

They never say "you", since a review speaks of both players' moves.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from bezique_rules import Exchange, Move, Play, Suit, View
from bezique_rules.copies import card_keys
from bezique_rules.melds import Kind

from ..i18n import N_, Translator
from ..i18n.game import card_text, cards_text, kind_name, suit_name
from .effects import Effect, meld_made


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
    Effect.SPENDS_TRUMP: Phrases(
        N_("spends a trump that could later win a trick for {meld}"), N_("saves {worse} to win a trick for {meld}")
    ),
    Effect.SPENDS_ACE: Phrases(
        N_("spends an ace that could later win a trick for {meld}"), N_("saves {worse} to win a trick for {meld}")
    ),
    Effect.KEEPS_CLOSED: Phrases(
        N_("does not free {meld} to score again, as {better} would"), N_("frees {meld} to score again")
    ),
    Effect.KEEPS_SEVEN: Phrases(
        N_("holds back {better}, which scores when it is played"), N_("scores as it is played, win or lose")
    ),
    Effect.BACKFIRES: Phrases(
        N_("goes for {meld}, but with the rubicon out of reach those points go to the winner"),
        N_("leaves {meld} alone, since with the rubicon out of reach those points would go to the winner"),
    ),
    Effect.POSTPONES: Phrases(N_("puts off {meld}"), N_("scores {meld} now")),
    Effect.PASSES_LAST_CHANCE: Phrases(
        N_("lets the last chance for {meld} go by"), N_("scores {meld} at the last chance")
    ),
    Effect.FORFEITS: Phrases(N_("rules out {meld} with the same cards"), N_("scores {meld} while that is allowed")),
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
        N_("spends a trump that would take aces and tens later"), N_("saves {worse} to take aces and tens later")
    ),
    Effect.WASTES_ENDGAME_TRUMP: Phrases(
        N_("spends a trump that would take aces and tens in the endgame"), N_("saves {worse} for the endgame")
    ),
    Effect.LOSES_TURN_UP: Phrases(
        N_("wins the trick, so the opponent draws the turn-up, one more trump for the endgame"),
        N_("loses the trick on purpose, to draw the turn-up, one more trump for the endgame"),
    ),
    Effect.RISKS_TURN_UP: Phrases(
        N_("makes it harder to lose trick {last} and so draw the turn-up, a trump for the endgame"),
        N_("plays to lose trick {last} and so draw the turn-up, a trump for the endgame"),
    ),
    Effect.WEAKER_ENDGAME: Phrases(
        N_("keeps {better} instead, and that hand takes fewer aces and tens in the endgame"),
        N_("keeps {worse}, and that hand takes more aces and tens in the endgame"),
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
        N_("spends a trump that could later keep the opponent from declaring"),
        N_("saves {worse} to keep the opponent from declaring later"),
    ),
    Effect.SHOWS_CARDS: Phrases(
        N_("shows cards, which tells the opponent what to collect"), N_("keeps the cards hidden from the opponent")
    ),
    Effect.HELPS_OPPONENT: Phrases(
        N_("leaves the opponent more chances to declare"), N_("leaves the opponent fewer chances to declare")
    ),
}

_WITH_ARTICLE = {
    Kind.SEQUENCE: N_("the trump sequence"),
    Kind.ROYAL_MARRIAGE: N_("the royal marriage"),
    Kind.MARRIAGE: N_("a marriage"),
    Kind.PLAIN_SEQUENCE: N_("a plain sequence"),
    Kind.SEVEN: N_("the seven of trumps"),
}
_OF_A_SUIT = {Kind.MARRIAGE: N_("the marriage in {suit}"), Kind.PLAIN_SEQUENCE: N_("the sequence in {suit}")}


def meld_words(tr: Translator, kind: Kind, suit: Suit | None = None) -> str:
    """A declaration's name in the middle of a sentence."""
    if suit is not None and kind in _OF_A_SUIT:
        return tr(_OF_A_SUIT[kind], suit=suit_name(tr, suit))
    return tr(_WITH_ARTICLE[kind]) if kind in _WITH_ARTICLE else kind_name(tr, kind).lower()


def move_words(tr: Translator, view: View, move: Move, beside: Move | None = None) -> str:
    """A move as the subject of a sentence, with what it takes to tell it from the one `beside` it."""
    if isinstance(move, Play):
        card, keys = card_text(tr, move.card), card_keys(view)
        twins = [each for each in view.hand if each.face == move.card.face and keys[each] != keys[move.card]]
        if not twins or (move.card in view.served) == all(twin in view.served for twin in twins):
            return card
        return tr("the tabled {card}", card=card) if move.card in view.served else tr("the concealed {card}", card=card)
    if isinstance(move, Exchange):
        return tr("exchanging the seven")
    if (meld := meld_made(view, move)) is None:
        return tr("drawing") if view.tricks == view.spec.stock_tricks else tr("waiting")
    name, other = meld_words(tr, meld.kind, meld.cards[0].suit), beside and meld_made(view, beside)
    if other and other.kind is meld.kind and not isinstance(beside, Exchange):
        return tr("declaring {cards}", cards=cards_text(tr, meld.cards))
    return tr("declaring {meld}", meld=name)


def listed(tr: Translator, words: Sequence[str]) -> str:
    if len(words) < 2:
        return "".join(words)
    return tr("{most} and {last}", most=", ".join(words[:-1]), last=words[-1])


def percent(tr: Translator, chance: float) -> str:
    """A chance is never rounded to 0% or 100%."""
    share = round(100 * chance) if chance in (0, 1) else min(99, max(1, round(100 * chance)))
    return tr("{share}%", share=share)


def how_often(tr: Translator, chance: float) -> str:
    return tr("every time") if chance == 1 else tr("{chance} of the time", chance=percent(tr, chance))


def roughly(points: int) -> int:
    """No more digits than an estimate has."""
    step = 1 if abs(points) < 20 else 5 if abs(points) < 200 else 10
    return step * round(points / step)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
