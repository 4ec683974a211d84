from random import Random

import pytest

from bezique_rules.perspective.copies import alike
from bezique_tui.coach.advice import analysis_of
from bezique_tui.launch import Practice
from bezique_tui.ui.screens.coach import practice
from tests.matches import finished, keep
from tests.reviews import analyse_quickly, reviewed
from tests.ui.player import opened


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    monkeypatch.setattr(practice, "Random", lambda: Random(1))


@pytest.mark.parametrize(
    ("language", "menu", "task", "wrong", "right"),
    [
        ("en", "Practice and progress", "should come first", "No, that loses", "Right!"),
        ("sv", "Övning och framsteg", "ska läggas ut först", "Nej, det kostar", "Rätt!"),
    ],
)
async def test_on_the_first_day_a_position_is_solved_from_the_menu(home, language, menu, task, wrong, right):
    async with opened(home, language=language) as player:
        await player.click(menu)
        await player.press("enter")
        assert "h " + ("hint" if language == "en" else "tips") not in await player.sees(task)
        keys = {choice.move: str(key) for key, choice in enumerate(player.game.choosing.listed, 1)}
        await player.press(keys["draw"], keys["draw"])
        assert "…" not in await player.sees(wrong)
        await player.press("enter")
        await player.sees(task)
        best = keys[str(alike(player.view)[analysis_of(player.view).best])]
        await player.press(best, best)
        assert "…" not in await player.sees(right)
        await player.press("q")
        await player.sees("Progress" if language == "en" else "Framsteg")


async def test_reviewed_matches_give_mistakes_to_practise_and_a_chart_beside_the_bots(home, database, monkeypatch):
    analyse_quickly(monkeypatch)
    for seed in (1, 2):
        reviewed(database, keep(database, finished(seed)))
    async with opened(home, Practice()) as player:
        screen = await player.sees(
            "mistakes of your own", "In the last 2 deals", "Beginner", "Casual", "Club", "Expert"
        )
        assert "│████·████·" in screen or "│████ ████ " in screen
        await player.press("enter")
        await player.sees("Your own mistakes", "Åsa went wrong here")
