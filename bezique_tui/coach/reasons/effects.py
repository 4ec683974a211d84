"""How a move comes to lose the points of a cause. The analysis gives the points; the how is read off the position."""

from __future__ import annotations

from collections.abc import Collection
from enum import Enum, auto

from bezique_rules import Card, Draw, Exchange, Move, Play, Rank, View
from bezique_rules.bots.difference import OPPONENT, OTHER, TRICKS, Cause
from bezique_rules.melds import Kind, MeldState

from .comparison import Comparison, after, cards_lacking, is_of, meld_made, trump_made

CLEARLY_MORE = 0.15
"""By so much, one move must be likelier to take the trick for that to be given as a reason."""


class Effect(Enum):
    # To one of the player's declarations:
    BREAKS_UP = auto()
    GIVES_UP = auto()
    WEAKENS = auto()
    LOSES_TRICK = auto()
    LOSES_LAST_CHANCE = auto()
    RISKS_TRICK = auto()
    LOSES_LAST_LEAD = auto()
    SPENDS_TRUMP = auto()
    SPENDS_ACE = auto()
    KEEPS_CLOSED = auto()
    SPOILS_REPEAT = auto()
    KEEPS_SEVEN = auto()
    BACKFIRES = auto()
    POSTPONES = auto()
    PASSES_LAST_CHANCE = auto()
    FORFEITS = auto()
    USES_UP = auto()
    LEAVES_TURN_UP = auto()
    TIES_UP_CARDS = auto()
    MUST_LEAD = auto()
    CROWDS = auto()
    LESS_LIKELY = auto()
    # To any cause:
    MAKES_TRUMP = auto()
    MAKES_OTHER_TRUMP = auto()
    LEAVES_TRUMP_OPEN = auto()
    NEEDS_ANOTHER_TRICK = auto()
    # To the tricks:
    GIVES_BOTH = auto()
    GIVES_BRISQUE = auto()
    LEAVES_BRISQUE = auto()
    RISKS_BRISQUE = auto()
    KEEPS_BRISQUE = auto()
    FEEDS_BRISQUE = auto()
    WASTES_TRUMP = auto()
    WASTES_ENDGAME_TRUMP = auto()
    LOSES_TURN_UP = auto()
    RISKS_TURN_UP = auto()
    LOSES_ENDGAME_LEAD = auto()
    WEAKER_ENDGAME = auto()
    FEWER_BRISQUES = auto()
    RISKS_LAST_TRICK = auto()
    # To the opponent's declarations:
    LETS_IN = auto()
    MAY_LET_IN = auto()
    CANNOT_STOP = auto()
    SHOWS_CARDS = auto()
    HELPS_OPPONENT = auto()


INDIRECT = (
    Effect.LESS_LIKELY,
    Effect.HELPS_OPPONENT,
    Effect.FEWER_BRISQUES,
    Effect.WEAKER_ENDGAME,
    Effect.TIES_UP_CARDS,
    Effect.CROWDS,
    Effect.MUST_LEAD,
    Effect.RISKS_TURN_UP,
)
"""The effects that a player cannot see on the table."""


def main_cause(comparison: Comparison) -> Cause | None:
    """The one to name first: the chief. A network's split is rougher than playouts, so there a visible one nearly as
    large goes before one that is not."""
    chief = comparison.difference.chief
    if chief is None or not comparison.view.spec.stakes:
        return chief
    large = (
        cause for cause in comparison.difference.causes if cause.name != OTHER and cause.points >= chief.points / 2
    )
    return next((cause for cause in large if effect_of(comparison, cause) not in INDIRECT), chief)


def effect_of(comparison: Comparison, cause: Cause) -> Effect:
    """What the worse move does, that costs this cause's points."""
    if cause.backfires:
        return Effect.BACKFIRES
    with_better, with_worse = (trump_made(comparison.view, move) for move in (comparison.better, comparison.worse))
    if with_better is not with_worse:
        if with_worse is None:
            return Effect.LEAVES_TRUMP_OPEN
        return Effect.MAKES_TRUMP if with_better is None else Effect.MAKES_OTHER_TRUMP
    if cause.name in (TRICKS, OPPONENT) and comparison.put_off:
        return Effect.NEEDS_ANOTHER_TRICK
    if cause.name == TRICKS:
        return _on_tricks(comparison, cause)
    if cause.name == OPPONENT:
        return _on_opponent(comparison)
    return _by_declaring(comparison, cause) if comparison.view.declaring else _by_playing(comparison, cause)


