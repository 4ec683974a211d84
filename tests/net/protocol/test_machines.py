import os
from collections import Counter

import pytest

from bezique_rules import Rules
from bezique_rules.goal import Goal
from tests.net.protocol.simulation import FAULTS, Simulation

SEEDS = int(os.environ.get("BEZIQUE_SEEDS", "8"))


def play_through(folder, seed, name, goal, steps, **options):
    try:
        return Simulation(folder / str(seed), seed, Rules.preset(name), goal, **options).run(steps)
    except AssertionError as failure:
        failure.add_note(f"seed {seed}")
        raise


@pytest.mark.slow
@pytest.mark.parametrize("served", [False, True], ids=["hosted", "served"])
def test_whatever_is_lost_changed_cut_or_restored_all_end_with_the_same_records(tmp_path, served):
    names, happened = ("swedish", "classic", "english"), Counter()
    for seed in range(SEEDS):
        happened += play_through(tmp_path, seed, names[seed % 3], Goal(deals=2), 1500, served=served)
    mishaps = "cut", "older house", "older guest", "house killed", "guest killed", "dealt anew"
    played = "rematch", "allow", "decline", "chat while cut off", "resign while cut off"
    assert [kind for kind in (*FAULTS, *mishaps, *played) if not happened[kind]] == []


@pytest.mark.parametrize(("name", "served"), [("rubicon", False), ("six-pack", True)])
def test_a_long_game_through_every_mishap_ends_with_the_same_record(tmp_path, name, served):
    assert play_through(tmp_path, 3, name, Goal(deals=1), 400, served=served, matches=1)["cut"]


def test_a_seed_gives_the_same_run(tmp_path):
    first, second = (play_through(tmp_path / run, 2, "swedish", Goal(deals=1), 200, matches=1) for run in "ab")
    assert first == second
