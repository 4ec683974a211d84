"""The commands about saved matches and pads, and where their output goes."""

import csv
import io
import json
import sys
from pathlib import Path

import pytest

from bezique_rules.goal import Goal
from bezique_rules.sheet import PadDeal
from bezique_tui.cli import main, redirect_as_utf8
from bezique_tui.cli import pad as pad_command
from bezique_tui.launch import NewPad, SavedPad
from bezique_tui.settings import load_settings
from tests.matches import encoded, finished, imported, keep
from tests.pads import bare, keep_pad, new_pad, written


@pytest.fixture
def bezique(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        with pytest.raises(SystemExit) as ended:
            main([str(argument) for argument in arguments])
        return ended.value.code, *capsys.readouterr()

    return run


@pytest.fixture
def matches(database):
    played = keep(database, finished(1, deals=2, date="2026-01-15T12:00:00+00:00"))
    typed, _outcome = imported(database, encoded(bare([330, 190]) | {"date": "1998-12-24"}))
    rubicon = keep_pad(database, written(new_pad("rubicon"), PadDeal(0, totals=(1320, 620))))
    return played, typed, rubicon


def table(text):
    return list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff"))))


@pytest.mark.parametrize(
    ("arguments", "start"),
    [
        ("-o a.CSV", "\ufeffMatch,"),
        ("-o a.json", '{"matches"'),
        ("-o a.txt", "Matches\n"),
        ("-o a.csv --format JSON", '{"matches"'),
        ("-o a.csv --format Table --lang SV", "Matcher\n"),
    ],
)
def test_the_files_name_picks_the_format_unless_one_is_given(bezique, matches, tmp_path, arguments, start):
    status, out, err = bezique("scores", *arguments.split())
    assert (status, out) == (0, "")
    assert "CSV" in err if "--format" in arguments else err == ""
    assert next(tmp_path.glob("a.*")).read_text(encoding="utf-8").startswith(start)


def test_a_dash_is_standard_output_and_a_tilde_the_home_folder(bezique, matches, tmp_path, monkeypatch):
    for command in ("scores", "export"):
        assert bezique(command, "-o", "-") == bezique(command)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    assert bezique("export", "-o", "~/match.json")[0] == 0
    assert bezique("import", "~/match.json")[1].startswith("Already stored")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["home", "match.json"]


@pytest.mark.parametrize("command", ["scores", "export"])
def test_a_name_that_ends_in_a_slash_makes_no_file(bezique, matches, tmp_path, command):
    assert bezique(command, "-o", "backups/") == (1, "", "Error: backups/ cannot be written: it is a folder\n")
    assert not (tmp_path / "backups").exists()


def test_the_database_is_not_written_over(bezique, matches, database):
    status, _out, err = bezique("export", "-o", database.path)
    assert (status, "own files" in err) == (1, True)
    assert len(json.loads(bezique("scores", "--format", "json")[1])["matches"]) == 3


@pytest.mark.parametrize("command", ["scores", "export", "rules"])
def test_a_closed_standard_output_is_a_plain_error(bezique, matches, monkeypatch, command):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", None)
        assert bezique(command) == (1, "", "Error: Standard output is closed.\n")


def test_redirected_output_keeps_its_letters(bezique, database, monkeypatch):
    keep(database, finished(1, ("Åsa", "Łucja李")))

    def printed(prepare):
        with monkeypatch.context() as patch:
            patch.setattr(sys, "stdout", pipe := io.TextIOWrapper(io.BytesIO(), "cp1252"))
            patch.setenv("PYTHONIOENCODING", "cp1252")
            prepare(patch)
            assert bezique("scores")[0] == 0
            return pipe.buffer.getvalue()

    assert "Åsa" in printed(lambda patch: None).decode("cp1252")
    assert "Łucja李" in printed(lambda patch: (patch.delenv("PYTHONIOENCODING"), redirect_as_utf8())).decode()


def test_by_deal_is_one_table_of_every_deal_with_the_unknown_left_empty(bezique, matches):
    played, typed, _rubicon = matches
    rows = table(bezique("scores", "--by-deal", "--format", "csv")[1])
    assert [(row["Game"], row["Deal"], row["Points 1"], row["Settlement 1"], row["Total 1"]) for row in rows] == [
        ("Rubicon", "1", "1320", "3200", "3200"),
        ("Two packs", "1", *[str(played.deals[0].scores[0])] * 3),
        ("Two packs", "2", *[str(played.deals[1].scores[0])] * 2, str(played.totals[0])),
        ("Two packs", "1", "330", "330", "330"),
    ]
    assert [rows[-1][title] for title in ("Trump", "Declared 1", "Brisques 2", "Winner")] == ["", "", "", "North"]
    assert table(bezique("scores", typed.id, "--by-deal", "--format", "csv")[1]) == rows[-1:]
    assert len(json.loads(bezique("scores", "--by-deal", "--format", "json")[1])["deals"]) == 4
    assert len(bezique("scores", "--by-deal", "--no-pads")[1].splitlines()) == 1 + 2


def test_matches_are_picked_by_game_and_by_kind_and_the_games_are_kept_apart(bezique, matches):
    def listed(*flags):
        return json.loads(bezique("scores", "--format", "json", *flags)[1])

    assert [match["kind"] for match in listed("--pads")["matches"]] == ["pad", "pad"]
    assert [match["totals"] for match in listed("--game", "Rubicon")["matches"]] == [[3200, 0]]
    assert [tally["game"] for tally in listed("--opponent", "bo")["tallies"]] == ["rubicon", "two-pack"]
    assert [row["Game"] for row in table(bezique("scores", "--format", "csv")[1])] == ["Rubicon", *["Two packs"] * 2]
    assert "Åsa 1–0 Bo · Rubicon" in bezique("scores")[1]
    assert bezique("scores", "--game", "six-pack")[1] == "No match is of that kind.\n"


def test_what_a_pad_lacks_is_unknown_and_not_nought(bezique, matches):
    _played, typed, _rubicon = matches
    (deal,) = json.loads(bezique("scores", typed.id, "--format", "json")[1])["deals"]
    assert [deal[key] for key in ("trump", "declarations", "brisques", "last_trick")] == [None, *[[None, None]] * 3]
    assert "North: declarations ?, aces and tens ?, last trick ?" in bezique("scores", typed.id)[1]


@pytest.mark.parametrize(("command", "answer"), [("review", "cannot be reviewed"), ("resume", "bezique pad")])
def test_a_pad_is_neither_reviewed_nor_resumed(bezique, matches, command, answer):
    status, _out, err = bezique(command, matches[1].id)
    assert (status, answer in err) == (1, True)


def test_resume_points_to_a_pad_when_nothing_else_is_unfinished(bezique, database):
    record = keep_pad(database, new_pad())
    status, _out, err = bezique("resume")
    assert (status, f"open it with 'bezique pad {record.id[:4]}'" in err) == (1, True)


def test_the_pads_flags(bezique, matches, monkeypatch):
    played, typed, _rubicon = matches
    assert "needs a terminal" in bezique("pad")[2]
    opened = []
    monkeypatch.setattr(pad_command, "has_terminal", lambda: True)
    monkeypatch.setattr(pad_command, "open_app", lambda launch, _name: opened.append(launch))
    for flags in (
        [],
        [typed.id],
        ["--players", "Åsa", "Bo", "--rules", "Six-Pack", "--deals", 3, "--date", "1998-12-24"],
    ):
        assert bezique("pad", *flags)[0] == 0
    form, saved, asked = opened
    assert (form, saved) == (NewPad(), SavedPad(typed.id))
    assert (asked.players, asked.terms.rules.game, asked.terms.goal) == (("Åsa", "Bo"), "six-pack", Goal(deals=3))
    assert asked.date.startswith("1998-12-2")
    for flags, status, cause in [
        (["--players", "Åsa", "åsa"], 2, "different names"),
        (["--date", "1998-02-30"], 2, "year, month and day"),
        ([typed.id, "--deals", 2], 2, "keeps its own"),
        ([played.id], 1, "not played with real cards"),
    ]:
        code, _out, err = bezique("pad", *flags)
        assert (code, cause in err) == (status, True)


def test_a_name_is_remembered_if_there_is_none_yet(bezique, home):
    for name in ("Åsa", "Bo"):
        assert bezique("solo", "--deals", 1, "--autoplay", "beginner", "--name", name)[0] == 0
        assert load_settings(home)[0].name == "Åsa"


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        (["scores", "-o", "x.xlsx"], "x.csv"),
        (["scores", "--format", "csv", "-o", "x.ODS"], "x.csv"),
        (["scores", "--by-deal", "--format", "json", "-o", "x.pdf"], "x.json"),
        (["export", "-o", "x.CSV"], "x.json. For a spreadsheet, use 'bezique scores"),
        (["export", "-o", "x.xls"], "x.json. For a spreadsheet, use 'bezique scores"),
    ],
)
def test_the_name_of_a_format_that_is_not_written_is_refused(bezique, matches, tmp_path, arguments, advice):
    status, out, err = bezique(*arguments)
    assert (status, out, list(tmp_path.glob("x.*"))) == (1, "", [])
    assert f"Use a name such as {advice}" in err


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        (["scores", "--format", "json", "-o", "x.CSV"], "x.CSV does not hold CSV, since --format json was given."),
        (["scores", "--format", "JSON", "-o", "x.json"], ""),
        (["export", "-o", "x.json"], ""),
        (["export", "-o", "x.bezique"], ""),
    ],
)
def test_a_file_that_does_not_hold_what_its_name_says_is_written_with_a_word(bezique, matches, arguments, told):
    status, out, err = bezique(*arguments)
    assert (status, out, err.startswith(told), bool(err)) == (0, "", True, bool(told))
    assert json.loads(Path(arguments[-1]).read_bytes())