def _lacking(cause: Cause, hand: Collection[Card], state: MeldState) -> int:
    """For the nearest declaration of the cause's kind."""
    of_kind = [each for each in state.patterns if each.kind is cause.kind]
    of_suit = [each for each in of_kind if cause.suit in (None, min(each.groups[0][0]).suit)]
    return min((cards_lacking(pattern, hand, state) for pattern in of_suit), default=state.spec.hand_size)


def _by_playing(comparison: Comparison, cause: Cause) -> Effect:
    view, wins = comparison.view, comparison.wins
    plays_seven = _is_trump(view, comparison.better) and _card(comparison.better).rank is Rank.SEVEN
    if cause.kind is Kind.SEVEN and view.rules.played_seven_scores and plays_seven:
        return Effect.KEEPS_SEVEN
    now = _lacking(cause, view.hand, view.meld_state)
    with_better = _lacking(cause, *after(view, comparison.better))
    with_worse = _lacking(cause, *after(view, comparison.worse))
    if with_worse > with_better:
        if with_better < now:
            return Effect.KEEPS_CLOSED
        if now == 0:
            return Effect.BREAKS_UP
        halved = cause.chances is None or cause.chances.worse < cause.chances.better / 3
        return Effect.GIVES_UP if halved else Effect.WEAKENS
    if _lacking_once_freed(view, comparison.worse, cause) > _lacking_once_freed(view, comparison.better, cause):
        return Effect.SPOILS_REPEAT
    misses_trick = wins is not None and wins.better - wins.worse >= CLEARLY_MORE
    if misses_trick and with_better == 0:
        if view.led is None:
            return Effect.RISKS_TRICK
        return Effect.LOSES_LAST_CHANCE if view.tricks + 1 == view.spec.stock_tricks else Effect.LOSES_TRICK
    if misses_trick and view.tricks + 2 == view.spec.stock_tricks:
        return Effect.LOSES_LAST_LEAD
    hand, state = after(view, comparison.better)
    if misses_trick and state.declarable(hand):
        return Effect.TIES_UP_CARDS
    if _could_serve(view, comparison.worse, cause) and not _could_serve(view, comparison.better, cause):
        return Effect.WEAKENS
    if with_worse == with_better and with_worse <= 2:
        if _spends_trump(comparison):
            return Effect.SPENDS_TRUMP
        if _card(comparison.worse).rank is Rank.ACE and not _is_trump(view, comparison.better):
            return Effect.SPENDS_ACE
    if view.led and wins and wins.worse > wins.better:
        return Effect.MUST_LEAD
    return Effect.CROWDS if _keeps_more_for_others(comparison, cause) else Effect.LESS_LIKELY


def _lacking_once_freed(view: View, move: Move, cause: Cause) -> int:
    """After the move, and perhaps after playing a card that frees the declaration to score again."""
    hand, state = after(view, move)
    freeing = [card for card in hand if view.spec.scores_again and cause.kind in state.remembered(card)]
    hands = {card: [each for each in hand if each != card] for card in freeing}
    later = (_lacking(cause, rest, state.after_playing(card, rest)) for card, rest in hands.items())
    return min([_lacking(cause, hand, state), *later])


def _could_serve(view: View, move: Move, cause: Cause) -> bool:
    """Where a declaration scores again, a spare card for it is worth keeping too."""
    groups = (group for each in view.meld_state.patterns if each.kind is cause.kind for group, _ in each.groups)
    return view.spec.scores_again and any(_card(move) in group for group in groups)


def _keeps_more_for_others(comparison: Comparison, cause: Cause) -> bool:
    others = [each for each in comparison.difference.causes if each.kind and each.name != OPPONENT and each != cause]
    with_better, with_worse = after(comparison.view, comparison.better), after(comparison.view, comparison.worse)
    return any(each.points < 0 and _lacking(each, *with_worse) < _lacking(each, *with_better) for each in others)


