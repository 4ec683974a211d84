import time
from contextlib import closing
from dataclasses import replace

import pytest

from bezique_rules.formats.record import read_record, write_record
from bezique_rules.games import RUBICON, TWO_PACK
from bezique_rules.goal import Goal
from bezique_rules.melds import Kind
from bezique_rules.pad import entries as pad
from bezique_rules.sheet import PadDeal
from bezique_tui.errors import UserError
from bezique_tui.store.database.connection import Database
from bezique_tui.store.matches.history import Selection, entries, resumable, unfinished
from bezique_tui.store.matches.importing import Outcome
from bezique_tui.store.matches.locks import SeatOpen
from bezique_tui.store.matches.open_pad import OpenPad
from bezique_tui.store.matches.rows import load_match
from bezique_tui.store.matches.tallies import tallies
from tests.matches import encoded, finished, imported, keep
from tests.pads import bare, declarations, keep_pad, new_pad, written
from tests.positions import EVERY_CASE, case
from tests.store.tallied import tally_of

COUNTED = PadDeal(0, declarations("0 bezique, 1 four_kings"), brisques=9, last_trick=1)
BEGUN = PadDeal(1, declarations("0 seven"))


def test_every_entry_and_every_undo_is_stored_at_once(database, home):
    with closing(OpenPad(database, new_pad())) as opened, closing(Database(home)) as other:
        steps = [written(opened.record, COUNTED), written(opened.record, COUNTED, BEGUN)]
        steps.append(pad.rewritten(steps[-1], 0, PadDeal(0, totals=(300, 100))))
        for record in steps:
            opened.write(record)
            assert load_match(other, None) == record
        assert [(side.total, side.running) for side in unfinished(other, 3)[0].sides] == [(300, 10), (100, 0)]
        assert resumable(other) == []
        with pytest.raises(SeatOpen):
            OpenPad.saved(other, opened.record.id)
        for record in (steps[1], steps[0]):
            opened.undo()
            assert load_match(other, None) == record


def test_a_busy_database_does_not_hold_the_pad_up_and_the_next_write_has_everything(database, home):
    with closing(OpenPad(database, keep_pad(database, new_pad()))) as opened, closing(Database(home)) as other:
        with other.writing():
            opened.write(written(opened.record, COUNTED))
        assert "another program holds" in opened.error
        opened.write(written(opened.record, BEGUN))
        assert (opened.error, load_match(other, None)) == (None, opened.record)


def test_pads_count_in_the_tally_and_can_be_left_out(database):
    played = keep(database, finished(1))
    keep_pad(database, written(new_pad(goal=Goal(deals=1), players=("bo", "ÅSA")), COUNTED))
    (tally,) = tallies(entries(database))
    assert (tally.matches, {side.player.name: side.points for side in tally.sides}["Bo"]) == (2, played.totals[1] + 130)
    assert [entry.origin for entry in entries(database, Selection(pads=False))] == ["lan"]
    assert [entry.origin for entry in entries(database, Selection(pads=True))] == ["pad"]


def test_declarations_that_were_not_written_down_are_unknown(database):
    record, _outcome = imported(database, encoded(bare([330, 190], players=("Åsa", "Bo"))))
    assert tally_of(database, record.id, 0).times_declared(0, Kind.BEZIQUE) is None
    keep_pad(database, written(new_pad(goal=Goal(deals=1)), COUNTED))
    tally = tally_of(database, record.id, 0)
    assert (tally.totals_only, [tally.times_declared(side, Kind.BEZIQUE) for side in (0, 1)]) == (1, [1, 0])


def test_a_bare_pad_is_kept_once_extended_by_a_longer_and_told_from_another_evening(database):
    def outcome(*scores, **keys):
        return imported(database, encoded(bare(*scores) | keys))[1]

    assert [outcome([330, 190]), outcome([330, 190])] == [Outcome.NEW, Outcome.KNOWN]
    assert [outcome([330, 190], [100, 200]), outcome([330, 190])] == [Outcome.EXTENDED, Outcome.KNOWN]
    assert [outcome([330, 190], [200, 100]), outcome([330, 190], [200, 100])] == [Outcome.NEW, Outcome.KNOWN]
    assert [outcome([330, 190], date="1998-12-24"), outcome([330, 190], date="1998-12-24")] == [
        Outcome.NEW,
        Outcome.KNOWN,
    ]
    assert sorted((entry.deals, entry.state) for entry in entries(database)) == [(n, "finished") for n in (1, 2, 2)]


def test_an_exported_pad_goes_on_elsewhere_and_comes_back_unless_it_conflicts(database):
    here = keep_pad(database, written(new_pad(), COUNTED, BEGUN))
    assert imported(database, write_record(here).encode()) == (here, Outcome.KNOWN)
    for other in (
        pad.rewritten(here, 0, replace(COUNTED, brisques=3)),
        written(here, PadDeal(1, declarations("1 seven"))),
    ):
        with pytest.raises(UserError, match=r"conflicts.*deal . differs"):
            imported(database, write_record(other).encode())
    further = written(here, replace(BEGUN, brisques=4, last_trick=0))
    assert imported(database, write_record(further).encode()) == (further, Outcome.EXTENDED)
    assert imported(database, write_record(here).encode()) == (further, Outcome.KNOWN)


@pytest.mark.parametrize("name", [path.stem for path in EVERY_CASE])
def test_a_match_of_any_game_is_stored_and_exported_whole(database, name):
    document = case(name) | {"deals": case(name)["deals"][:2]}
    imported(database, encoded(document))
    stored = load_match(database, None)
    assert stored.deals == read_record(encoded(document)).deals
    assert read_record(write_record(stored).encode()) == stored
    assert tuple(side.total for side in entries(database)[0].sides) == stored.totals


def test_tallies_keep_the_games_apart(database):
    two_pack = keep_pad(database, written(new_pad(goal=Goal(deals=1)), COUNTED))
    rubicon = keep_pad(database, written(new_pad("rubicon"), PadDeal(0, totals=(1320, 620))))
    assert {tally.game: tally.sides[0].points for tally in tallies(entries(database))} == {TWO_PACK: 130, RUBICON: 3200}
    assert [tally_of(database, each.id, 0).sides[0].best_deal.points for each in (two_pack, rubicon)] == [130, 3200]
    assert [entry.id for entry in entries(database, Selection(game=RUBICON))] == [rubicon.id]


def test_the_last_match_played_is_the_last_whatever_the_clock_says(database, monkeypatch):
    keep(database, finished(1))
    monkeypatch.setattr(time, "time_ns", lambda: 0)
    later = keep(database, finished(2, date="2001-01-01T00:00:00+00:00"))
    assert load_match(database, None) == later


def test_a_deal_that_an_earlier_release_let_through_still_opens_and_can_be_corrected(database):
    impossible = pad.counted(TWO_PACK, PadDeal(0, brisques=16, totals=(10, 300)))
    record = keep_pad(database, replace(new_pad(), deals=(impossible,)))
    assert load_match(database, None) == record
    assert written(record, COUNTED).totals == (140, 460)
    assert pad.rewritten(record, 0, PadDeal(0, totals=(300, 10))).totals == (300, 10)
