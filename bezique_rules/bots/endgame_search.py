"""Whether a player can force a goal in the endgame, by trying whole tricks.

Only the order of the cards in a suit matters, so many positions are one: ranks that nobody holds are closed up, a
player's neighbouring cards are alike, and so are the plain suits.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..cards import Card, Rank, Suit


class TooHard(Exception):
    """The search has done all the work that it was allowed."""


class SearchGoal(NamedTuple):
    """Bit n is set if taking n more brisques will do: with the last trick won, and with it lost."""

    if_won: int
    if_lost: int


class _Run(NamedTuple):
    """Cards of one suit that are as good as each other."""

    own: int
    other: int
    brisque: int

    def held(self, own: bool) -> int:
        return self.own if own else self.other


_Layout = tuple[_Run, ...]
"""A suit, from its highest cards down."""


class _Card(NamedTuple):
    """A card played by itself from a suit."""

    suit_after: int
    brisque: int


class _Reply(NamedTuple):
    """A card that follows suit."""

    suit_after: int
    brisques: int
    wins: bool


class _Lead(NamedTuple):
    card: _Card
    replies: list[_Reply]
    """Empty if the other is void."""


def _closed_up(runs: Sequence[_Run]) -> _Layout:
    layout: list[_Run] = []
    for run in runs:
        if not run.own and not run.other:
            continue
        above = layout[-1] if layout else None
        if above and above.brisque == run.brisque and (above.own == run.own == 0 or above.other == run.other == 0):
            layout[-1] = _Run(above.own + run.own, above.other + run.other, run.brisque)
        else:
            layout.append(run)
    return tuple(layout)


def _less(runs: Sequence[_Run], place: int, own: bool) -> list[_Run]:
    run = runs[place]
    fewer = run._replace(own=run.own - 1) if own else run._replace(other=run.other - 1)
    return [*runs[:place], fewer, *runs[place + 1 :]]


class Search:
    """A suit is the number of its layout. A position is four suits: trumps, and then the plain ones, sorted.

    With no trumps there are five, of which the first is empty.
    """

    def __init__(self, trump: Suit | None, brisques_matter: bool, work: float) -> None:
        self._trump, self._brisques_matter, self._work = trump, brisques_matter, work
        self._layouts: list[_Layout] = []
        self._numbers: dict[_Layout, int] = {}
        self._leads: dict[tuple[int, bool], list[_Lead]] = {}
        self._answers: dict[tuple[int, ...], bool] = {}

    def reaches(
        self, goal: SearchGoal, own: Sequence[Card], other: Sequence[Card], trick: Sequence[Card], won: bool
    ) -> bool:
        """From these hands, just after that trick was won or lost."""
        own_faces, other_faces = (Counter((card.suit, card.rank) for card in hand) for hand in (own, other))

        def number(suit: Suit | None) -> int:
            if suit is None:
                return self._number([])
            ranks = sorted(Rank, reverse=True)
            return self._number([_Run(own_faces[suit, it], other_faces[suit, it], self._brisque(it)) for it in ranks])

        suits = [number(self._trump), *(number(suit) for suit in Suit if suit is not self._trump)]
        taken = sum(self._brisque(card.rank) for card in trick) if won else 0
        left = sum(self._brisque(card.rank) for card in (*own, *other))
        return self._reaches(suits, won, goal.if_won >> taken, goal.if_lost >> taken, left, len(own))

    def _brisque(self, rank: Rank) -> int:
        return 1 if self._brisques_matter and rank >= Rank.TEN else 0

    def _number(self, runs: Sequence[_Run]) -> int:
        layout = _closed_up(runs)
        if layout not in self._numbers:
            self._numbers[layout] = len(self._layouts)
            self._layouts.append(layout)
        return self._numbers[layout]

    def _reaches(self, suits: list[int], own: bool, if_won: int, if_lost: int, brisques: int, tricks: int) -> bool:
        """`own` says who has won the last trick so far, and leads."""
        self._work -= 1
        if self._work < 0:
            raise TooHard
        if not tricks:
            return bool((if_won if own else if_lost) & 1)
        anything = (2 << brisques) - 1
        if_won, if_lost = if_won & anything, if_lost & anything
        if if_won == if_lost and if_won in (0, anything):
            return bool(if_won)
        key = (own, if_won, if_lost, suits[0], *sorted(suits[1:]))
        answer = self._answers.get(key)
        if answer is None:
            answer = not own
            for endings in self._tricks(suits, own):
                for after, taken, leader_wins in endings:
                    won = leader_wins is own
                    shift = taken if won else 0
                    if (
                        self._reaches(after, won, if_won >> shift, if_lost >> shift, brisques - taken, tricks - 1)
                        != own
                    ):
                        break
                else:
                    answer = own  # this lead does for the leader, whatever the reply
                    break
            self._answers[key] = answer
        return answer

    def _tricks(self, suits: list[int], own: bool) -> Iterator[Iterator[tuple[list[int], int, bool]]]:
        """For each lead, its legal replies: the suits after the trick, its brisques, and whether the leader wins."""
        for place in reversed(range(len(suits))):
            for lead in self._leads_from(suits[place], own):
                yield self._replies(suits, own, place, lead)

    def _replies(self, suits: list[int], own: bool, place: int, lead: _Lead) -> Iterator[tuple[list[int], int, bool]]:
        for reply in lead.replies:
            after = suits.copy()
            after[place] = reply.suit_after
            yield after, reply.brisques, not reply.wins
        if lead.replies:
            return
        must_trump = bool(self._leads_from(suits[0], not own))
        for thrown in (0,) if must_trump else range(1, len(suits)):
            for card, _ in reversed(self._leads_from(suits[thrown], not own)):
                after = suits.copy()
                after[place], after[thrown] = lead.card.suit_after, card.suit_after
                yield after, lead.card.brisque + card.brisque, not must_trump

    def _leads_from(self, suit: int, own: bool) -> list[_Lead]:
        """The highest first."""
        leads = self._leads.get((suit, own))
        if leads is None:
            layout = self._layouts[suit]
            leads = [self._lead(layout, place, own) for place, run in enumerate(layout) if run.held(own)]
            self._leads[suit, own] = leads
        return leads

    def _lead(self, layout: _Layout, led: int, own: bool) -> _Lead:
        rest, brisque = _less(layout, led, own), layout[led].brisque
        following = [place for place, run in enumerate(layout) if run.held(not own)]
        beating = [place for place in following if place < led]
        replies = [
            _Reply(self._number(_less(rest, place, not own)), brisque + layout[place].brisque, wins=place < led)
            for place in reversed(beating or following)
        ]
        return _Lead(_Card(self._number(rest), brisque), replies)
