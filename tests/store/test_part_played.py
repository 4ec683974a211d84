"""A pad that ends in the middle of a deal: that deal's points count in the tally, but it is not a deal."""

import pytest

from bezique_rules.pad import entries as pad
from bezique_rules.sheet import PadDeal
from bezique_tui.store.matches.history import entries
from bezique_tui.store.matches.rows import write_match
from bezique_tui.store.matches.tallies import tallies
from tests.pads import new_pad, written


def store(database, scores, *earlier):
    record = written(new_pad(), *earlier)
    record = written(record, pad.cut_short(record.rules.spec, pad.in_play(record), scores))
    with database.writing() as connection:
        write_match(connection, record)


@pytest.mark.parametrize("scores", [(60, 0), (0, 0), (500, 20)])
def test_it_counts_in_the_points_only(database, scores):
    store(database, scores, PadDeal(0, totals=(350, 380)))
    (tally,) = tallies(entries(database))
    assert [side.points for side in tally.sides] == [350 + scores[0], 380 + scores[1]]
    assert [(side.deals_won, side.best_deal.points) for side in tally.sides] == [(0, 350), (1, 380)]
    assert (tally.deals, tally.totals_only, tally.points_a_deal(0), tally.points_a_deal(1)) == (1, 1, 350, 380)


def test_a_match_of_nothing_else_has_no_points_a_deal(database):
    store(database, (60, 0))
    (tally,) = tallies(entries(database))
    assert (tally.sides[0].matches_won, tally.deals, tally.points_a_deal(0)) == (1, 0, 0)


@pytest.mark.parametrize("damaged", ["{", '{"part_played": true, "scores": ["many", {}]}'])
def test_the_match_is_still_counted_if_that_deal_is_damaged(database, damaged):
    store(database, (60, 0))
    with database.writing() as connection:
        connection.execute("UPDATE pad_deals SET written = ?", [damaged])
    assert tallies(entries(database))[0].sides[0].points == 60
