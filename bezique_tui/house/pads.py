"""The pads that are written on in the house, and the tabs that watch each of them."""

from __future__ import annotations

import time
from collections.abc import Callable
from functools import partial
from typing import Protocol

from bezique_rules.records.record import Record

from ..store.database.connection import Database
from ..store.matches.open_pad import OpenPad
from ..store.matches.served_pads import note_in_use, note_put_away


class Watcher(Protocol):
    def pad_changed(self) -> None: ...

    def next_match_begun(self, match_id: str) -> None: ...


class Pads:
    """A pad is open while a tab writes on it, and after that until all of it is saved.

    While it is open it is stored even if blank, so that it outlasts a restart and another phone can find it.
    """

    def __init__(self, database: Database, report: Callable[[Record], object]) -> None:
        """`report` is told of each match that ends."""
        self._database, self._report = database, report
        self._ended: set[str] = set()
        """The open pads whose end has been reported."""
        self._open: dict[str, OpenPad] = {}
        self._writers: dict[Watcher, str] = {}
        self._watchers: dict[Watcher, str] = {}

    def watch(self, match_id: str, watcher: Watcher) -> None:
        self._watchers[watcher] = match_id

    def write_on(self, match_id: str, writer: Watcher) -> OpenPad:
        """`SeatOpen` if the terminal has it."""
        if match_id not in self._open:
            opened = self._open[match_id] = OpenPad.saved(self._database, match_id)
            opened.on_save = partial(self._saved, opened)
            if opened.record.over:
                self._ended.add(match_id)
        self._writers[writer] = match_id
        self._open[match_id].keep_blank = True
        note_in_use(self._database, match_id, time.time())
        return self._open[match_id]

    def put_down(self, watcher: Watcher, on_purpose: bool) -> None:
        """When its last writer leaves it on purpose, a pad is no longer offered to follow, and a blank one goes.

        Both stay when a phone only falls asleep.
        """
        self._watchers.pop(watcher, None)
        if (match_id := self._writers.pop(watcher, None)) is None or match_id in self._writers.values():
            return
        opened = self._open[match_id]
        (note_put_away if on_purpose else note_in_use)(self._database, match_id, time.time())
        if on_purpose and opened.is_empty:
            opened.keep_blank = False
            opened.save()
        else:
            self._close_if_done(match_id)

    def begin_next(self, match_id: str, next_id: str) -> None:
        for watcher in self._watching(match_id):
            watcher.next_match_begun(next_id)

    def close(self) -> None:
        while self._open:
            self._open.popitem()[1].close()

    def _watching(self, match_id: str) -> list[Watcher]:
        return [watcher for watcher, watched in self._watchers.items() if watched == match_id]

    def _saved(self, opened: OpenPad) -> None:
        record, match_id = opened.record, opened.record.id
        if not record.over:
            self._ended.discard(match_id)
        elif match_id not in self._ended and not opened.error:
            self._ended.add(match_id)
            self._report(record)
        self._close_if_done(match_id)
        for watcher in self._watching(match_id):
            watcher.pad_changed()

    def _close_if_done(self, match_id: str) -> None:
        if (opened := self._open.get(match_id)) and not opened.error and match_id not in self._writers.values():
            self._ended.discard(match_id)
            self._open.pop(match_id).close()
