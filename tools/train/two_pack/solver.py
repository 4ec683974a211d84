"""Exact endgame values for whole batches. Compiled by Numba where it is installed, and plain Python elsewhere."""

from collections.abc import Callable

import numpy as np

from bezique_rules import Rank
from bezique_rules.bots.two_pack.batch import Batch
from bezique_rules.bots.two_pack.masks import Array, cards_in

try:
    import numba

    njit = numba.njit(nogil=True)
except ImportError:

    def njit(function: Callable) -> Callable:
        return function


FAR = 99
TEN = int(Rank.TEN)
STAMP, LEAST, MOST = range(3)
"""A line of the memo: the deal that it belongs to, and the bounds on the value."""


@njit
def _search(
    faces: Array,
    duties: Array,
    memo: Array,
    stamp: int,
    bonus: int,
    leader: int,
    own: int,
    other: int,
    low: int,
    high: int,
) -> int:
    """Alpha-beta over whole tricks, in tens of points. A hand is a mask of its eight places."""
    last = own & (own - 1) == 0
    entry = memo[(leader << 16) | (own << 8) | other]
    if entry[STAMP] != stamp:
        entry[STAMP], entry[LEAST], entry[MOST] = stamp, -FAR, FAR
    if entry[LEAST] >= high or entry[LEAST] == entry[MOST]:
        return int(entry[LEAST])
    if entry[MOST] <= low:
        return int(entry[MOST])
    low, high = max(low, int(entry[LEAST])), min(high, int(entry[MOST]))
    best, tried = -FAR, -1
    for lead in range(7, -1, -1):
        led = int(faces[leader, lead])
        if not own >> lead & 1 or led == tried:
            continue
        tried = led
        beating, following, trumps = duties[leader, lead]
        winning = other & int(beating) if other & int(following) else other & int(trumps)
        replies = winning or other & int(following) or other
        floor, worst, answered = max(low, best), FAR, -1
        for reply in range(8):
            card = int(faces[1 - leader, reply])
            if not replies >> reply & 1 or card == answered:
                continue
            answered = card
            gain = int(led % 8 >= TEN) + int(card % 8 >= TEN)
            mine, theirs, ceiling = own ^ (1 << lead), other ^ (1 << reply), min(high, worst)
            if last:
                value = -(gain + bonus) if winning else gain + bonus
            elif winning:
                value = -gain - _search(
                    faces, duties, memo, stamp, bonus, 1 - leader, theirs, mine, -gain - ceiling, -gain - floor
                )
            else:
                value = gain + _search(
                    faces, duties, memo, stamp, bonus, leader, mine, theirs, floor - gain, ceiling - gain
                )
            worst = min(worst, value)
            if worst <= floor:
                break
        best = max(best, worst)
        if best >= high:
            break
    if best > low:
        entry[LEAST] = best
    if best < high:
        entry[MOST] = best
    return best


@njit
def _solve(faces: Array, duties: Array, bonus: Array) -> Array:
    memo = np.full((1 << 17, 3), -1, np.int32)
    values = np.zeros(len(faces), np.int64)
    first, whole = np.int64(0), np.int64(255)  # Numba would compile the search again for literals
    for deal in range(len(faces)):
        low, high, guess = -FAR, FAR, 0
        while low < high:
            bound = max(guess, low + 1)
            guess = _search(
                faces[deal], duties[deal], memo, deal, int(bonus[deal]), first, whole, whole, bound - 1, bound
            )
            low, high = (guess, high) if guess >= bound else (low, guess)
        values[deal] = 10 * guess
    return values


def solve(hands: Array, last_trick_scores: Array) -> Array:
    """The lead still to come for the first of two full hands, which is to lead."""
    faces = cards_in(hands.ravel()).reshape(-1, 2, 8) // 2
    led, reply = faces[:, :, :, None], faces[:, ::-1, None, :]
    following = led // 8 == reply // 8
    duties = np.stack([following & (reply > led), following, np.broadcast_to(reply < 8, following.shape)], axis=3)
    return _solve(faces, duties @ (1 << np.arange(8)), last_trick_scores.astype(np.int64))


def endgames(batch: Batch) -> Array:
    return solve(batch.hands, ~batch.early_bonus)
