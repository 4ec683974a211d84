"""A terminal's seat: all that happens at the table is sent on as a message."""

from __future__ import annotations

from typing import Any, cast

from bezique_rules import IllegalMove, Move

from ...i18n import Translator
from ...net.protocol import messages as m
from ...net.protocol.handshake import Sealed
from ...net.protocol.to_messages import deals_of, header_of, illegal_message, update_message
from ...store.house.chat import Line
from ...table.updates import Link, Update
from ..tables import HouseTable, SeatAgainstPerson


class TerminalSeat(SeatAgainstPerson):
    def __init__(self, number: int, at: HouseTable, sealed: Sealed, has: m.Sit) -> None:
        super().__init__(number, at, Translator)
        self._sealed = sealed
        self._match = at.table.record.id
        self._deals = has.deals if has.match == self._match else 0
        """How many finished deals of that match the terminal has."""
        self.link = at.link_to(1 - number)
        sealed.send(header_of(at.table.record, number, current=True))
        self._send_link()
        for line in at.chat:
            self.hear(line)

    def show(self, update: Update) -> None:
        """The finished deals that the terminal lacks, and then its view."""
        record = update.record
        if record.id != self.table.record.id and record.id != self._match:
            return  # it waited for the database while a rematch began, and before this terminal sat down
        if record.id != self._match:
            self._match, self._deals = record.id, 0
            self._sealed.send(header_of(record, self.number, current=True))
        if len(record.deals) >= self._deals:
            self._sealed.send(*deals_of(record, self._deals), update_message(update))
            self._deals = len(record.deals)

    def linked(self, link: Link) -> None:
        if link is not self.link:
            self.link = link
            self._send_link()

    def _send_link(self) -> None:
        self._sealed.send(m.Other(cast(Any, self.link.name.lower())))

    def hear(self, line: Line) -> None:
        self._sealed.send(m.Chat(line.id, line.text, line.seat))

    def caught_up(self) -> None:
        self._sealed.send(m.CaughtUp())

    def submit(self, revision: int, move: Move) -> None:
        try:
            self.table.submit(self.number, revision, move)
        except IllegalMove as refused:
            self._sealed.send(illegal_message(refused))
