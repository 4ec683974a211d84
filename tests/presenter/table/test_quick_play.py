"""Cards that play themselves, and aids that start closed."""

from dataclasses import replace

import pytest

from bezique_rules.goal import Goal
from tests import moments
from tests.matches import stopped, until
from tests.presenter.sitting import solo


def one_card_may_follow(view):
    return len(view.hand) > 3 and view.endgame and len(view.legal_moves) == 1


async def test_a_deals_last_card_plays_itself(database):
    async with solo(database, stopped(moments.last_card, goal=Goal(deals=2))) as presenter:
        await until(lambda: presenter.shown().summary)
        assert presenter.update.view.hand == ()


@pytest.mark.parametrize("quick_play", [False, True])
async def test_a_card_with_no_alternative_plays_itself_only_in_quick_play(database, quick_play):
    record = stopped(one_card_may_follow)
    async with solo(database, record, quick_play=quick_play) as presenter:
        await until(lambda: presenter.shown().question)
        held = len(record.match().deal.hand(0))
        assert (len(presenter.update.view.hand) < held, presenter.shown().question.at_once) == (quick_play, quick_play)


@pytest.mark.parametrize(("assisted", "aid"), [(False, "none"), (True, "unseen")])
async def test_the_last_aid_opens_by_itself_only_in_a_match_that_is_assisted(database, assisted, aid):
    async with solo(database, replace(stopped(moments.leading), assisted=assisted), aid="unseen") as presenter:
        await until(lambda: presenter.shown().question)
        assert (presenter.aid_name, presenter.update.record.assisted) == (aid, assisted)


async def test_a_rematch_starts_with_the_aids_closed(database):
    async with solo(database, stopped(moments.leading)) as presenter:
        presenter.show_aid("unseen")
        await until(lambda: presenter.shown().aid and presenter.update.record.assisted)
        presenter.resign()
        await until(lambda: presenter.shown().result)
        presenter.ask_rematch()
        await until(lambda: presenter.shown().question)
        assert (presenter.shown().aid, presenter.update.record.assisted) == (None, False)
