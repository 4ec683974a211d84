import json
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from bezique_rules import Rules
from bezique_rules.bots import make_bot
from bezique_rules.goal import Goal
from bezique_tui.cli import main
from bezique_tui.store.matches.rows import load_match
from bezique_tui.table import solo
from tests.matches import encoded, finished, keep, outcome, start
from tests.positions import CASES, case
from tests.reviews import reviewed


@pytest.fixture
def bezique(capsys):
    def run(*arguments):
        with pytest.raises(SystemExit) as ended:
            main([str(argument) for argument in arguments])
        return ended.value.code, *capsys.readouterr()

    return run


def test_help_loads_nothing_heavy():
    code = "import sys, bezique_tui.cli as c\ntry: c.main(['--help'])\nfinally: print(*sys.modules, file=sys.stderr)"
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert "solo" in run.stdout
    assert not {"textual", "numpy", "websockets", "zeroconf", "sqlite3", "rich"} & set(run.stderr.split())


def test_autoplay_follows_its_flags_and_the_same_seed_gives_the_same_match(bezique, database):
    flags = "solo --autoplay casual --seed 5 --deals 2 --rules classic --no-seven-exchange --bonus-trick 24"
    records = []
    for _run in range(2):
        status, out, err = bezique(*flags.split(), "--name", "\x1b[2JÅsa")
        records.append(load_match(database, None))
        assert (status, err) == (0, "")
        assert f"wins {max(records[0].totals)}–{min(records[0].totals)}." in out
        assert "\x1b" not in out
    assert records[0].transcripts == records[1].transcripts
    assert (records[0].rules, records[0].goal) == (Rules(False, True, False, 24), Goal(deals=2))


def test_import_scores_and_export(bezique, tmp_path):
    status, out, _err = bezique("import", CASES[0])
    short, deals = out.split()[3].rstrip(":"), case(CASES[0].stem)["deals"]
    listed = json.loads(bezique("scores", "--format", "json")[1])
    assert (status, [match["id"] for match in listed["matches"]]) == (0, [short])
    assert listed["tallies"][0]["points"] == [sum(deal["scores"][seat] for deal in deals) for seat in (0, 1)]
    sheet = json.loads(bezique("scores", short, "--format", "json")[1])
    assert [deal["scores"] for deal in sheet["deals"]] == [deal["scores"] for deal in deals]
    assert "Matches won" in bezique("scores", "--opponent", "south")[1]
    assert bezique("scores", short, "--ascii")[1].isascii()
    assert bezique("export", "-o", tmp_path / "out.json")[0] == 0
    assert (tmp_path / "out.json").read_text() == bezique("export", short)[1]
    assert json.loads(bezique("export")[1])["deals"] == [
        {k: v for k, v in deal.items() if k != "steps"} for deal in deals
    ]


def test_a_review_has_an_entry_for_each_move_with_an_alternative_and_is_made_once(bezique, tmp_path, database):
    (tmp_path / "one.json").write_bytes(encoded(case("classic") | {"deals": case("classic")["deals"][:1]}))
    bezique("import", tmp_path / "one.json")
    stored = reviewed(database, load_match(database, None)).deals[0].verdicts.values()
    moves, deal = json.loads(bezique("review", "--format", "json")[1])["moves"], case("classic")["deals"][0]
    choices = [
        (0, at, step["seat"], deal["moves"][at]) for at, step in enumerate(deal["steps"]) if len(step["legal"]) > 1
    ]
    assert [(move["deal"], move["index"], move["seat"], move["played"]) for move in moves] == choices
    assert all(bool(move["loss"]) == (move["played"] != move["best"]) for move in moves)
    assert [move["loss"] for move in moves] == [verdict.loss for verdict in stored]
    assert bezique("review")[1].count("  Trick ") == sum(bool(move["mark"]) for move in moves) > 0


