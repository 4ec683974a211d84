"""What release 1.0 wrote, and what it printed from that. Later releases may add keys, and never change these.

The two databases are Åsa's and Bo's. Åsa's holds these matches:

    wbhh  solo, finished, reviewed      gcqd  hosted, finished      fjbx  imported from a bare record
    mzzv  solo, a race, classic rules   nhkk  joined, finished      ntbw  imported, resigned and assisted
    qxjb  solo, left in its 2nd deal    knxm  hosted, unfinished    dnmv  joined, unfinished
"""

import json
import shutil

import pytest

from bezique_tui.settings import Settings, load_settings, save_settings
from tests.released.pins import AUTOPLAY, RELEASED, install, moves_of, play_out, without_new_keys

OUTPUT = RELEASED / "output-1"
MATCHES = ["wbhh", "mzzv", "qxjb", "gcqd", "nhkk", "knxm", "dnmv", "fjbx", "ntbw"]


@pytest.fixture
def released(home):
    return install("database-1.sqlite3", home)


def pinned(name):
    return json.loads((OUTPUT / name).read_bytes())


@pytest.mark.parametrize("match", [None, "fjbx", "mzzv", "qxjb", "ntbw"])
@pytest.mark.parametrize("language", ["en", "sv"])
def test_the_json_of_scores_keeps_its_keys_and_values(released, bezique, match, language):
    then = pinned(f"scores-{match}.json" if match else "scores.json")
    now = json.loads(bezique("scores", *([match] if match else []), "--format", "json", "--lang", language))
    assert without_new_keys(now, then) == then


@pytest.mark.parametrize("match", [None, "fjbx", "mzzv"])
@pytest.mark.parametrize("language", ["en", "sv"])
def test_the_csv_of_scores_is_the_same_to_the_byte(released, bezique, match, language):
    then = OUTPUT / (f"scores-{match}.{language}.csv" if match else f"scores.{language}.csv")
    assert bezique("scores", *([match] if match else []), "--format", "csv", "--lang", language) == then.read_bytes()


@pytest.mark.parametrize("match", MATCHES)
def test_a_match_exports_as_it_did(released, bezique, match):
    assert bezique("export", match) == (OUTPUT / f"export-{match}.json").read_bytes()


@pytest.mark.parametrize("match", MATCHES)
def test_a_record_imports_whole(bezique, match):
    record = OUTPUT / f"export-{match}.json"
    bezique("import", record)
    assert bezique("export") == record.read_bytes()


def test_a_stored_review_opens(released, bezique):
    then = pinned("review-wbhh.json")
    assert without_new_keys(json.loads(bezique("review", "wbhh", "--format", "json")), then) == then


def test_an_unfinished_solo_match_goes_on_from_its_last_move(released, bezique):
    made = moves_of(released, "qxjb", 1)
    bezique("resume", "qxjb", *AUTOPLAY)
    record = json.loads(bezique("export", "qxjb"))
    assert (record["state"], record["deals"][0]) == ("finished", pinned("export-qxjb.json")["deals"][0])
    assert made
    assert moves_of(released, "qxjb", 1).startswith(made)


@pytest.mark.parametrize(("match", "host", "guest"), [("knxm", "home", "bo"), ("dnmv", "bo", "home")])
def test_an_unfinished_network_match_goes_on_from_its_last_move(released, bezique, tmp_path, match, host, guest):
    install("database-1-opponent.sqlite3", tmp_path / "bo")
    made = moves_of(tmp_path / host / "bezique.sqlite3", match, 1)
    play_out(match, tmp_path / host, tmp_path / guest)
    record = json.loads(bezique("export", match))
    assert (record["state"], record["deals"][0]) == ("finished", pinned(f"export-{match}.json")["deals"][0])
    assert made
    assert moves_of(released, match, 1).startswith(made)


def test_the_settings_are_read_and_written_back(home):
    home.mkdir()
    path = shutil.copy(RELEASED / "settings-1.json", home / "settings.json")
    settings, damaged = load_settings(home)
    assert not damaged
    assert settings == Settings(
        name="Åsa",
        language="sv",
        theme="light",
        four_colours=True,
        english_letters=True,
        drawing="ascii",
        pace="fast",
        bell=False,
        tutor=True,
        aid="unseen",
    )
    save_settings(home, settings)
    then = json.loads((RELEASED / "settings-1.json").read_bytes())
    assert without_new_keys(json.loads(path.read_bytes()), then) == then
