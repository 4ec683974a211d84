"""The review of one of the visitor's matches: what matters most in it, its deals on the table, and another try.

`review/ID` is of every finished deal, and `review/ID/N` of deal N alone. Either may go on with `/at/DEAL/MOVE`, for the
table before that move. `try/ID/DEAL/MOVE` plays on from there against the bot. Only N counts from 1.
"""

from __future__ import annotations

import asyncio
import re

from msgspec import Struct

from bezique_rules.records.record import Record

from ....coach.lines import BEST, PLAYED
from ....coach.practice.retry import try_again
from ....coach.review.deal import check_reviewable
from ....coach.review.match import MatchReview
from ....errors import UserError
from ....event_loop import until_one_ends
from ....i18n.game import player_names
from ....presenter.key import Key
from ....presenter.review.overview import OverviewPresenter
from ....presenter.review.shown import Overview, Step
from ....presenter.review.stepping import SteppingPresenter
from ....store.house.seats import device_seats
from ....store.matches.asked import Asked, reviewable_deals
from ....table.seat import Seat
from ..screen import Screen, SeatScreen
from ..tab import PageTab

_REVIEW = re.compile(r"(?P<base>(?P<match>\w+)(?:/(?P<alone>\d{1,4}))?)(?:/at/(?P<deal>\d{1,4})/(?P<move>\d{1,4}))?")
_TRY = re.compile(r"(?P<match>\w+)/(?P<deal>\d{1,4})/(?P<move>\d{1,4})")
RESTING = 1.0
"""Seconds after a step until the place names it. Safari limits how often a page may change its history."""


class OtherPlayer(Struct, tag="other_player"):
    pass


class Walk(Struct, tag="step"):
    forward: bool


class ToError(Struct, tag="error"):
    forward: bool


class ToMove(Struct, tag="move"):
    index: int


class PlayOut(Struct, tag="line"):
    line: Key


class NextSight(Struct, tag="sight"):
    pass


class NextDeal(Struct, tag="deal"):
    pass


class TryAgain(Struct, tag="try"):
    pass


Choices = OtherPlayer | Walk | ToError | ToMove | PlayOut | NextSight | NextDeal | TryAgain


class DealLink(Struct, frozen=True):
    deal: int
    title: str
    scores: str


class OverviewPage(Struct, frozen=True, tag="overview"):
    place: Key
    """To which `/at/DEAL/MOVE` is added."""
    overview: Overview
    deals_title: str
    deals: tuple[DealLink, ...]
    other_player: str


class StepLabels(Struct, frozen=True):
    back: str
    forward: str
    previous_error: str
    next_error: str
    best_line: str
    played_line: str
    hands: str
    try_again: str
    next_deal: str


class StepPage(Struct, frozen=True, tag="step"):
    step: Step
    labels: StepLabels


