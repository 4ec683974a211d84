"""A move is made only when the player means it."""

import asyncio
from itertools import count

import pytest
from textual import events

from bezique_rules.goal import Goal
from bezique_tui.presenter.table import coaching
from bezique_tui.presenter.table.choices import offered
from bezique_tui.presenter.table.shown import Grade, Hint
from bezique_tui.ui import typeahead
from tests import moments
from tests.matches import stopped, until
from tests.ui.player import opened, seated


def revision(player):
    return player.game.seat.table.revision


async def enter_at(player, *times):
    """Presses with their times given, so that a busy machine cannot shift them."""
    for time in times:
        key = events.Key("enter", None)
        key.time = time
        player.app.post_message(key)
    await player.settle()
    await asyncio.sleep(2 * typeahead.REPEAT * typeahead.SECOND)
    await player.settle()


async def click_on_first_card(player, button):
    hand = player.game.board.felt.query_one("Hand").region
    await click_at(player, hand.x + 3, hand.y + 3, button)


async def click_at(player, x, y, button=1, time=None):
    for kind in (events.MouseDown, events.MouseUp):
        event = kind(None, x, y, 0, 0, button, False, False, False, x, y)
        event.time = time or event.time
        player.app.post_message(event)
    await player.settle()


@pytest.fixture
def last_is_best(monkeypatch):
    """A hint at once, whose best move is not the first on screen."""

    def hint_of(_tr, view):
        grades = [Grade(str(move), f"−{n}", False, f"Reason {n}.") for n, move in zip(count(1), offered(view)[::-1])]
        return Hint(grades[0].move, None, "The advice.", tuple(grades))

    monkeypatch.setattr(coaching, "hint_of", hint_of)


@pytest.mark.parametrize("moment", [moments.leading, moments.sequence_or_marriage])
async def test_an_enter_that_comes_late_only_raises_and_so_does_one_that_is_held(home, monkeypatch, moment):
    async with seated(home, stopped(moment)) as player:
        monkeypatch.setattr(typeahead, "SECOND", 1.0)
        before, late = revision(player), player.game.asked_at + 0.3
        assert player.cursor.choice is None
        await enter_at(player, late, *(late + 0.5 + 0.03 * repeat for repeat in range(10)))
        assert (revision(player), player.cursor.position) == (before, 0)
        await enter_at(player, late + 2)
        assert revision(player) > before


async def test_under_a_hint_the_declarations_stay_on_show_and_enter_takes_the_one_marked(home, last_is_best):
    async with seated(home, stopped(moments.sequence_or_marriage)) as player:
        await player.press("h")
        await player.sees("Hint: The advice.", "−3  Trump sequence", "−2  Royal marriage", "−1  Draw without")
        await player.press("enter", "up")
        await player.sees("Reason 2.", "▶ 2 −2  Royal marriage")
        await player.press("enter")
        await until(lambda: player.view.melds[0])
        assert [meld.kind.value for meld in player.view.melds[0]] == ["royal_marriage"]


async def test_a_hint_that_arrives_does_not_change_what_enter_plays(home, last_is_best):
    async with seated(home, stopped(moments.leading)) as player:
        before = revision(player)
        await player.press("2", "h")
        await player.sees("Hint:")
        await player.press("enter")
        await player.sees("▲8▲")
        assert revision(player) == before


async def test_only_the_left_button_acts_and_clicks_are_guarded_like_keys(home, monkeypatch):
    async with seated(home, stopped(moments.leading)) as player:
        before = revision(player)
        for button in (3, 3, 2, 2):
            await click_on_first_card(player, button)
        monkeypatch.setattr(typeahead, "SECOND", 1000.0)
        for button in (1, 1):
            await click_on_first_card(player, button)
        assert (revision(player), player.cursor.choice) == (before, None)
        monkeypatch.setattr(typeahead, "SECOND", 0.0)
        for button in (1, 1):
            await click_on_first_card(player, button)
        assert revision(player) > before


async def test_a_barred_card_lowers_the_one_raised_before(home):
    async with seated(home, stopped(moments.must_follow)) as player:
        before, cards = revision(player), player.game.presenter.shown().layout.own.faces
        barred = next(place for place, card in enumerate(cards, 1) if card.refusal)
        await player.press("enter", str(barred), "enter")
        assert revision(player) == before


async def test_a_late_enter_neither_skips_the_summary_nor_asks_for_a_rematch(home, monkeypatch):
    async with seated(home, stopped(moments.last_choice, goal=Goal(deals=1))) as player:
        await player.press("left", "enter")
        await player.sees("This deal")
        monkeypatch.setattr(typeahead, "SECOND", 1.0)
        summary = player.app.screen
        await enter_at(player, summary.opened + 0.6)
        assert player.app.screen is summary
        await enter_at(player, summary.opened + 2)
        await player.sees("Rematch")
        await enter_at(player, player.app.screen.asked_at + 3)
        assert player.game.presenter.update.asked.rematch[0] is False
        await enter_at(player, player.app.screen.asked_at + 2)
        await until(lambda: not player.game.presenter.update.record.over)


async def test_a_double_click_on_resign_does_not_answer_the_question_that_it_opens(home, monkeypatch):
    async with seated(home, stopped(moments.leading)) as player:
        await player.press("q")
        await player.click("Resign the match")
        await player.sees("counts as a loss")
        monkeypatch.setattr(typeahead, "SECOND", 1000.0)
        await player.click("Resign")
        await player.press("down", "enter")
        assert not player.game.seat.table.record.over


async def test_the_second_click_of_a_double_click_does_not_land_on_the_screen_that_the_first_opened(home, monkeypatch):
    async with opened(home) as player:
        lines = (await player.sees("Settings")).split("\n")
        y, first = next(at for at, line in enumerate(lines) if "Settings" in line), typeahead.now() + 1
        monkeypatch.setattr(typeahead, "SECOND", 1.0)
        await click_at(player, 55, y, time=first)
        before = await player.sees("Theme")
        await click_at(player, 55, y, time=first + 0.25)
        assert player.text == before
        await click_at(player, 55, y, time=first + 2)
        assert player.text != before
