"""Fetches the coach's hint, aids and warnings off the event loop, and puts them in the form that is shown.

The coach is loaded when it is first asked, so that the table opens sooner.
"""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from functools import partial

from bezique_rules import Move, View
from bezique_rules.perspective.copies import alike

from ...i18n import Translator
from ...store.database.connection import Database
from ...table.seat import Inbox
from ...table.thinking import is_slow, think
from ...table.updates import Update
from .shown import Aid, Doubt, Grade, Hint
from .state import Turn


class Coaching:
    """The player may have moved on by the time that an answer comes, so each is checked before it is used."""

    def __init__(self, changed: Callable[[], None]) -> None:
        self._changed = changed
        self._questions: Inbox[Callable[[], Awaitable[None]]] = Inbox()
        self._aid_wanted: tuple[Translator, View, str] | None = None
        self._aids_wanted: Inbox[tuple[Translator, View, str]] = Inbox()
        self.aid: Aid | None = None

    async def answer_questions(self) -> None:
        while True:
            await (await self._questions.get())()

    def fetch_hint(self, tr: Translator, turn: Turn) -> None:
        async def fetch() -> None:
            if turn.hint_wanted and not turn.hint:
                hint = await think(partial(hint_of, tr, turn.view))
                if turn.hint_wanted:
                    turn.hint = hint
                    self._changed()

        turn.hint_wanted = True
        self._questions.put(fetch)

    def weigh(self, tr: Translator, turn: Turn, move: Move, approved: Callable[[], None]) -> None:
        async def fetch() -> None:
            if turn.weighed != move:
                return
            warning = await think(partial(doubt_of, tr, turn.view, move))
            if turn.weighed == move and warning:
                turn.doubt = Doubt(str(move), warning)
                self._changed()
            elif turn.weighed == move:
                approved()

        turn.weighed = move
        self._questions.put(fetch)

    def want_aid(self, tr: Translator, view: View, name: str) -> None:
        if self.aid and self.aid.name != name:
            self.aid = None
        if (wanted := (tr, view, name)) != self._aid_wanted:
            self._aid_wanted = wanted
            if name != "none":
                self._aids_wanted.put(wanted)

    async def keep_aid_fresh(self) -> None:
        while True:
            wanted = await self._aids_wanted.latest()
            aid = await think(partial(aid_of, *wanted))
            if wanted == self._aid_wanted:
                self.aid = aid
                self._changed()


class JudgingAhead:
    """Has the match judged in the background, and shows nothing of it. With no database it does nothing."""

    def __init__(self, database: Database | None) -> None:
        self._database = database
        self._latest: Inbox[Update] = Inbox(size=1)
        self._seen = "", 0, 0

    def follow(self, update: Update) -> None:
        seen = update.record.id, len(update.record.deals), update.revision if is_slow() else 0
        if seen != self._seen and (update.record.deals or is_slow()):
            self._seen = seen
            self._latest.put(update)

    async def run(self) -> None:
        while True:
            update = await self._latest.get()
            if self._database:
                from ...coach.review.ahead import judge_ahead

                await judge_ahead(self._database, update.record, update.view.seat)


def doubt_of(tr: Translator, view: View, move: Move) -> str | None:
    from ...coach import advice

    return advice.doubt(tr, view, move)


def hint_of(tr: Translator, view: View) -> Hint:
    from ...coach import advice

    def on_offer(move: Move) -> str:
        return str(alike(view)[move] if view.declaring else move)

    def graded(move: Move, loss: int, reason: str) -> Grade:
        cost = f"−{loss}" if loss < 10_000 else f"−{loss // 1000}k"  # a card has room for five signs
        return Grade(str(move), cost if loss else tr("good"), not loss, reason)

    said = advice.hint(tr, view)
    grades = tuple(graded(move, each.loss, each.reason) for move, each in advice.grades(tr, view).items())
    return Hint(on_offer(said.move), on_offer(said.against) if said.against else None, said.why, grades)


def aid_of(tr: Translator, view: View, name: str) -> Aid:
    from ...coach import aids

    if name == "unseen":
        return Aid(name, tr("Unseen"), (), tuple((line,) for line in aids.unseen_lines(tr, view)))
    rows = tuple((row.name, row.points, row.lacking, row.chance) for row in aids.aid_rows(tr, view))
    if not rows:
        return Aid(name, tr("No declaration is within reach."), (), ())
    return Aid(name, tr("Within reach"), (tr("Within reach"), tr("Points"), tr("Lacking"), tr("Chance")), rows)
