"""A presenter at a real table, with no screen."""

import asyncio
from contextlib import asynccontextmanager

from bezique_tui.i18n import Translator
from bezique_tui.presenter.table.presenter import Presenter
from bezique_tui.presenter.table.state import Preferences
from bezique_tui.store.matches.saved_seat import Role, SavedSeat
from bezique_tui.table.solo import resume_solo
from tests.matches import until


@asynccontextmanager
async def presenting(seat, language="en", database=None, **preferences):
    presenter = Presenter(seat, Translator(language), Preferences(**{"pace": 0.0} | preferences), database)
    running = asyncio.create_task(presenter.run())
    try:
        await until(presenter.shown)
        yield presenter
    finally:
        running.cancel()
        await seat.leave()
        if running.done() and not running.cancelled():
            running.result()


def solo(database, record, **options):
    return presenting(resume_solo(database, record, SavedSeat(Role.SOLO, seed=1)), database=database, **options)


def choose(presenter, words=""):
    """The first choice that has those words."""
    question = presenter.shown().question
    presenter.choose(question.number, next(choice.move for choice in question.choices if words in choice.text))
