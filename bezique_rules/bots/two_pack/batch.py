"""Many deals played in step through the tricks of the stock, for search and for training."""

from __future__ import annotations

from dataclasses import dataclass, fields, replace

import numpy as np

from ...cards import Rank
from ...games import TWO_PACK
from ...melds import Kind
from .masks import BEATEN_BY, BIT, BRISQUE, NONE, RANK, SUIT, Array, cards_in, masks_of
from .prospects import BARS, GRADE, GRADES, GROUP_OF, KINDS, NEED, NO_GROUP, PATTERN_OF, POINTS, ready

SEVEN = KINDS.index(Kind.SEVEN)
EXCHANGE = len(KINDS)
PASS = EXCHANGE + 1
"""The choices after a trick are the declarations, then these two."""
NEVER = -100
TRUMP_SEVENS = masks_of(np.flatnonzero((SUIT == 0) & (RANK == Rank.SEVEN)))
_NEED_BY_GROUP = np.pad(NEED, (0, 1))
"""None are needed of `NO_GROUP`."""


@dataclass(slots=True)
class Batch:
    """A row for each deal. In a pair of columns, the player to move comes first."""

    tricks: int
    led: Array | None
    trump: Array
    seven_exchange: Array
    several_melds: Array
    early_bonus: Array
    played_seven: Array
    hands: Array
    stock: Array
    """All 48 places, drawn or not; the last holds the turn-up."""
    face_down: Array
    shown: Array
    barred: Array
    """For each grade of declaration, the cards that may no longer serve in it."""
    sign: Array
    """1 where seat 0 is to move, and -1 where seat 1 is."""
    lead: Array
    """Seat 0's points less seat 1's."""
    melded: Array
    """The points that the two have declared since the batch was made."""
    played: Array
    passed: Array
    """The last trick that each player won without declaring."""
    ducked: Array
    """By suit, the last trick in which each player let a led brisque go."""

    @classmethod
    def dealt(
        cls, cards: Array, trump: Array, seven_exchange: Array, several_melds: Array, early_bonus: Array
    ) -> Batch:
        """Rows of seat 0's hand, seat 1's, the stock and the turn-up. Seat 0 leads."""
        count = len(cards)
        return cls(
            tricks=0,
            led=None,
            trump=trump,
            seven_exchange=seven_exchange,
            several_melds=several_melds,
            early_bonus=early_bonus,
            played_seven=np.zeros(count, np.bool_),
            hands=masks_of(cards[:, :16].reshape(count, 2, 8)),
            stock=cards[:, 16:].astype(np.int8),
            face_down=masks_of(cards[:, 16:-1]),
            shown=np.zeros(count, np.uint64),
            barred=np.zeros((count, len(GRADES)), np.uint64),
            sign=np.ones(count, np.int64),
            lead=np.zeros(count, np.int64),
            melded=np.zeros(count, np.int64),
            played=np.zeros((count, 2), np.uint64),
            passed=np.zeros((count, 2), np.int8),
            ducked=np.full((count, 2, 4), NEVER, np.int8),
        )

    def __len__(self) -> int:
        return len(self.hands)

    def take(self, rows: Array) -> Batch:
        """A copy of those rows."""
        values = {field.name: getattr(self, field.name) for field in fields(self)}
        return replace(self, **{name: it[rows] for name, it in values.items() if isinstance(it, np.ndarray)})  # type: ignore[arg-type]

    def scoring_sevens(self) -> Array:
        """The trump sevens that score when they are played."""
        return np.where(self.played_seven, TRUMP_SEVENS & ~self.barred[:, GRADE[SEVEN]], NONE)

    def score_sevens(self, rows: Array) -> None:
        """For the player to move, who plays one in those rows."""
        self.lead[rows] += self.sign[rows] * POINTS[SEVEN]
        self.melded[rows] += POINTS[SEVEN]

    def play(self, cards: Array) -> None:
        if self.played_seven.any():
            self.score_sevens(np.flatnonzero(BIT[cards] & self.scoring_sevens()))
        self.hands[:, 0] ^= BIT[cards]
        self.played[:, 0] |= BIT[cards]
        led = self.led
        if led is None:
            self.led = cards
            self.hand_over(slice(None))
            return
        self.led = None
        self.tricks += 1
        lost = (BEATEN_BY[led] & BIT[cards]) == 0
        ducking = np.flatnonzero(lost & (BRISQUE[led] == 1))
        self.ducked[ducking, 0, SUIT[led[ducking]]] = self.tricks
        self.hand_over(np.flatnonzero(lost))
        bonus = np.where(self.early_bonus, TWO_PACK.last_trick_points, 0) if self.tricks == TWO_PACK.stock_tricks else 0
        self.lead += self.sign * ((BRISQUE[led] + BRISQUE[cards]) * TWO_PACK.brisque_points + bonus)

    def hand_over(self, rows: Array | slice) -> None:
        for pair in (self.hands, self.played, self.passed, self.ducked):
            pair[rows] = pair[rows, ::-1]
        self.sign[rows] *= -1

    def offers(self) -> Array:
        """Which choices the winner of the trick has, if it has yet to declare."""
        melds = ready(self.hands[:, 0], self.trump, self.barred)
        exchange = melds[:, SEVEN] & self.seven_exchange & (RANK[self.stock[:, -1]] != Rank.SEVEN)
        return np.column_stack([melds, exchange, np.ones(len(self), np.bool_)])

    def cards_for(self, rows: Array, choices: Array) -> Array:
        """The copies to declare: those that have served already, so that the others stay fresh and hidden."""
        pattern = np.where(choices == EXCHANGE, SEVEN, choices)[:, None]
        cards = cards_in(self.hands[rows, 0])
        bit, barred = BIT[cards], self.barred[rows]
        group = GROUP_OF[self.trump[rows, None], cards, GRADE[pattern]]
        belongs = np.append(PATTERN_OF, -1)[group] == pattern
        may_serve = bit & np.take_along_axis(barred, GRADE[pattern], 1) == 0
        group = np.where(belongs & may_serve, group, NO_GROUP)

        served_in_family = np.bitwise_or.reduce(np.where(BARS[pattern[:, 0]], barred, NONE), axis=1)
        has_served, is_shown = bit & served_in_family[:, None] != 0, bit & self.shown[rows, None] != 0
        liking = np.where(has_served, 128, 0) + np.where(is_shown, 64, 0) + cards
        same_group = group[:, :, None] == group[:, None, :]
        better_liked = (same_group & (liking[:, :, None] < liking[:, None, :])).sum(axis=2)
        chosen = better_liked < _NEED_BY_GROUP[group]
        return np.asarray(np.where(chosen, bit, NONE).sum(axis=1, dtype=np.uint64))

    def declare(self, rows: Array, choices: Array, cards: Array) -> None:
        """Declare or exchange those cards in those rows."""
        swap = choices == EXCHANGE
        points = POINTS[np.where(swap, SEVEN, choices)]
        self.lead[rows] += self.sign[rows] * points
        self.melded[rows] += points
        self.barred[rows[~swap]] |= np.where(BARS[choices[~swap]], cards[~swap, None], NONE)
        self.shown[rows[~swap]] |= cards[~swap]
        if swap.any():
            rows, seven = rows[swap], cards[swap]
            taken = BIT[self.stock[rows, -1]]
            self.hands[rows, 0] ^= seven | taken
            self.shown[rows] |= taken
            self.stock[rows, -1] = cards_in(seven)[:, 0]

    def draw(self) -> None:
        drawn = BIT[self.next_cards()]
        self.hands |= drawn
        self.face_down &= ~(drawn[:, 0] | drawn[:, 1])

    def next_cards(self) -> Array:
        """What the winner and the loser of the trick are about to draw."""
        return self.stock[:, 2 * self.tricks - 2 : 2 * self.tricks]
