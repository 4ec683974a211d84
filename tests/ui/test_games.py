"""Choosing a game, reading its rules, and its lesson."""

import pytest

from bezique_rules import Rules
from bezique_rules.goal import Goal
from bezique_tui.coach.lessons.rubicon import STEPS
from bezique_tui.coach.lessons.scripted import Lesson, Reading
from bezique_tui.i18n import Translator
from bezique_tui.store.matches.rows import load_match
from bezique_tui.table.updates import guidance_of
from tests.matches import until
from tests.ui.player import opened


async def test_the_form_offers_only_the_chosen_games_options_and_the_help_follows_the_match(home, database):
    async with opened(home) as player:
        await player.click("Play the bot")
        await player.click("Swedish rules")
        above_the_game = player.text.partition("Game")[0]
        await player.click("House rules")
        await player.sees("Exchange the seven")
        await player.click("Two packs")
        assert "Exchange the seven" not in await player.sees("Rubicon", "20 minutes", "1 deal")
        assert player.text.partition("Game")[0] == above_the_game
        await player.press("left")
        await player.sees("classic rules", "first to 1000")
        await player.press("left")
        await player.click("Start the match")
        await until(lambda: player.app.screen.help_rules.game == "six-pack" and "Start" not in player.text)
        await player.press("?")
        await player.sees("[Keys]")
        await player.press("2")
        await player.sees("Six-pack", "Four trump tens")
        await player.press("g")
        assert "Four trump tens" not in await player.sees("Two packs", "Seven of trumps")
    record = load_match(database, None)
    assert (record.rules, record.goal) == (Rules(game="six-pack"), Goal(deals=1))


@pytest.mark.parametrize("language", ["en", "sv"])
async def test_every_text_of_the_rubicon_lesson_fits_the_smallest_window(home, language):
    tr = Translator(language)
    async with opened(home, language=language) as player:
        await player.click(tr("Learn to play"))
        await player.click(tr("Rubicon and six-pack, if you know Bezique"))
        for step in (step for step in STEPS if isinstance(step, Lesson | Reading)):
            await player.sees(tr(step.text).partition("{")[0][:30])
            presenter = player.game.presenter
            assert guidance_of(presenter.update).text in " ".join(player.text.split())
            if isinstance(step, Reading):
                await player.press("enter")
            else:
                presenter.choose(presenter.shown().question.number, step.move)
        await player.sees("3400", "1310")
