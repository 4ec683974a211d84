import pytest

from bezique_rules import Deal, Rules
from bezique_rules.games import RUBICON, SIX_PACK
from bezique_rules.goal import Goal, Standing
from bezique_rules.match import Match
from bezique_rules.settlement import Settlement, settle
from bezique_rules.sheet import FinishedDeal
from tests.positions import cards, make, random_transcript


@pytest.mark.parametrize(
    ("spec", "scores", "brisques", "points"),
    [
        (RUBICON, (1510, 1240), (16, 16), 800),
        (RUBICON, (1550, 1520), (16, 16), 600),
        (RUBICON, (1320, 620), (16, 16), 3200),
        (RUBICON, (1120, 1160), (20, 12), 600),
        (RUBICON, (1500, 860), (18, 14), 1100),
        (RUBICON, (1500, 860), (19, 13), 3600),
        (RUBICON, (900, 60), (16, 16), 2300),
        (RUBICON, (700, 740), (20, 12), 2700),
        (RUBICON, (1200, 1240), (18, 14), 0),
        (SIX_PACK, (5240, 3180), (0, 48), 3100),
        (SIX_PACK, (5240, 2990), (0, 48), 9100),
    ],
)
def test_the_settlement(spec, scores, brisques, points):
    assert settle(spec, scores, brisques).points == (points, 0)
    assert settle(spec, scores[::-1], brisques[::-1]).points == (0, points)


def test_a_settlement_shows_how_it_arose():
    saved = Settlement((1500, 860), (180, 140), 0, False, with_brisques=True, rounded=(1600, 1000), gain=600, bonus=500)
    assert settle(RUBICON, (1500, 860), (18, 14)) == saved
    lost = Settlement((60, 900), (160, 160), 1, rubiconed=True, rounded=(100, 900), gain=1000, bonus=1300)
    assert settle(RUBICON, (60, 900), (16, 16)) == lost


def test_a_void_game_gives_nought_to_both_and_the_match_needs_another():
    hands, rules = [cards("ASa"), cards("TSa")], Rules.preset("rubicon")
    deal = make(Deal.at(hands, [], None, rules=rules, scores=(1150, 1240), brisques=(16, 14)), "play ASa", "play TSa")
    finished = FinishedDeal.of(deal)
    assert (deal.scores, deal.settlement, finished.winner, finished.reckoning.winner) == (
        (1200, 1240),
        (0, 0),
        None,
        None,
    )
    assert not rules.spec.default_goal.reached(1, deal.settlement)


@pytest.mark.parametrize("name", ["rubicon", "six-pack"])
def test_a_match_is_one_deal_by_default_and_adds_up_settlements(name):
    rules = Rules.preset(name)
    transcript = random_transcript(1, rules)
    settlement = transcript.replay(rules).settlement
    assert Match(rules, transcripts=[transcript]).over
    match = Match(rules, Goal(deals=2), [transcript])
    match.start_deal(transcript.pack)
    assert match.deal.view(0).standing == Standing(settlement, Goal(deals=2), 1)
    assert 0 in settlement


def test_with_two_packs_the_settlement_is_the_scores():
    deal = random_transcript(1).replay(Rules())
    assert (deal.settlement, deal.reckoning) == (deal.scores, None)
