"""The ways to make a move on the page: at once, by marking cards, and with the hint."""

import pytest

from bezique_rules import Declare, Rules
from bezique_rules.perspective.copies import distinct_moves
from bezique_tui.i18n import Translator
from bezique_tui.presenter.table.coaching import hint_of
from bezique_tui.table.updates import Request
from tests.matches import until
from tests.moments import many_declarations, mid_deal
from tests.web.tables import ONE_LOOP, OUT_OF_REACH, SCROLLS, first_move, leading, shows, tap

pytestmark = [ONE_LOOP, pytest.mark.slow]
PLACES = "buttons => JSON.stringify(buttons.map(button => button.parentElement.getBoundingClientRect()))"
"""Of what holds each, since a button sinks by a pixel while it is pressed."""
MOVES = "buttons => buttons.map(button => button.dataset.move)"


def made(host, move):
    return until(lambda: move in map(str, host.table.record.in_play.moves[-2:]))


async def test_quick_play_is_offered_once_and_then_one_tap_plays(tables, phones):
    host = await tables.at(leading)
    page = await phones.seated(host)
    await page.locator("[data-move]").first.tap()
    await page.wait_for_selector("[data-raised]")
    host.resign()
    await tap(page, "quick_play-on", "rematch")
    host.ask(Request.REMATCH, host.table.revision)
    await page.wait_for_selector("#ending", state="hidden")
    if (update := host.table.update(0)).my_turn:
        host.submit(update.revision, update.view.legal_moves[0])
    move = await first_move(page)
    await page.locator("[data-move]").first.tap()
    await made(host, move)
    host.resign()
    await page.wait_for_selector(".verdict")
    assert not await page.locator(".offer").count()


async def test_the_hand_can_be_sorted_by_rank(tables, phones):
    page = await phones.seated(await tables.at(leading))
    ranks = "slots => slots.map((slot) => 'ATKQJ987'.indexOf(slot.dataset.card[0]))"
    by_suit = await page.locator("#hand button").evaluate_all(ranks)
    assert by_suit != sorted(by_suit)
    await tap(page, "menu", "sort-by_rank", "rules")
    await page.wait_for_selector("#drawer .prose")
    await tap(page, "drawer-close", "hint")
    await page.wait_for_selector(".hint")
    assert await page.locator("#hand button").evaluate_all(ranks) == sorted(by_suit)


async def test_a_declaration_is_made_in_another_way_by_marking_its_cards(tables, phones):
    def many_ways(view):
        return sum(isinstance(move, Declare) for move in distinct_moves(view)) >= 8

    host = await tables.at(many_ways, rules=Rules.preset("six-pack"))
    page, view = await phones.seated(host), host.table.update(1).view
    listed = await page.locator("[data-move]").evaluate_all(MOVES)
    assert listed[-1] == "draw"
    usual = await page.locator(".choice:has(.ways) [data-move]").first.get_attribute("data-move")
    await page.locator("[data-action=other-ways]").first.tap()
    await page.wait_for_selector("[data-action=all-declarations]")
    cards = "slots => slots.map(slot => slot.dataset.card)"
    markable = set(await page.locator("#own button:not([data-barred])").evaluate_all(cards))
    marked = set(await page.locator("#own [data-raised]").evaluate_all(cards))
    ways = (move for move in distinct_moves(view) if len(move.cards) == len(usual.split()) - 1)
    way = next(move for move in ways if str(move) not in listed and set(map(str, move.cards)) <= markable)
    wanted = set(map(str, way.cards))
    for card in [*(marked - wanted), *(wanted - marked)]:
        await page.locator(f"[data-card={card}]").tap()
        await page.wait_for_selector(f"[data-card={card}][aria-pressed={str(card in wanted).lower()}]")
    await page.locator(f'[data-move="{way}"]').tap()
    await made(host, str(way))


@pytest.mark.parametrize(("moment", "language"), [(mid_deal, "en"), (many_declarations, "sv")])
async def test_the_hint_grades_every_move_and_raising_one_gives_its_reason(tables, phones, moment, language):
    host = await tables.at(moment)
    page, revision = await phones.seated(host, locale=language), host.table.revision
    hint = hint_of(Translator(language), host.table.update(1).view)
    grades = {grade.move: grade for grade in hint.grades}
    await tap(page, "hint")
    await page.wait_for_selector(".hint")
    assert not await page.locator("[data-raised]").count()
    assert await page.locator("[data-move][data-hinted]").get_attribute("data-move") == hint.move
    assert (await page.evaluate(OUT_OF_REACH), await page.evaluate(SCROLLS)) == ([], False)
    before = await page.locator("[data-move]").evaluate_all(PLACES)
    for button in await page.locator("[data-move]").all():
        grade = grades[move := await button.get_attribute("data-move")]
        assert (await button.get_attribute("data-grade") or await button.locator(".grade").inner_text()) == grade.text
        assert (await button.get_attribute("aria-label")).endswith(grade.text)
        await button.tap()
        reason = hint.why if move == hint.move else grade.reason
        assert (await page.locator(".hint .current").text_content()).replace("\ufe0e", "") == reason
    await shows(page, "[aria-live]", reason.split()[-1].strip("♣♦♥♠."))
    assert await page.locator("[data-move]").evaluate_all(PLACES) == before
    assert host.table.revision == revision
    await button.tap()
    await made(host, move)
