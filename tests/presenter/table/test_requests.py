from contextlib import asynccontextmanager
from dataclasses import replace

import pytest

from bezique_rules import Declare, Draw
from bezique_tui.i18n import Translator
from bezique_tui.i18n.game import card_text
from bezique_tui.presenter.table.layout import layout_of
from bezique_tui.presenter.table.requests import take_back_question
from bezique_tui.table.table_seat import TableSeat
from bezique_tui.table.updates import Link, Request, Said
from tests.matches import until
from tests.presenter.sitting import choose, presenting
from tests.table.two_people import ask, finish_deal, play_until, step, table_for_two
from tools.driving.phone import stopped_at

ENGLISH = Translator()


class Talker(TableSeat):
    def say(self, text):
        self.notices.put(Said(self.number, text))


def seat_at(table, number):
    seat = Talker(number, table)
    seat.practice = False
    seat.show(table.update(number))
    return seat


@asynccontextmanager
async def both(table):
    async with presenting(seat_at(table, 0)) as bo, presenting(seat_at(table, 1)) as asa:
        yield bo, asa


def said(presenter):
    shown = presenter.shown()
    return " ".join(each.text for each in (shown.headline, *shown.notes))


def test_the_question_names_the_moves_that_go_and_says_whether_cards_were_drawn():
    table = table_for_two()
    ask(table, asker := step(table), Request.TAKE_BACK)
    step(table)
    led, reply = (card_text(ENGLISH, move.card) for move in table.record.in_play.moves)
    asking = take_back_question(ENGLISH, table.update(1 - asker), "Bo")
    assert asking.text == f"Bo asks to take back: {led}, {reply} (you). No card has been drawn since."
    table.submit(table.match.deal.turn, table.revision, Draw())
    asking = take_back_question(ENGLISH, table.update(asker), "Åsa")
    assert asking.text == f"You ask to take back: {led}, {reply} (Åsa). Cards have been drawn since."
    play_until(table, lambda view: view.tricks == 20)
    assert " more. Cards" in take_back_question(ENGLISH, table.update(asker), "Åsa").text


def test_a_draw_in_place_of_a_declaration_can_be_taken_back():
    table = stopped_at(lambda view: view.tricks > 3 and any(isinstance(move, Declare) for move in view.legal_moves))
    table.submit(1, table.revision, Draw())
    ask(table, 1, Request.TAKE_BACK)
    assert "take back: the draw. Cards" in take_back_question(ENGLISH, table.update(0), "Åsa").text


async def test_the_asker_is_told_of_a_no_can_ask_again_and_is_asked_for_the_move_anew():
    table = stopped_at(lambda view: view.tricks == 3 and not view.declaring and not view.led)
    async with both(table) as (bo, asa):
        before = (await until(lambda: asa.shown().question)).choices
        choose(asa)
        asa.ask(Request.TAKE_BACK)
        await until(lambda: bo.shown().asking and bo.shown().question)
        bo.answer("take_back", yes=False)
        await until(lambda: "Bo has declined your take-back." in said(asa))
        asa.ask(Request.TAKE_BACK)
        await until(lambda: bo.shown().asking)
        bo.answer("take_back", yes=True)
        assert (await until(lambda: asa.shown().question)).choices == before
        assert "Bo has allowed your take-back." in said(asa)
        assert "assisted" in asa.shown().facts
        choose(asa)
        assert "take-back" not in said(asa)


async def test_a_review_is_agreed_between_a_summary_and_the_next_deal():
    table = table_for_two()
    finish_deal(table)
    async with both(table) as (bo, asa):
        await until(lambda: bo.shown().summary and asa.shown().summary)
        assert (bo.shown().allowed.review, bo.shown().allowed.ask_review) == (False, True)
        asa.go_on()
        bo.ask(Request.REVIEW)
        await until(lambda: asa.shown().asking and not asa.shown().summary)
        assert asa.shown().asking.text == "Bo asks to review deal 1."
        asa.answer("review", yes=False)
        await until(lambda: bo.shown().heard == "Åsa would rather not have this deal reviewed.")
        bo.ask(Request.REVIEW)
        await until(lambda: asa.shown().asking)
        asa.answer("review", yes=True)
        await until(lambda: bo.shown().allowed.review)
        assert (bo.shown().heard, bo.shown().asking) == ("", None)


async def test_going_on_from_the_summary_withdraws_the_wish_for_a_review():
    table = table_for_two()
    finish_deal(table)
    async with both(table) as (bo, asa):
        await until(lambda: bo.shown().summary)
        bo.ask(Request.REVIEW)
        await until(lambda: asa.shown().asking)
        bo.go_on()
        await until(lambda: not asa.shown().asking)


