from contextlib import asynccontextmanager
from datetime import date
from random import Random

from bezique_rules import Draw, IllegalMove
from bezique_tui.coach.judge import JUDGE
from bezique_tui.coach.practice.answers import answer, is_decided
from bezique_tui.coach.practice.kept import KeptSet
from bezique_tui.coach.practice.mistakes import own_mistakes
from bezique_tui.coach.practice.puzzle import Theme
from bezique_tui.coach.practice.seat import PracticeSeat
from bezique_tui.coach.practice.supply import Supply
from bezique_tui.coach.review.own_matches import own_matches
from bezique_tui.i18n import Translator
from bezique_tui.store.coach.practice import Schedule, schedules
from bezique_tui.store.matches.history import entries
from tests.matches import finished, keep, until
from tests.positions import endgame, position
from tests.puzzles import answered, fresh, read
from tests.reviews import QUICK, reviewed

tr = Translator()


@asynccontextmanager
async def practising(database, puzzles, judge=JUDGE):
    supply = Supply(judge, puzzles * 5, [Theme.ENDGAME], Random(1))
    seat = PracticeSeat(tr, "Åsa", database, KeptSet("mixed", date(2026, 3, 1)), await supply.next(), supply)
    try:
        yield seat, await seat.updates.get()
    finally:
        await seat.leave()


async def test_a_wrong_answer_gets_its_reason_and_another_try_and_the_second_gives_the_best_away(database):
    async with practising(database, [fresh(Theme.ORDER), fresh(Theme.ENDGAME)]) as (seat, asked):
        view, best = asked.view, JUDGE.analysis(asked.view).best
        told = await answered(seat, asked, Draw())
        assert told.guidance.text.startswith("No, there is a better move.\nWaiting ")
        assert (told.view, told.guidance.go_on, told.guidance.hints) == (view, "try again", False)
        again = await read(seat)
        seat.submit(asked.revision, best)  # an answer to the first try that comes late
        assert "The best is declaring" in (await answered(seat, again, Draw())).guidance.text
        told = await answered(seat, await read(seat), best)
        assert (told.guidance.text[:7], told.view.declared, told.guidance.go_on) == ("Right!\n", True, "next position")
        following = await read(seat)
        assert following.view != view
        assert following.guidance.title.endswith("2 of 5")
        assert seat.kept.outcomes[0].missed.startswith("declaring")
    assert entries(database) == []


async def test_an_endgame_is_played_against_a_perfect_defence_until_it_is_decided(database):
    async with practising(database, [fresh(Theme.ENDGAME)]) as (seat, update):
        assert "The opponent holds" in update.guidance.text
        seat.submit(update.revision, Draw())
        assert isinstance(await seat.notices.get(), IllegalMove)
        best_possible = JUDGE.analysis(update.view).worths[0].lead
        while not update.guidance.go_on:
            assert JUDGE.analysis(update.view).worths[0].lead == best_possible
            assert not is_decided(JUDGE, update.view)
            update = await answered(seat, update, JUDGE.analysis(update.view).best)
        assert (update.guidance.text[:8], seat.kept.outcomes[0].missed) == ("Perfect!", "")
        deal = seat.deal.copy()
        assert deal.turn is not None
        while deal.turn is not None:
            deal.apply(JUDGE.analysis(deal.view(deal.turn)).best)
        assert deal.scores[0] - deal.scores[1] == best_possible


async def latest(seat, words):
    await until(lambda: seat.updates.newest and words in seat.updates.newest.guidance.text)
    return await seat.updates.latest()


async def seen_to_its_end(seat, title):
    """The lead that the line ends with."""
    while (update := await latest(seat, f"{title}, trick")).view.turn is not None:
        seat.go_on()
    seat.go_on()
    return update.view.scores[0] - update.view.scores[1]


async def test_an_endgame_is_played_out_on_request_after_a_wrong_move_and_when_it_is_solved(database):
    async with practising(database, [fresh(Theme.ENDGAME)]) as (seat, asked):
        best, *_others, worst = JUDGE.analysis(asked.view).worths
        told = await answered(seat, asked, worst.move)
        seat.turn_aside()
        assert await seen_to_its_end(seat, "After your move") == worst.lead < best.lead
        again = await latest(seat, "No, there")
        assert (again.view, again.guidance) == (told.view, told.guidance)
        update = await read(seat)
        while not update.guidance.go_on:
            update = await answered(seat, update, JUDGE.analysis(update.view).best)
        seat.turn_aside()
        assert await seen_to_its_end(seat, "Best play") == best.lead
        await latest(seat, "After your move")
        seat.turn_aside()  # which now stops it
        assert (await latest(seat, "decided")).view == update.view


def test_an_endgame_is_decided_when_no_choice_that_is_left_can_go_wrong():
    assert is_decided(JUDGE, endgame("AHa THa KHa", "7Ca 8Ca 9Ca").view(0))
    assert not is_decided(JUDGE, endgame("AHa TCa", "7Ha 8Da").view(0))


async def test_own_mistakes_come_first_and_the_first_answer_sets_when_each_comes_back(database):
    reviewed(database, keep(database, finished(3)))
    first, second, *_rest = own_mistakes(QUICK, own_matches(database, "Åsa"))
    async with practising(database, [first.puzzle(None), second.puzzle(None)], QUICK) as (seat, asked):
        assert "You went wrong here" in asked.guidance.text
        assert "comes back in 3 days" in (await answered(seat, asked, asked.view.legal_moves[0])).guidance.text
        asked = await read(seat)
        tried = asked.view.legal_moves[-1]
        assert (await answered(seat, asked, tried)).guidance.text.endswith(f"About {tried}.")
    assert schedules(database) == {
        first.move: Schedule(1, date(2026, 3, 4)),
        second.move: Schedule(0, date(2026, 3, 2)),
    }


def test_any_move_that_a_review_would_not_mark_is_right():
    quiet, sharp = (position("7Ca", led="9Sa", stock=stock).view(0) for stock in (20, 22))
    answers = [
        (QUICK.analysis(view).loss(view.legal_moves[1]), answer(QUICK, tr, view, view.legal_moves[1], 0).right)
        for view in (quiet, sharp)
    ]
    assert answers == [(6, True), (33, False)]
