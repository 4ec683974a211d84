"""The lessons, and practice from the visitor's own mistakes with the chart of their progress."""

from __future__ import annotations

import re
from random import Random

from msgspec import Struct

from ....errors import UserError
from ....presenter.key import Key
from ....presenter.review.lessons import lesson_after, lesson_seat, lessons, marked_lessons, note_if_done
from ....presenter.review.practice import PracticePresenter, summary_of
from ....presenter.review.shown import Exercise, PracticeChoice, SetSummary
from ....table.seat import Seat
from ....table.updates import Update
from ..screen import Screen, SeatScreen
from ..tab import PageTab


class NextGame(Struct, tag="next_game"):
    pass


class NextLesson(Struct, frozen=True):
    heading: str
    lesson: Exercise
    start: str


class Learn(Struct, frozen=True):
    summary: SetSummary | None
    exercise: Key
    """The one that the summary is of."""
    next_lesson: NextLesson | None
    lessons_title: str
    lessons: tuple[Exercise, ...]
    practice: PracticeChoice
    looking: str
    """What an exercise says once it is tapped."""


class LearnScreen(Screen):
    script = "learn"
    choices = NextGame

    def __init__(self, tab: PageTab) -> None:
        super().__init__(tab)
        self._presenter = PracticePresenter(tab.database, tab.name, tab.changed, judge=tab.house.judge)
        self._finished = self._presenter.finished_set()
        self._lesson_done, tab.lesson_done = tab.lesson_done, ""

    async def run(self) -> None:
        await self._presenter.load()

    async def leave(self) -> None:
        self._presenter.forget_finished_set()

    def title(self) -> str:
        return self.tab.tr("Learn")

    def shown(self) -> Learn:
        tab, tr, finished = self.tab, self.tab.tr, self._finished
        following = lesson_after(tr, self._lesson_done)
        return Learn(
            summary=summary_of(tr, finished) if finished else None,
            exercise=finished.exercise if finished else "",
            next_lesson=NextLesson(tr("Lesson done"), following, tr("Next lesson: {title}", title=following.title))
            if following
            else None,
            lessons_title=tr("Lessons"),
            lessons=marked_lessons(tr, tab.database, tab.name),
            practice=self._presenter.shown(tr),
            looking=tr("Looking for a position…"),
        )

    async def choose(self, choice: NextGame) -> None:
        self._presenter.next_game()


class LessonScreen(SeatScreen):
    """At `lesson/KEY`, and then `lesson/KEY/STEPS`, so that it goes on from there after a reload or a restart."""

    def open(self, words: list[str]) -> None:
        steps = words.pop() if words and re.fullmatch("[0-9]{1,3}", words[-1]) else "0"
        self._key, self._done = _one_of(self.tab, lessons(self.tab.tr), words), int(steps)
        self._place = self.tab.place

    async def seat(self) -> Seat:
        self._seat = lesson_seat(self.tab.tr, self.tab.name, self._key, on_page=True)
        self._seat.skip(self._done)
        return self._seat

    def confirm(self, update: Update) -> None:
        place = f"lesson/{self._key}/{self._seat.done}"
        has_left = self.tab.place != self._place
        note_if_done(self.tab.database, self.tab.name, self._key, self._seat)
        if self._seat.done and place != self._place and not has_left:
            self._place = place
            self.tab.rename_place(place)

    def ended(self) -> None:
        if self._seat.finished:
            note_if_done(self.tab.database, self.tab.name, self._key, self._seat)
            self.tab.lesson_done = self._key
        super().ended()


class PracticeScreen(SeatScreen):
    """At `practice/KEY`. A set that is under way goes on after a reload or a restart."""

    def open(self, words: list[str]) -> None:
        self._presenter = PracticePresenter(self.tab.database, self.tab.name, judge=self.tab.house.judge)
        self._key = _one_of(self.tab, self._presenter.shown(self.tab.tr).exercises, words)
        if self._presenter.finished_set():  # the page was reloaded on its way to the summary
            self.tab.back()

    async def seat(self) -> Seat:
        return await self._presenter.start(self.tab.tr, self._key, Random())


def _one_of(tab: PageTab, offered: tuple[Exercise, ...], words: list[str]) -> str:
    if (key := "/".join(words)) not in (each.key for each in offered):
        raise UserError(tab.tr("There is no such page."))
    return key
