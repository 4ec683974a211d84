"""Waiting for the other player: what the host's lobby and the guest's have in common."""

from __future__ import annotations

from typing import Generic, TypeVar

from textual.content import Content

from ....i18n import N_
from ....i18n.current import _, translator
from ....i18n.game import terms_text
from ....net.protocol.messages import Terms
from ....net.transport import timing
from ....table.abilities import CanChat
from ....table.seat import Seat
from ....table.updates import Link
from ...keys import bind
from ...widgets.lists import text
from ..base import BaseScreen
from ..chat import chat_prompt
from ..dialogs import Ask

ALONE = 20
"""Seconds before the lobby says what may be in the way."""

S = TypeVar("S", bound=Seat)


class Lobby(BaseScreen[bool], Generic[S]):
    """Gives true once the match can go on."""

    BINDINGS = [
        bind("m", "message", N_("leave a message"), N_("Write a line that waits for the other player.")),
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
        self.set_timer(timing.seconds(ALONE), self.advise)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "message":
            return bool(self.other) and self.seat.link is not Link.CLOSED
        return super().check_action(action, parameters)

    def action_message(self) -> None:
        self.open(chat_prompt(self._say))

    def _say(self, line: str) -> None:
        if line.strip() and isinstance(self.seat, CanChat):
            self.seat.say(line)
            self.advice.update(Content(_("Your message waits for {name}.", name=self.other)))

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
        self.app.clear_notifications()
        self.close_on_top(True)

    async def means_to_leave(self) -> bool:
        raise NotImplementedError

    def advise(self) -> None:
        raise NotImplementedError