def _by_declaring(comparison: Comparison, cause: Cause) -> Effect:
    view = comparison.view
    better, worse = meld_made(view, comparison.better), meld_made(view, comparison.worse)
    with_worse = _lacking(cause, *after(view, comparison.worse))
    if is_of(better, cause) and not is_of(worse, cause):
        if with_worse:
            return Effect.FORFEITS
        last = view.tricks == view.spec.stock_tricks
        return Effect.PASSES_LAST_CHANCE if last else Effect.POSTPONES
    if with_worse > _lacking(cause, *after(view, comparison.better)):
        return Effect.LEAVES_TURN_UP if isinstance(comparison.better, Exchange) else Effect.USES_UP
    if not comparison.put_off:
        return Effect.LESS_LIKELY
    return Effect.TIES_UP_CARDS if with_worse else Effect.NEEDS_ANOTHER_TRICK


def _on_tricks(comparison: Comparison, cause: Cause) -> Effect:
    view, difference = comparison.view, comparison.difference
    if cause.chances:
        return Effect.RISKS_LAST_TRICK
    if not view.declaring and difference.this_trick >= max(4, cause.points / 2):
        return _in_this_trick(comparison)
    in_the_endgame = not view.declaring and difference.endgame >= cause.points / 2
    turn_up = difference.turn_up
    if in_the_endgame and turn_up and turn_up.better - turn_up.worse >= 2 * CLEARLY_MORE:
        at_once = view.led and view.tricks + 1 == view.spec.stock_tricks
        return Effect.LOSES_TURN_UP if at_once else Effect.RISKS_TURN_UP
    if _spends_trump(comparison):
        return Effect.WASTES_ENDGAME_TRUMP if in_the_endgame else Effect.WASTES_TRUMP
    wins, last = comparison.wins, view.tricks + 1 == view.spec.stock_tricks
    if in_the_endgame and last and wins and wins.better - wins.worse >= 2 * CLEARLY_MORE:
        return Effect.LOSES_ENDGAME_LEAD
    return Effect.WEAKER_ENDGAME if in_the_endgame else Effect.FEWER_BRISQUES


def _in_this_trick(comparison: Comparison) -> Effect:
    led, wins = comparison.view.led, comparison.wins
    better, worse = _card(comparison.better), _card(comparison.worse)
    assert wins, "the points of a trick come with the chance of taking it"
    if led and not wins.worse:
        if wins.better and led.is_brisque:
            return Effect.GIVES_BOTH if worse.is_brisque else Effect.LEAVES_BRISQUE
        if worse.is_brisque:
            return Effect.GIVES_BRISQUE
    if not led and worse.is_brisque and wins.worse < 0.8:
        return Effect.RISKS_BRISQUE
    if better.is_brisque and not worse.is_brisque and wins.better > 0.5:
        return Effect.KEEPS_BRISQUE
    return Effect.FEWER_BRISQUES if led or wins.worse > 0.8 else Effect.FEEDS_BRISQUE


def _on_opponent(comparison: Comparison) -> Effect:
    view, wins = comparison.view, comparison.wins
    if wins and wins.better - wins.worse >= CLEARLY_MORE:
        return Effect.LETS_IN if view.led else Effect.MAY_LET_IN
    if _spends_trump(comparison):
        return Effect.CANNOT_STOP
    if isinstance(comparison.better, Draw) and not set(comparison.worse.cards) <= set(view.shown):
        return Effect.SHOWS_CARDS
    return Effect.HELPS_OPPONENT


def _spends_trump(comparison: Comparison) -> bool:
    """The worse move plays a trump, where the better one plays none or a lower one."""
    view, better, worse = comparison.view, comparison.better, comparison.worse
    return _is_trump(view, worse) and (not _is_trump(view, better) or _card(better).rank < _card(worse).rank)


def _is_trump(view: View, move: Move) -> bool:
    return isinstance(move, Play) and move.card.suit is view.trump


def _card(move: Move) -> Card:
    assert isinstance(move, Play)
    return move.card
