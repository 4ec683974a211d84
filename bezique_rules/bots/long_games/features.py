"""What the value networks are told of the position after their player's move.

Each is told only what bears on its own question. A game's result is mostly luck, and a network that saw every card
would need millions of games to unlearn the luck that it had put down to them.
The order and scale of the inputs belong to the weights: a change here needs new training.
"""

from functools import cache
from math import comb
from typing import NamedTuple

import numpy as np

from ...cards import Rank, Suit
from .positions import Positions, Stage, ready
from .tables import NO_TRUMP, Array, Tables

SOON = 8
"""Draws. A hand cannot hold on to everything for the whole stock, so what may come soon is told apart."""
_SHARES, _MOST_OUTS, _MOST_LACKING = 48, 24, 4
_NEVER = -14
"""The least log of a chance."""


class Features(NamedTuple):
    """A row for each position."""

    situation: Array
    """For both networks: the time, the trick, and the power to win tricks."""
    patterns: Array
    """By pattern: how near the hand is to it."""
    reach: Array
    """By pattern: the log of the chance that all its cards come, far below nought if it can no longer be declared."""
    other: Array
    """The other's trumps and prospects."""


def features(positions: Positions) -> Features:
    tables, xp, spec = positions.tables, positions.tables.xp, positions.tables.spec
    trick = positions.tricks + 1 if positions.stage is Stage.LED else positions.tricks
    draws = max(0, spec.stock_tricks - trick)
    pool = positions.unseen.sum(1).clip(1)
    hidden = (pool - 2 * (draws + 1)).clip(0)
    points = tables.points[positions.trump, : tables.passing]
    possible = (points > 0) | (positions.trump == NO_TRUMP)[:, None]
    if trick > spec.stock_tricks or (trick == spec.stock_tricks and positions.stage is Stage.DECLARED):
        points, possible = xp.zeros_like(points), xp.zeros_like(possible)

    waiting = xp.where(ready(tables, positions.hand, positions.opened, positions.trump), points, 0)
    threats = xp.where(ready(tables, positions.known, positions.other_opened, positions.trump), points, 0)
    patterns, reach = _patterns(positions, waiting, min(draws, SOON) / pool, draws / pool)
    situation = [
        positions.leads,
        positions.leads & (positions.stage is Stage.TAKEN),
        positions.trump == NO_TRUMP,
        *_strength(positions, positions.hand),
        (waiting > 0).sum(1) / 2,
        (xp.amax(waiting, axis=1) / 500) ** 0.5,
        (xp.amax(threats, axis=1) / 500) ** 0.5,
        *_led_card(positions, hidden / pool),
    ]
    clock = _clock(tables, trick, positions.stage)
    return Features(
        situation=xp.concatenate(
            [xp.broadcast_to(clock, (len(pool), len(clock))), xp.stack(situation, axis=1)], axis=1
        ),
        patterns=patterns,
        reach=xp.where(possible, reach, 2 * _NEVER),
        other=_other(positions, points, (hidden + min(draws, SOON)) / pool, (hidden + draws) / pool),
    )


def _patterns(positions: Positions, waiting: Array, soon: Array, ever: Array) -> tuple[Array, Array]:
    """`soon` and `ever` are the chances that any one unseen card is drawn."""
    tables, xp = positions.tables, positions.tables.xp

    def by_pattern(by_group: Array) -> Array:
        return by_group @ tables.groups_of_patterns

    fresh, used = positions.hand @ tables.fresh, positions.hand @ tables.used
    outs = positions.unseen @ tables.faces_of_groups
    lacking = (tables.need - fresh - used).clip(0)
    missing, size = by_pattern(lacking), by_pattern(tables.need)
    spare = by_pattern(xp.minimum(fresh, (fresh + used - tables.need).clip(0)))
    log_soon, log_ever = _log_chance(tables, lacking, outs, soon), _log_chance(tables, lacking, outs, ever)
    columns = [
        waiting > 0,
        (waiting > 0) & (waiting == xp.amax(waiting, axis=1)[:, None]),
        positions.opened,
        xp.exp(log_soon),
        xp.exp(log_ever),
        log_soon / 6,
        log_ever / 6,
        missing / 4,
        missing == 0,
        missing == 1,
        xp.where(missing == 0, spare.clip(0, 4) / 2, 0),
        by_pattern(used) / size,
        (by_pattern(fresh) / size).clip(0, 3),
        by_pattern((tables.need - fresh).clip(0)) / 4,
        (by_pattern(outs) * ever[:, None]) ** 0.5 / 2,
        by_pattern(positions.known @ tables.faces_of_states @ tables.faces_of_groups) / size,
        tables.suit == positions.trump[:, None],
    ]
    return xp.stack(columns, axis=2), log_ever


