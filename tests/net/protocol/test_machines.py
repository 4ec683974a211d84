import os
import subprocess
import sys
from collections import Counter

import pytest

from bezique_rules import Rules
from bezique_rules.goal import Goal
from bezique_tui.net.protocol import codec
from bezique_tui.net.protocol import messages as p
from bezique_tui.net.protocol.host import HostState
from tests.net.protocol.simulation import Simulation

SEEDS = int(os.environ.get("BEZIQUE_SEEDS", "30"))


def play_through(seed, rules, goal, steps):
    simulation = Simulation(seed, rules, goal)
    try:
        simulation.run(steps)
        assert simulation.north.record == simulation.south.record
        assert simulation.north.record.over
        assert not simulation.table.saved_seat.owing
    except AssertionError as failure:
        failure.add_note(f"seed {seed}")
        raise
    return simulation.happened


@pytest.mark.slow
def test_whatever_is_lost_repeated_cut_or_restored_both_end_with_the_same_record():
    presets = [Rules.preset(name) for name in ("swedish", "classic", "english")]
    happened = sum((play_through(seed, presets[seed % 3], Goal(deals=2), 1000) for seed in range(SEEDS)), Counter())
    needed = "lost", "repeated", "cut short", "older host", "older guest", "dealt anew after a resignation"
    assert [kind for kind in needed if not happened[kind]] == []


def until(simulation, condition):
    for _step in range(2000):
        if condition():
            return
        simulation.step(faults=False)
    raise AssertionError("it never came to that")


@pytest.mark.parametrize("released", ["host", "guest"])
def test_either_end_alone_sees_to_it_that_a_resignation_survives_dealing_anew(released, monkeypatch):
    simulation = Simulation(1, Rules(), Goal(deals=2))
    until(simulation, lambda: simulation.guest.copy.seat.revision > 20)
    simulation.cut()
    simulation.guest.resign()
    del simulation.north.saves[5:]
    simulation.start_host()
    monkeypatch.setattr(simulation, "deal_anew", lambda: None)
    if released == "host":  # which passes over all but deals while it is behind
        monkeypatch.setattr(simulation.host, "_while_behind", lambda *_message: None)
    until(simulation, lambda: simulation.host.state is HostState.BEHIND and not simulation.current.to_guest)
    until(simulation, lambda: not simulation.current.to_host)
    if released == "guest":  # which says it once for each connection
        monkeypatch.setattr(simulation.guest.copy, "standing_requests", lambda _assisted: [])
    simulation.host.deal_anew()
    until(simulation, lambda: simulation.south.record.over)
    assert (simulation.north.record.resigned, simulation.south.record.resigned, simulation.peers) == (1, 1, 2)


def test_a_receipt_does_not_count_as_moving_the_game_on():
    simulation = Simulation(1, Rules(), Goal(deals=1))
    until(simulation, lambda: simulation.south.saves)
    for match in (simulation.table.record.id, "c" * 24):
        assert not simulation.host.received(simulation.current.peer, codec.encode(p.Stored(match, 0, False)), 0)


def test_the_machines_load_no_sockets_database_or_event_loop():
    loads = "import sys, bezique_tui.net.protocol.host, bezique_tui.net.protocol.guest; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", loads], capture_output=True, text=True, check=True).stdout.split()
    assert "bezique_tui.net.protocol.codec" in loaded
    assert {"asyncio", "socket", "sqlite3", "websockets", "zeroconf"}.intersection(loaded) == set()
