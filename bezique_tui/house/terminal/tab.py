"""A terminal that has been let in: it is offered tables, sits down at one or opens one, and plays."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from bezique_rules.records.record import Origin, Record, id_from

from ...errors import UserError
from ...event_loop import until_one_ends
from ...launch import Terms
from ...net.protocol import messages as m
from ...net.protocol.from_messages import move_of, with_deal
from ...net.protocol.handshake import Sealed
from ...net.protocol.to_messages import handover_of, terms_of
from ...store.database.connection import Database
from ...store.house.devices import Device
from ...store.house.seats import note_known, seats_owed, seats_to_go_on_from, was_called_off
from ...store.matches.history import entries_from
from ...store.matches.rows import saved_match, sheets
from ..hosted_table import GUEST, HostedTable
from ..house import House, Tab
from ..tables import CalledOff, HouseTable, NoRoom, NoSeat
from ..waiting import Taken
from .seat import TerminalSeat

MAX_OWED = 5
"""Earlier matches handed over at one meeting; the rest wait for the next."""
MAX_OWN = 20
"""The terminal's unfinished matches that are listed."""
_DENIALS: dict[type[UserError], m.Denial] = {
    CalledOff: m.Denial.CALLED_OFF,
    NoSeat: m.Denial.NO_SEAT,
    NoRoom: m.Denial.NO_ROOM,
    Taken: m.Denial.TABLE_FULL,
}


def hand_over(sealed: Sealed, database: Database, device: str, seats: dict[str, int] | None = None) -> None:
    """Send those matches whole; by default the ones of which the device has not confirmed a deal or the end."""
    with suppress(UserError):  # they are offered again at the next meeting
        for match_id, seat in (seats or seats_owed(database, device, MAX_OWED)).items():
            with suppress(UserError):
                if (record := saved_match(database, match_id)) and record.origin is Origin.LAN:
                    sealed.send(*handover_of(record, seat))


