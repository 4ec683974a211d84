"""What a value network is told of the position after its player's move.

Whatever belongs to a suit is given in five blocks: the four suits while they are plain, and then trumps.
The order and scale of the inputs belong to the weights: a change here needs new training.
"""

from functools import cache
from math import comb

import numpy as np

from ....cards import Rank, Suit
from ....games import GameSpec
from .positions import Positions, Stage, ready
from .tables import NO_TRUMP, Array, Tables

SOON = 8
"""Draws. A hand cannot hold on to everything for the whole stock, so what may come soon is told apart."""
_SHARES, _MOST_OUTS, _MOST_LACKING = 48, 24, 4


def rubicon_of(spec: GameSpec) -> int:
    assert spec.stakes is not None
    return spec.stakes.rubicon


def features(positions: Positions) -> Array:
    """A row of inputs for each position."""
    trick = positions.tricks + 1 if positions.stage is Stage.LED else positions.tricks
    parts = [*_cards(positions), *_declarations(positions, trick), *_scores(positions, trick), _time(positions, trick)]
    return positions.tables.xp.concatenate([part.reshape(len(part), -1) for part in parts], axis=1)


def _trumps_apart(positions: Positions, columns: Array, a_suit: int) -> list[Array]:
    """Of columns that begin with so many for each suit: the plain suits', the trump suit's, and the rest."""
    by_suit = columns[:, : len(Suit) * a_suit].reshape(-1, len(Suit), a_suit)
    trumps = by_suit * positions.tables.is_trump[positions.trump][:, :, None]
    return [by_suit - trumps, trumps.sum(1), columns[:, len(Suit) * a_suit :]]


def _cards(positions: Positions) -> list[Array]:
    tables = positions.tables
    hand, known = positions.hand @ tables.faces_of_states, positions.known @ tables.faces_of_states
    unseen = positions.unseen / tables.spec.packs
    led = tables.one_face[positions.led] if positions.stage is Stage.LED else tables.xp.zeros_like(hand)
    parts = []
    for counts in (hand, hand.clip(0, 1), known, unseen * 2, led):
        plain, trumps, _ = _trumps_apart(positions, counts, len(Rank))
        parts += [plain, trumps, plain.sum(2) / 4, trumps.sum(1) / 4]
    beating = tables.beats[positions.trump, positions.led] * led.sum(1)[:, None]
    return [
        *parts,
        tables.is_trump[positions.trump],
        positions.trump == NO_TRUMP,
        positions.leads,
        (beating * known).sum(1).clip(0, 2),
        (beating * unseen).sum(1) / 4,
        positions.shown.sum(1) / 4,
    ]


def _declarations(positions: Positions, trick: int) -> list[Array]:
    tables, xp, spec = positions.tables, positions.tables.xp, positions.tables.spec
    draws = max(0, spec.stock_tricks - trick)
    pool = positions.unseen.sum(1).clip(1)
    hidden = (pool - 2 * (draws + 1)).clip(0)
    outs = positions.unseen @ tables.faces_of_groups
    points = tables.points[positions.trump, : tables.passing] / 500
    by_group, by_pattern, totals = [], [], []
    for hand, opened, looks in (
        (positions.hand, positions.opened, (min(draws, SOON), draws)),
        (positions.known, positions.other_opened, (hidden + min(draws, SOON),)),
    ):
        fresh, used = hand @ tables.fresh, hand @ tables.used
        is_ready = ready(tables, hand, opened, positions.trump)
        lacking = (tables.need - fresh - used).clip(0)
        missing = lacking @ tables.groups_of_patterns
        spare = xp.minimum(fresh, (fresh + used - tables.need).clip(0)) @ tables.groups_of_patterns
        chances = [_chance(tables, lacking, outs, cards / pool) for cards in looks]
        by_pattern += [is_ready * (1 + points).clip(0, 3), opened, *chances]
        totals += [xp.amax(is_ready * points, axis=1), (is_ready * points).sum(1)]
        totals += [(chance * points).sum(1) for chance in chances]
        if hand is positions.hand:
            by_group += [fresh / tables.need, used / tables.need]
            by_pattern += [0.4**missing, xp.where(missing == 0, spare.clip(0, 4) / 2, 0)]

    parts = [part for it in by_group for part in _trumps_apart(positions, it, tables.groups_a_suit)]
    parts += [part for it in by_pattern for part in _trumps_apart(positions, it, tables.patterns_a_suit)]
    parts += [*(total / 2 for total in totals), *(total**0.5 for total in totals)]
    if trick > spec.stock_tricks or (trick == spec.stock_tricks and positions.stage is Stage.DECLARED):
        return [xp.zeros_like(part) for part in parts]
    return parts


