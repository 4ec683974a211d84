"""Many deals of a long game played in step, with both hands and the stock. It runs on NumPy or on Torch."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from bezique_rules import Rank
from bezique_rules.bots.long_games.positions import Positions, Stage, ready
from bezique_rules.bots.long_games.tables import FACES, FAMILIES, NO_TRUMP, Array, State, Tables
from bezique_rules.melds import Family, Kind
from bezique_rules.settlement import Settlement, settle

USED_FIRST, FRESH_FIRST = WAYS = range(2)
"""The two ways in which the cards of a declaration are picked."""


@dataclass(frozen=True)
class Moves:
    """Every move on offer in every deal."""

    deals: Array
    columns: Array
    """A number below `width`, which no other move in its deal has."""
    width: int
    after: Positions
    scored: Array
    """By pattern: the points that the move scores."""
    kinds: Array
    """A one for the kind that the move declares, if any."""


def best_moves(moves: Moves, worths: Array, count: int) -> Array:
    """For each of so many deals, the number of its move with the highest worth."""
    xp = moves.after.tables.xp
    table = xp.full((count, moves.width), -xp.inf, dtype=worths.dtype)
    table[moves.deals, moves.columns] = worths
    numbers = xp.zeros_like(table, dtype=xp.int64)
    numbers[moves.deals, moves.columns] = xp.arange(len(worths))
    return numbers[xp.arange(count), table.argmax(1)]


class Deals:
    """Arrays are by deal and seat. Seat 0 leads to the first trick."""

    def __init__(self, tables: Tables, packs: Array) -> None:
        """Each pack is faces: seat 0's hand, seat 1's, and the stock from the top."""
        xp, count, size = tables.xp, len(packs), tables.spec.hand_size
        self.tables, self.tricks, self.stage = tables, 0, Stage.TO_LEAD
        self.rows = xp.arange(count)
        self.stock = packs[:, 2 * size :]
        self.in_stock = tables.one_face[self.stock].sum(1)
        dealt = packs[:, : 2 * size].reshape(count, 2, size)
        self.hands = tables.one_state[tables.fresh_state[dealt]].sum(2)
        self.opened = xp.zeros_like(self.hands @ tables.remembers)
        self.brisques = xp.zeros_like(self.hands[:, :, 0])
        self.turn, self.led = xp.zeros_like(self.rows), xp.zeros_like(self.rows)
        self.trump = xp.full_like(self.rows, NO_TRUMP)
        self.carte_blanche = ~_is_court(dealt).any(2)
        self.shown = self.hands * self.carte_blanche[:, :, None]
        self.scores = xp.where(self.carte_blanche, self.brisques + tables.spec.points[Kind.CARTE_BLANCHE], 0)

    @property
    def over(self) -> bool:
        return self.tricks == self.tables.spec.tricks

    def settlements(self) -> list[Settlement]:
        """Once they are over."""
        ends = zip(self.scores.tolist(), self.brisques.tolist(), strict=True)
        return [settle(self.tables.spec, tuple(map(int, scores)), tuple(map(int, taken))) for scores, taken in ends]

    def positions(self) -> Positions:
        """As the seat to move knows them."""
        own, other = (self.rows, self.turn), (self.rows, 1 - self.turn)
        hidden = (self.hands[other] - self.shown[other]) @ self.tables.faces_of_states
        return Positions(
            tables=self.tables,
            tricks=self.tricks,
            stage=self.stage,
            hand=self.hands[own],
            shown=self.shown[own],
            known=self.shown[other],
            unseen=hidden + self.in_stock,
            opened=self.opened[own],
            other_opened=self.opened[other],
            score=self.scores[own],
            other_score=self.scores[other],
            brisques=self.brisques[own],
            other_brisques=self.brisques[other],
            trump=self.trump,
            led=self.led,
            leads=self.tables.xp.full_like(self.rows, self.stage is not Stage.LED, dtype=self.tables.xp.bool),
        )

    def moves(self) -> Moves:
        return _declarations(self.positions()) if self.stage is Stage.TAKEN else _plays(self.positions())

    def make(self, after: Positions) -> None:
        """Make a move in each deal, given as the position after it."""
        own, other = (self.rows, self.turn), (self.rows, 1 - self.turn)
        self.hands[own], self.shown[own], self.opened[own] = after.hand, after.shown, after.opened
        self.scores[own], self.scores[other] = after.score, after.other_score
        self.brisques[own], self.brisques[other] = after.brisques, after.other_brisques
        self.tricks, self.stage, self.trump, self.led = after.tricks, after.stage, after.trump, after.led
        if after.stage is Stage.LED:
            self.turn = 1 - self.turn
        elif after.stage is Stage.TAKEN:
            self.turn = self.tables.xp.where(after.leads, self.turn, 1 - self.turn)
            if self.tricks > self.tables.spec.stock_tricks:
                self.stage = Stage.TO_LEAD
        else:
            self._draw()

    def _draw(self) -> None:
        tables = self.tables
        for place, seat in enumerate((self.turn, 1 - self.turn), start=2 * self.tricks - 2):
            face = self.stock[:, place]
            card = tables.one_state[tables.fresh_state[face]]
            still_blank = self.carte_blanche[self.rows, seat] & ~_is_court(face)
            self.in_stock -= tables.one_face[face]
            self.hands[self.rows, seat] += card
            self.carte_blanche[self.rows, seat] = still_blank
            self.shown[self.rows, seat] += card * still_blank[:, None]
            self.scores[self.rows, seat] += tables.xp.where(still_blank, tables.spec.points[Kind.CARTE_BLANCHE], 0)
        if self.tricks == tables.spec.stock_tricks:
            self.shown[:] = self.hands  # each can now deduce the other's hand
        self.stage = Stage.TO_LEAD


class SameDraws(Deals):
    """For comparing play: a seat draws the same card whoever won the trick, so that more of the luck cancels."""

    def _draw(self) -> None:
        pair = self.stock[:, 2 * self.tricks - 2 : 2 * self.tricks]
        pair[:] = np.where(self.turn[:, None] == 0, pair, pair[:, ::-1])
        super()._draw()


def _is_court(faces: Array) -> Array:
    rank = faces % len(Rank)
    return (rank >= int(Rank.JACK)) & (rank <= int(Rank.KING))


def _plays(positions: Positions) -> Moves:
    tables, xp = positions.tables, positions.tables.xp
    legal = positions.hand > 0
    if positions.stage is Stage.LED and positions.tricks >= tables.spec.stock_tricks:
        suits = tables.face // len(Rank)
        following = legal & (suits == (positions.led // len(Rank))[:, None])
        beating = following & tables.beats[positions.trump, positions.led][:, tables.face]
        trumps = legal & (suits == positions.trump[:, None])
        for duty in (trumps, following, beating):
            legal = xp.where(duty.any(1)[:, None], duty, legal)
    deals, states = xp.argwhere(legal).T
    after = positions.take(deals).after_playing(states)
    scored, kinds = xp.zeros_like(after.opened), tables.kind[after.trump, tables.passing]
    return Moves(deals, states, len(tables.states), after, scored, kinds)


def _declarations(positions: Positions) -> Moves:
    """Each pattern that is ready, picked in both ways, and passing."""
    tables, xp = positions.tables, positions.tables.xp
    is_ready = ready(tables, positions.hand, positions.opened, positions.trump)
    offers = xp.concatenate(
        [xp.stack([is_ready, is_ready], axis=2).reshape(len(is_ready), -1), positions.leads[:, None]], axis=1
    )
    deals, columns = xp.argwhere(offers).T
    patterns, ways, before = columns // len(WAYS), columns % len(WAYS), positions.take(deals)
    cards = _cards_for(before, patterns, ways)

    if Kind.FOUR_TRUMP_ACES in tables.kinds:
        # Four trumps of a rank are never an ordinary four.
        trumps = xp.where(tables.face // len(Rank) == before.trump[:, None], cards, 0).sum(1)
        (legal,) = xp.argwhere(~_picking(tables).is_ordinary_four[patterns] | (trumps < 4)).T
        deals, columns, patterns, cards, before = (
            deals[legal],
            columns[legal],
            patterns[legal],
            cards[legal],
            before.take(legal),
        )
    after = before.after_declaring(patterns, cards)
    scored, kinds = tables.scored(before.trump, patterns), tables.kind[before.trump, patterns]
    return Moves(deals, columns, offers.shape[1], after, scored, kinds)


@dataclass(frozen=True)
class _Picking:
    in_pattern: Array
    """By pattern and group."""
    is_ordinary_four: Array
    family: Array
    picked_before: Array
    """By state: for each family and way, the states of its group that it is picked before."""


def _cards_for(positions: Positions, patterns: Array, ways: Array) -> Array:
    tables, xp, picking = positions.tables, positions.tables.xp, _picking(positions.tables)
    groups = picking.in_pattern[patterns]
    may_serve = groups @ tables.fresh.T + (groups * positions.opened[:, tables.pattern_of_group]) @ tables.used.T
    need = (groups * tables.need) @ (tables.fresh + tables.used).T
    usable = positions.hand * may_serve
    earlier = (usable @ picking.picked_before).reshape(len(usable), len(FAMILIES), len(WAYS), -1)
    rows = xp.arange(len(usable))
    return xp.minimum(usable, (need - earlier[rows, picking.family[patterns], ways]).clip(0))


@cache
def _picking(tables: Tables) -> _Picking:
    def group(state: State, family: Family) -> int:
        return FACES[state.face].rank if family is Family.FOUR else state.face

    def turn(state: State, family: Family, way: int) -> tuple[int, bool, State]:
        """Either way, cards that the other has seen go before hidden ones."""
        height = state.height(family)
        return -height if way == USED_FIRST else height, not any(state.heights), state

    picked_before = np.zeros((len(tables.states), len(FAMILIES), len(WAYS), len(tables.states)), np.float32)
    for number, family in enumerate(FAMILIES):
        groups = np.array([group(state, family) for state in tables.states])
        for way in WAYS:
            order = sorted(tables.states, key=lambda state: turn(state, family, way))
            places = np.array([order.index(state) for state in tables.states])
            picked_before[:, number, way] = (groups[:, None] == groups) & (places[:, None] < places)

    def array(values: Array) -> Array:
        return tables.xp.asarray(np.array(values))

    kinds = [pattern.kind for pattern in tables.patterns]
    return _Picking(
        in_pattern=tables.one_pattern @ tables.groups_of_patterns.T,
        is_ordinary_four=array([*(kind.family is Family.FOUR and kind.height == 1 for kind in kinds), False]),
        family=array([*(FAMILIES.index(kind.family) for kind in kinds), 0]),
        picked_before=array(picked_before.reshape(len(tables.states), -1)),
    )
