"""What the coach keeps for a page: the lessons done, a set under way, and deals judged ahead."""

import pytest

from bezique_rules.goal import Goal
from bezique_tui.coach.judge import JUDGE
from bezique_tui.coach.practice.kept import KeptSet
from bezique_tui.coach.practice.puzzle import Theme
from bezique_tui.coach.practice.schedule import practice_day
from bezique_tui.store.coach.reviews import reviewed_deals
from tests import moments
from tests.house.test_learning import AnyMoveIsRight, asked
from tests.matches import finished, stopped, until
from tests.presenter.review.test_lines import ExactInTheEndgame
from tests.puzzles import fresh
from tests.reviews import QUICK, reviewed
from tests.web.tables import ONE_LOOP, first_move, shows, tap
from tools.driving.phone import make_move

pytestmark = ONE_LOOP


async def test_a_deal_that_ends_at_a_served_table_is_judged_unasked_for_one_who_reviews(household, monkeypatch):
    monkeypatch.setattr("bezique_tui.coach.judge.JUDGE", QUICK)
    reviewed(household.database, household.keep(finished(3)))
    record = household.keep(stopped(moments.last_card, goal=Goal(deals=2)))
    await household.page("Åsa", f"table/{record.id}")
    await until(lambda: reviewed_deals(household.database, record.id) == {0})


async def test_a_set_of_practice_goes_on_after_a_restart(household):
    for seed in (1, 2, 3):
        reviewed(household.database, household.keep(finished(seed)))
    household.house.judge = QUICK
    before = await asked(await household.page("Bo", "practice/mixed"), "1 of 5")
    await household.restart()
    household.house.judge = QUICK
    assert (await asked(await household.page("Bo", "practice/mixed"), "1 of 5"))["layout"] == before["layout"]


@pytest.mark.slow
async def test_a_phone_is_led_on_from_a_lesson_that_is_then_marked(phones, household):
    page = await household.phone(phones, size=(320, 568))
    await tap(page, "learn", "lesson-choices")
    await shows(page, "#said", "1 of 8")
    await page.evaluate("history.replaceState({...history.state, place: 'lesson/choices/7'}, '')")
    await page.reload()
    await shows(page, "#said", "8 of 8")
    await make_move(page, "play TSa")
    await shows(page, "#said", "Right!")
    await tap(page, "continue")
    await shows(page, "#said", "In short")
    await tap(page, "continue")
    await shows(page, "[data-action=lesson-choices]", "done")
    await tap(page, "next-lesson")
    await shows(page, "#said", "Rubicon")


@pytest.mark.slow
async def test_a_phone_keeps_its_set_and_its_summary_through_reloads(phones, household):
    for seed in (1, 2, 3):
        reviewed(household.database, household.keep(finished(seed)))
    household.house.judge = QUICK
    page = await household.phone(phones, size=(320, 568))
    await tap(page, "learn")
    await page.wait_for_selector(".bars li")
    household.house.judge = AnyMoveIsRight()
    await tap(page, "practice-mixed")
    for number in range(1, 6):
        await shows(page, "#table", f"{number} of 5")
        await make_move(page, await first_move(page))
        await shows(page, "#said", "comes back in 3 days")
        await page.reload()
    await shows(page, ".set", "5 of 5 right at the first try")
    await page.reload()
    await shows(page, ".set", "5 of 5 right at the first try")


@pytest.mark.slow
async def test_a_phone_has_an_endgame_played_out_in_the_review_and_in_practice(phones, household):
    household.house.judge = judge = ExactInTheEndgame()
    review = reviewed(household.database, household.keep(finished(2)), judge)
    error = next(move for move in review.marked_moves() if move.comparison.view.endgame)
    page = await household.phone(phones, size=(320, 568))

    async def open_at(place):
        await page.evaluate("place => history.replaceState({...history.state, place}, '')", place)
        await page.reload()

    await open_at(f"review/{review.record.id}/at/0/{error.verdict.index}")
    await tap(page, "line-best")
    await shows(page, ".comment", f"Best play, trick {error.comparison.view.tricks + 1}")
    assert (await page.locator(".position").bounding_box())["y"] >= 0
    await tap(page, "next-move")
    await shows(page, ".comment", f"Best play, trick {error.comparison.view.tricks + 2}")
    await tap(page, "line-played")
    await shows(page, ".comment", "As played")
    (kept := KeptSet("endgame", practice_day())).put_on_table(puzzle := fresh(Theme.ENDGAME))
    kept.keep(household.database, "Åsa")
    await open_at("practice/endgame")
    await make_move(page, str(JUDGE.analysis(puzzle.start.replay(puzzle.rules).view(0)).worths[-1].move))
    await shows(page, "#said", "No, there is a better move")
    await tap(page, "aside")
    await shows(page, "#said", "Aces and tens in this line")
