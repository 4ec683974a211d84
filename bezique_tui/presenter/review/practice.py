"""What to practise, how a set of positions went, and how the player's reviewed matches have gone."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import closing
from datetime import date
from functools import partial
from pathlib import Path
from random import Random

from ...coach.judge import JUDGE, Judge
from ...coach.practice.kept import KeptSet, kept_set
from ...coach.practice.mistakes import OwnMistake, due, own_mistakes
from ...coach.practice.puzzle import Puzzle, Theme
from ...coach.practice.schedule import is_solved, practice_day
from ...coach.practice.seat import PracticeSeat
from ...coach.practice.supply import EVERY_THEME, SET, Supply
from ...coach.review.own_matches import own_matches
from ...coach.review.progress import Progress, progress_by_game
from ...errors import UserError
from ...i18n import Translator
from ...store.coach.practice import MoveId, Schedule, forget_set, schedules
from ...store.database.connection import Database
from ...table.thinking import think
from .progress import progress_of
from .shown import Exercise, PracticeChoice, SetLine, SetSummary

MIXED = "mixed"
"""The exercise of the player's own mistakes, and then of every theme in turn."""
_THEMES = {theme.name.lower(): theme for theme in Theme}


class PracticePresenter:
    """Of the reviewed matches that bear that name. With `or_anyones`, a name that has none gets all that there are."""

    def __init__(
        self,
        database: Database,
        name: str,
        changed: Callable[[], object] = lambda: None,
        *,
        or_anyones: bool = False,
        judge: Judge = JUDGE,
        today: Callable[[], date] = practice_day,
    ) -> None:
        self._database, self._name, self._changed = database, name, changed
        self._or_anyones, self._judge, self._today = or_anyones, judge, today
        self._mistakes: list[OwnMistake] | None = None
        self._schedules: dict[MoveId, Schedule] = {}
        self._games: list[Progress] = []
        self._load_error, self._looking = "", 0

    async def load(self) -> None:
        """Call it on opening, and on coming back from a set. The matches are read only the first time."""
        try:
            if self._mistakes is None:
                read = partial(_read_matches, self._judge, self._database.home, self._name, self._or_anyones)
                self._mistakes, self._games = await think(read)
            self._schedules = schedules(self._database)
        except UserError as error:
            self._load_error = str(error)
        self._changed()

    def next_game(self) -> None:
        self._games = self._games[1:] + self._games[:1]
        self._changed()

    async def start(self, tr: Translator, key: str, rng: Random) -> PracticeSeat:
        """Today's unfinished set of that exercise or a new one, once its position is found."""
        self._looking += 1
        try:
            await self.load()
            kept = kept_set(self._database, self._name, self._today())
            if not kept or kept.exercise != key or len(kept.outcomes) >= SET:
                kept = KeptSet(key, self._today())
            theme, left = _THEMES.get(key), SET - len(kept.outcomes)
            own = [] if theme else [each for each in self._due() if each.move != kept.mistake]
            given = [*self._on_table(kept), *(each.puzzle(self._schedules.get(each.move)) for each in own[:left])]
            supply = Supply(self._judge, given, [theme] if theme else EVERY_THEME, rng, left)
            return PracticeSeat(tr, self._name, self._database, kept, await supply.next(), supply)
        finally:
            self._looking -= 1
            self._changed()

    def shown(self, tr: Translator) -> PracticeChoice:
        themes = (Exercise(key, tr(it.value.title), tr(it.value.explanation)) for key, it in _THEMES.items())
        nothing = "" if self._mistakes is None else tr("Review a match, and it is charted here, beside the bots.")
        return PracticeChoice(
            title=tr("Practice"),
            exercises=(self._mixed(tr), *themes),
            looking=tr("Looking for a position…") if self._looking else "",
            progress=progress_of(tr, self._games, self._load_error or nothing),
        )

    def finished_set(self) -> KeptSet | None:
        """One that was done to its end, until `forget_finished_set`."""
        kept = kept_set(self._database, self._name, self._today())
        return kept if kept and len(kept.outcomes) >= SET else None

    def forget_finished_set(self) -> None:
        if self.finished_set():
            forget_set(self._database, self._name)

    def _on_table(self, kept: KeptSet) -> list[Puzzle]:
        """The position at which the set was left, unless its match has been deleted."""
        own = (
            each.puzzle(self._schedules.get(each.move)) for each in self._mistakes or [] if each.move == kept.mistake
        )
        found = [puzzle for puzzle in (*own, kept.fresh and kept.fresh.puzzle()) if puzzle]
        if not found:
            kept.mistake, kept.fresh, kept.missed = None, None, ""
        return found

    def _due(self) -> list[OwnMistake]:
        return due(self._mistakes or [], self._schedules, self._today())

    def _mixed(self, tr: Translator) -> Exercise:
        title = tr("New positions of every kind")
        if count := len(self._due()):
            title = tr.plural(
                "{count} mistake of your own, then new positions",
                "{count} mistakes of your own, then new positions",
                count,
            )
        if not self._mistakes:
            told = tr(
                "Five positions where one move is clearly best. Review a match, and your own mistakes come first."
            )
            return Exercise(MIXED, title, told)
        practised = (self._schedules[each.move] for each in self._mistakes if each.move in self._schedules)
        told = tr(
            "A mistake comes back until you get it right three times running. Solved so far: {solved} of {count}.",
            solved=sum(map(is_solved, practised)),
            count=len(self._mistakes),
        )
        return Exercise(MIXED, title, told)


def summary_of(tr: Translator, kept: KeptSet) -> SetSummary | None:
    """Of a set that was done to its end."""
    if len(kept.outcomes) < SET:
        return None
    lines = tuple(
        SetLine(it.title, not it.missed, tr("the best was {move}", move=it.missed) if it.missed else tr("right"))
        for it in kept.outcomes
    )
    title = tr("{right} of {count} right at the first try", right=sum(line.right for line in lines), count=SET)
    return SetSummary(title, lines, tr("Five more"))


def _read_matches(judge: Judge, home: Path, name: str, or_anyones: bool) -> tuple[list[OwnMistake], list[Progress]]:
    """A hundred matches take a second, so this is done away from the event loop, on a connection of its own."""
    with closing(Database(home)) as database:
        matches = own_matches(database, name, or_anyones)
        return own_mistakes(judge, matches), progress_by_game(matches)
