"""Random keys, clicks and resizes. A seed gives the same run every time, so a crash can be looked into."""

import asyncio
import re
import shutil
from contextlib import closing
from random import Random

import pytest
from textual import events

from bezique_rules.bots import analysis
from bezique_rules.bots.analysis import Analysis, Worth
from bezique_tui.coach import choosing
from bezique_tui.store.database.connection import Database
from tests import moments
from tests.matches import finished, keep, stopped
from tests.ui.player import click_events, key_event, opened
from tests.ui.simulation import simulate

KEYS = [*["enter"] * 14, *["down", "right"] * 4, "up", "left", "escape", "escape", "tab", "end", "pageup", "backspace"]
KEYS += [*"123456789", *"qshualcortdfpi?[ å"]
SIZES = [(80, 24), (80, 24), (80, 24), (100, 30), (120, 36), (200, 60), (81, 25), (80, 17), (40, 10), (1, 1)]


def offhand(view):
    return Analysis(tuple(Worth(move, -20.0 * at) for at, move in enumerate(view.legal_moves)), view.endgame)


@pytest.fixture
def monkey(home, monkeypatch):
    """Gives what `look` saw after each burst of actions."""
    choosing.forget()  # what it remembers from one analysis does not fit another
    monkeypatch.setattr(analysis, "analyse", offhand)  # the real one would make this a test of patience

    def run(seed, actions, look, **settings):
        async def main():
            shutil.rmtree(home, ignore_errors=True)
            with closing(Database(home)) as database:
                keep(database, finished(1, ("Åsa", "Al[/]"), deals=2))
                for moment in (moments.last_choice, moments.last_chance, moments.mid_deal):
                    keep(database, stopped(moment))
            rng, seen = Random(seed), []
            async with opened(home, **settings) as player:
                monkeypatch.setattr(player.app, "exit", lambda *_result: None)
                for _action in range(actions):
                    await act(player, rng)
                    if rng.random() < 0.5:  # the others come together with the next
                        await asyncio.sleep(0.05)
                        seen.append(look(player))
                    assert player.app._exception is None
                await player.settle()
            return seen

        return simulate(main, seed, monkeypatch)

    yield run
    choosing.forget()


async def act(player, rng):
    app, luck = player.app, rng.random()
    if luck < 0.015 or app.cramped:
        await player.resize(*rng.choice(SIZES))
    elif luck < 0.2:
        x, y = rng.randrange(app.size.width), rng.randrange(app.size.height)
        scroll = events.MouseScrollDown(None, x, y, 0, 0, 1, False, False, False, x, y)
        for event in (*click_events(x, y), *rng.choice([(), (scroll,)])):
            app.post_message(event)
    else:
        app.post_message(key_event(rng.choice(KEYS)))


@pytest.mark.slow
@pytest.mark.parametrize(("seed", "language", "pace"), [(1, "en", "instant"), (2, "sv", "fast")])
def test_thousands_of_random_keys_clicks_and_resizes_crash_nothing(monkey, seed, language, pace):
    visited = set(monkey(seed, 1500, lambda player: type(player.app.screen).__name__, language=language, pace=pace))
    assert {"Menu", "Game", "Ask"} < visited
    assert len(visited) >= 8


def test_a_seed_gives_the_same_run_every_time(monkey):
    def screen(player):
        return re.sub(r"\d{4}-\d\d-\d\d|\d\d:\d\d", "", player.text)  # the calendar is the one thing left real

    first, second = (monkey(2, 100, screen, pace="fast") for _run in range(2))
    assert first == second
    assert len(set(first)) > 15
    assert any("stock" in text for text in first)
