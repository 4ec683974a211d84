"""Thinking in two workers: one for moves and hints, and one for reviews. Work and its result cross as pickles."""

from __future__ import annotations

import asyncio
import io
import pickle
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol, TypeVar, cast

from ...errors import UserError
from ...i18n import Translator
from ...i18n.reader import reader

if TYPE_CHECKING:
    from ...store.database.connection import Database

T = TypeVar("T")


class JsBytes(Protocol):
    def to_bytes(self) -> bytes: ...


Think = Callable[[bytes, bool], Awaitable[JsBytes | None]]
"""Has `answer` called in the urgent worker or the other, which it starts if need be. `None` if that one has died."""


class WorkerThinker:
    at_once, is_slow = 1, True

    def __init__(self, think: Think, database: Database) -> None:
        self._think, self._database = think, database
        self._turns = {urgent: asyncio.Lock() for urgent in (False, True)}
        """Work waits here and not in its worker, so that it can be cancelled."""
        self._preparing: asyncio.Future[object] | None = None

    def prepare(self) -> None:
        """Start the worker for moves, so that the first move does not wait for that."""
        self._preparing = self._preparing or asyncio.ensure_future(self._think(self._pickled(Translator(), int), True))

    async def think(self, work: Callable[[], T], urgent: bool) -> T:
        tr = language() if (language := reader.get()) else Translator()
        for _attempt in range(2):
            async with self._turns[urgent]:
                answered = await self._think(self._pickled(tr, work), urgent)
            if answered:
                result, error = pickle.loads(answered.to_bytes())
                if error:
                    raise error
                return cast(T, result)
        raise UserError(tr("The bot and the coach cannot run just now. The phone may be short of memory."))

    def stop(self) -> None:
        """The workers end with the page."""

    def _pickled(self, tr: Translator, work: Callable[[], object]) -> bytes:
        _Pickler(file := io.BytesIO(), self._database).dump((tr, work))
        return file.getvalue()


class _Pickler(pickle.Pickler):
    """Only the house's worker has the browser's storage. Work that names the home gets a copy of the database."""

    def __init__(self, file: io.BytesIO, database: Database) -> None:
        super().__init__(file)
        self._database = database

    def reducer_override(self, value: object) -> Any:
        if value is not self._database.home:
            return NotImplemented
        with self._database.reading() as connection:
            return _home_with, (self._database.path.name, connection.serialize())


def _home_with(name: str, database: bytes) -> Path:
    (home := Path("copy")).mkdir(exist_ok=True)
    for old in home.iterdir():
        old.unlink()
    (home / name).write_bytes(database)
    return home


def answer(question: JsBytes) -> bytes:
    """Called in a worker that thinks."""
    try:
        tr, work = pickle.loads(question.to_bytes())
        reader.set(lambda: tr)
        return pickle.dumps((work(), None))
    except Exception as error:
        return pickle.dumps((None, error))
