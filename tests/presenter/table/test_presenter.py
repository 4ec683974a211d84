import asyncio
import json

from msgspec import to_builtins

from bezique_rules.goal import Goal
from bezique_tui.i18n import Translator
from bezique_tui.presenter.table.state import Preferences
from tests import moments
from tests.matches import stopped, until
from tests.presenter.sitting import choose, presenting, solo

FOR_EVER = 1000.0


async def test_a_whole_match_is_played_in_plain_values_and_shows_no_hidden_card(database):
    summaries = []
    async with solo(database, stopped(moments.leading, goal=Goal(deals=2))) as presenter, asyncio.timeout(120):
        while not (shown := presenter.shown()).result:
            sent = json.dumps(to_builtins(shown))
            assert [card for card in presenter.update.view.unseen if str(card) in sent] == []
            if shown.summary:
                summaries.append(shown.summary)
                presenter.go_on()
            elif shown.question:
                choose(presenter)
            await asyncio.sleep(0.001)
        assert [summary.title for summary in summaries] == ["Deal 1", "Deal 2"]
        assert (summaries[1].own.total.points, summaries[1].other.total.points) == presenter.update.record.totals
        assert [line.split(":")[0] for line in presenter.shown().result.standing] == ["This evening", "All time"]
        presenter.ask_rematch()
        await until(lambda: presenter.shown().question)
        assert presenter.shown().sheet.deals == ()


async def test_an_answer_to_an_earlier_question_or_with_a_move_not_offered_does_nothing(database):
    async with solo(database, stopped(moments.leading)) as presenter:
        first = presenter.shown().question
        choose(presenter)
        await until(lambda: presenter.shown().question)
        second = presenter.shown().question
        presenter.choose(first.number, second.choices[0].move)
        presenter.choose(second.number, "play nothing")
        assert presenter.shown().question == second != first


async def test_a_barred_card_has_its_reason_and_is_no_choice(database):
    async with solo(database, stopped(moments.must_follow)) as presenter:
        shown = presenter.shown()
        cards = shown.layout.own.faces
        assert [card.move for card in cards if card.move] == [choice.move for choice in shown.question.choices]
        assert [bool(card.refusal) for card in cards] == [not card.move for card in cards]
        assert len(shown.question.choices) == 2


async def test_a_double_bezique_is_celebrated_until_the_player_goes_on(database):
    async with solo(database, stopped(moments.double_bezique), pace=FOR_EVER) as presenter:
        choose(presenter, "Double")
        plaque = await until(lambda: presenter.shown().layout.plaque)
        assert (plaque.text, plaque.celebration) == ("DOUBLE BEZIQUE! +500", 1)
        assert presenter.shown().question is None
        presenter.go_on()
        await until(lambda: presenter.shown().question)
        assert "queen of spades, tabled in double bezique" in [card.name for card in presenter.shown().layout.own.faces]


async def test_a_change_of_language_keeps_the_question(database):
    async with solo(database, stopped(moments.sequence_or_marriage)) as presenter:
        before = presenter.shown().question
        presenter.prefer(Translator("sv"), Preferences())
        after = presenter.shown().question
        assert (after.number, after.choices[0].move) == (before.number, before.choices[0].move)
        assert (before.choices[0].text.split()[0], after.choices[0].text.split()[0]) == ("Trump", "Trumf-följd")


async def test_two_seats_in_one_process_differ_in_language_and_hear_each_other(lan):
    host = await lan.host()
    guest = await lan.guest(host)
    async with presenting(host) as north, presenting(guest, "sv") as south:
        await until(lambda: north.shown().allowed.chat)
        north.say("hej")
        await until(lambda: south.shown().heard and north.shown().heard)
        assert (north.shown().log[-1].text, south.shown().log[-1].text) == ("You: hej", "North: hej")
        assert (north.shown().layout.own.name, south.shown().layout.own.name) == ("You", "Du")
        assert not north.shown().allowed.hint and not south.shown().allowed.undo


async def test_a_warning_holds_a_move_back_until_it_is_chosen_again(database):
    async with solo(database, stopped(moments.last_chance), warning=True) as presenter:
        choose(presenter, "Draw")
        assert (await until(lambda: presenter.shown().doubt)).move == "draw"
        presenter.think_again()
        choose(presenter, "Draw")
        await until(lambda: presenter.shown().doubt)
        assert presenter.update.view.declaring
        choose(presenter, "Draw")
        await until(lambda: presenter.update.view.endgame)


async def test_a_hint_names_moves_of_the_question_and_marks_the_match(database):
    async with solo(database, stopped(moments.mid_deal)) as presenter:
        presenter.toggle_hint()
        hint = await until(lambda: presenter.shown().hint)
        assert {grade.move for grade in hint.grades} == {choice.move for choice in presenter.shown().question.choices}
        assert "assisted" in presenter.shown().facts
        presenter.toggle_hint()
        assert presenter.shown().hint is None
