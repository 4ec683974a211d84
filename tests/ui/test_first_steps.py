from bezique_tui.coach.lessons.choices import PROBLEMS
from tests.ui.player import opened


async def test_one_who_knows_the_game_gets_the_keys_and_then_a_match(home):
    async with opened(home, first_start=True) as player:
        await player.sees("Svenska")
        await player.press("enter", "A", "enter")
        await player.click("I know the game")
        await player.sees("get a hint", "every move is saved")
        await player.press("enter")
        await player.sees("Start the match")


async def test_a_lesson_leads_on_to_the_next_and_is_then_marked(home, monkeypatch):
    monkeypatch.setattr("bezique_tui.coach.lessons.choices.PROBLEMS", PROBLEMS[:1])
    async with opened(home, quick_play=True) as player:
        await player.click("Learn to play")
        await player.click("Which card to play")
        await player.sees("What do you")
        await player.press("5")
        await player.enter_until("Lesson done")
        assert "The next lesson is “Rubicon" in player.dialog
        assert "…" not in player.dialog
        await player.press("enter")
        await player.sees("Tutor", "Rubicon")
        await player.click("q quit")
        await player.click("Learn to play")
        assert (await player.sees("Which card to play (done)")).count("(done)") == 1
