"""What 1.2.0 wrote, and what it printed from that. Later releases may add keys, and never change these.

`database-3-opponent.sqlite3` is Dag's, and `backup-3.sqlite3` is a backup of the other database, which holds:

    fgzh  solo, by O'Neil                      hsxs  served, Åsa against Bo, in mid-deal
    tvfd  solo, Rubicon, by O’Neil             kbnc  served, Eva against the bot, in mid-deal
    ccbm  solo, by Åsa, reviewed, practised    qjkn  served, Gun's pad, in its 2nd deal
    xgxw  hosted for Dag's terminal            dhsz  served, Ivar's table, which waits for a player
    xdmp  hosted for Dag's terminal, in mid-deal
    cmbk  hosted for Cia's phone, in mid-deal

`browser-3.json` is what each phone then held.
"""

import json
import shutil
from datetime import date

import pytest

from bezique_rules.pad import entries as pad
from bezique_tui.settings import load_settings, save_settings
from bezique_tui.store.coach.practice import Schedule, schedules
from bezique_tui.store.matches.rows import load_match
from tests.pads import declarations
from tests.released.pins import RELEASED, install, without_new_keys

OUTPUT = RELEASED / "output-3"
MATCHES = ["fgzh", "tvfd", "ccbm", "xgxw", "xdmp", "cmbk", "hsxs", "kbnc", "qjkn"]
BROWSERS = json.loads((RELEASED / "browser-3.json").read_bytes())


@pytest.fixture
def released(home):
    return install("database-3.sqlite3", home)


def pinned(name):
    """The two O'Neils have since become one player."""
    return (OUTPUT / name).read_bytes().replace(b"O\\u2019Neil", b"O'Neil").replace("O’Neil".encode(), b"O'Neil")


def assert_holds_every_match(bezique):
    for match in MATCHES:
        assert bezique("export", match) == pinned(f"export-{match}.json")


def test_every_match_exports_as_it_did(released, bezique):
    assert_holds_every_match(bezique)


def test_scores_prints_what_it_did(released, bezique):
    then, now = json.loads(pinned("scores.json")), json.loads(bezique("scores", "--format", "json"))
    assert without_new_keys(now, then) == then
    assert bezique("scores", "--by-deal", "--format", "csv", "--lang", "en") == pinned("scores-by-deal.en.csv")


def test_the_backup_restores_whole(bezique, home):
    bezique("restore", RELEASED / "backup-3.sqlite3")
    assert (home / "settings.json").read_bytes() == (RELEASED / "settings-3.json").read_bytes()
    assert_holds_every_match(bezique)


def test_the_guests_database_has_its_finished_match(bezique, home):
    install("database-3-opponent.sqlite3", home)
    assert json.loads(bezique("export", "xgxw"))["deals"] == json.loads(pinned("export-xgxw.json"))["deals"]
    assert json.loads(bezique("export", "xdmp"))["state"] == "unfinished"


def test_a_stored_review_opens(released, bezique):
    """Its figures are stored. Its reasons are worded anew each time."""
    then = json.loads(pinned("review-ccbm.json"))
    for move in then["moves"]:
        move.pop("why", None)
    assert without_new_keys(json.loads(bezique("review", "ccbm", "--format", "json")), then) == then


def test_practised_mistakes_keep_their_days(released, database):
    kept = {move.index: schedule for move, schedule in schedules(database).items()}
    assert kept == {57: Schedule(0, date(2027, 1, 2)), 25: Schedule(1, date(2027, 1, 3))}


@pytest.mark.parametrize(
    ("browser", "seat"), [(BROWSERS["hosted"], 1), (BROWSERS["served"]["Åsa"], 0), (BROWSERS["served"]["Eva"], 0)]
)
def test_a_deal_in_play_stands_where_the_phone_left_it(released, database, browser, seat):
    deal = load_match(database, browser["match"]).match().deal
    assert (deal.turn, sorted(map(str, deal.legal_moves()))) == (seat, sorted(browser["legal_moves"]))


def test_the_pad_has_its_deal_in_play(released, database):
    record = load_match(database, "qjkn")
    assert pad.in_play(record).declarations == declarations("1 four_kings, 0 royal_marriage")
    assert record.totals == (130, 100)


def test_the_settings_are_read_and_written_back(home):
    home.mkdir()
    path = shutil.copy(RELEASED / "settings-3.json", home / "settings.json")
    then = json.loads(path.read_bytes())
    settings, damaged = load_settings(home)
    assert not damaged
    save_settings(home, settings)
    assert without_new_keys(json.loads(path.read_bytes()), then) == then
