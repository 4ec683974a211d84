"""What a card can do in the trick, by the rules and the cards that are out."""

from bezique_rules import Card, View
from bezique_rules.bots.marks import NOISE, noise
from bezique_rules.tricks import beats

LATE = 4
"""With so few tricks of the stock left, the hand is made ready for the endgame."""
BRISQUE = 20
"""The lead that is lost when an ace or a ten goes to the other player."""


def worth_of_a_trick(view: View) -> float:
    """The most that a trick or a trump is taken to be worth: a brisque with two packs, and more as the scores grow."""
    return BRISQUE * noise(view.spec) / NOISE


def wins(view: View, card: Card) -> bool:
    """For a reply."""
    return view.led is not None and beats(card, view.led, view.trump)


def should_win(view: View, card: Card) -> bool:
    """A reply that wins, or a lead that only a trump or an ace can beat."""
    return wins(view, card) if view.led else card.suit is view.trump or len(higher_cards(view, card)) <= card.is_brisque


def is_sure(view: View, card: Card) -> bool:
    """A reply that wins, or a lead that no card can beat."""
    others = (*view.known, *view.unseen)
    return wins(view, card) if view.led else not any(beats(each, card, view.trump) for each in others)


def surer(view: View, card: Card, than: Card) -> bool:
    """Whether the card should win the trick, and is harder to beat than the other."""
    if view.led:
        return wins(view, card) and not wins(view, than)
    own, other = ((each.suit is not view.trump, len(higher_cards(view, each))) for each in (card, than))
    return should_win(view, card) and own < other


def still_out(view: View, card: Card) -> list[Card]:
    """The cards of its suit that the opponent may hold."""
    return [each for each in (*view.known, *view.unseen) if each.suit is card.suit]


def makes_void(view: View, card: Card) -> bool:
    """Just before the endgame: the hand keeps trumps, and no other card of this plain suit."""
    suits = [each.suit for each in view.hand]
    lone = card.suit is not view.trump and suits.count(card.suit) == 1
    return tricks_left(view) <= LATE and lone and view.trump in suits and len(still_out(view, card)) > 1


def higher_cards(view: View, card: Card) -> list[Card]:
    """Of its suit, that the opponent may hold. One of each, the highest first."""
    higher = (each for each in still_out(view, card) if each.rank > card.rank)
    return sorted({each.face: each for each in higher}.values(), reverse=True)


def scores(view: View, card: Card | None) -> bool:
    """An ace or a ten, in a game where taking one counts."""
    spec = view.spec
    return bool(card and card.is_brisque and (spec.brisque_points or (spec.stakes and spec.stakes.brisque_points)))


def tricks_left(view: View) -> int:
    """How many more give a chance to declare, after the one that is being played or was just won."""
    return view.spec.stock_tricks - view.tricks - (0 if view.declaring else 1)
