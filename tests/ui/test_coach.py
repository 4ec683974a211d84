import re

import pytest

from bezique_rules import parse_move
from bezique_tui.coach.lessons.scripted import Lesson, Reading
from bezique_tui.coach.lessons.tutorial import SCRIPT
from bezique_tui.store.matches.history import entries
from bezique_tui.store.matches.rows import load_match
from bezique_tui.table.updates import guidance_of
from tests import moments
from tests.matches import stopped, until
from tests.ui.player import opened, seated


@pytest.mark.parametrize("language", ["en", pytest.param("sv", marks=pytest.mark.slow)])
async def test_the_tutorial_from_start_to_end(home, database, language):
    async with opened(home, language=language) as player:
        await player.sees("Enter")
        await player.press("down", "down", "down", "enter")
        await player.sees("Rubicon")
        await player.press("enter")
        await player.sees("Enter", "9♣")
        presenter = player.game.presenter

        def on_screen():
            """The moves by their keys."""
            listed, cards = player.game.choosing.listed, presenter.shown().layout.own.faces
            return [choice.move for choice in listed] or [f"play {card.id}" for card in cards]

        async def choose(move):
            await player.press(*[str(on_screen().index(move) + 1)] * 2)

        read = []
        for lesson in (step for step in SCRIPT if isinstance(step, Lesson | Reading)):
            if isinstance(lesson, Reading):
                await until(
                    lambda: guidance_of(presenter.update).go_on and guidance_of(presenter.update).text not in read
                )
                read.append(guidance_of(presenter.update).text)
                assert "…" not in await player.sees(read[-1].split()[0], read[-1].split()[-1])
                await player.press("enter")
                continue
            await until(lambda: player.cursor)
            before, wanted = player.view, str(parse_move(lesson.move))
            await choose(next(move for move in on_screen() if move != wanted))
            await until(lambda: presenter.shown().headline.ink == "bad" and player.cursor)
            assert player.view == before
            last_words = guidance_of(presenter.update).text.split()[-1], presenter.shown().headline.text.split()[-1]
            assert "…" not in await player.sees(*last_words)
            await choose(wanted)
        await until(lambda: player.cursor)
        assert player.view.endgame
        table, skipped, _race = read
        assert all(f" {points}" in table for points in (500, 250, 100, 80, 60, 40, 20, 10))
        accounted = [int(points) for points in re.findall(r"\+(\d+)", skipped)]
        assert list(player.view.scores) == [870 + accounted[0], accounted[1]]
        await player.sees(str(1000 - player.view.scores[0]))
        await choose(next(move for move in on_screen() if parse_move(move) not in player.view.legal_moves))
        await player.sees("must play one" if language == "en" else "färgen som slår", "×")
        await player.enter_until("whole game" if language == "en" else "Nu kan du spelet")
        await player.press("enter")
        await player.sees("Next lesson" if language == "en" else "Nästa lektion")
    assert entries(database) == []


async def test_the_tutorial_can_be_left_at_any_point(home):
    async with opened(home) as player:
        await player.click("Learn to play")
        await player.click("from the beginning")
        await player.sees("Welcome!")
        await player.click("q quit")
        assert "Welcome!" not in await player.sees("Score sheets")


async def test_a_cards_key_does_not_skip_a_lessons_answer(home):
    async with opened(home, quick_play=True) as player:
        await player.click("Learn to play")
        await player.click("Which card to play")
        await player.sees("What do you")
        await player.press("5")
        await player.sees("Right!")
        await player.press("5", "5")
        await player.settle()
        assert "Right!" in player.text
        await player.press("enter")
        await player.sees("2 of 8")


async def test_a_hint_grades_every_card_lets_enter_raise_the_advice_and_marks_the_match(home, database):
    async with seated(home, stopped(moments.mid_deal)) as player:
        await player.click("h hint")
        await player.sees("Hint:", "assisted")
        shown = player.game.presenter.shown()
        grades = {grade.move: grade for grade in shown.hint.grades}
        over_the_cards = [grades[card.move].text for card in shown.layout.own.faces]
        assert over_the_cards in [line.split()[: len(over_the_cards)] for line in player.text.splitlines()]
        await player.press("enter")
        assert player.cursor.choice.move == shown.hint.move
        await player.press("right")
        assert grades[player.cursor.choice.move].reason in " ".join(player.text.split())
    assert load_match(database, None).assisted


async def test_escape_closes_a_hint_before_it_asks_about_leaving(home):
    async with seated(home, stopped(moments.mid_deal)) as player:
        await player.press("h")
        await player.sees("Hint:")
        await player.press("escape")
        assert "Hint:" not in await player.sees("Your turn")
        assert player.game.on_top
        await player.press("escape")
        await player.sees("Leave the table?")


async def test_the_aids_take_turns(home):
    async with seated(home, stopped(moments.leading)) as player:
        await player.press("a")
        await player.sees("Within reach", "Lacking", "assisted")
        await player.click("a aids")
        await player.sees("Unseen")
        await player.press("a")
        await until(lambda: "Unseen" not in player.text)


async def test_a_warning_comes_before_the_last_chance_slips_by(home):
    async with seated(home, stopped(moments.last_chance), tutor=True) as player:
        await player.press("left", "enter")
        await player.sees("the last chance for", "Think again")
        await player.press("1", "1")
        await player.sees("Draw without declaring")
        await player.press("left", "enter")
        await player.sees("Think again")
        await player.press("escape")
        assert "Leave the table?" not in await player.sees("Draw without declaring")
        await player.press("left", "enter")
        await player.click("Show the hint")
        await player.click("Show the hint")
        await player.sees("Hint: Declaring", "at the last chance")
        await player.press("left", "enter")
        await player.sees("Think again")
        assert player.view.declaring
        await player.click("Play it anyway")
        await player.click("Play it anyway")
        await until(lambda: player.view.endgame)
