import asyncio
from dataclasses import replace

from bezique_rules.goal import Goal
from bezique_tui.coach.review.ahead import judge_ahead
from bezique_tui.coach.review.match import READ_AT_ONCE, MatchReview
from bezique_tui.coach.review.own_matches import own_matches
from bezique_tui.store.coach.reviews import reviewed_deals
from bezique_tui.table.thinking import thinker
from tests.matches import finished, keep
from tests.positions import random_transcript
from tests.reviews import NO_ANALYSIS, QuickJudge, reviewed


class Watched(QuickJudge):
    def __init__(self):
        self.views = []

    def analysis(self, view, played=None):
        self.views.append(view)
        return super().analysis(view)


def in_play(database, **changes):
    """Two deals are finished, and Åsa's third has begun."""
    third = replace(random_transcript(7, dealer=0), moves=random_transcript(7, dealer=0).moves[:20])
    return keep(database, replace(finished(5, deals=2), goal=Goal(deals=3), in_play=third, **changes))


async def test_finished_deals_are_judged_for_one_who_reviews_and_nothing_of_the_deal_in_play(database):
    reviewed(database, keep(database, finished(3)))
    await judge_ahead(database, record := in_play(database), 0, judge := Watched())
    review = MatchReview(database, record, judge=NO_ANALYSIS)
    assert review.done == 1
    assert judge.views == [deal.view(index) for deal in review.deals for index in deal.verdicts]


async def test_nothing_is_judged_for_one_who_has_never_reviewed(database):
    reviewed(database, keep(database, finished(3, players=("Cia", "Bo"))))
    await judge_ahead(database, record := in_play(database), 0, NO_ANALYSIS)
    assert reviewed_deals(database, record.id) == set()


async def test_a_review_that_is_opened_meanwhile_shares_the_work(database):
    reviewed(database, keep(database, finished(3)))
    review = MatchReview(database, record := in_play(database), judge=(judge := Watched()))
    await asyncio.gather(judge_ahead(database, record, 0, judge), review.analyse())
    assert len(judge.views) == sum(len(deal.verdicts) for deal in review.deals)


def test_a_match_without_hints_gives_no_practice_until_it_is_over(database):
    reviewed(database, in_play(database, aids=False))
    assert own_matches(database, "Åsa") == []


async def test_a_long_stored_review_is_read_a_deal_at_a_time(database):
    record = keep(database, finished(3, deals=READ_AT_ONCE + 3))
    errors = sum(bool(it.mark) for deal in reviewed(database, record).deals for it in deal.verdicts.values())
    review, turns = MatchReview(database, record, judge=NO_ANALYSIS), 0
    assert len(review.marked_moves()) < errors
    reading = asyncio.create_task(review.analyse())
    while not reading.done():
        await asyncio.sleep(0)
        turns += 1
    assert (turns > 3, review.done, len(review.marked_moves())) == (True, 1, errors)


class SlowThinker:
    at_once, is_slow = 1, True

    async def think(self, work, urgent):
        assert not urgent
        return work()


async def test_a_slow_thinker_judges_each_move_once_as_it_is_played_and_an_undone_one_is_dropped(database):
    thinker.set(SlowThinker())
    whole, judge = finished(3, bot="club"), Watched()
    (transcript,) = whole.transcripts
    other = next(
        move
        for move in transcript_before(transcript, 0).replay(whole.rules).legal_moves()
        if move != transcript.moves[0]
    )
    for so_far in (
        replace(transcript, moves=(other,)),
        transcript_before(transcript, 30),
        transcript_before(transcript, -1),
    ):
        await judge_ahead(database, keep(database, replace(whole, deals=(), in_play=so_far)).public(), 0, judge)
    assert reviewed_deals(database, whole.id) == set()
    await (review := MatchReview(database, keep(database, whole), judge=NO_ANALYSIS)).analyse()
    (deal,) = review.deals
    assert [verdict.played for verdict in deal.verdicts.values()] == [transcript.moves[at] for at in deal.verdicts]
    assert (len(judge.views), reviewed_deals(database, whole.id)) == (len(deal.verdicts) + 1, {0})


def transcript_before(transcript, index):
    return replace(transcript, moves=transcript.moves[:index])