async def test_with_the_other_gone_a_rematch_says_that_it_waits_and_chat_is_offered():
    table = table_for_two()
    table.resign(0)
    async with presenting(seat := seat_at(table, 1)) as asa:
        seat.linked(Link.LEFT)
        asa.ask_rematch()
        await until(lambda: asa.shown().result and asa.update.asked.rematch[1])
        assert asa.shown().result.status == ("Bo has left the table.", "Your offer of a rematch waits for them.")
        assert (asa.shown().warning, asa.shown().allowed.chat) == ("Bo has left", True)


async def test_a_line_that_was_left_is_recalled_on_sitting_down_but_not_as_news():
    seat = seat_at(table_for_two(), 0)
    seat.chat = [Said(0, "tea?"), Said(1, "back at eight")]
    async with presenting(seat) as bo:
        assert (bo.shown().recalled, bo.shown().heard) == ("Said earlier – Åsa: back at eight", "")
        seat.notices.put(Said(1, "here"))
        await until(lambda: "Åsa: here" in said(bo))
        assert not bo.shown().recalled


async def test_old_chat_is_not_among_the_news_of_a_result():
    table = table_for_two()
    table.resign(1)
    ask(table, 1, Request.REMATCH)
    seat = seat_at(table, 0)
    seat.chat = [Said(1, "good luck")]
    async with presenting(seat) as bo:
        assert bo.shown().result.status == ("Åsa asks for a rematch.",)


async def test_calling_off_stands_in_place_of_resigning_and_both_are_told():
    async with both(table_for_two()) as (bo, asa):
        assert (bo.shown().allowed.call_off, bo.shown().allowed.resign) == (True, False)
        bo.ask(Request.CALL_OFF)
        await until(lambda: asa.shown().called_off and bo.shown().called_off)
        assert asa.shown().called_off.startswith("Bo has called the match off.")
        assert [(each.shown().question, each.shown().result) for each in (bo, asa)] == [(None, None)] * 2


def test_what_is_left_from_a_declaration_is_not_captioned_with_its_points():
    def has_half_a_bezique(view):
        held = [set(meld.cards) & set(view.hand) for meld in view.melds[1] if meld.kind.value == "bezique"]
        return len(view.melds[1]) == 1 and [len(cards) for cards in held] == [1] and not view.endgame

    view = stopped_at(has_half_a_bezique).update(1).view
    assert layout_of(ENGLISH, view, ("Bo", "Åsa")).own.groups[1].labels == ("from bezique", "from bezique", "rest")


async def test_chat_and_the_offer_of_a_rematch_have_a_line_each_whichever_came_first():
    table = table_for_two()
    table.resign(0)
    async with presenting(seat := seat_at(table, 1)) as asa:
        seat.notices.put(Said(0, "again?"))
        await until(lambda: asa.shown().heard)
        ask(table, 0, Request.REMATCH)
        await until(lambda: asa.shown().result.status == ("Bo asks for a rematch.", "Bo: again?"))
        seat.notices.put(Said(0, "later"))
        seat.linked(Link.LEFT)
        await until(lambda: "later" in asa.shown().heard)
        assert asa.shown().result.status == ("Bo has left the table.", "Bo asks for a rematch.", "Bo: later")


@pytest.mark.parametrize("number", [0, 1])
async def test_a_match_resigned_before_a_deals_first_move_opens_on_its_result(number):
    table = table_for_two()
    finish_deal(table)
    table.resign(0)
    async with presenting(seat_at(table, number)) as player:
        assert player.shown().result
        assert not player.shown().summary


async def test_the_last_summary_is_not_shown_again_to_the_one_who_has_offered_a_rematch():
    table = table_for_two()
    while not table.record.over:
        finish_deal(table)
    ask(table, 0, Request.REMATCH)
    async with both(table) as (bo, asa):
        assert (bool(bo.shown().result), bool(asa.shown().summary)) == (True, True)


@pytest.mark.parametrize(
    ("answerer", "answer", "news"),
    [(0, Request.ALLOW, "Bo has allowed"), (0, Request.DECLINE, "Bo has declined"), (1, Request.DECLINE, "")],
)
async def test_on_sitting_down_only_the_answer_to_ones_own_take_back_is_told(answerer, answer, news):
    table = stopped_at(lambda view: view.tricks == 3 and not view.declaring and not view.led)
    step(table)
    ask(table, 1, Request.TAKE_BACK)
    ask(table, answerer, answer)
    assert table.asked.outcome
    async with both(table) as (bo, asa):
        assert "take-back" not in said(bo)
        assert news in said(asa) if news else "withdrawn" not in said(asa)


@pytest.mark.parametrize("link", [Link.LOST, Link.CUT_OFF, Link.LEFT])
@pytest.mark.parametrize("error", [None, "The disk is full."])
async def test_with_the_link_gone_the_match_is_called_saved_only_if_it_is(link, error):
    seat = seat_at(table := table_for_two(), 0)
    seat.show(replace(table.update(0), save_error=error))
    seat.linked(link)
    async with presenting(seat) as bo:
        await until(lambda: bo.update.save_error == error and bo.shown().away)
        assert ("is saved" in bo.shown().away) == (error is None)