def test_after_an_untouched_rematch_the_review_is_of_the_match_that_was_played(bezique, database):
    played = reviewed(database, keep(database, finished(3))).record
    keep(database, replace(finished(4), deals=(), in_play=replace(played.transcripts[0], moves=())))
    assert not load_match(database, None).deals
    assert bezique("review")[1].startswith("Errors cost Åsa")


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("", "needs a terminal"),
        ("solo --name A", "needs a terminal"),
        ("resume --autoplay club", "no unfinished match"),
        ("export", "No match has been played"),
        ("review", "No match has been played"),
        ("scores zzzz", "no match called 'zzzz'"),
        ("scores --opponent Bo", "no player called Bo"),
        ("import no-such-file", "no-such-file cannot be read"),
        ("import .", "cannot be read"),
        ("scores -o .", "cannot be written"),
        ("join 127.0.0.1:1 --autoplay club --wait 0", "Nobody there"),
        ("host --bind 127.0.0.1 --no-announce --port 0 --autoplay club --wait 0.1", "did not come"),
        ("arena no_such_module:bot club --packs 2", "cannot be loaded"),
    ],
)
def test_a_failure_is_one_line_that_names_its_cause(bezique, command, cause):
    status, _out, err = bezique(*command.split())
    assert (status, err.count("\n")) == (1, 1)
    assert cause in err


@pytest.mark.parametrize(
    "command",
    [
        "solo --deals 101",
        "solo --target 20001",
        "solo --deals 2 --target 9",
        "solo --level god",
        "join a:b:c",
        "solo --autoplay beginner --wait nan",
        "host --code ?",
        "arena club god",
        "dance",
    ],
)
def test_wrong_usage(bezique, command):
    status, _out, err = bezique(*command.split())
    assert status == 2
    assert "Error:" in err


def test_the_arena_gives_the_lead_with_its_interval(bezique):
    status, out, _err = bezique("arena", "beginner", "beginner", "--packs", 4)
    assert status == 0
    assert "+0.0 ±0.0 points a deal" in out


@pytest.mark.parametrize(("arguments", "env"), [(["--lang", "sv"], {}), ([], {"LANG": "sv_SE.UTF-8"})])
def test_commands_and_their_errors_speak_swedish(home, arguments, env):
    assert "Trumf-följd        250   E 10 K D Kn i trumf" in outcome(start("rules", *arguments, home=home, env=env))[1]
    assert "Fel: Ogiltigt värde" in outcome(start("solo", "--deals", 0, *arguments, home=home, env=env))[2]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no locale variables")
def test_a_terminal_that_is_not_utf8_gets_ascii(home):
    status, out, _err = outcome(start("rules", "--lang", "sv", home=home, env={"LC_ALL": "C"}))
    assert (status, out.isascii(), "Ds Knr" in out) == (0, True, True)


def test_a_bot_that_fails_is_one_line_and_no_hang(bezique, monkeypatch):
    def make(level, seed):
        return make_bot(level, seed) if level == "beginner" else open("no weights")  # noqa: PTH123

    monkeypatch.setattr(solo, "make_bot", make)
    status, _out, err = bezique("solo", "--level", "expert", "--autoplay", "beginner")
    assert (status, err) == (1, "Error: The bot has failed: there is no such file or folder. Install Bezique again.\n")


def test_json_is_the_same_in_both_languages(bezique):
    bezique("solo", "--deals", 1, "--autoplay", "beginner")
    short = json.loads(bezique("scores", "--format", "json")[1])["matches"][0]["id"]
    for match in ([], [short]):
        english, swedish = (bezique("scores", *match, "--format", "json", "--lang", each)[1] for each in ("en", "sv"))
        assert "Beginner bot" in english == swedish


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="this system has no always-full device")
@pytest.mark.parametrize("command", [["rules"], ["scores", "--format", "json"]])
def test_output_to_a_full_disk_is_one_line(home, command):
    with Path("/dev/full").open("w") as full:
        status, _out, err = outcome(start(*command, home=home, stdout=full))
    assert (status, err) == (1, "Error: stdout cannot be written: the disk is full\n")
