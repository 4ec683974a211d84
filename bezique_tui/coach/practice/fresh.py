"""New positions, found by letting a weak bot play until it goes wrong where one move is clearly best.

The analysis is slow, so it is asked only where the learned policy is already sure that the bot is wrong.
"""

from __future__ import annotations

from random import Random

from bezique_rules import Deal, Declare, Move, Play, Rules, View
from bezique_rules.bots import make_bot
from bezique_rules.bots.marks import Mark, least_loss
from bezique_rules.perspective.copies import alike, distinct_moves
from bezique_rules.transcript import Transcript

from ..judge import Judge
from ..prospects import prospects
from .puzzle import Puzzle, Theme
from .retry import before_move

RULES = Rules()
LEVEL = "casual"
SURE = 3.0
"""The logits by which the policy must prefer its move to every other."""
ENDGAME_CARDS = range(4, 7)
"""Few enough to be worked out at the table."""


def from_a_deal(judge: Judge, theme: Theme, seed: int) -> Puzzle | None:
    """Play one deal, and give a position from it if it has one."""
    rng = Random(seed)
    pack, bot = RULES.spec.shuffled(rng), make_bot(LEVEL, seed=rng.getrandbits(32))
    moves: list[Move] = []
    deal = Deal(pack, RULES, dealer=1)
    while deal.turn is not None:
        view = deal.view(deal.turn)
        if view.endgame and theme is not Theme.ENDGAME:
            break
        move = bot.choose(view)
        if _fits(theme, view, move) and _worth_analysing(view, move) and _is_clear(judge, view, move):
            return Puzzle(RULES, before_move(Transcript(1, pack, tuple(moves)), RULES, len(moves)), theme)
        moves.append(move)
        deal.apply(move)
    return None


def _fits(theme: Theme, view: View, tempting: Move) -> bool:
    tricks_left = view.spec.stock_tricks - view.tricks
    match theme:
        case Theme.KEEPING:
            near = (each for each in prospects(view) if len(each.lacking) <= 1 and each.points * each.chance >= 30)
            return isinstance(tempting, Play) and tricks_left > 3 and any(tempting.card in each.held for each in near)
        case Theme.ORDER:
            melds = (view.meld_state.meld_of(move.cards) for move in view.legal_moves if isinstance(move, Declare))
            return tricks_left > 0 and len({meld.kind for meld in melds if meld}) > 1
        case Theme.LAST_CHANCE:
            return tricks_left in (1, 2) and not view.declaring and bool(view.meld_state.declarable(view.hand))
        case Theme.ENDGAME:
            return view.endgame and len(view.hand) in ENDGAME_CARDS and len(distinct_moves(view)) > 2


def _worth_analysing(view: View, tempting: Move) -> bool:
    if view.endgame:
        return True
    from bezique_rules.bots.two_pack.network import shipped_network
    from bezique_rules.bots.two_pack.policy import preferences

    same, liking = alike(view), preferences(view, shipped_network())
    best = next(iter(liking))
    others = [logit for move, logit in liking.items() if same[move] != same[best]]
    return bool(others) and liking[best] - max(others) >= SURE and (view.declaring or same[tempting] != same[best])


def _is_clear(judge: Judge, view: View, tempting: Move) -> bool:
    """One move is best by at least an inaccuracy, for a reason that the coach can give.

    Among cards, it is not the one that the bot took.
    """
    analysis, same = judge.analysis(view), alike(view)
    second = next((each.move for each in analysis.worths if same[each.move] != same[analysis.best]), analysis.best)
    least, rival = least_loss(view.spec, Mark.INACCURACY), tempting if analysis.mark(tempting) else second
    if analysis.loss(second) < least or (not view.declaring and analysis.loss(tempting) < 2 * least):
        return False
    return judge.can_explain(judge.comparison(view, analysis.best, rival, analysis.loss(rival)))
