"""A take-back, an agreed review and calling off, at the terminal's table."""

from contextlib import asynccontextmanager

import pytest

from bezique_tui.table.table_seat import TableSeat
from bezique_tui.table.updates import Link, Request
from bezique_tui.ui.screens.game.screen import Game
from tests.matches import until
from tests.table.two_people import ask, finish_deal, step, table_for_two
from tests.ui.player import opened
from tools.driving.phone import stopped_at


@asynccontextmanager
async def facing_bo(home, table, **options):
    async with opened(home, **options) as player:
        seat = TableSeat(1, table)
        seat.practice = False
        seat.show(table.update(1))
        await player.app.push_screen(Game(seat))
        await player.sees("Bo")
        yield player


def leading(view):
    return view.tricks == 3 and not view.declaring and not view.led


async def test_u_asks_at_once_and_the_card_comes_back(home):
    table = stopped_at(leading)
    before = table.update(1).view
    async with facing_bo(home, table) as player:
        await player.press("1", "enter")
        await player.sees("take back")
        await player.press("u")
        await player.sees("You ask to take back:", "(you). No card has been drawn since.")
        ask(table, 0, Request.ALLOW)
        await player.sees("Bo has allowed your take-back.", "Your turn", "assisted")
        assert player.view == before


@pytest.mark.parametrize(("keys", "outcome"), [(["enter"], "allowed"), (["down", "enter"], "declined")])
async def test_the_other_players_question_is_answered_with_u(home, keys, outcome):
    table = stopped_at(lambda view: view.tricks == 3 and view.led)
    async with facing_bo(home, table) as player:
        ask(table, 0, Request.TAKE_BACK)
        await player.sees("Your turn", "Bo asks to take back:", "Press u")
        await player.press("u")
        await player.sees("Allow", "Decline", "marks the match as assisted")
        await player.press(*keys)
        await player.sees(f"You have {outcome} the take-back.")
        assert table.asked.outcome == outcome


async def test_the_dialog_closes_when_the_question_is_withdrawn(home):
    table = stopped_at(lambda view: view.tricks == 3 and view.led)
    ask(table, 0, Request.TAKE_BACK)
    async with facing_bo(home, table) as player:
        await player.press("u")
        await player.sees("Decline")
        ask(table, 0, Request.DECLINE)
        await until(lambda: player.game.on_top)
        await player.sees("Bo no longer asks for a take-back.")


async def test_r_asks_for_a_review_without_hints_and_it_opens_when_the_other_agrees(home):
    table = table_for_two()
    finish_deal(table)
    async with facing_bo(home, table) as player:
        await player.sees("Review this deal")
        await player.press("r")
        await player.sees("Waiting for Bo to agree to a review")
        ask(table, 0, Request.REVIEW)
        await until(lambda: "Review" in type(player.app.screen).__name__)


async def test_a_match_is_called_off_from_the_question_on_leaving(home):
    table = table_for_two()
    step(table)
    async with facing_bo(home, table) as player:
        await player.press("q")
        assert "Resign" not in await player.sees("Call off the match")
        await player.press("down", "down", "down", "enter")
        await player.sees("It counts")
        await player.press("down", "enter")
        await player.sees("You have called the match off.")
        await player.press("enter")
        await until(lambda: not any(isinstance(screen, Game) for screen in player.app.screen_stack))
        assert not player.app.farewell


async def test_a_hint_does_not_hide_that_the_other_has_left(home):
    async with facing_bo(home, stopped_at(leading)) as player:
        await player.press("h")
        await player.sees("Hint:")
        player.game.seat.linked(Link.LEFT)
        await player.sees("Hint:", "Bo has left")
