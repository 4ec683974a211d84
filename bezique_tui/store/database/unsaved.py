"""The matches and pads that are ahead of the database, because writing them has failed."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from bezique_rules.records.record import Record


@dataclass(frozen=True, slots=True)
class FailedWrite:
    records: tuple[Record, ...]
    cause: str
    since: datetime


class Unsaved:
    """A writer that closes while it is failing stays listed, since what it held is lost."""

    def __init__(self) -> None:
        self.on_change: Callable[[], object] = lambda: None
        """Called when saving stops, and when everything is saved again."""
        self._failed: dict[object, FailedWrite] = {}

    @property
    def failures(self) -> list[FailedWrite]:
        return list(self._failed.values())

    @property
    def cause(self) -> str | None:
        """Why saving has stopped, if it has."""
        return next((failure.cause for failure in self._failed.values()), None)

    def note(self, writer: object, records: Iterable[Record], cause: str | None) -> None:
        """Tell how a try at writing those records went. With no `cause`, it succeeded."""
        was_failing = bool(self._failed)
        if cause is None:
            self._failed.pop(writer, None)
        else:
            since = self._failed[writer].since if writer in self._failed else datetime.now()
            self._failed[writer] = FailedWrite(tuple(records), cause, since)
        if bool(self._failed) != was_failing:
            self.on_change()

    def forget(self) -> None:
        self._failed.clear()
