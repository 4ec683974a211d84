"""How much the policy likes each legal move of a view."""

import numpy as np

from ...moves import DRAW, Move
from ...view import View
from ..declaring import must_not_pass
from .batch import PASS, Batch
from .features import policy_features
from .from_view import batch_for, choice_of, mask_of_move, unseen_cards
from .masks import BIT, cards_in
from .network import Network
from .playout import card_logits

OUT_OF_THE_QUESTION = 100.0
WRONG_COPIES = 3.0
"""What a declaration loses in logit by using other copies than the policy was trained with."""


def preferences(view: View, network: Network) -> dict[Move, float]:
    """The two-pack policy's logit for each legal move, its first choice first."""
    batch = batch_for(view, unseen_cards(view)[None])
    logits = _choice_logits(view, batch, network) if view.declaring else _card_logits(view, batch, network)
    return dict(sorted(logits.items(), key=lambda pair: -pair[1]))


def _card_logits(view: View, batch: Batch, network: Network) -> dict[Move, float]:
    cards = cards_in(batch.hands[:, 0])
    (logits,) = card_logits(batch, cards, network)
    by_card = dict(zip(BIT[cards[0]], logits.tolist(), strict=True))
    return {move: by_card[mask_of_move(move, view)] for move in view.legal_moves}


def _choice_logits(view: View, batch: Batch, network: Network) -> dict[Move, float]:
    position, _ = policy_features(batch, None)
    (by_choice,) = network.choice_logits(network.encode(position), batch.offers())
    logits = {}
    for move in view.legal_moves:
        choice = choice_of(move, view)
        logits[move] = float(by_choice[choice])
        if choice != PASS and batch.cards_for(np.array([0]), np.array([choice]))[0] != mask_of_move(move, view):
            logits[move] -= WRONG_COPIES
    if must_not_pass(view):
        logits[DRAW] = min(logits.values()) - OUT_OF_THE_QUESTION
    return logits