class ReviewScreen(Screen):
    script = "review"
    choices = Choices
    _overview: OverviewPresenter

    def __init__(self, tab: PageTab) -> None:
        super().__init__(tab)
        self._base = ""
        self._stepping: SteppingPresenter | None = None
        self._reopened, self._stepped = asyncio.Event(), asyncio.Event()

    def open(self, words: list[str]) -> None:
        tab, place = self.tab, _parsed(self.tab, _REVIEW, words)
        alone = place["alone"] is not None
        first = int(place["alone"]) - 1 if alone else 0
        record, seat = _reviewable(tab, place["match"], first if alone else None)
        if place["base"] != self._base:
            review = MatchReview(tab.database, record, first, alone=alone, judge=tab.house.judge)
            self._base, self._overview = place["base"], OverviewPresenter(review, seat, tab.changed)
        review, self._stepping = self._overview.review, None
        if place["deal"] is not None:
            number = first if alone else _deal_of(tab, review.record, int(place["deal"]))
            self._stepping = SteppingPresenter(review, self._overview.seat, number, int(place["move"]), tab.changed)
        self._reopened.set()

    async def run(self) -> None:
        while True:
            self._reopened.clear()
            jobs = [self._stepping.run, self._follow_steps] if self._stepping else []
            await until_one_ends(self._analyse, self._until_reopened, *jobs)

    async def _analyse(self) -> None:
        await self._overview.run()
        await self._until_reopened()

    async def _until_reopened(self) -> None:
        await self._reopened.wait()

    async def _follow_steps(self) -> None:
        while True:
            await self._stepped.wait()
            await asyncio.sleep(RESTING)
            self._stepped.clear()
            self._name_step()

    def _name_step(self) -> None:
        """So that a reload, or the way back from another try, comes to the same move."""
        if self._stepping and (self.tab.place or "").startswith(at := f"review/{self._base}/at/"):
            self.tab.rename_place(at + "/".join(map(str, self._stepping.at)))

    def title(self) -> str:
        return self.tab.tr("Review")

    def shown(self) -> OverviewPage | StepPage:
        tr, review = self.tab.tr, self._overview.review
        if self._stepping:
            labels = StepLabels(
                back=tr("Previous move"),
                forward=tr("Next move"),
                previous_error=tr("Previous error"),
                next_error=tr("Next error"),
                best_line=tr(BEST),
                played_line=tr(PLAYED),
                hands=tr("Change view"),
                try_again=tr("Try it yourself"),
                next_deal=tr("Next deal"),
            )
            return StepPage(self._stepping.shown(tr), labels)
        seat, deals = self._overview.seat, []
        for deal in review.deals:
            scores = review.record.deals[deal.number].scores
            title = tr("Deal {number}", number=deal.number + 1)
            deals.append(DealLink(deal.number, title, f"{scores[seat]}–{scores[1 - seat]}"))
        return OverviewPage(
            place=f"review/{self._base}",
            overview=self._overview.shown(tr),
            deals_title=tr("Move by move"),
            deals=tuple(deals),
            other_player=tr("Show how {name} played", name=player_names(tr, review.record)[1 - seat]),
        )

    async def choose(self, choice: Choices) -> None:
        if (stepping := self._stepping) is None:
            if isinstance(choice, OtherPlayer):
                self._overview.other_player()
            return
        match choice:
            case Walk(forward):
                stepping.step(1 if forward else -1)
            case ToError(forward):
                stepping.to_error(1 if forward else -1)
            case ToMove(index):
                stepping.go_to(index)
            case PlayOut(line):
                stepping.play_out(line)
            case NextSight():
                stepping.next_sight()
            case NextDeal():
                stepping.next_deal()
            case TryAgain() if stepping.shown(self.tab.tr).ways.try_again:
                self._name_step()
                self.tab.go("/".join(["try", self._overview.review.record.id, *map(str, stepping.at)]))
        self._stepped.set()


class TryScreen(SeatScreen):
    def open(self, words: list[str]) -> None:
        place = _parsed(self.tab, _TRY, words)
        self._deal, self._move = int(place["deal"]), int(place["move"])
        self._record, _seat = _reviewable(self.tab, place["match"], self._deal)
        if self._move >= len(self._record.transcripts[self._deal].moves):
            raise _no_such_page(self.tab)

    async def seat(self) -> Seat:
        return try_again(self.tab.tr, self._record, self._deal, self._move)


def _reviewable(tab: PageTab, match_id: str, deal: int | None) -> tuple[Record, int]:
    """For that deal, or for all that are finished."""
    record, seat = tab.match(match_id)
    check_reviewable(record)
    wanted = range(len(record.deals)) if deal is None else [_deal_of(tab, record, deal)]
    seats = device_seats(tab.database, record.id)
    if not set(reviewable_deals(record, seats.asked if seats else Asked())).issuperset(wanted):
        raise UserError(tab.tr("This match is played without hints, so its review opens when it is over."))
    return record, seat


def _parsed(tab: PageTab, pattern: re.Pattern[str], words: list[str]) -> re.Match[str]:
    if place := pattern.fullmatch("/".join(words)):
        return place
    raise _no_such_page(tab)


def _deal_of(tab: PageTab, record: Record, number: int) -> int:
    """Only a finished one."""
    if number not in range(len(record.deals)):
        raise _no_such_page(tab)
    return number


def _no_such_page(tab: PageTab) -> UserError:
    return UserError(tab.tr("There is no such page."))