def _strength(positions: Positions, hand: Array) -> list[Array]:
    """Trumps from some ranks up, and plain aces and tens."""
    tables = positions.tables
    by_suit = (hand @ tables.faces_of_states).reshape(-1, len(Suit), len(Rank))
    trumps = (by_suit * tables.is_trump[positions.trump][:, :, None]).sum(1)
    plain = by_suit.sum(1) - trumps
    return [
        *(trumps[:, int(rank) :].sum(1) / 3 for rank in (Rank.SEVEN, Rank.JACK, Rank.TEN, Rank.ACE)),
        *(plain[:, int(rank)] / 3 for rank in (Rank.ACE, Rank.TEN)),
    ]


def _led_card(positions: Positions, share_held: Array) -> list[Array]:
    """What it is, and how likely the other is to hold a higher card of its suit."""
    tables = positions.tables
    higher = tables.beats[NO_TRUMP, positions.led]
    parts = [
        positions.led // len(Rank) == positions.trump,
        positions.led % len(Rank) / 7,
        tables.is_brisque[positions.led],
        (higher * (positions.known @ tables.faces_of_states)).sum(1).clip(0, 1),
        tables.xp.exp(-(higher * positions.unseen).sum(1) * share_held),
    ]
    return parts if positions.stage is Stage.LED else [tables.xp.zeros_like(part) for part in parts]


def _other(positions: Positions, points: Array, soon: Array, ever: Array) -> Array:
    """`soon` and `ever` are the chances that the other holds or draws any one unseen card."""
    tables, xp = positions.tables, positions.tables.xp
    used, outs = positions.known @ tables.used, positions.unseen @ tables.faces_of_groups
    lacking = (tables.need - positions.known @ tables.fresh - used).clip(0)
    is_closed = (used @ tables.groups_of_patterns > 0) & (positions.other_opened == 0)
    near = xp.exp(_log_chance(tables, lacking, outs, soon)) * points / 500
    far = xp.exp(_log_chance(tables, lacking, outs, ever)) * points / 500
    unseen = positions.unseen.reshape(-1, len(Suit), len(Rank))
    columns = [
        *_strength(positions, positions.known),
        (unseen.sum(2) * tables.is_trump[positions.trump]).sum(1) * ever / 8,
        unseen[:, :, int(Rank.TEN) :].sum(2).sum(1) / 16,
        xp.where(is_closed, near, 0).sum(1) ** 0.5,
        xp.where(is_closed, 0, near).sum(1) ** 0.5,
        far.sum(1) ** 0.5 / 2,
    ]
    return xp.concatenate([xp.stack(columns, axis=1), (near @ tables.highest_kind) ** 0.5], axis=1)


def _log_chance(tables: Tables, lacking: Array, outs: Array, share: Array) -> Array:
    """By pattern: that of getting all it lacks, if each unseen card comes with the chance `share`."""
    xp = tables.xp
    level = (share.clip(0, 1) ** 0.5 * _SHARES).round()[:, None]
    cell = (level * (_MOST_OUTS + 1) + outs) * (_MOST_LACKING + 1) + lacking
    return (_log_chances(tables)[xp.asarray(cell, dtype=xp.int64)] @ tables.groups_of_patterns).clip(_NEVER)


@cache
def _log_chances(tables: Tables) -> Array:
    """By share, outs and cards lacking. The shares are squares, since it is the small ones that must be told apart."""
    share = (np.arange(_SHARES + 1) / _SHARES) ** 2
    table = np.ones((_SHARES + 1, _MOST_OUTS + 1, _MOST_LACKING + 1))
    for outs in range(_MOST_OUTS + 1):
        for hits in range(min(outs + 1, _MOST_LACKING)):
            table[:, outs, hits + 1 :] -= (comb(outs, hits) * share**hits * (1 - share) ** (outs - hits))[:, None]
    logs = np.log(table.clip(1e-6)).astype(np.float32).ravel()
    return tables.xp.asarray(logs)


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
    return tables.xp.asarray(np.array(clock, np.float32))
