"""Lessons, practice and reviews at a served house."""

import json
from dataclasses import replace

import pytest

from bezique_rules.bots.analysis import Analysis, Worth
from bezique_rules.goal import Goal
from bezique_tui.store.matches.history import entries
from tests import moments
from tests.matches import finished, stopped
from tests.positions import random_transcript
from tests.reviews import QUICK, QuickJudge, reviewed
from tests.web.tables import ONE_LOOP, first_move, holds, shows, tap
from tools.driving.phone import make_move

pytestmark = ONE_LOOP


class AnyMoveIsRight(QuickJudge):
    def analysis(self, view):
        return Analysis(tuple(Worth(move, 0) for move in view.legal_moves), exact=False)


@pytest.fixture(autouse=True)
def quickly(household):
    household.house.judge = QUICK


def in_play(household, **changes):
    """One deal is over, and the next has begun."""
    record = replace(finished(3), goal=Goal(deals=3), **changes)
    begun = random_transcript(9, dealer=1)
    return household.keep(replace(record, in_play=replace(begun, moves=begun.moves[:4])))


def analysed(shown):
    return shown["type"] == "overview" and not shown["overview"]["analysing"]


async def asked(page, title=""):
    """The next table that waits for the player."""

    def waits(message):
        shown = message["shown"]
        return title in shown["title"] and (shown["question"] or shown["allowed"]["go_on"])

    return (await page.next("table", where=waits))["shown"]


async def test_a_review_shows_its_progress_then_the_costliest_moves_and_each_on_the_table(household):
    record = household.keep(finished(3))
    page = await household.page("Bo", f"review/{record.id}")
    assert (await page.shown())["overview"]["analysing"]
    shown = await page.shown(analysed)
    assert shown["overview"]["standard"].startswith("Errors cost Bo ")
    costliest = shown["overview"]["lists"][0]["errors"]
    assert [bool(error["reason"]) for error in costliest] == [True] * 3
    index = costliest[0]["index"]
    await page.go(f"{shown['place']}/at/0/{index}")
    step = (await page.shown(lambda shown: not shown["step"]["hint"]["ink"]))["step"]
    assert step["lit"] == [str(card) for card in record.transcripts[0].moves[index].cards]
    assert (step["layout"]["own"]["name"], step["judgement"]["ink"], step["hint"]["text"][:9]) == (
        "Bo",
        "bad",
        "Hint: Try",
    )
    await page.choose("error", forward=False)
    earlier = (await page.shown(lambda shown: shown["step"]["index"] < index))["step"]["index"]
    await page.choose("try")
    assert (await page.next("moved"))["place"] == f"review/{record.id}/at/0/{earlier}"
    assert (await asked(page))["title"] == "Practice"
    assert len(entries(household.database)) == 1


async def test_only_the_finished_deals_of_ones_own_matches_can_be_reviewed(household):
    playing, strict, over = in_play(household), in_play(household, aids=False), household.keep(finished(4))
    page = await household.page("Åsa", f"review/{playing.id}/1")
    assert [deal["deal"] for deal in (await page.shown(analysed))["deals"]] == [0]
    beyond = [f"review/{playing.id}/{rest}" for rest in ("2", "0", "at/1/0", "at/0/x")]
    beyond += [f"try/{playing.id}/1/0", f"try/{playing.id}/0/999", "lesson/none", "practice/none"]
    for place in beyond:
        await page.go(place)
        assert await page.told() == "There is no such page."
    await page.go(f"review/{strict.id}")
    assert "opens when it is over" in await page.told()
    for phone, name, match in [("Eva", "Eva", over), ("Eva's other", "Åsa", playing)]:
        other = await household.page(phone, f"review/{match.id}", name=name)
        assert "not one of yours" in await other.told()


async def test_practice_and_progress_are_of_the_visitors_own_name(household):
    reviewed(household.database, household.keep(finished(3)))

    def loaded(shown):
        return shown["practice"]["progress"]["standard"]

    own, other = [(await (await household.page(name, "learn")).shown(loaded))["practice"] for name in ("Bo", "Eva")]
    assert "mistakes of your own" in own["exercises"][0]["title"]
    assert own["progress"]["standard"].startswith("Errors cost Bo ")
    assert (other["progress"]["chart"], "Bo" in json.dumps(other).split()) == (None, False)
    page = await household.page("Bo", "practice/mixed")
    assert "You went wrong here" in json.dumps(await asked(page, "1 of 5"))


async def test_the_other_player_is_told_of_a_review_and_of_leaving_it(household):
    record = in_play(household, aids=True)
    bo, asa = [await household.page(name, f"table/{record.id}") for name in ("Bo", "Åsa")]

    async def bo_is_told(words):
        return await bo.next("table", where=lambda table: words in json.dumps(table["shown"], ensure_ascii=False))

    await asa.next("table")
    await asa.go(f"review/{record.id}/1")
    assert not (await bo_is_told("Åsa is looking at the coach's review."))["shown"]["warning"]
    await asa.go("")
    await bo_is_told("Åsa has left for now")


