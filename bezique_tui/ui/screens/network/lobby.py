"""Waiting for the other player: what the host's lobby and the guest's have in common."""

from __future__ import annotations

from typing import Generic, TypeVar

from ....i18n import N_
from ....i18n.current import translator
from ....i18n.game import terms_text
from ....net.protocol.messages import Terms
from ....net.transport import timing
from ....table.seat import Seat
from ....table.updates import Notice
from ...keys import bind
from ...widgets.lists import text
from ..base import BaseScreen
from ..dialogs import Ask

ALONE = 20
"""Seconds before the lobby says what may be in the way."""

S = TypeVar("S", bound=Seat)


class Lobby(BaseScreen[bool], Generic[S]):
    """Gives true once the match can go on."""

    BINDINGS = [
        bind("escape,q", "close", N_("leave"), N_("Stop waiting, and leave the table.")),
        bind("ctrl+c", "interrupt", help=N_("Quit Bezique, after a question."), priority=True),
    ]

    def __init__(self, seat: S, other: str, terms: Terms, title: str) -> None:
        super().__init__()
        self.seat, self.other = seat, other
        self.status, self.advice = text(classes="result"), text(classes="note")
        rules, goal, aids = terms.read()
        self.title_bar.show(title, terms_text(translator(), goal, rules, aids))
        self._question: Ask | None = None

    def on_mount(self) -> None:
        self.run_worker(self._await_match())
        self.run_worker(self._heed_notices())
        self.set_timer(timing.seconds(ALONE), self.advise)

    def action_close(self) -> None:
        self.run_flow(self._leave(quitting=False))

    def action_interrupt(self) -> None:
        self.run_flow(self._leave(quitting=True))

    async def _leave(self, quitting: bool) -> None:
        if not await self.means_to_leave():
            return
        if quitting:
            super().action_interrupt()
        else:
            self.close_on_top()

    async def ask(self, question: Ask) -> int | None:
        """It is withdrawn if the other player comes meanwhile."""
        self._question = question
        return await self.app.push_screen_wait(question)

    async def _await_match(self) -> None:
        await self.seat.updates.filled()
        if self.base_app.settings.bell:
            self.app.bell()
        if self._question:
            self._question.close()
        self.close_on_top(True)

    async def _heed_notices(self) -> None:
        while not len(self.seat.updates):
            await self.seat.notices.filled()
            await self.until_on_top()
            if len(self.seat.updates):
                return  # what has come is for the table
            await self.heed(await self.seat.notices.get())

    async def means_to_leave(self) -> bool:
        raise NotImplementedError

    async def heed(self, notice: Notice) -> None:
        """A notice that comes before the table is shown."""

    def advise(self) -> None:
        raise NotImplementedError
