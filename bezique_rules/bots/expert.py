"""The learned policy, and the exact endgame."""

import numpy as np

from ..moves import DRAW, Move
from ..view import View
from . import endgame
from .batch import PASS
from .bits import BIT, members
from .declaring import must_not_pass
from .features import seen
from .network import Network, shipped
from .worlds import cards_of, choice_of, imagined, unseen_cards

OUT_OF_THE_QUESTION = 100.0
WRONG_COPIES = 3.0
"""What a declaration loses in logit by using other copies than the policy was trained with."""


def preferences(view: View, network: Network) -> dict[Move, float]:
    """The policy's logit for each legal move, its first choice first."""
    batch = imagined(view, unseen_cards(view)[None])
    if not view.declaring:
        cards = members(batch.hands[:, 0])
        position, each = seen(batch, cards)
        logits = network.card_logits(network.understand(position), each, cards)[0]
        by_card = dict(zip(BIT[cards[0]], logits.tolist(), strict=True))
        liking = {move: by_card[cards_of(move, view)] for move in view.legal_moves}
    else:
        logits = network.choice_logits(network.understand(seen(batch, None)[0]), batch.offers())[0]
        liking = {}
        for move in view.legal_moves:
            choice = choice_of(move, view)
            right_copies = choice == PASS or batch.cards_for(np.array([0]), np.array([choice]))[0] == cards_of(
                move, view
            )
            liking[move] = float(logits[choice]) - (0 if right_copies else WRONG_COPIES)
        if must_not_pass(view):
            liking[DRAW] = min(liking.values()) - OUT_OF_THE_QUESTION
    return dict(sorted(liking.items(), key=lambda pair: -pair[1]))


class Expert:
    def choose(self, view: View) -> Move:
        if len(view.legal_moves) == 1:
            return view.legal_moves[0]
        return endgame.best_move(view) if view.endgame else next(iter(preferences(view, shipped())))
