"""Which of the choices on screen is raised."""

from __future__ import annotations

from collections.abc import Sequence

from ....presenter.table.shown import Choice


class Cursor:
    """It starts on nothing, so that no single key or click, however it is timed, makes a move."""

    def __init__(self, choices: Sequence[Choice]) -> None:
        self.choices = choices
        self.position: int | None = None
        self.first = 0
        """Where Enter puts it when it rests on nothing."""
        self.picked = False
        """A card's own key or a click put it here, so the same again confirms."""

    @property
    def choice(self) -> Choice | None:
        return None if self.position is None else self.choices[self.position]

    def follow(self, choices: Sequence[Choice]) -> None:
        """The same moves in another language or order."""
        raised, self.choices = self.choice, choices
        self.position = self.position_of(raised.move) if raised else None

    def position_of(self, move: str) -> int:
        return [choice.move for choice in self.choices].index(move)

    def rest(self, position: int | None, picked: bool = False) -> None:
        self.position, self.picked = position, picked

    def step(self, step: int) -> None:
        if self.position is None:
            self.rest(self.first if step > 0 else (self.first - 1) % len(self.choices))
        else:
            self.rest((self.position + step) % len(self.choices))