def _chance(tables: Tables, lacking: Array, outs: Array, share: Array) -> Array:
    """By pattern: that of getting all it lacks, if each unseen card comes to this player with the chance `share`."""
    xp = tables.xp
    level = (share.clip(0, 1) ** 0.5 * _SHARES).round()[:, None]
    cell = (level * (_MOST_OUTS + 1) + outs) * (_MOST_LACKING + 1) + lacking
    return xp.exp(_log_chances(tables)[xp.asarray(cell, dtype=xp.int64)] @ tables.groups_of_patterns)


@cache
def _log_chances(tables: Tables) -> Array:
    """By share, outs and cards lacking. The shares are squares, since it is the small ones that must be told apart."""
    share = (np.arange(_SHARES + 1) / _SHARES) ** 2
    table = np.ones((_SHARES + 1, _MOST_OUTS + 1, _MOST_LACKING + 1))
    for outs in range(_MOST_OUTS + 1):
        for hits in range(min(outs + 1, _MOST_LACKING)):
            table[:, outs, hits + 1 :] -= (comb(outs, hits) * share**hits * (1 - share) ** (outs - hits))[:, None]
    logs = np.log(table.clip(1e-6)).astype(np.float32).ravel()
    return tables.xp.asarray(logs, device=tables.need.device)


def _scores(positions: Positions, trick: int) -> list[Array]:
    xp, spec = positions.tables.xp, positions.tables.spec
    assert spec.stakes is not None
    rubicon, brisque = spec.stakes.rubicon, spec.stakes.brisque_points
    total = positions.score + brisque * positions.brisques
    other_total = positions.other_score + brisque * positions.other_brisques
    lead = positions.score - positions.other_score
    # About how far a score may yet stray from what is expected of it.
    spread = rubicon / 12 * max(0.25, spec.stock_tricks + 1 - trick) ** 0.5
    parts = [xp.tanh(lead / spread), lead / rubicon / 2]
    for margin in (total - rubicon, other_total - rubicon, total - other_total):
        parts += [xp.tanh(margin / scale) for scale in (rubicon / 50, rubicon / 8, rubicon / 2, spread)]
    for score, brisques in ((positions.score, positions.brisques), (positions.other_score, positions.other_brisques)):
        parts += [score / rubicon / 2, score % 100 / 100, score >= rubicon, brisque * brisques / 160]
    return parts


def _time(positions: Positions, trick: int) -> Array:
    clock = _clock(positions.tables, trick, positions.stage)
    return positions.tables.xp.broadcast_to(clock, (len(positions.hand), len(clock)))


@cache
def _clock(tables: Tables, trick: int, stage: Stage) -> Array:
    spec = tables.spec
    left = max(0, spec.stock_tricks - trick)
    endgame = max(0, trick - spec.stock_tricks)
    clock = [
        2 * left / spec.stock_tricks - 1,
        *(fading**left for fading in (0.95, 0.85, 0.6, 0.0)),
        endgame > 0,
        endgame / spec.hand_size,
        0.5 ** (spec.tricks - trick),
        *(stage is each for each in (Stage.LED, Stage.TAKEN, Stage.DECLARED)),
    ]
    return tables.xp.asarray(np.array(clock, np.float32), device=tables.need.device)
