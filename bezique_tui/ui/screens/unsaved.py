"""The questions that come before anything unsaved is given up."""

from __future__ import annotations

from collections.abc import Awaitable, Callable

from ...i18n.current import _
from ..base_app import BaseApp
from .dialogs import Ask

GIVE_UP = 1


class AskToQuit(Ask):
    def __init__(self, cause: str) -> None:
        super().__init__(_("This match is not saved."), cause, [_("Keep playing"), _("Quit without saving")])

    def quit_anyway(self) -> None:
        """A key that quits, pressed once more now that the question has been seen."""
        self.unless_typed_ahead(self.app.exit)


async def ask_to_quit(app: BaseApp, cause: str) -> None:
    if await app.push_screen_wait(AskToQuit(cause)) == GIVE_UP:
        app.exit()


async def save_or_give_up(app: BaseApp, save: Callable[[], Awaitable[None]] | None = None) -> None:
    """On leaving a match. With no `save`, the tries that go on in the background have to do."""
    while cause := app.unsaved:
        answers = [_("Try again"), _("Leave without saving")]
        if await app.push_screen_wait(Ask(_("This match is not saved."), cause, answers)) == GIVE_UP:
            return
        if save:
            await save()
