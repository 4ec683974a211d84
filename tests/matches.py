"""Saved matches and running programs for tests."""

import asyncio
import json
import os
import subprocess
import sys
from dataclasses import replace
from functools import cache

from bezique_rules import Rules
from bezique_rules.formats.record import read_record
from bezique_rules.goal import Goal
from bezique_rules.match import Match
from bezique_rules.records.record import Origin
from bezique_tui.store.matches.importing import import_file
from bezique_tui.store.matches.saved_seat import Role, SavedSeat
from bezique_tui.store.matches.saver import MatchSaver
from bezique_tui.table.table import new_record
from tests.positions import case, random_transcript

BEZIQUE = [sys.executable, "-m", "bezique_tui"]


def encoded(document):
    return json.dumps(document).encode()


def finished(seed, players=("Åsa", "Bo"), deals=1, bot=None, **changes):
    """A match of random play."""
    record = new_record(Origin.SOLO if bot else Origin.LAN, players, Rules(), Goal(deals=deals), bot, aids=True)
    transcripts = [random_transcript(100 * seed + number, dealer=number % 2) for number in range(deals)]
    return replace(record.following(Match(record.rules, record.goal, transcripts)), **changes)


@cache
def _recorded(name):
    return read_record(encoded(case(name)))


def stopped(until, name="swedish", goal=None, players=("Åsa", "Beginner bot")):
    """A solo match that has come to the first moment in a recorded deal where the player's view satisfies `until`."""
    recorded = _recorded(name)
    for transcript in recorded.transcripts:
        for made, deal in enumerate(transcript.positions(recorded.rules)):
            if deal.turn is not None and until(deal.view(deal.turn)):
                so_far = replace(transcript, dealer=transcript.dealer ^ deal.turn, moves=transcript.moves[:made])
                record = new_record(Origin.SOLO, players, recorded.rules, goal or Goal(target=1000), "beginner", True)
                return replace(record, in_play=so_far, date="2026-01-15T12:00:00+00:00")
    raise AssertionError("no recorded deal comes to such a moment")


def keep(database, record, role=Role.SOLO):
    assert MatchSaver(database).save(record, SavedSeat(role, seed=1))
    return record


def imported(database, data):
    """For a test that has no event loop."""
    return asyncio.run(import_file(database, "match.json", data))


def start(*arguments, home, prefix=(), **options):
    env = os.environ | {"BEZIQUE_HOME": str(home)} | options.pop("env", {})
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen([*prefix, *BEZIQUE, *map(str, arguments)], env=env, encoding="utf-8", **pipes | options)


def outcome(process):
    try:
        out, err = process.communicate(timeout=90)
    finally:
        process.kill()
    return process.returncode, out, err


async def until(condition, seconds=30):
    pause = 0.001
    async with asyncio.timeout(seconds):
        while not (value := condition()):
            await asyncio.sleep(pause := min(0.2, pause * 1.3))
    return value
