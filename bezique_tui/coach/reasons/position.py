"""What a move does to the trick and to the hand, by the rules alone."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache

from bezique_rules import Card, Declare, Exchange, Move, Play, View
from bezique_rules.melds import Meld, OpenKind
from bezique_rules.tricks import beats

from ..prospects import Prospect, prospects

LATE = 4
"""With so few tricks of the stock left, the hand is made ready for the endgame."""


def meld_made(view: View, move: Move) -> Meld | None:
    return view.meld_state.meld_of(move.cards) if isinstance(move, Declare | Exchange) else None


def key_of(meld: Meld) -> OpenKind:
    """Equal for two ways to make the same declaration."""
    return OpenKind.of(meld.kind, meld.cards[0])


def after(view: View, move: Move) -> View:
    """The view with the hand that a move leaves, and what that hand may declare. The trick is not played on."""
    hand, state, melds = list(view.hand), view.meld_state, list(view.melds)
    match move:
        case Play(card):
            hand.remove(card)
            state = state.after_playing(card, hand)
        case Exchange(card) if view.turn_up:
            hand[hand.index(card)] = view.turn_up
            view = replace(view, turn_up=card)
        case Declare() if meld := meld_made(view, move):
            state = state.after_declaring(meld, hand)
            melds[view.seat] += (meld,)
    opened = (state.open_kinds, view.open_kinds[1]) if view.seat == 0 else (view.open_kinds[0], state.open_kinds)
    return replace(
        view,
        hand=tuple(hand),
        trump=state.trump,
        melds=(melds[0], melds[1]),
        open_kinds=opened,
        declared=view.declaring,
    )


@lru_cache(maxsize=64)
def hopes(view: View, move: Move | None = None) -> dict[OpenKind, Prospect]:
    """What the hand may yet declare, as it is or after a move. The most promising is first."""
    found = sorted(prospects(after(view, move) if move else view), key=lambda each: -each.promise)
    return {each.key: each for each in found}


def set_back(view: View, move: Move, instead: Move | None = None) -> list[Prospect]:
    """The prospects that lack more cards after this move, except those that the other move sets back too."""
    left, anyway = hopes(view, move), set_back(view, instead) if instead else []
    lost = (each for key, each in hopes(view).items() if key not in left or len(left[key].lacking) > len(each.lacking))
    return [each for each in lost if set(each.held) & set(move.cards) and each not in anyway]


def ready(view: View, move: Move) -> list[Meld]:
    """What could be declared if the card won its trick, the most valuable first."""
    left = after(view, move)
    return [] if view.endgame else left.meld_state.declarable(left.hand)


def freed(view: View, move: Move) -> list[Meld]:
    """What playing this card makes ready to score again."""
    already = {key_of(meld) for meld in view.meld_state.declarable(view.hand)}
    return [meld for meld in ready(view, move) if key_of(meld) not in already]


@lru_cache(maxsize=64)
def lasting(view: View, move: Move) -> dict[OpenKind, Prospect]:
    """Where declarations score again: those that the hand is near after the move, however often they have scored."""
    left = after(view, move)
    kinds = frozenset(OpenKind.of(kind, card) for card in left.hand for kind in left.meld_state.remembered(card))
    found = prospects(replace(left, open_kinds=(kinds, kinds))) if view.spec.scores_again else []
    return {each.key: each for each in found if not each.hopeless and len(each.lacking) <= min(2, len(each.held))}


def wins(view: View, card: Card) -> bool:
    """For a reply."""
    return view.led is not None and beats(card, view.led, view.trump)


def should_win(view: View, card: Card) -> bool:
    """A reply that wins, or a lead that only a trump or an ace can beat."""
    return wins(view, card) if view.led else card.suit is view.trump or len(higher_cards(view, card)) <= card.is_brisque


def surer(view: View, card: Card, than: Card) -> bool:
    """Whether the card should win the trick, and is harder to beat than the other."""
    if view.led:
        return wins(view, card) and not wins(view, than)
    own, other = ((each.suit is not view.trump, len(higher_cards(view, each))) for each in (card, than))
    return should_win(view, card) and own < other


def makes_void(view: View, card: Card) -> bool:
    """Just before the endgame: the hand keeps trumps, and no other card of this plain suit."""
    suits = [each.suit for each in view.hand]
    led_later = sum(each.suit is card.suit for each in (*view.known, *view.unseen)) > 1
    lone = card.suit is not view.trump and suits.count(card.suit) == 1
    return tricks_left(view) <= LATE and lone and view.trump in suits and led_later


def higher_cards(view: View, card: Card) -> list[Card]:
    """Of its suit, that the opponent may hold. One of each, the highest first."""
    higher = (each for each in (*view.known, *view.unseen) if each.suit is card.suit and each.rank > card.rank)
    return sorted({each.face: each for each in higher}.values(), reverse=True)


def scores(view: View, card: Card | None) -> bool:
    """An ace or a ten, in a game where taking one counts."""
    spec = view.spec
    return bool(card and card.is_brisque and (spec.brisque_points or (spec.stakes and spec.stakes.brisque_points)))


def tricks_left(view: View) -> int:
    """How many more give a chance to declare, after the one that is being played or was just won."""
    return view.spec.stock_tricks - view.tricks - (0 if view.declaring else 1)
