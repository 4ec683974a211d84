import pytest

from bezique_rules.perspective.copies import alike
from bezique_tui.coach.choosing import analysis_of
from bezique_tui.launch import Practice
from tests.matches import finished, keep
from tests.reviews import QUICK, reviewed
from tests.ui.player import opened

SEED = 1
"""The first deal that it plays has a position to solve."""


@pytest.mark.slow
@pytest.mark.parametrize(
    ("language", "menu", "task", "wrong", "right"),
    [
        ("en", "Practice and progress", "should come first", "No, there is a better", "Right!"),
        ("sv", "Övning och framsteg", "ska läggas ut först", "Nej, det finns ett bättre", "Rätt!"),
    ],
)
async def test_on_the_first_day_a_position_is_solved_from_the_menu(home, language, menu, task, wrong, right):
    async with opened(home, language=language) as player:
        await player.click(menu)
        await player.sees("Enter start" if language == "en" else "Enter börja")
    async with opened(home, Practice(seed=SEED), language=language) as player:
        await player.sees("Enter start" if language == "en" else "Enter börja")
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


async def test_reviewed_matches_give_mistakes_to_practise_and_a_chart_beside_the_bots(home, database):
    for seed in (1, 2):
        reviewed(database, keep(database, finished(seed)))
    async with opened(home, Practice(QUICK)) as player:
        screen = await player.sees("mistakes of your own", "last 2 deals", "Beginner", "Casual", "Club", "Expert")
        assert "│████·████·" in screen or "│████ ████ " in screen
        await player.press("enter")
        await player.sees("Your own mistake · 1 of 5", "You went wrong here")


async def test_a_set_ends_with_its_summary_and_the_offer_of_five_more(home, database):
    for seed in (1, 2, 3):
        reviewed(database, keep(database, finished(seed)))
    async with opened(home, Practice(QUICK)) as player:
        await player.sees("mistakes of your own")
        await player.press("enter")
        await player.sees("1 of 5")
        presenter = player.game.presenter
        for _round in range(2000):
            if "right at the first try" in player.text:
                break
            if question := presenter.shown().question:
                presenter.choose(question.number, str(presenter.update.view.legal_moves[0]))
            presenter.go_on()
            await player.settle()
        await player.sees("5 of 5 right", "5. Your own mistake: right")
        await player.click("Five more")
        await player.sees("1 of 5", "went wrong")