class TerminalTab(Tab):
    def __init__(self, house: House, device: Device, sealed: Sealed, throttle: Callable[[], Awaitable[None]]) -> None:
        super().__init__(house, device)
        self._sealed, self._throttle = sealed, throttle
        self._seat: TerminalSeat | None = None
        self._waits_for: str | None = None
        """The match that its table will be."""
        self._listed: m.Tables | None = None
        self._ahead: tuple[m.Sit, Record] | None = None
        """While it sends the deals that this house's older save lacks: its request, and the match so far."""
        self.house_changed = self._follow_house

    async def run(self) -> None:
        self.house.come(self)
        try:
            hand_over(self._sealed, self.database, self.device.id)
            self._follow_house()
            await until_one_ends(self._listen, self._until_shut_out)
        finally:
            self._stand_up(on_purpose=False)
            self.house.go(self)

    async def _until_shut_out(self) -> None:
        await self.shut_out.wait()
        self._sealed.send(m.Refused(m.Denial.NO_SEAT))

    async def _listen(self) -> None:
        while True:
            try:
                message = await self._sealed.receive()
                if self.shut_out.is_set():
                    continue
                if isinstance(message, m.Leave):
                    return await self._leave()
                before = self._progress()
                await self._obey(message)
                if self._progress() != before:
                    continue
            except m.Malformed as fault:
                self._ahead = None
                self._sealed.send(m.Error(str(fault)))
            except UserError as error:
                self._refuse(error)
            await self._throttle()

    def _refuse(self, error: UserError) -> None:
        self._sealed.send(m.Refused(_DENIALS.get(type(error), m.Denial.CANNOT_SAVE)))

    def _progress(self) -> int:
        """Rises with each message that moves a game on."""
        return self._seat.table.revision if self._seat else len(self._ahead[1].deals) if self._ahead else 0

    async def _leave(self) -> None:
        self._stand_up(on_purpose=True)
        if self._waits_for and self.house.waiting.for_match(self.device.id, self._waits_for):
            with suppress(UserError):
                await self.house.waiting.close(self.device.id)

    async def _obey(self, message: m.AnyMessage) -> None:
        match message:
            case m.Stored() if self._seat and message.match in self._seat.at.matches:
                self._seat.at.note_known(self._seat.number, message.match, message.deals, message.over)
            case m.Stored():
                note_known(self.database, message.match, self.device.id, message.deals, message.over)
            case _ if self._seat:
                self._play(self._seat, message)
            case m.Sit():
                await self._sit(message)
            case m.Open() if not self.house.hosted:
                async with self.house.tables.opening:
                    await self._open(message)
            case m.DealTranscript() if self._ahead:
                self._catch_up(self._ahead[0], with_deal(self._ahead[1], message))
            case _:
                raise m.Malformed("that message has no place here")

    def _play(self, seat: TerminalSeat, message: m.AnyMessage) -> None:
        match message:
            case m.MoveRequest():
                seat.submit(message.revision, move_of(message))
            case m.Ask():
                self._sealed.send(message)
                seat.ask(message.request, message.revision)
            case m.Chat():
                seat.say(message.text, message.id)
            case m.Resign() | m.Assisted() if message.match != seat.table.record.id:
                pass  # it crossed the start of a rematch
            case m.Resign():
                seat.resign()
            case m.Assisted():
                seat.mark_assisted()
            case m.Sit() | m.Open():
                pass  # it crossed the start of the match that it asks for
            case _:
                raise m.Malformed("that message has no place here")

    # Getting to a seat.

    def _follow_house(self) -> None:
        try:
            if self._waits_for and self.holds(self._waits_for):
                self._take_seat(m.Sit(self._waits_for))
            elif self._waits_for and not self.house.waiting.for_match(self.device.id, self._waits_for):
                self._waits_for = None
                self._sealed.send(m.Refused(m.Denial.NO_SEAT))
            if not (self._seat or self._waits_for) and (listed := self._tables()) != self._listed:
                self._listed = listed
                self._sealed.send(listed)
        except UserError as error:
            self._refuse(error)

    def _tables(self) -> m.Tables:
        if hosted := self.house.hosted:
            record, is_own = hosted.table.record, self.device.id in hosted.devices
            offer = m.Offer(record.id, record.players[0], terms_of(record), GUEST, "yours" if is_own else "free")
            return m.Tables(False, (offer,) if is_own or not hosted.is_taken else ())
        seats, waiting = seats_to_go_on_from(self.database, self.device.id), self.house.waiting
        latest = [entry.id for entry in entries_from(self.database, seats) if entry.origin is Origin.LAN][:MAX_OWN]
        offers = [
            m.Offer(record.id, record.players[1 - seats[record.id]], terms_of(record), seats[record.id], "yours")
            for record in sheets(self.database, latest)
            if not record.over
        ]
        for table in waiting.open_to(self.device):
            terms = m.Terms.of(table.rules, table.goal, table.aids)
            offers.append(m.Offer(table.match, table.name, terms, 1, "away" if waiting.is_away(table) else "free"))
        return m.Tables(True, tuple(offers))

    async def _open(self, asked: m.Open) -> None:
        """The match's id comes from the request's, so a request that is sent again opens nothing new."""
        waiting, match_id = self.house.waiting, id_from(f"{self.device.id} {asked.id}".encode())
        if self.holds(match_id) or was_called_off(self.database, match_id):
            self._take_seat(m.Sit(match_id))
            return
        if not waiting.for_match(self.device.id, match_id):
            if asked.unless_others_wait and any(waiting.open_to(self.device)):
                self._follow_house()
                self._sealed.send(m.Refused(m.Denial.OTHERS_WAIT))
                return
            rules, goal, aids = asked.terms.read()
            await waiting.open(self.tr, self.device, match_id, Terms(rules, goal), aids)
        self._waits_for, self.place = match_id, f"waiting/{match_id}"
        self._sealed.send(m.Waiting(match_id))

    async def _sit(self, asked: m.Sit) -> None:
        if hosted := self.house.hosted:
            if not self._is_at(hosted, asked):
                return
        elif any(table.match == asked.match for table in self.house.waiting):
            await self.house.waiting.join(self.tr, self.device, asked.match)
        elif not asked.revision and not self.holds(asked.match) and not was_called_off(self.database, asked.match):
            raise Taken
        self._take_seat(asked)

    def _is_at(self, hosted: HostedTable, asked: m.Sit) -> bool:
        """Whether the request is for the host's table, whose seat it takes if that is free."""
        if asked.match not in hosted.matches and self.house.tables.latest(asked.match) not in hosted.matches:
            if was_called_off(self.database, asked.match):
                raise CalledOff
            if self.holds(asked.match):
                hand_over(self._sealed, self.database, self.device.id, {asked.match: GUEST})
            self._sealed.send(m.Refused(m.Denial.OTHER_MATCH))
            return False
        if not hosted.is_taken:
            hosted.give_seat(self.device)
        elif self.device.id not in hosted.devices:
            raise Taken
        return True

    def _take_seat(self, asked: m.Sit) -> None:
        tables = self.house.tables
        at, number = tables.seat_at(self.tr, asked.match, self.device.id)
        record = at.table.record
        if record.bot:  # it came with a phone's seats
            at.drop_if_idle()
            raise NoSeat
        if record.id != asked.match:
            hand_over(self._sealed, self.database, self.device.id, {asked.match: number})
        elif (record.id, number) not in tables.in_step and _is_further(asked, at):
            self._sealed.send(m.Behind(len(record.deals)))
            at.drop_if_idle()
            self._catch_up(asked, replace(record.public(), resigned=asked.resigned, assisted=asked.assisted))
            return
        self._sit_at(at, number, asked)

    def _catch_up(self, asked: m.Sit, ahead: Record) -> None:
        """The terminal has seen more than is stored here, as after a restore. Its finished deals are taken over."""
        self._ahead = asked, ahead
        if len(ahead.deals) < asked.deals:
            return
        self._ahead = None
        seat_at = partial(self.house.tables.seat_at, self.tr, asked.match, self.device.id)
        at = seat_at()[0]
        if at.table.record.id == asked.match and _is_further(asked, at):
            deals = max(at.table.record.deals, ahead.deals, key=len)  # the other player may have brought more
            at.table.catch_up(replace(ahead, deals=deals), asked.revision)
            self.house.tables.caught_up |= {(asked.match, 0), (asked.match, 1)}
        at, number = seat_at()  # again, since a table that nobody is at is dropped once it is saved
        self._sit_at(at, number, asked)

    def _sit_at(self, at: HouseTable, number: int, asked: m.Sit) -> None:
        self.house.tables.in_step.add((at.table.record.id, number))
        self._waits_for, self.place = None, f"table/{at.table.record.id}"
        self._seat = TerminalSeat(number, at, self._sealed, asked)
        at.sit(self._seat)

    def _stand_up(self, on_purpose: bool) -> None:
        if self._seat:
            self._seat.stand_up(on_purpose)


def _is_further(asked: m.Sit, at: HouseTable) -> bool:
    """Whether the terminal has seen what the table has not. A revision alone may have been reached by another way."""
    record = at.table.record
    saw_resignation = asked.resigned is not None and not record.over
    saw_take_back = asked.assisted and not (record.assisted or record.aids)
    return asked.revision > at.table.revision or asked.deals > len(record.deals) or saw_resignation or saw_take_back
