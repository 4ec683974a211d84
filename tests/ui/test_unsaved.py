"""Nothing that is unsaved is given up unasked."""

from bezique_rules.goal import Goal
from bezique_tui.launch import NewPad
from bezique_tui.store.database import waiting
from bezique_tui.store.matches.rows import load_match
from tests import moments
from tests.matches import stopped, until
from tests.ui.player import opened, seated

ASKED = "This match is not saved.", "Quit without saving"


async def test_every_key_that_quits_asks_about_a_pads_unsaved_entry(home, database):
    async with opened(home, NewPad(players=("Åsa", "Bo"))) as player:
        await player.sees("deals.")
        with database.writing():
            await player.press("left", "e", "ctrl+c")
            await player.sees(*ASKED)
            await player.press("enter", "t", "ctrl+q")
            await player.sees(*ASKED)
            await player.press("escape")
            await player.resize(60, 10)
            await player.press("q")
            await player.sees("This match is not saved. The window is too small")
            assert player.app.return_code is None
            await player.press("q")
            await until(lambda: player.app.return_code == 0 and player.app.farewell)
    assert player.app.farewell.startswith("Not saved:")


async def test_an_unsaved_match_at_the_table_is_asked_about_too_also_when_it_is_over(home, database, monkeypatch):
    monkeypatch.setattr(waiting, "BUSY_SECONDS", 0)
    monkeypatch.setattr(waiting, "WHILE_FAILING", 0.02)
    async with seated(home, stopped(moments.mid_deal, goal=Goal(deals=1))) as player:
        with database.writing():
            player.game.presenter.resign()
            await player.sees("Leave the table")
            await player.press("ctrl+c")
            await player.sees(*ASKED)
            await player.press("escape", "escape")
            await player.sees("Try again", "Leave without saving")
        await until(lambda: not player.app.unsaved)
        await player.press("enter")
        await until(lambda: player.app.return_code == 0)
    assert load_match(database, None).resigned == 0
