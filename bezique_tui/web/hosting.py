"""`bezique host`: a house with one table, and the host's seat at it."""

from __future__ import annotations

import asyncio
import time
from contextlib import ExitStack, suppress
from dataclasses import replace

from bezique_rules import Rules
from bezique_rules.goal import Goal
from bezique_rules.records.record import Origin, Record

from ..awake import keep_awake
from ..errors import UserError
from ..event_loop import in_background
from ..house.hosted_table import GUEST, HOST, HostedTable
from ..house.tables import SeatAgainstPerson
from ..i18n.current import translator
from ..net.protocol.codes import LASTING_LENGTH, LENGTH, MOVING, new_code
from ..net.transport.addresses import LOOK_AGAIN, Address
from ..net.transport.server import bound_socket
from ..store.database.connection import Database
from ..store.house.devices import MOVING_MINUTES, moving_key, moving_keys
from ..store.matches.saved_seat import ListenOptions, Role, SavedSeat
from ..table.pool import TerminalPool
from ..table.table import new_record
from ..table.updates import Link
from .listener import Listener

SETTLING = 0.02
"""Seconds between looks at whether the guest has stored the match's end."""


class HostSeat(SeatAgainstPerson):
    """No update comes until the guest has sat down. Make one with `new_table` or `reopen_table`."""

    at: HostedTable

    def __init__(self, listener: Listener, at: HostedTable) -> None:
        super().__init__(HOST, at, translator)
        self.listener, self.place, self.house = listener, listener.place, listener.house
        self.link = Link.WAITING
        self._awake = in_background(keep_awake(lambda: self.link in (Link.HERE, Link.REVIEWING)))

    @property
    def addresses(self) -> list[Address]:
        return self.listener.addresses

    @property
    def has_network(self) -> bool:
        """False while only this machine can reach the table, unless that is what was asked for."""
        first = self.addresses[0]
        return bool(self.place.url) or first.host == self.place.bind or not first.on_this_machine

    @property
    def invitation(self) -> str:
        return self.listener.invitation

    @property
    def page_link(self) -> str:
        if not self.at.is_taken:
            return self.listener.link(self.place.code)
        guest = self.at.guest
        return self.moving_link if guest is None or guest.may_move_to_a_browser(self.listener.link("")) else ""

    @property
    def moving_link(self) -> str:
        """Screens ask every second, so the key is written only when it is new, or has used up half its time."""
        device, now = self.at.devices[GUEST], time.time()
        with suppress(UserError):
            lasting = moving_keys(self.house.database, served=False, now=now + 60 * MOVING_MINUTES / 2)
            key = next((key for key, whose in lasting.items() if whose == device), None)
            return self.listener.link(MOVING + (key or moving_key(self.house.database, device, now)))
        return self.listener.link("")

    @property
    def is_settled(self) -> bool:
        """Whether the guest has the match's end."""
        return self.table.record.id in self.at.ends_known

    async def settled(self) -> None:
        while not (self.is_settled or self.at.has_left(GUEST)):
            await asyncio.sleep(SETTLING)

    async def leave(self) -> None:
        self._awake.cancel()
        await super().leave()
        await self.listener.close()


async def new_table(
    database: Database, name: str, rules: Rules, goal: Goal, aids: bool, place: ListenOptions
) -> HostSeat:
    record = new_record(Origin.LAN, (name, ""), rules, goal, None, aids)
    return await reopen_table(database, record, SavedSeat(Role.HOST, place=place))


async def reopen_table(database: Database, record: Record, saved: SavedSeat) -> HostSeat:
    place = saved.place or ListenOptions()
    place = replace(place, code=place.code or new_code(LASTING_LENGTH if place.url else LENGTH))
    with ExitStack() as if_it_fails:
        listener = Listener(database, if_it_fails.enter_context(bound_socket(place)), place, TerminalPool())
        house = listener.house
        house.hosted = hosted = HostedTable(house.tables, record, replace(saved, place=listener.place))
        if_it_fails.callback(hosted.saver.close)
        house.tables.add(hosted)
        await listener.open(LOOK_AGAIN)
        if_it_fails.pop_all()
    hosted.sit(seat := HostSeat(listener, hosted))
    return seat
