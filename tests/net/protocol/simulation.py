"""A host's and a guest's state machine, two players who move at random, and all that can go wrong between them."""

from collections import Counter, deque
from dataclasses import dataclass, field, replace
from random import Random

from bezique_rules.records.record import Origin
from bezique_tui.net.protocol import codec
from bezique_tui.net.protocol import messages as p
from bezique_tui.net.protocol.effects import HangUp, Send
from bezique_tui.net.protocol.guest import GuestMachine, GuestState
from bezique_tui.net.protocol.host import HostMachine, HostState
from bezique_tui.net.protocol.match_copy import MatchCopy
from bezique_tui.store.matches.saved_seat import Role, SavedSeat
from bezique_tui.table.table import Table, new_record
from bezique_tui.table.updates import Update
from tests.net.protocol.memory import Memory

CLOSE = None
"""In a queue of frames: the sender has hung up."""


@dataclass
class Connection:
    peer: int
    to_host: deque = field(default_factory=deque)
    to_guest: deque = field(default_factory=deque)
    whole: bool = True
    """No frame has been lost on it."""


class Simulation:
    def __init__(self, seed, rules, goal):
        self.rng, self.happened = Random(seed), Counter()
        self.north, self.south = Memory(), Memory()
        self.connections, self.peers = {}, 0
        self.fresh = new_record(Origin.LAN, ("North", ""), rules, goal, None, aids=True), SavedSeat(Role.HOST)
        self.start_host()
        self.start_guest()

    def start_host(self):
        record, seat = self.north.saves[-1] if self.north.saves else self.fresh
        self.table = Table(record, replace(seat, seed=self.rng.getrandbits(32)), self.north)
        self.host = HostMachine(self.table, self.north, "CODE", self.from_host)
        for connection in self.connections.values():
            connection.to_guest.append(CLOSE)

    def start_guest(self):
        copy = MatchCopy.open(self.south, self.fresh[0].id, self.north.host, "South")
        self.guest = GuestMachine(self.south, copy, self.north.host, "South", self.from_guest)
        self.current = self.shown = None
        for connection in self.connections.values():
            connection.to_host.append(CLOSE)

    def from_host(self, effect):
        if isinstance(effect, Send | HangUp):
            frame = codec.encode(effect.message) if isinstance(effect, Send) else CLOSE
            self.connections[effect.peer].to_guest.append(frame)

    def from_guest(self, effect):
        if isinstance(effect, Send):
            self.current.to_host.append(codec.encode(effect.message))
        elif isinstance(effect, HangUp):
            self.drop()
        elif isinstance(effect, Update):
            self.shown = effect

    def drop(self):
        """The guest gives its connection up. What it had sent may still reach the host."""
        if self.current:
            self.current.to_host.append(CLOSE)
        self.current = None

    def dial(self):
        self.peers += 1
        self.connections[self.peers] = self.current = Connection(self.peers)
        self.host.connected(self.peers, "guest")

    def cut(self):
        if self.current:
            self.current.to_host.clear()
            self.drop()
            self.guest.disconnected()

    def deliver(self, connection, queue, faults):
        frame, luck = queue.popleft(), self.rng.random() if faults else 1
        if frame is not CLOSE and luck < 0.012:
            fault = ("lost", "repeated", "cut short")[int(luck / 0.004)]
            self.happened[fault] += 1
            if fault == "repeated":
                queue.appendleft(frame)
            else:
                connection.whole = False
                if fault == "lost":
                    return
                frame = frame[: self.rng.randrange(len(frame))]
        if queue is connection.to_guest:
            self.guest_receives(frame)
        elif frame is CLOSE:
            self.host.disconnected(connection.peer)
            del self.connections[connection.peer]
        else:
            self.host.received(connection.peer, frame, now=0)

    def guest_receives(self, frame):
        if frame is CLOSE:
            self.cut()
        elif self.guest.state is not GuestState.OFFLINE:
            self.guest.received(frame)
        else:
            try:
                greeting = codec.decode(frame)
            except p.Malformed:
                greeting = None
            if isinstance(greeting, p.Greeting) and self.guest.wants(greeting):
                self.guest.greeted(greeting, "host", None if greeting.taken else "code")
            else:
                self.cut()

    def mishap(self):
        offline = self.guest.state is not GuestState.SEATED
        resigns = 3 if offline else 0.05
        kinds = {"cut": 5, "older host": 2, "older guest": 1, "restart": 1, "hint": 1, "host resigns": 0.05}
        (kind,) = self.rng.choices([*kinds, "guest resigns"], [*kinds.values(), resigns])
        self.happened[kind] += 1
        if kind == "cut":
            self.cut()
        elif kind == "hint":
            self.guest.mark_assisted()
        elif kind == "guest resigns":
            self.guest.resign()
        elif kind == "host resigns" and self.table.is_shown:
            self.table.resign(0)
        elif kind != "host resigns":
            at_host = kind == "older host" or (kind == "restart" and self.rng.random() < 0.5)
            saves = (self.north if at_host else self.south).saves
            if kind != "restart":
                del saves[max(1, len(saves) - self.rng.choice([1, 2, 3, 10, 40])) :]
            (self.start_host if at_host else self.start_guest)()

    def step(self, faults):
        """Do one of the things that can happen now. Whether there was any."""
        queues = [(each, each.to_host) for each in self.connections.values() if each.to_host]
        if self.current and self.current.to_guest:
            queues.append((self.current, self.current.to_guest))
        if not queues:
            self.check_at_rest()
        choices = [lambda pair=pair: self.deliver(*pair, faults) for pair in queues]
        if self.current is None:
            choices.append(self.dial)
        if self.host.state is HostState.BEHIND and (not queues or self.rng.random() < 0.1):  # a person answers this
            choices.append(self.deal_anew)
        if self.table.is_shown and (update := self.table.update(0)).my_turn:
            choices.append(lambda: self.table.submit(0, update.revision, self.rng.choice(update.view.legal_moves)))
        if self.shown and self.shown.my_turn:
            choices.append(self.guest_moves)
        if choices:
            self.rng.choice(choices)()
        return bool(choices)

    def deal_anew(self):
        self.happened["dealt anew after a resignation" if self.guest.copy.seat.resigning else "dealt anew"] += 1
        self.host.deal_anew()

    def guest_moves(self):
        shown, self.shown = self.shown, None
        self.guest.submit(shown.revision, self.rng.choice(shown.view.legal_moves))

    def check_at_rest(self):
        seated = self.current and self.current.whole and self.host.is_seated(self.current.peer)
        if seated and self.host.state is HostState.PLAYING and self.guest.copy.seat.resigning:
            assert self.table.record.over, "play goes on, though the guest has resigned"

    def run(self, stormy_steps):
        for _step in range(stormy_steps):
            if self.north.saves and self.north.record.over and self.rng.random() < 0.03:
                break
            if self.rng.random() < (0.015 if self.guest.state is GuestState.SEATED else 0.08):
                self.mishap()
            elif not self.step(faults=True):
                self.cut()  # as the wait for an answer that was lost runs out
        self.cut()
        for _step in range(20_000):
            if not self.step(faults=False):
                return
        raise AssertionError("the two never come to rest")
