"""The choice of a lesson, and the way from each to the next."""

from __future__ import annotations

from collections.abc import Awaitable, Callable

from ....i18n.current import _, translator
from ....presenter.review.lessons import lesson_after, lesson_seat, marked_lessons, note_if_done
from ....table.seat import Seat
from ...base_app import BaseApp
from ..dialogs import Ask


async def take_lessons(app: BaseApp, play: Callable[[Seat], Awaitable[None]], key: str | None = None) -> None:
    """From that lesson, or from the one that the player chooses."""
    key = key or await _choose(app)
    while key:
        seat = lesson_seat(translator(), app.player, key)
        try:
            await play(seat)
        finally:
            note_if_done(app.database, app.player, key, seat)
        if not (seat.finished and (following := lesson_after(translator(), key))):
            return
        answers = [_("Next lesson"), _("Go to the menu")]
        answer = await app.push_screen_wait(Ask(_("Lesson done"), following.explanation, answers))
        key = following.key if answer == 0 else None


async def _choose(app: BaseApp) -> str | None:
    offered = marked_lessons(translator(), app.database, app.player)
    titles = [f"{lesson.title} ({lesson.done})" if lesson.done else lesson.title for lesson in offered]
    chosen = await app.push_screen_wait(Ask(_("Learn to play"), "", titles))
    return None if chosen is None else offered[chosen].key
