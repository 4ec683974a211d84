"""What the second release wrote, and what it printed from that. Later releases may add keys, and never change these.

The two databases are Åsa's and Bo's. Åsa's holds these matches:

    msqm  solo, English rules, reviewed        fhkr  pad, one deal counted and one in totals
    mhdm  solo, Rubicon, reviewed, practised   ftkf  pad, Rubicon, in its 2nd deal
    mfdd  solo, six-pack                       hhbn  pad, six-pack, ended early
    hgbr  solo, six-pack, unfinished           zfqt  pad, imported from a bare record
    cnxs  hosted, Rubicon                      qptv  hosted, Rubicon, unfinished
    ksgc  hosted for Cia's phone, unfinished and at her move; `browser-2.json` is what her browser then held
"""

import json
import re
import shutil
from contextlib import closing
from dataclasses import asdict
from datetime import date
from operator import itemgetter

import pytest

from bezique_rules.pad import entries as pad
from bezique_rules.sheet import PadDeal
from bezique_tui.coach.review.own_matches import own_matches
from bezique_tui.settings import load_settings, save_settings
from bezique_tui.store.coach.practice import Schedule, schedules
from bezique_tui.store.house.devices import device_id
from bezique_tui.store.house.seats import seat_of
from bezique_tui.store.matches.open_pad import OpenPad
from bezique_tui.table.resuming import find_seat
from tests.pads import declarations
from tests.released.pins import AUTOPLAY, RELEASED, install, moves_of, play_out, without_new_keys

OUTPUT = RELEASED / "output-2"
MATCHES = ["msqm", "mhdm", "mfdd", "hgbr", "cnxs", "qptv", "ksgc", "fhkr", "ftkf", "hhbn", "zfqt"]
SCORES = {"scores": [], "scores-by-deal": ["--by-deal"]}
SCORES |= {f"scores-{match}": [match] for match in ("msqm", "mhdm", "mfdd", "fhkr", "ftkf")}


@pytest.fixture
def released(home):
    return install("database-2.sqlite3", home)


def pinned(name):
    return (OUTPUT / name).read_bytes()


def without_tallies(text):
    """The lines, but of each tally only its title: the rest is laid out for people, and JSON pins its figures."""
    before, _legend, tallies = text.partition("★ winner")
    return before.splitlines(), re.findall(r"^\S+ \d+–\d+ .*", tallies, re.MULTILINE)


@pytest.mark.parametrize("name", SCORES)
def test_scores_prints_what_it_did(released, bezique, name):
    then = json.loads(pinned(f"{name}.json"))
    assert without_new_keys(json.loads(bezique("scores", *SCORES[name], "--format", "json")), then) == then
    printed = bezique("scores", *SCORES[name]).decode()
    assert without_tallies(printed) == without_tallies(pinned(f"{name}.en.txt").decode())
    for language in ("en", "sv"):
        assert bezique("scores", *SCORES[name], "--format", "csv", "--lang", language) == pinned(
            f"{name}.{language}.csv"
        )


def test_every_match_exports_as_it_did(released, bezique):
    for match in MATCHES:
        assert bezique("export", match) == pinned(f"export-{match}.json")


def test_every_record_imports_whole(bezique):
    for match in MATCHES:
        bezique("import", OUTPUT / f"export-{match}.json")
        assert bezique("export") == pinned(f"export-{match}.json")


def test_a_stored_review_opens(released, bezique):
    """Its figures are stored. Its reasons are worded anew each time."""
    then = json.loads(pinned("review-msqm.json"))
    for move in then["moves"]:
        move.pop("why", None)
    assert without_new_keys(json.loads(bezique("review", "msqm", "--format", "json")), then) == then


def test_a_stored_review_of_rubicon_opens_with_its_overstated_losses_corrected(released, bezique):
    then, now = json.loads(pinned("review-mhdm.json")), json.loads(bezique("review", "mhdm", "--format", "json"))
    judged = itemgetter("deal", "index", "seat", "played", "best")
    assert list(map(judged, now["moves"])) == list(map(judged, then["moves"]))
    figures = itemgetter("loss", "mark")
    assert [figures(move) for move in then["moves"][:2]] == [(346, "mistake"), (108, "inaccuracy")]
    assert [figures(move) for move in now["moves"][:2]] == [(114, "inaccuracy"), (14, None)]
    assert now["moves"][0]["causes"] == [{"cause": "other", "points": 114}]
    assert [move["loss"] for move in now["moves"][-8:]] == [move["loss"] for move in then["moves"][-8:]]


def test_practised_mistakes_keep_their_days(released, database):
    kept = schedules(database)
    assert {move.index: schedule for move, schedule in kept.items()} == {
        106: Schedule(0, date(2026, 12, 30)),
        172: Schedule(1, date(2027, 1, 1)),
        177: Schedule(3, date(2027, 1, 5)),
    }
    (reviewed,) = (match for match in own_matches(database, "Åsa") if match.record.id.startswith("mhdm"))
    assert all(reviewed.deals[move.deal].verdicts[move.index].loss > 0 for move in kept)


def test_an_unfinished_pad_goes_on_from_its_last_entry(released, database):
    with closing(OpenPad.saved(database, "ftkf")) as opened:
        made = declarations("1 royal_marriage, 0 bezique")
        assert pad.in_play(opened.record) == PadDeal(1, made)
        opened.write(pad.rewritten(opened.record, 1, PadDeal(1, made, totals=(1100, 1600))))
    with closing(OpenPad.saved(database, "ftkf")) as opened:
        assert opened.record.totals == (3200, 1000)


def test_an_unfinished_solo_match_goes_on_from_its_last_move(released, bezique):
    made = moves_of(released, "hgbr", 0)
    bezique("resume", "hgbr", *AUTOPLAY)
    assert json.loads(bezique("export", "hgbr"))["state"] == "finished"
    assert made
    assert moves_of(released, "hgbr", 0).startswith(made)


@pytest.mark.slow
def test_an_unfinished_network_match_goes_on_from_its_last_move(released, bezique, home, tmp_path):
    opponent = install("database-2-opponent.sqlite3", tmp_path / "bo")
    made = moves_of(released, "qptv", 0)
    play_out("qptv", home, tmp_path / "bo")
    assert json.loads(bezique("export", "qptv"))["state"] == "finished"
    assert made
    assert moves_of(opponent, "qptv", 0).startswith(made)


def test_the_phones_seat_still_answers_to_what_its_browser_holds(released, database):
    browser = json.loads((RELEASED / "browser-2.json").read_bytes())
    (record, _seat), token = find_seat(database, browser["match"]), browser["localStorage"]["token"]
    assert seat_of(database, record.id, device_id(token, served=False)) == 1
    deal = record.match().deal
    assert (deal.turn, [str(move) for move in deal.legal_moves()]) == (1, browser["legal_moves"])


def test_the_settings_are_read_and_written_back(home):
    home.mkdir()
    path = shutil.copy(RELEASED / "settings-2.json", home / "settings.json")
    then = json.loads(path.read_bytes())
    settings, damaged = load_settings(home)
    assert not damaged
    assert {"name": "Åsa", "theme": "contrast", "pace": "slow", "bell": False}.items() <= asdict(settings).items()
    save_settings(home, settings)
    assert without_new_keys(json.loads(path.read_bytes()), then) == then
