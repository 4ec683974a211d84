"""A take-back, an agreed review and calling off, at the terminal's table."""

from contextlib import asynccontextmanager

import pytest
from msgspec.structs import replace

from bezique_tui.i18n.text import MAX_CHAT
from bezique_tui.presenter.table import render
from bezique_tui.table.table_seat import TableSeat
from bezique_tui.table.updates import Link, Request, Said
from bezique_tui.ui.screens.game.screen import Game
from tests.matches import until
from tests.table.two_people import ask, finish_deal, step, table_for_two
from tests.ui.player import opened
from tools.driving.phone import stopped_at


@asynccontextmanager
async def facing_bo(home, table, chat=(), **options):
    async with opened(home, **options) as player:
        seat = TableSeat(1, table)
        seat.practice, seat.chat = False, list(chat)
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
        await player.sees("You ask to take back:", ". No card has been drawn since.")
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


async def test_at_a_summary_a_review_is_asked_for_once_and_n_declines(home):
    table = table_for_two()
    finish_deal(table)
    async with facing_bo(home, table) as player:
        assert "decline" not in await player.sees("Review this deal")
        ask(table, 0, Request.REVIEW)
        screen = await player.sees("Bo asks to review deal 1. Press r to agree, or n to decline.", "n decline")
        assert "Press u" not in screen
        await player.press("n")
        await until(lambda: "asks" not in player.text)
        assert table.asked.review == ((), ())
        assert "Go on" in player.text


async def test_at_a_result_the_footer_says_that_the_first_enter_only_selects(home):
    table = table_for_two()
    table.resign(0)
    async with facing_bo(home, table) as player:
        await player.sees("Rematch", "Enter select")
        await player.press("enter")
        await player.sees("Enter confirm")
        assert table.asked.rematch == (False, False)


@pytest.mark.parametrize("language", ["en", "sv"])
async def test_the_fullest_result_fits_with_a_line_each_for_leaving_rematch_and_chat(home, monkeypatch, language):
    real, told = render.result_of, {"standing": ("evening", "all time"), "records": ("first", "second", "third")}
    monkeypatch.setattr(render, "result_of", lambda *given: replace(real(*given), **told))
    table = table_for_two()
    table.resign(0)
    ask(table, 0, Request.REMATCH)
    async with facing_bo(home, table, language=language, quick_play_offered=False) as player:
        player.game.seat.notices.put(Said(0, ("word " * MAX_CHAT)[: MAX_CHAT - 3] + "end"))
        player.game.seat.linked(Link.LEFT)
        await until(lambda: len(player.game.presenter.shown().result.status) == 3)
        away, offer, _chat = player.game.presenter.shown().result.status
        screen = await player.sees(away, offer, "Bo: word", "end\n", "evening", "third")
        lines = [line.strip() for line in screen.split("\n")]
        assert lines[lines.index(away) + 1] == offer
        assert player.app.screen.query_one("Picker").region.bottom < 24


@pytest.mark.parametrize("resigned", [False, True])
async def test_a_line_that_was_left_is_shown_as_said_earlier(home, resigned):
    table = table_for_two()
    if resigned:
        table.resign(0)
    async with facing_bo(home, table, chat=[Said(0, "back at eight")]) as player:
        await player.sees("Said earlier – Bo: back at eight", "Rematch" if resigned else "deal 1")


async def test_a_result_with_no_finished_deal_offers_no_review(home):
    table = table_for_two()
    table.resign(0)
    async with facing_bo(home, table) as player:
        assert "Review" not in await player.sees("Rematch")
        await player.click("Leave the table")
        await until(lambda: not any(isinstance(screen, Game) for screen in player.app.screen_stack))
