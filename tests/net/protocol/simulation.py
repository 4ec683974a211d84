"""A real house and real guests, who move at random, and all that can go wrong between them.

Only the sockets and the clock are stood in for, so a seed gives the same run every time, and nothing is waited for.
"""

import asyncio
import random
import secrets
import sqlite3
from collections import Counter
from contextlib import closing, suppress

import pytest
from websockets.exceptions import ConnectionClosed

from bezique_rules.records.record import Origin
from bezique_tui.house.entrance import Entrance
from bezique_tui.house.hosted_table import HOST, HostedTable
from bezique_tui.house.house import House
from bezique_tui.house.tables import SeatAgainstPerson
from bezique_tui.house.terminal.entering import Terminals
from bezique_tui.i18n import Translator
from bezique_tui.net.protocol import codec
from bezique_tui.net.protocol import messages as p
from bezique_tui.net.transport import client, guest_seat, joining, timing
from bezique_tui.net.transport.addresses import Address
from bezique_tui.net.transport.client import Call, JoinError, Problem
from bezique_tui.store.database.connection import Database
from bezique_tui.store.house.chat import saved_chat
from bezique_tui.store.matches.history import entries
from bezique_tui.store.matches.rows import saved_match
from bezique_tui.store.matches.saved_seat import Role, SavedSeat
from bezique_tui.store.matches.seats import saved_seats
from bezique_tui.table import packs
from bezique_tui.table.table import new_record
from bezique_tui.table.updates import CAUGHT_UP, Remark, Request

ADDRESS, CODE = Address("127.0.0.1"), "CODE"
FAULTS = "lost", "repeated", "altered", "overtaken", "reflected"


class Hurried(asyncio.SelectorEventLoop):
    """When nothing is ready to run, its clock jumps to the next timer."""

    def __init__(self):
        super().__init__()
        self._now = 0.0
        self._selector.select = self._skip

    def time(self):
        return self._now

    def _skip(self, seconds):
        self._now += seconds
        return []


class End:
    """One end of a connection, with all that either end asks of a channel."""

    address = "guest"

    def __init__(self, simulation):
        self.simulation, self.inbox, self.other, self.is_open = simulation, asyncio.Queue(), None, True
        self._held = []

    def send(self, frame):
        if not self.is_open:
            return
        rng, fault = self.simulation.rng, self.simulation.fault()
        frames, self._held = [frame, *self._held], []
        if fault in ("lost", "overtaken"):  # if nothing follows, the silence is noticed
            frames, self._held = [], frames if fault == "overtaken" else []
            asyncio.get_running_loop().call_later(4, self.cut)
        elif fault == "repeated":
            frames *= 2
        elif fault == "altered":
            frames = [frame[: rng.randrange(len(frame))]]
        elif fault == "reflected":
            self.inbox.put_nowait(frame)
        for each in frames:
            self.other.inbox.put_nowait(each)

    async def receive(self):
        await asyncio.sleep(self.simulation.rng.random() / 100)
        if (frame := await self.inbox.get()) is None:
            self.inbox.put_nowait(None)
            raise ConnectionClosed(None, None)
        return frame

    def close_soon(self):
        self.is_open = self.other.is_open = False
        for end in (self, self.other):
            end.inbox.put_nowait(None)

    def cut(self):
        """What is on its way to the guest is lost, and what is on its way to the house may be."""
        for end in (self, self.other):
            while not end.inbox.empty() and self.simulation.rng.random() < 0.9:
                end.inbox._queue.pop()
        self.close_soon()

    async def close(self):
        self.close_soon()

    async def throttle(self):
        pass

    def admit(self):
        pass


class Home:
    def __init__(self, folder):
        self.database, self.backups = Database(folder), []

    def back_up(self, match):
        with self.database.reading() as connection:
            connection.backup(copy := sqlite3.connect(":memory:"))
        self.forget_backups(but_of=match)
        self.backups.append((match, copy))

    def restore(self, back):
        """Whether there was a backup to go back to."""
        self.database.close()
        while len(self.backups) > 1 and (back := back - 1):
            self.backups.pop()[1].close()
        for _match, backup in self.backups[-1:]:
            with closing(sqlite3.connect(self.database.path)) as connection:
                backup.backup(connection)
        return bool(self.backups)

    def forget_backups(self, but_of=None):
        while self.backups and self.backups[0][0] != but_of:
            self.backups.pop(0)[1].close()

    @property
    def records(self):
        """The latest first."""
        return [saved_match(self.database, entry.id).public() for entry in entries(self.database)]


