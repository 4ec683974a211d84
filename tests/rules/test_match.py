import pytest

from bezique_rules import Rules
from bezique_rules.games import TWO_PACK
from bezique_rules.goal import Goal, Standing
from bezique_rules.match import Match
from tests.positions import random_transcript


@pytest.mark.parametrize(
    ("goal", "deals", "totals", "over"),
    [
        (Goal(deals=2), 1, (900, 0), False),
        (Goal(deals=2), 2, (10, 20), True),
        (Goal(deals=2), 2, (300, 300), False),
        (Goal(deals=2), 3, (400, 390), True),
        (Goal(target=1000), 9, (990, 0), False),
        (Goal(target=1000), 3, (1000, 990), True),
        (Goal(target=1000), 3, (1010, 1010), False),
    ],
)
def test_when_a_match_ends(goal, deals, totals, over):
    assert goal.reached(deals, totals) is over


def test_a_race_is_judged_only_when_the_deal_is_counted_and_the_higher_total_wins():
    transcript, match = random_transcript(1), Match(Rules(), Goal(target=10))
    match.start_deal(transcript.pack, 1)
    for move in transcript.moves:
        assert not match.over
        match.apply(move)
    assert min(match.totals) >= 10
    assert match.totals[match.winner] == max(match.totals)


def test_the_deal_alternates_and_views_know_the_standing():
    match = Match(Rules(), Goal(deals=3), [random_transcript(1, dealer=0)])
    match.start_deal(TWO_PACK.cards)
    assert match.deal.dealer == 1
    assert match.deal.view(0).standing == Standing(match.deals[0].scores, Goal(deals=3), 1)
