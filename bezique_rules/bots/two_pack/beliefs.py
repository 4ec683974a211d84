"""Guessing where the unseen cards lie, from how the other has played."""

import numpy as np

from ...events import Declared, Drew, Event, Played, TrickWon
from ...moves import Declare
from ...view import View
from .batch import PASS, Batch
from .earlier_views import earlier_views
from .features import policy_features
from .from_view import batch_for, choice_of, unseen_cards
from .masks import BIT, Array, cards_in, flags, mask, masks_of, place
from .network import Network
from .playout import card_logits

SHARPNESS, QUIRKS = 0.7, 0.05
"""The other is taken to play a blurred copy of the policy, with so large a share of moves beyond explaining."""
GUESSES = 768


def likely_orders(view: View, network: Network, count: int, rng: np.random.Generator, tricks: int = 0) -> Array:
    """Orders of the unseen cards for `batch_for`.

    The other's hand is drawn by the odds that the network gives each card. With `tricks`, each hand so drawn is also
    weighed by how well it explains the other's moves in that many tricks past.
    """
    unseen, odds = unseen_cards(view), _odds(view, network)
    size = (GUESSES if tricks else count, len(unseen))
    orders = unseen[np.argsort(-odds[unseen] - rng.logistic(size=size), axis=1)]
    if tricks and view.hidden:
        hidden = masks_of(orders[:, : view.hidden])
        logs = _evidence(view, hidden, tricks, network, rng) - flags(hidden) @ odds
        totals = np.exp(logs - logs.max()).cumsum()
        orders = orders[rng.permutation(np.searchsorted(totals, (np.arange(count) + 0.5) / count * totals[-1]))]
    orders = orders[np.arange(count) % len(orders)]
    orders[:, view.hidden :] = rng.permuted(orders[:, view.hidden :], axis=1)
    return np.asarray(orders)


def _odds(view: View, network: Network) -> Array:
    """For each of the 64 cards, the log odds that the other holds it, if it is unseen."""
    batch = batch_for(view, unseen_cards(view)[None])
    position, _ = policy_features(batch, None if view.declaring else cards_in(batch.hands[:, 0]))
    return np.repeat(network.beliefs(network.encode(position))[0], 2)


def _evidence(view: View, hidden: Array, tricks: int, network: Network, rng: np.random.Generator) -> Array:
    """The log chance, but for a constant, that the other held an earlier form of each hand and played as it did."""
    steps, later = [], view
    start, hands_at_start, explained = view, hidden, 0
    for event, earlier in earlier_views(view):
        if event.seat != view.seat and not isinstance(event, TrickWon):
            if isinstance(event, Drew):
                hidden = _less_one(hidden, rng)
            else:
                hidden = hidden | mask(set(earlier.unseen) - set(later.unseen), view.trump)
            if not isinstance(event, Drew) or (earlier.history and isinstance(earlier.history[-1], TrickWon)):
                steps.append((event, earlier, hidden))
        elif isinstance(event, Played):
            # The network knows the odds only where its own seat is to move.
            start, hands_at_start, explained = earlier, hidden, len(steps)
            if earlier.tricks <= view.tricks - tricks:
                break
        later = earlier
    prior = flags(hands_at_start) @ _odds(start, network)
    return np.asarray(prior + sum(_log_chance(event, then, hands, network) for event, then, hands in steps[:explained]))


def _less_one(hands: Array, rng: np.random.Generator) -> Array:
    held = cards_in(hands)
    return np.asarray(hands ^ BIT[held[np.arange(len(held)), rng.integers(held.shape[1], size=len(held))]])


def _log_chance(event: Event, view: View, hidden: Array, network: Network) -> Array:
    """That the other, holding each of these hidden hands, would make the move behind the event."""
    hidden, back = np.unique(hidden, return_inverse=True)
    batch = batch_for(view, unseen_cards(view)[None]).take(np.zeros(len(hidden), np.int64))
    batch.hands[:, 1] = hidden | mask(view.known, view.trump)
    batch.face_down = mask(view.unseen, view.trump) & ~hidden
    batch.hand_over(slice(None))
    logits, made = _logits(event, view, batch, network)
    chances = np.exp(SHARPNESS * (logits - logits.max(axis=1, keepdims=True)))
    return np.asarray(np.log(QUIRKS + (chances * made).sum(axis=1) / chances.sum(axis=1))[back])


def _logits(event: Event, view: View, batch: Batch, network: Network) -> tuple[Array, Array]:
    """The policy's logits, and which of them is the move that was made."""
    if isinstance(event, Played):
        cards = cards_in(batch.hands[:, 0])
        return card_logits(batch, cards, network), cards == place(event.card, view.trump)
    choice = choice_of(Declare(event.meld.cards), view) if isinstance(event, Declared) else PASS
    logits = network.choice_logits(network.encode(policy_features(batch, None)[0]), batch.offers())
    return logits, np.arange(PASS + 1) == choice
