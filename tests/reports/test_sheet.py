import pytest

from bezique_rules.games import RUBICON, SIX_PACK
from bezique_rules.goal import Goal
from bezique_rules.pad import entries as pad
from bezique_rules.sheet import PadDeal
from bezique_tui.i18n import Translator
from bezique_tui.reports.breakdown import entries_of, settlement_lines
from bezique_tui.reports.sheet import match_sheet
from bezique_tui.reports.sheet_text import ruled_sheet
from tests.pads import declarations, new_pad, written

ENGLISH = Translator()


def test_a_sheet_has_a_column_for_each_player_and_what_is_left_at_its_foot():
    record = written(new_pad(), PadDeal(0, totals=(240, 200)), PadDeal(1, totals=(120, 300)))
    assert [line.rstrip() for line in ruled_sheet(match_sheet(ENGLISH, record), 43).lines] == [
        "      │       Åsa        │        Bo",
        "Deal  │    Points  Total │    Points  Total",
        "──────┼──────────────────┼─────────────────",
        "  1   │ ★     240    240 │       200    200",
        "  2   │       120    360 │ ★     300    500",
        "──────┼──────────────────┼─────────────────",
        "Total │              360 │              500",
        "To go │              640 │              500",
    ]


def test_a_sheet_of_settlements_has_the_scores_too():
    record = written(new_pad("rubicon", Goal(deals=3)), PadDeal(0, totals=(1320, 620)))
    assert ruled_sheet(match_sheet(ENGLISH, record), 76).deals[0].split() == [
        "1",
        "│",
        "★",
        "1320",
        "3200",
        "3200",
        "│",
        "620",
        "0",
        "0",
    ]
    assert match_sheet(ENGLISH, record).goal == "Goal: 3 deals. 2 are left to play."


@pytest.mark.parametrize(
    ("spec", "scores", "brisques", "why", "result"),
    [
        (RUBICON, (1510, 1240), 16, "has reached the rubicon", "Åsa gets 1500 − 1200 + a bonus of 500 = 800."),
        (RUBICON, (1550, 1520), 16, "has reached the rubicon", "Åsa gets the minimum of 100 + a bonus of 500 = 600."),
        (RUBICON, (620, 1320), 16, "Åsa is under the rubicon of 1000", "Bo gets 1300 + 600 + a bonus of 1300 = 3200."),
        (RUBICON, (1500, 860), 18, "aces and tens decided", "Åsa gets 1600 − 1000 + a bonus of 500 = 1100."),
        (RUBICON, (1200, 1240), 18, "Åsa has 1380 and Bo has 1380", "The two are level, so the deal is void."),
        (SIX_PACK, (5240, 2990), None, "under the rubicon of 3000", "Åsa gets 5200 + 2900 + a bonus of 1000 = 9100."),
    ],
)
def test_a_settlement_says_how_it_arose(spec, scores, brisques, why, result):
    deal = pad.counted(spec, PadDeal(0, totals=scores, brisques=brisques))
    *_before, reason, last = settlement_lines(ENGLISH, spec, deal, ("Åsa", "Bo"))
    assert (why in reason, last) == (True, result)


def test_brisques_that_were_not_counted_are_not_made_up():
    deal = pad.counted(RUBICON, PadDeal(0, totals=(1320, 620)))
    assert "aces" not in " ".join(settlement_lines(ENGLISH, RUBICON, deal, ("Åsa", "Bo")))


def test_declarations_that_score_again_are_listed_once():
    deal = pad.counted(SIX_PACK, PadDeal(0, declarations("0 four_aces, 0 bezique, 0 four_aces"), last_trick=0))
    items = [(item.label, item.points) for item in entries_of(ENGLISH, SIX_PACK, deal, 0)]
    assert items == [("Four aces ×2", 200), ("Bezique", 40), ("Last trick", 250)]
