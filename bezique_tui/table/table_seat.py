"""A seat in the same program as its table."""

from bezique_rules import IllegalMove, Move

from .seat import Seat
from .table import Table
from .updates import Request, Update


class TableSeat(Seat):
    def __init__(self, number: int, table: Table) -> None:
        super().__init__(number)
        self.table = table
        self.practice = table.saver is None
        self._stop_watching = table.watch(lambda: self.show(table.update(number)))

    @property
    def save_error(self) -> str | None:
        return self.table.saver.error if self.table.saver else None

    def show(self, update: Update) -> None:
        self.updates.put(update)

    def submit(self, revision: int, move: Move) -> None:
        try:
            self.table.submit(self.number, revision, move)
        except IllegalMove as refused:
            self.notices.put(refused)

    def resign(self) -> None:
        self.table.resign(self.number)

    def ask(self, request: Request, revision: int) -> None:
        self.table.ask(self.number, request, revision)

    def mark_assisted(self) -> None:
        self.table.mark_assisted()

    async def leave(self) -> None:
        if self.table.saver:
            await self.table.saver.finish()
