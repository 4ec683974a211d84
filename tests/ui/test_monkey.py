import asyncio
from random import Random

import pytest
from textual import events

from bezique_rules.bots.analysis import Analysis, Worth
from bezique_tui.coach import advice
from bezique_tui.coach.review import deal as review
from tests import moments
from tests.matches import finished, keep, stopped
from tests.ui.player import opened

KEYS = [*["enter"] * 14, *["down", "right"] * 4, "up", "left", "escape", "escape", "tab", "end", "pageup", "backspace"]
KEYS += [*"123456789", *"qshualcortdfpi?[ å"]
SIZES = [(80, 24), (80, 24), (80, 24), (100, 30), (120, 36), (200, 60), (81, 25), (40, 10), (1, 1)]


@pytest.mark.parametrize(("seed", "language", "pace"), [(1, "en", "instant"), (2, "sv", "fast")])
async def test_thousands_of_random_keys_clicks_and_resizes_crash_nothing(
    home, database, monkeypatch, seed, language, pace
):
    def offhand(view):
        return Analysis(tuple(Worth(move, -20.0 * at) for at, move in enumerate(view.legal_moves)), view.endgame)

    for module in (advice, review):
        monkeypatch.setattr(module, "analysis_of", offhand)  # the real one would make this a test of patience
    keep(database, finished(1, ("Åsa", "Al[/]"), deals=2))
    for moment in (moments.last_card, moments.last_chance, moments.mid_deal):
        keep(database, stopped(moment))
    rng, visited = Random(seed), set()
    async with opened(home, language=language, pace=pace) as player:
        app = player.app
        monkeypatch.setattr(app, "exit", lambda *_result: None)
        for _action in range(1500):
            luck = rng.random()
            if luck < 0.015 or app.cramped:
                await player.resize(*rng.choice(SIZES))
            elif luck < 0.2:
                x, y = rng.randrange(app.size.width), rng.randrange(app.size.height)
                for kind in (events.MouseDown, events.MouseUp, *rng.choice([(), (events.MouseScrollDown,)])):
                    app.post_message(kind(None, x, y, 0, 0, 1, False, False, False, x, y))
            else:
                key = rng.choice(KEYS)
                app.post_message(events.Key(key, key if len(key) == 1 else None))
            await (
                player.settle() if rng.random() < 0.5 else asyncio.sleep(0)
            )  # half come before the last is dealt with
            visited.add(type(app.screen).__name__)
            assert app._exception is None
    assert {"Menu", "Game", "Ask"} < visited
    assert len(visited) >= 8
