"""These need the `train` extra, and are skipped without it."""

import json
import re
import subprocess
import sys
from importlib.resources import files
from pathlib import Path

import numpy as np
import pytest

from bezique_rules.bots import club_weights
from bezique_rules.games import RUBICON

WEIGHTS = "two-pack.npz"

pytest.importorskip("torch")

SHIPPED = files("bezique_rules.bots.two_pack") / WEIGHTS
SHIPPED_RUBICON = files("bezique_rules.bots.long_games") / "rubicon.npz"


def train(folder, *options):
    command = [sys.executable, "-m", "tools.train", *map(str, (folder, "--endgame-minutes", 0, *options))]
    return subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True, timeout=300)


def changed(weights, since):
    with np.load(weights) as new, np.load(since) as old:
        assert new.files == old.files
        return {name.split(".")[0] for name in old.files if not np.array_equal(new[name], old[name])}


def test_training_goes_on_from_given_weights_and_then_from_its_checkpoint(tmp_path):
    first = train(tmp_path, "--start", SHIPPED, "--minutes", 1e-4)
    assert " 512 deals" in first.stdout, first.stderr
    assert changed(tmp_path / WEIGHTS, SHIPPED) == {"policy", "critic"}

    trained = (tmp_path / WEIGHTS).rename(tmp_path / "trained.npz")
    again = train(tmp_path, "--start", SHIPPED, "--minutes", 1e-4)
    assert "deals" not in again.stdout
    assert changed(tmp_path / WEIGHTS, trained) == set()


def test_a_long_game_is_learned_on_a_cpu(tmp_path):
    done = train(tmp_path, "--game", "rubicon", "--start", SHIPPED_RUBICON, "--deals", 4, "--minutes", 1e-4)
    assert " 4 deals" in done.stdout, done.stderr
    assert changed(tmp_path / "rubicon.npz", SHIPPED_RUBICON) == {
        "kind",
        "situation",
        *(f"{network}{layer}" for network in ("pattern", "rest", "ending") for layer in ("", "_second", "_last")),
    }


def test_clubs_weights_are_fitted_to_lose_less_and_then_tried_in_play():
    command = [sys.executable, "-m", "tools.train.club", "rubicon", "--deals", "2", "--packs", "4", "--duel", "2"]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True, timeout=300)
    told, weights, duel = done.stdout.splitlines()
    before, after = map(float, re.findall(r"\d+\.\d", told))
    assert after < before
    assert list(json.loads(weights)) == list(club_weights.WEIGHTS[RUBICON])
    assert re.search(r"by [+-]\d+ ±\d+ a deal", duel)


def test_the_weights_of_another_game_are_refused(tmp_path):
    refused = train(tmp_path, "--game", "six-pack", "--start", SHIPPED_RUBICON)
    assert refused.returncode == 2
    assert "rubicon.npz does not hold these networks' weights" in refused.stderr


def test_a_file_that_holds_no_weights_is_refused(tmp_path):
    (tmp_path / "notes.txt").write_text("no weights")
    refused = train(tmp_path, "--start", tmp_path / "notes.txt")
    assert refused.returncode == 2
    assert "notes.txt does not hold these networks' weights" in refused.stderr
