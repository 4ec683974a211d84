import pytest

from bezique_rules import Play, parse_move
from bezique_tui.coach import review
from bezique_tui.coach.tutorial import SCRIPT, Lesson
from bezique_tui.launch import Review
from bezique_tui.store.history import entries
from bezique_tui.store.matches import load_match
from tests import moments
from tests.matches import finished, keep, stopped, until
from tests.ui.player import opened, seated


@pytest.mark.parametrize("language", ["en", "sv"])
async def test_the_tutorial_from_start_to_end(home, database, language):
    async with opened(home, language=language) as player:
        await player.sees("Enter")
        await player.press("down", "down", "down", "enter")
        await player.sees("Enter", "9♣")
        game = player.game

        async def choose(move):
            await player.press(*[str(game.cursor.moves.index(move) + 1)] * 2)

        for lesson in (step for step in SCRIPT if isinstance(step, Lesson)):
            cursor, wanted = await until(lambda: game.cursor), parse_move(lesson.move)
            before = player.view
            await choose(next(move for move in cursor.moves if move != wanted))
            await until(lambda: game.remark and game.cursor)
            assert player.view == before
            assert "…" not in await player.sees(game.director.update.lesson.split()[-1], game.remark[0].split()[-1])
            await choose(wanted)
        cursor = await until(lambda: game.cursor)
        assert player.view.endgame
        await choose(
            next(move for move in cursor.moves if isinstance(move, Play) and move not in player.view.legal_moves)
        )
        await player.sees("you hold one" if language == "en" else "du kan följa färg", "×")
        await player.enter_until("whole game" if language == "en" else "hela spelet")
        await player.press("enter")
        await player.sees("Quit" if language == "en" else "Avsluta")
    assert entries(database) == []


async def test_the_tutorial_can_be_left_at_any_point(home):
    async with opened(home) as player:
        await player.click("Learn to play")
        await player.sees("Welcome!")
        await player.click("q quit")
        assert "Welcome!" not in await player.sees("Score sheets")


async def test_a_hint_lists_three_moves_puts_the_cursor_on_the_best_and_marks_the_match(home, database):
    async with seated(home, stopped(moments.mid_deal)) as player:
        await player.click("h hint")
        await player.sees("Hint:", "assisted")
        assert len(player.game.advice) == 3
        assert player.game.cursor.move.card.face == player.game.advice[0].move.card.face
    assert load_match(database, None).assisted


async def test_the_aids_take_turns(home):
    async with seated(home, stopped(moments.leading)) as player:
        await player.press("a")
        await player.sees("Possible, with the cards lacking", "assisted")
        await player.click("a aids")
        await player.sees("Unseen")
        await player.press("a")
        await until(lambda: "Unseen" not in player.text)


async def test_the_tutor_warns_before_the_last_chance_slips_by(home):
    async with seated(home, stopped(moments.last_chance), tutor=True) as player:
        await player.press("left", "enter")
        await player.sees("This is the last chance to declare")
        await player.click("Think again")
        await player.press("enter")
        await player.click("Show the hint")
        await player.sees("at the last chance")
        await player.press("left", "enter")
        assert player.view.declaring
        await player.click("Play it anyway")
        await until(lambda: player.view.endgame)


async def test_a_review_steps_jumps_to_errors_hides_a_hand_and_tries_again(home, database, monkeypatch):
    record = keep(database, finished(3))
    async with opened(home, Review(record)) as player:
        await until(lambda: "By luck" in player.text, 120)
        await player.click("↓ next error")
        marked = await player.sees("points lost", "Best was")
        await player.press("right")
        await player.click("← back")
        assert await player.sees("Best was") == marked
        assert "╭───╮ ╭───╮ ╭───╮" not in marked
        await player.press("o")
        await player.sees("as Åsa saw it", "╭───╮ ╭───╮ ╭───╮")
        await player.click("t try")
        await player.sees("Practice", "Your t")
        await player.press("enter", "q")
        await player.press("end")
        await player.sees("The deal is over")
    monkeypatch.setattr(review, "analysis_of", None)
    async with opened(home, Review(record)) as player:
        await player.sees("By luck")
    assert len(entries(database)) == 1
