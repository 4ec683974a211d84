"""What a move does to the hand's declarations, by the rules alone."""

from dataclasses import replace
from functools import lru_cache

from bezique_rules import Declare, Exchange, Move, Play, View
from bezique_rules.melds import Kind, Meld, OpenKind

from ..prospects import Prospect, prospects
from .trick import should_win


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


def points_broken_up(view: View, move: Move) -> int:
    """Of the ready declarations that it plays a card from. A seven may score as it is played."""
    lost = set_back(view, move) if isinstance(move, Play) else []
    return sum(each.points for each in lost if not each.lacking and each.kind is not Kind.SEVEN)


def promise_lost(view: View, move: Move) -> float:
    return sum(each.promise for each in set_back(view, move))


def ready(view: View, move: Move) -> list[Meld]:
    """What could be declared if the card won its trick, the most valuable first."""
    left = after(view, move)
    return [] if view.endgame else left.meld_state.declarable(left.hand)


def points_to_declare(view: View, move: Move) -> int:
    """The points that it should win the trick for. A seven is worth no question."""
    melds = ready(view, move) if isinstance(move, Play) and should_win(view, move.card) else []
    return next((meld.points for meld in melds if meld.kind is not Kind.SEVEN), 0)


def freed(view: View, move: Move) -> list[Meld]:
    """What playing this card makes ready to score again."""
    already = {key_of(meld) for meld in view.meld_state.declarable(view.hand)}
    return [meld for meld in ready(view, move) if key_of(meld) not in already]


def scored(view: View) -> frozenset[OpenKind]:
    """The declarations that the cards in the hand have scored in."""
    return frozenset(OpenKind.of(kind, card) for card in view.hand for kind in view.meld_state.remembered(card))


@lru_cache(maxsize=64)
def lasting(view: View, move: Move) -> dict[OpenKind, Prospect]:
    """Where declarations score again: those that the hand is near after the move, however often they have scored."""
    left = after(view, move)
    found = prospects(replace(left, open_kinds=(scored(left), scored(left)))) if view.spec.scores_again else []
    return {each.key: each for each in found if not each.hopeless and len(each.lacking) <= min(2, len(each.held))}
