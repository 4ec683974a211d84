import asyncio
import pickle
from dataclasses import replace

import msgspec
import pytest

from bezique_rules import Rules
from bezique_rules.goal import Goal
from bezique_tui.coach.advice import Advice
from bezique_tui.coach.review.match import MatchReview
from bezique_tui.i18n import Translator
from bezique_tui.presenter.review import stepping
from bezique_tui.presenter.review.overview import OverviewPresenter
from bezique_tui.presenter.review.stepping import SteppingPresenter
from bezique_tui.store.coach.hinted import hinted_moves
from bezique_tui.table.updates import Update
from tests import moments
from tests.matches import finished, keep, stopped, until
from tests.positions import random_transcript
from tests.presenter.sitting import solo
from tests.reviews import NO_ANALYSIS, QUICK, reviewed

tr = Translator()


async def test_a_review_is_made_on_opening_and_only_once(database):
    record, percents = keep(database, finished(3)), []

    def changed():
        percents.append(analysing.percent if (analysing := presenter.shown(tr).analysing) else 100)

    presenter = OverviewPresenter(MatchReview(database, record, judge=QUICK), 0, changed)
    assert (presenter.shown(tr).analysing.percent, presenter.shown(tr).standard) == (0, "")
    await presenter.run()
    assert (percents == sorted(percents), percents[-1]) == (True, 100)
    again = OverviewPresenter(MatchReview(database, record, judge=NO_ANALYSIS), 0)
    await again.run()
    assert again.shown(tr) == presenter.shown(tr)
    again.other_player()
    assert again.shown(tr).standard.startswith("Errors cost Bo ")


def test_the_work_of_a_review_can_go_to_another_process(database):
    work = next(MatchReview(database, keep(database, finished(3))).deals[0].work(QUICK))
    assert pickle.loads(pickle.dumps(pickle.loads(pickle.dumps(work))())) == work()


async def test_one_deal_is_reviewed_alone_and_nothing_of_the_deal_in_play_is_given_away(database):
    record = keep(database, finished(3, deals=2))
    review = MatchReview(database, replace(record, in_play=random_transcript(9)), 1, alone=True, judge=QUICK)
    await (overview := OverviewPresenter(review, 0)).run()
    shown = overview.shown(tr)
    assert (shown.subject, {error.deal for each in shown.lists for error in each.errors}) == ("Åsa · deal 2", {1})
    assert review.record.in_play is None
    assert [deal.done for deal in MatchReview(database, record).deals] == [0, 1]
    presenter = SteppingPresenter(review, 0, 1, 0)
    presenter.next_deal()
    assert (presenter.shown(tr).deal, presenter.shown(tr).ways.next_deal) == (1, False)


def test_stepping_passes_over_forced_draws_stops_at_the_ends_and_finds_the_errors(database):
    review = reviewed(database, keep(database, finished(3)))
    presenter, seen = SteppingPresenter(review, 0, 0, 0), []
    presenter.step(-1)
    while (shown := presenter.shown(tr)).ways.forward:
        seen.append(shown)
        presenter.step(1)
    assert (seen[0].index, seen[0].ways.back, shown.played[:17], shown.hint) == (0, False, "The deal is over.", None)
    assert {step.index for step in seen} >= set(review.deals[0].verdicts)
    marked = [move.verdict.index for move in review.marked_moves()]
    assert [step.index for step in seen if step.reason] == marked
    presenter.to_error(-1)
    assert (presenter.shown(tr).index, presenter.shown(tr).ways.next_error) == (marked[-1], False)
    presenter.go_to(10**6)
    assert (presenter.shown(tr), presenter.try_again(tr)) == (shown, None)
    assert msgspec.json.encode(seen)


async def test_a_step_shows_the_hint_without_repeating_the_reason_against_the_move_made(database, monkeypatch):
    monkeypatch.setattr(stepping, "SETTLED", 0)
    review = reviewed(database, keep(database, finished(3)))
    presenter, moves = SteppingPresenter(review, 0, 0, 0), review.deals[0].view(0).legal_moves
    running = asyncio.create_task(presenter.run())

    async def hint():
        assert presenter.shown(tr).hint.ink == "faint"
        await until(lambda: not presenter.shown(tr).hint.ink)
        return presenter.shown(tr).hint.text

    assert await hint() == f"Hint: Try {moves[0]}. Not {moves[-1]}."
    warned = next(it for it in review.marked_moves() if it.verdict.played == it.comparison.view.legal_moves[-1])
    presenter.go_to(warned.verdict.index)
    assert await hint() == f"Hint: Try {warned.verdict.best}."
    running.cancel()


async def test_a_hint_for_another_move_than_the_best_says_that_it_is_about_as_good(database, monkeypatch):
    monkeypatch.setattr(stepping, "SETTLED", 0)
    review = reviewed(database, keep(database, finished(3)))
    monkeypatch.setattr(review.judge, "hint", lambda tr, view: Advice(view.legal_moves[-1], None, "Another."))
    presenter = SteppingPresenter(review, 0, 0, 0)
    running = asyncio.create_task(presenter.run())
    await until(lambda: not presenter.shown(tr).hint.ink)
    assert presenter.shown(tr).hint.text == "Hint (about as good as the best): Another."
    running.cancel()


@pytest.mark.parametrize(("aids", "offered"), [(True, True), (False, False)])
async def test_a_deals_summary_offers_its_review_where_hints_are_allowed(database, aids, offered):
    record = replace(stopped(moments.last_card, goal=Goal(deals=2)), aids=aids)
    async with solo(database, keep(database, record)) as presenter:
        await until(lambda: presenter.shown().summary)
        assert presenter.shown().allowed.review is offered
        presenter.go_on()
        await until(lambda: presenter.shown().question)
        assert not presenter.shown().allowed.review


@pytest.mark.parametrize("preset", ["english", "rubicon"])
def test_an_update_knows_which_move_of_the_deal_is_to_come(preset):
    rules = Rules.preset(preset)
    positions = list(random_transcript(2, rules).positions(rules))
    assert [Update(0, deal.view(1), None).move for deal in positions] == list(range(len(positions)))


async def test_a_move_is_stored_as_hinted_once_its_hint_is_on_show(database):
    record = keep(database, stopped(moments.must_follow))
    async with solo(database, record) as presenter:
        await until(lambda: presenter.shown().question)
        assert hinted_moves(database, record.id, 0) == set()
        presenter.show_hint()
        await until(lambda: presenter.shown().hint)
    assert hinted_moves(database, record.id, 0) == {len(record.in_play.moves)}
