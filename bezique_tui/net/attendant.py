"""The host's side of one seated guest's connection: what it is sent, and what it may ask for."""

from __future__ import annotations

from contextlib import suppress

from bezique_rules import IllegalMove

from ..errors import UserError
from ..store.database import Database
from ..store.matches import saved_match
from ..store.seats import owed_matches, settle
from ..table.table import Table
from . import protocol as p
from .link import Line
from .telling import deals_of, header_of, update_message

GUEST = 1
MAX_OWED = 5
"""Earlier matches delivered at one meeting; the rest wait for the next."""


def send_owed(database: Database, line: Line, token: str, but: str | None) -> int:
    """Offer the earlier matches that this guest has not confirmed storing, and say how many."""
    sent = 0
    with suppress(UserError):
        for match_id in owed_matches(database, token)[:MAX_OWED]:
            if match_id != but and (record := saved_match(database, match_id)):
                result = p.Result(record.id, record.resigned, record.assisted)
                line.send(header_of(record, current=False), *deals_of(record, 0), result)
                sent += 1
    return sent


class Attendant:
    def __init__(self, database: Database, table: Table, line: Line, hello: p.Hello, arrival: int) -> None:
        self.line, self.arrival, self.revision = line, arrival, hello.revision
        self._database, self._table = database, table
        self._match, self._deals = table.record.id, hello.deals
        line.send(header_of(table.record, current=True))

    def show(self) -> None:
        """Send the finished deals that the guest lacks, and then its view."""
        update = self._table.update(GUEST)
        if update.record.id != self._match:
            self._match, self._deals = update.record.id, 0
            self.line.send(header_of(update.record, current=True))
        self.line.send(*deals_of(update.record, self._deals), update_message(update))
        self._deals = len(update.record.rows)

    def serve(self, message: p.Message) -> None:
        """Carry out a message about the game; `Malformed` if it has no place here."""
        table = self._table
        match message:
            case p.Move():
                try:
                    table.submit(GUEST, message.revision, message.move)
                except IllegalMove as refused:
                    self.line.send(p.Illegal(refused.reason, refused.card, str(refused)))
            case p.Stored() if message.match == table.record.id:
                table.settle(message.deals, message.over)
            case p.Stored():
                settle(self._database, message.match, table.saved_seat.token or "", message.deals, message.over)
            case p.Resign() | p.Rematch() | p.Assisted() if message.match != table.record.id:
                pass  # it crossed the start of a rematch
            case p.Resign():
                table.resign(GUEST)
            case p.Rematch():
                table.ask_rematch(GUEST)
            case p.Assisted():
                table.mark_assisted()
            case _:
                raise p.Malformed("that message has no place here")
