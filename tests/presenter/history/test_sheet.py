from dataclasses import replace

import pytest

from bezique_rules.goal import Goal
from bezique_rules.sheet import PadDeal
from bezique_tui.errors import UserError
from bezique_tui.i18n import Translator
from bezique_tui.presenter.history.tally import PairHistory, saved_pairing
from bezique_tui.presenter.table.endings import deal_summary
from bezique_tui.reports.sheet import FigureLine, match_sheet
from tests.matches import finished, keep
from tests.pads import declarations, keep_pad, new_pad, written

EN, SV = Translator("en"), Translator("sv")


def test_a_rubicon_sheet_keeps_scores_and_settlements_apart_and_has_nothing_of_the_deal_in_play():
    deals = PadDeal(0, totals=(1320, 620)), PadDeal(1, totals=(1100, 1600)), PadDeal(0, declarations("1 bezique"))
    record = written(new_pad("rubicon", Goal(target=5000)), *deals)
    sheet = match_sheet(EN, record, 1)
    assert (sheet.names, sheet.columns) == (("Bo", "Åsa"), ("Score", "Settlement", "Total"))
    assert [(deal.scores, deal.points, deal.totals, deal.winner) for deal in sheet.deals] == [
        ((620, 1320), (0, 3200), (0, 3200), 1),
        ((1600, 1100), (1000, 0), (1000, 3200), 0),
    ]
    assert [(line.label, line.own, line.other) for line in sheet.foot] == [("Total", 1000, 3200), ("To go", 4000, 1800)]
    summary = deal_summary(EN, record, 0, 0)
    assert [line.points for line in (summary.own.deal, summary.own.settlement, summary.own.total)] == [1320, 3200, 3200]
    assert summary.own.melds[0].points is None


def test_after_a_resignation_the_totals_are_those_of_the_finished_deals():
    record = written(new_pad(), PadDeal(0, totals=(330, 190)), PadDeal(1, declarations("0 four_aces")))
    sheet = match_sheet(EN, replace(record, resigned=0), 0)
    assert (sheet.foot, sheet.winner) == ((FigureLine("Total", 330, 190, "strong", ruled=True),), 1)
    assert (sheet.deals[0].scores, deal_summary(EN, record, 0, 0).own.settlement) == (None, None)


def tally_with(tr, database, record, seat):
    return PairHistory(database, saved_pairing(tr, database, record.id, seat), "all").shown(tr).sheet


def test_a_tally_has_the_readers_side_first(database):
    for totals in ((330, 190), (100, 400), (50, 200)):
        record = keep_pad(database, written(new_pad(goal=Goal(deals=1)), PadDeal(0, totals=totals)))
    tally = tally_with(EN, database, record, 1)
    assert (tally.title, tally.chart.leads) == ("Bo 2–1 Åsa", (-1, 0, 1))
    assert tally.notes == ("3 matches", "deals with totals only: 3")
    assert tally.figures[2] == FigureLine("Points", 790, 480)
    with pytest.raises(UserError, match="not saved"):
        saved_pairing(EN, database, new_pad().id, 0)


def test_a_bot_is_named_in_the_readers_language_and_not_the_computers(database):
    record = keep(database, finished(1, bot="beginner"))
    tally = tally_with(SV, database, record, 0)
    assert tally.names == match_sheet(SV, record, 0).names != match_sheet(EN, record, 0).names
    assert tally.title.endswith(tally.names[1])