class Simulation:
    """North hosts, or with `served` is a guest like South. They play until so many matches are over."""

    def __init__(self, folder, seed, rules, goal, served=False, matches=2):
        self.rng, self.happened, self.is_stormy = random.Random(seed), Counter(), False
        self.rules, self.goal, self.served, self.matches = rules, goal, served, matches
        self.aids, self.resigner = self.rng.random() < 0.5, self.rng.choice(["North", "South"])
        self.homes = {name: Home(folder / name) for name in ("North", "South")}
        self.homes["house"] = Home(folder / "house") if served else self.homes["North"]
        self.seats, self.ends, self.attending, self.house = {}, [], set(), None
        self.played, self.said, self.finished, self.crashes = [], [], {}, []

    def run(self, stormy_steps):
        with pytest.MonkeyPatch.context() as patch, asyncio.Runner(loop_factory=Hurried) as runner:
            for module in (client, guest_seat):
                patch.setattr(module, "dial", self.dial)
            patch.setattr(timing, "now", runner.get_loop().time)
            patch.setattr(secrets, "token_bytes", self.rng.randbytes)
            patch.setattr(packs, "SystemRandom", lambda: self.rng)
            patch.setattr(random, "random", self.rng.random)
            runner.get_loop().set_exception_handler(lambda _loop, context: self.crashes.append(context))
            runner.run(self._run(stormy_steps))
        return self.happened

    async def _run(self, stormy_steps):
        try:
            self.open_house()
            for name in ("North", "South") if self.served else ("South",):
                database = self.homes[name].database
                self.seats[name] = await joining.join(database, name, ADDRESS, CODE, self.rules, self.goal)
            await asyncio.sleep(1)
            for step in range(stormy_steps + 20_000):
                self.is_stormy = step < stormy_steps
                if self.is_stormy and self.rng.random() < 0.03:
                    await self.mishap()
                self.play(self.rng.choice(["North", "South"]))
                await asyncio.sleep(self.rng.random() / 5)
                assert self.crashes == []
                if self.is_at_its_end():
                    break
            self.is_stormy = False
            await asyncio.sleep(30)
            self.check()
        finally:
            for seat in self.seats.values():
                await seat.leave()
            await self.close_house()
            for home in self.homes.values():
                home.forget_backups()
                home.database.close()

    # The house and the network.

    def open_house(self):
        home = self.homes["house"]
        self.house = house = House(home.database, None, None)
        house.code = CODE
        if not self.served:
            if stored := entries(home.database):
                record, (seat,) = saved_match(home.database, stored[0].id), saved_seats(home.database, stored[0].id)
            else:
                record = new_record(Origin.LAN, ("North", ""), self.rules, self.goal, None, self.aids)
                seat = SavedSeat(Role.HOST)
            house.hosted = hosted = house.tables.add(HostedTable(house.tables, record, seat))
            self.seats["North"] = SeatAgainstPerson(HOST, hosted, Translator)
            hosted.sit(self.seats["North"])
        self.terminals = Terminals(Entrance(house, timing.now))

    async def close_house(self):
        for end in self.ends:
            end.cut()
        for task in self.attending:
            task.cancel()
        house, self.house = self.house, None
        await asyncio.gather(*self.attending, return_exceptions=True)
        await house.close()

    async def dial(self, address):
        if self.house is None:
            raise JoinError(Problem.NOBODY, address)
        near, far = End(self), End(self)
        near.other, far.other = far, near
        self.ends = [end for end in self.ends if end.is_open] + [near]
        self.attending.add(task := guest_seat.in_background(self.attend(far)))
        task.add_done_callback(self.attending.discard)
        with suppress(ConnectionClosed, p.Malformed):
            if isinstance(greeting := codec.decode(frame := await near.receive()), p.Greeting):
                return Call(address, near, greeting.host, frame)
        near.cut()
        raise JoinError(Problem.CUT, address)

    async def attend(self, end):
        with suppress(ConnectionClosed, p.Broken):
            await self.terminals.attend(end)
        end.close_soon()

    def fault(self):
        if self.is_stormy and self.rng.random() < 0.008:
            self.happened[fault := self.rng.choice(FAULTS)] += 1
            return fault
        return None

    async def mishap(self):
        kinds = {"cut": 3, "backup": 4, "older house": 2, "older guest": 1, "house killed": 1, "guest killed": 1}
        (kind,) = self.rng.choices(list(kinds), kinds.values())
        guest = self.rng.choice(["North", "South"]) if self.served else "South"
        if kind == "cut":
            (seat := self.seats[guest])._channel.cut()
            await asyncio.sleep(0.02)
            if seat.updates.newest:
                self.do_something_else(guest, seat, seat.updates.newest)
        elif kind == "backup":
            for home in self.homes.values():
                home.back_up(home.records[0].id)
        elif "house" in kind:
            await self.close_house()
            if kind == "older house" and not self.restore("house"):
                kind = "house killed"
            self.open_house()
        else:
            (seat := self.seats[guest])._channel.cut()
            await seat.leave()
            if kind == "older guest" and not self.restore(guest):
                kind = "guest killed"
            home, match = self.homes[guest], self.homes[guest].records[0].id
            (saved,) = saved_seats(home.database, match)
            self.seats[guest] = joining.rejoin(home.database, saved_match(home.database, match), saved)
        self.happened[kind] += 1

    def restore(self, name):
        """Only within a match: one that a house has never heard of cannot go on there."""
        home, others = self.homes[name], [home for home in self.homes.values() if home is not self.homes[name]]
        home.forget_backups(but_of=home.records[0].id)
        if not home.restore(self.rng.choice([1, 1, 2, 3])):
            return False
        self.said = []  # a backup has only the chat of its day
        self.finished = {}
        for record in (record for other in others for record in other.records):
            self.note_finished(record)
        if name == "house" and not self.served:
            self.played = [match for match in self.played if match in {record.id for record in home.records}]
        return True

    # The players.

    def play(self, name):
        seat, luck = self.seats[name], self.rng.random()
        while len(seat.notices):
            if isinstance(notice := seat.notices._items.popleft(), Remark):
                self.happened["dealt anew"] += notice.text == CAUGHT_UP
                assert "no sense" not in notice.text and "not understand" not in notice.text
        if (update := seat.updates.newest) is None:
            return
        self.note_finished(record := update.record)
        if record.id not in self.played:
            self.played.append(record.id)
            self.happened["rematch"] += len(self.played) > 1
        if record.over:
            if self.played.index(record.id) + 1 < self.matches and not update.asked.rematch[seat.number]:
                seat.ask(Request.REMATCH, update.revision)
        elif update.asked.asker == 1 - seat.number:
            seat.ask(answer := self.rng.choice([Request.ALLOW, Request.DECLINE]), update.revision)
            self.happened[answer.value] += 1
        elif self.is_stormy and luck < 0.03:
            self.do_something_else(name, seat, update)
        elif update.my_turn:
            seat.submit(update.revision, self.rng.choice(update.view.legal_moves))

    def do_something_else(self, name, seat, update):
        is_cut_off = not getattr(seat, "is_connected", True)
        resigns = (name == self.resigner) * (1.5 if is_cut_off else 0.05)
        (kind,) = self.rng.choices(["chat", "take back", "hint", "resign"], [4, 3, 0.3, resigns])
        self.happened[kind + " while cut off" * is_cut_off] += 1
        if kind == "chat":
            self.said.append(line := f"line {self.happened.total()}")
            seat.say(line)
        elif kind == "take back":
            seat.ask(Request.TAKE_BACK, update.revision)
        elif kind == "hint":
            seat.mark_assisted()
        else:
            seat.resign()

    def note_finished(self, record):
        """A finished deal that somebody still has is never changed."""
        for number, deal in enumerate(record.deals):
            assert self.finished.setdefault((record.id, number), deal) == deal

    def is_at_its_end(self):
        newest = [seat.updates.newest for seat in self.seats.values()]
        return len(self.played) == self.matches and all(
            update and update.record.over and update.record.id == self.played[-1] for update in newest
        )

    def check(self):
        assert self.crashes == []
        records, *copies = ({record.id: record for record in home.records} for home in self.homes.values())
        assert copies == [records] * 2
        assert [record.over for record in records.values()] == [True] * self.matches
        assert all(records[match].deals[number] == deal for (match, number), deal in self.finished.items())
        chat = [line.text for line in saved_chat(self.homes["house"].database, self.played[-1])]
        assert set(self.said) <= set(chat) and len(set(chat)) == len(chat)