@pytest.mark.parametrize("key", ["rules", "rubicon", "choices"])
async def test_a_lesson_can_be_opened_past_its_end(household, key):
    page = await household.page("Åsa", f"lesson/{key}/999")
    first = await asked(await household.page("Bo", f"lesson/{key}"))
    assert (await asked(page))["layout"]["own"] != first["layout"]["own"]


async def test_a_lesson_whose_deal_is_its_whole_match_ends_with_the_summary(household):
    page = await household.page("Åsa", "lesson/rubicon/999")
    await asked(page)
    await page.send("go_on", summary=False)
    assert "The form for a new match" in str((await page.table_with("summary"))["shown"]["summary"])
    await page.send("go_on", summary=True)
    await page.next("moved", where=lambda moved: moved["how"] == "back")


async def test_the_next_lesson_is_offered_once_and_only_in_the_tab_that_ended_one(household):
    async def offered(page):
        await page.go("")
        await page.shown()
        await page.go("learn")
        return (await page.shown())["next_lesson"]

    page = await household.page("Åsa", "lesson/choices/7")
    await page.move(await page.table_with("question"), "play TSa")
    for words in ("Right!", "In short"):
        await page.next("table", where=lambda table, words=words: words in str(table) and table["shown"]["go_on"])
        await page.send("go_on", summary=False)
    await page.next("moved", where=lambda moved: moved["how"] == "back")
    for name in ("Åsa", "Bo"):
        assert await offered(await household.page(name, "matches")) is None
    assert (await offered(page))["heading"] == "Lesson done"
    assert await offered(page) is None


async def test_a_lesson_goes_on_where_it_was_after_a_reload(household):
    page = await household.page("Åsa", "lesson/rules")

    async def lesson(words):
        return await page.next("table", where=lambda table: table["shown"]["question"] and words in str(table["shown"]))

    for words, move in (("Welcome!", "play 9Ca"), ("You won", "play 7Da"), ("brisques", "play ADa")):
        await page.move(await lesson(words), move)
    await page.next("moved", where=lambda moved: moved["place"] == "lesson/rules/3")
    assert "20 points, as the score shows" in json.dumps(await asked(await household.page("Åsa", page.place)))


async def test_a_lesson_on_the_page_does_not_speak_of_keys(household):
    told = json.dumps(await asked(await household.page("Åsa", "lesson/rules")))
    assert ("Tap " in told, "Enter" in told) == (True, False)


@pytest.mark.slow
async def test_a_phone_takes_a_lesson_and_a_set_of_five(phones, household):
    for seed in (1, 2, 3):
        reviewed(household.database, household.keep(finished(seed)))
    household.house.judge = AnyMoveIsRight()
    page = await household.phone(phones, size=(320, 568))
    await tap(page, "learn", "lesson-choices")
    await make_move(page, "play ADa")
    await shows(page, "#said", "hands the tutor 10 points")
    await tap(page, "continue")
    await make_move(page, "play 7Da")
    await shows(page, "#said", "Sevens, eights and nines")
    await tap(page, "continue")
    await holds(page, "() => history.state.place === 'lesson/choices/1'")
    await page.reload()
    await shows(page, "#said", "2 of 8")
    await page.go_back()
    await page.wait_for_selector(".bars li")
    assert await page.locator(".bars li").count() == 3
    await tap(page, "practice-mixed")
    for number in range(1, 6):
        await shows(page, "#table", f"{number} of 5")
        await make_move(page, await first_move(page))
        await shows(page, "#said", "comes back in 3 days")
        await tap(page, "continue")
    await shows(page, ".set", "5 of 5 right at the first try")
    await tap(page, "again")
    await shows(page, "#table", "1 of 5")


@pytest.mark.slow
async def test_a_phone_reviews_a_deal_from_its_summary_and_plays_on(phones, household):
    household.keep(stopped(moments.last_card, goal=Goal(deals=2)))
    page = await household.phone(phones, size=(320, 568))
    await tap(page, "go-on", "review")
    await shows(page, ".standard", "Errors cost Åsa")
    await page.locator("[data-action^=error-]").first.tap()
    await shows(page, ".comment", "Hint: Try")
    assert await page.locator(".position [data-lit]").count()
    entered = await page.evaluate("history.state.place")
    await tap(page, "next-move")
    await holds(page, "place => history.state.place !== place", entered)
    played = await page.inner_text(".comment h2")
    await page.reload()
    await page.wait_for_selector(".comment h2")
    assert await page.inner_text(".comment h2") == played
    edges = "cards => cards.map(card => card.getBoundingClientRect().right)"
    assert max(await page.locator(".position .card").evaluate_all(edges)) <= 320
    await tap(page, "back")
    await page.wait_for_selector(".standard")
    await tap(page, "back", "continue")
    await page.wait_for_selector("[data-move]")
