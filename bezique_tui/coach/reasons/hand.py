"""What a move does to the hand's declarations, by the rules alone."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from math import inf

from bezique_rules import Card, Declare, Exchange, Move, Play, View
from bezique_rules.melds import Meld, MeldState, OpenKind, Pattern

from ..prospects import Prospect, prospects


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


@lru_cache(maxsize=4)
def opponent_may_declare(view: View) -> bool:
    """Whether the opponent can hold a declaration once both have played to this trick."""
    state = view.meld_state_of(1 - view.seat)

    def can_hold(state: MeldState, known: Sequence[Card], hidden: int) -> bool:
        return any(_hidden_needed(view, state, known, pattern) <= hidden for pattern in state.patterns)

    if view.led:
        return can_hold(state, view.known, view.hidden)
    rests = {card: [each for each in view.known if each != card] for card in view.known}
    with_known = (can_hold(state.after_playing(card, rest), rest, view.hidden) for card, rest in rests.items())
    return can_hold(state, view.known, view.hidden - 1) or any(with_known)


def _hidden_needed(view: View, state: MeldState, known: Sequence[Card], pattern: Pattern) -> float:
    """How many unseen cards the opponent needs for a declaration, besides the known ones."""
    needed = 0
    for group, count in pattern.groups:
        lacking = max(0, count - sum(card in group and state.may_serve(card, pattern.kind) for card in known))
        if lacking > len(group.intersection(view.unseen)):
            return inf
        needed += lacking
    return needed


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


@lru_cache(maxsize=64)
def lasting(view: View, move: Move | None = None) -> dict[OpenKind, Prospect]:
    """Where declarations score again: those that the hand is near after the move, however often they have scored."""
    left = after(view, move) if move else view
    scored = frozenset(OpenKind.of(kind, card) for card in left.hand for kind in left.meld_state.remembered(card))
    found = prospects(replace(left, open_kinds=(scored, scored))) if view.spec.scores_again else []
    return {each.key: each for each in found if not each.hopeless and len(each.lacking) <= min(2, len(each.held))}


def has_replacement(view: View, prospect: Prospect) -> bool:
    """Whether a card is held or unseen beyond those that make the declaration once. A repeat needs one."""
    scored = frozenset([prospect.key])
    state = replace(view, open_kinds=(scored, scored)).meld_state
    cards = {*view.unseen, *(card for card in view.hand if state.may_serve(card, prospect.kind))}
    patterns = (it for it in state.patterns if it.kind is prospect.kind)
    groups = (group for it in patterns for group in it.groups if not group[0].isdisjoint(prospect.held))
    return any(len(group & cards) > count for group, count in groups)
