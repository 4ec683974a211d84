"""What the list, a tally and the standings share: one key or click changes their period."""

from __future__ import annotations

from ....i18n import N_
from ...keys import bind
from ...widgets.period_bar import PeriodBar
from ..base import BaseScreen

CHANGE_PERIOD = N_("Show another period: this evening, this month, a year or all time.")


class PeriodScreen(BaseScreen[None]):
    BINDINGS = [
        bind("tab", "period(1)", N_("period"), CHANGE_PERIOD),
        bind("shift+tab", "period(-1)", help=CHANGE_PERIOD),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.periods = PeriodBar(self.show_period)

    def show_period(self, key: str) -> None:
        raise NotImplementedError

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return bool(self.periods.choices) if action == "period" else super().check_action(action, parameters)

    def action_period(self, step: int) -> None:
        self.periods.step(step)
