from contextlib import asynccontextmanager
from datetime import date
from random import Random

from bezique_rules import Draw, IllegalMove
from bezique_tui.coach.advice import analysis_of
from bezique_tui.coach.practice import answers
from bezique_tui.coach.practice.mistakes import own_mistakes
from bezique_tui.coach.practice.puzzle import Theme
from bezique_tui.coach.practice.seat import PracticeSeat
from bezique_tui.coach.practice.supply import Supply
from bezique_tui.coach.review.own_matches import own_matches
from bezique_tui.i18n import Translator
from bezique_tui.store.coach.practice import Schedule, schedules
from bezique_tui.store.matches.history import entries
from bezique_tui.table.updates import Link
from tests.matches import finished, keep, until
from tests.positions import position
from tests.reviews import analyse_quickly, quick_analysis, reviewed

tr = Translator()


@asynccontextmanager
async def practising(database, theme, mistakes=()):
    supply = Supply(mistakes, [theme], Random(1))
    seat = PracticeSeat(tr, "Åsa", database, await supply.next(), supply, today=lambda: date(2026, 3, 1))
    try:
        yield seat, await seat.updates.get()
    finally:
        await seat.leave()


async def next_stop(seat):
    """The next update that waits for the player."""
    while True:
        await until(lambda: len(seat.updates) or seat.link is Link.CLOSED, 120)
        assert seat.link is Link.HERE
        update = await seat.updates.get()
        if (update.guidance.go_on or update.my_turn) and "Looking" not in update.guidance.text:
            return update


async def answered(seat, update, move):
    seat.submit(update.revision, move)
    return await next_stop(seat)


async def read(seat):
    seat.go_on()
    return await next_stop(seat)


async def test_a_wrong_answer_gets_its_reason_and_another_try_and_the_second_gives_the_best_away(database):
    async with practising(database, Theme.ORDER) as (seat, asked):
        view, best = asked.view, analysis_of(asked.view).best
        told = await answered(seat, asked, Draw())
        assert told.guidance.text.startswith(
            f"No, that loses {analysis_of(view).loss(Draw())} points.\nWaiting puts off"
        )
        assert (told.view, told.guidance.go_on, told.guidance.hints) == (view, "try again", False)
        assert "The best is declaring" in (await answered(seat, await read(seat), Draw())).guidance.text
        told = await answered(seat, await read(seat), best)
        assert (told.guidance.text[:7], told.view.declared, told.guidance.go_on) == ("Right!\n", True, "next position")
        following = await read(seat)
        assert following.view != view
        assert following.guidance.title.endswith("0 of 1 right")
    assert entries(database) == []


async def test_an_endgame_is_played_out_against_a_perfect_defence(database):
    async with practising(database, Theme.ENDGAME) as (seat, update):
        assert "The opponent holds" in update.guidance.text
        seat.submit(update.revision, Draw())
        assert isinstance(await seat.notices.get(), IllegalMove)
        best_possible = analysis_of(update.view).worths[0].lead
        while not update.guidance.go_on:
            update = await answered(seat, update, analysis_of(update.view).best)
        assert update.view.turn is None
        assert update.view.scores[0] - update.view.scores[1] == best_possible
        assert (update.guidance.text[:8], update.guidance.title[-12:]) == ("Perfect!", "1 of 1 right")


async def test_own_mistakes_come_first_and_the_first_answer_sets_when_each_comes_back(database, monkeypatch):
    analyse_quickly(monkeypatch)
    monkeypatch.setattr(answers, "analysis_of", quick_analysis)
    reviewed(database, keep(database, finished(3)))
    first, second, *_rest = own_mistakes(own_matches(database, "Åsa"), {})
    async with practising(database, Theme.ENDGAME, [first, second]) as (seat, asked):
        assert "Åsa went wrong here" in asked.guidance.text
        assert "comes back in 3 days" in (await answered(seat, asked, asked.view.legal_moves[0])).guidance.text
        asked = await read(seat)
        await answered(seat, asked, asked.view.legal_moves[-1])
    assert schedules(database) == {
        first.move: Schedule(1, date(2026, 3, 4)),
        second.move: Schedule(0, date(2026, 3, 2)),
    }


def test_any_move_within_the_noise_of_the_best_is_right():
    view = position("QSa QSb JDa JDb 7Ca 7Da 8Ca 8Da", led="9Sa", stock=20).view(0)
    analysis = analysis_of(view)
    second, worst = analysis.worths[1].move, analysis.worths[-1].move
    assert analysis.loss(second) < 5 <= analysis.loss(worst)
    assert [answers.answer(tr, view, move, 0).right for move in (second, worst)] == [True, False]
