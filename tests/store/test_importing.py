import json
from dataclasses import replace

import pytest

from bezique_rules import Rules
from bezique_rules.formats.record import MAX_BYTES, MAX_RECORDED_DEALS, write_record
from bezique_rules.games import TWO_PACK
from bezique_rules.goal import Goal
from bezique_rules.match import Match
from bezique_tui.errors import UserError
from bezique_tui.store.database.connection import Database
from bezique_tui.store.matches.history import entries
from bezique_tui.store.matches.importing import Outcome
from bezique_tui.store.matches.rows import load_match
from bezique_tui.table.resuming import find_seat
from tests.matches import encoded, finished, imported, keep, stopped
from tests.positions import CASES, case, random_transcript


def bare(deals=slice(2)):
    document = case("classic")
    return document | {
        "deals": [{key: deal[key] for key in deal if key != "steps"} for deal in document["deals"][deals]]
    }


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.stem)
def test_a_bare_record_is_a_finished_match(database, path):
    record, outcome = imported(database, path.read_bytes())
    assert (outcome, record.state) == (Outcome.NEW, "finished")
    assert [list(row.scores) for row in load_match(database, None).deals] == [
        d["scores"] for d in case(path.stem)["deals"]
    ]


def test_level_totals_in_a_bare_record_are_a_draw(database):
    document = bare(slice(1))
    deal = document["deals"][0]
    document["deals"].append(deal | {"dealer": 1 - deal["dealer"], "scores": deal["scores"][::-1]})
    record = imported(database, encoded(document))[0]
    assert (record.state, record.winner) == ("finished", None)


@pytest.mark.parametrize(
    "changes",
    [{}, {"resigned": 1, "goal": Goal(target=5000)}, {"bot": "club", "assisted": True}, {"goal": Goal(deals=9)}],
)
def test_export_then_import_gives_the_same_match(database, changes):
    record = finished(1, deals=2, **changes)
    imported(database, write_record(record).encode())
    assert load_match(database, None) == record


def test_an_export_holds_no_deal_in_play_and_a_solo_match_can_go_on_elsewhere(database):
    imported(database, (text := write_record(stopped(lambda view: view.tricks == 3))).encode())
    assert json.loads(text)["deals"] == []
    assert find_seat(database, None)[0].bot == "beginner"


def test_importing_twice_keeps_one_a_longer_record_extends_and_a_conflicting_one_is_refused(database):
    outcomes = [imported(database, encoded(bare(slice(count))))[1] for count in (2, 2, 4, 3)]
    assert outcomes == [Outcome.NEW, Outcome.KNOWN, Outcome.EXTENDED, Outcome.KNOWN]
    with pytest.raises(UserError, match=r"conflicts.*deal 2 differs"):
        imported(database, encoded(bare(slice(0, 5, 2))))
    assert [(entry.deals, entry.state) for entry in entries(database)] == [(4, "finished")]


def test_a_longer_export_finishes_a_match_and_a_stripped_one_is_recognised(database):
    record = finished(1, deals=3)
    keep(database, replace(record, deals=record.deals[:1]))
    assert imported(database, write_record(record).encode()) == (record, Outcome.EXTENDED)
    document = json.loads(write_record(record))
    stripped = {key: document[key] for key in ("format", "players", "rules", "deals")}
    assert imported(database, encoded(stripped)) == (record, Outcome.KNOWN)


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("utf-16-be"),
        lambda text: json.dumps(json.loads(text), indent="\t", sort_keys=True).replace("\n", "\r\n").encode(),
        lambda text: text.lower().replace("åsa", "Åsa").replace('"bo"', '"Bo"').encode(),
        lambda text: text.replace('"T', '"10').replace(" T", " 10").encode(),
        lambda text: text.replace('"dealer": 1', '"dealer": 1.0').encode(),
    ],
)
def test_a_record_reads_the_same_however_it_was_saved(database, save):
    text = json.dumps(bare() | {"players": ["Åsa", "Bo"]}, ensure_ascii=False)
    record = imported(database, save(text))[0]
    assert record.players == ("Åsa", "Bo")
    assert imported(database, text.encode()) == (record, Outcome.KNOWN)


def spoiled(key, value, at=None):
    document = bare()
    if at is None:
        document["deals"][1][key] = value
    else:
        document["deals"][1][key][at] = value
    return encoded(document)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ('{"players": ["Åsa", "Bo"]}'.encode("cp1252"), "it must be saved as UTF-8"),
        ('{"players": ["Оля", "Bo"]}'.encode("cp1251"), "it must be saved as UTF-8"),
        (spoiled("moves", "draw", 0), "deal 2, move 1: 'draw' is not allowed: a card must be played"),
        (spoiled("moves", "jump", 4), "deal 2, move 5: 'jump' is not a move"),
        (spoiled("moves", []), "deal 2: the moves end before"),
        (spoiled("scores", [1, 2]), r"deal 2: the scores are given as \[1, 2\], but"),
        (spoiled("pack", "XX", 3), "deal 2: 'XX' is not a card"),
        (spoiled("pack", ["KSa"] * 64), "deal 2: the pack lacks 7Ca"),
        (spoiled("pack", []), "deal 2: the pack has 0 cards"),
        (spoiled("dealer", True), "deal 2: 'dealer' must be"),
        (encoded(bare() | {"format": 4}), "newer release"),
        (encoded(bare() | {"players": ["One"]}), "'players' must be"),
        (encoded(bare() | {"rules": {}}), "'bonus_trick' is missing"),
        (encoded(bare() | {"deals": []}), "no deals"),
        (encoded(bare() | {"deals": [0] * 1001}), "at most 1000 deals"),
        (encoded(bare() | {"goal": {"target": 20_001}}), "20000 points"),
        (encoded(bare() | {"goal": {"target": 10}}), "deal 2: the match was already over"),
        (encoded(bare() | {"date": "0001-01-01"}), "its date must be from 1972 to today, and is 0001-01-01"),
        (encoded(bare() | {"date": "24/12/1998"}), """'date' must be like this: "1998-12-24\""""),
        (encoded(bare() | {"format": "2"}), "'format' must be written without quotation marks: 2$"),
        (encoded(bare() | {"format": "two"}), "'format' must be like this: 1 / 2"),
        (encoded(bare() | {"aids": "False"}), "'aids' must be written without quotation marks: false"),
        (encoded(bare() | {"goal": {"deals": "3"}}), "'deals' must be written without quotation marks: 3"),
        (spoiled("dealer", "1"), "deal 2: 'dealer' must be written without quotation marks: 1"),
        (spoiled("scores", ["330", 190]), r"'scores' must be written without quotation marks: \[330, 190\]"),
        (b'{"format": 1, "format": 1}', "given twice"),
        (b"", "it is empty"),
        (b"{", "not JSON"),
        (b"SQLite format 3\0", "bezique restore"),
        (b"[]", "not a Bezique record"),
        (b"1" * 9000, "not a Bezique record"),
        (b"[" * 1_000_000, "nested"),
        (b" " * (MAX_BYTES + 1), "at most 5 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_record_names_its_fault_and_stores_nothing(database, data, cause):
    with pytest.raises(UserError, match=cause):
        imported(database, data)
    assert entries(database) == []


def test_the_limits_never_refuse_our_own_export(database, tmp_path):
    match = Match(Rules(), Goal(target=TWO_PACK.max_target))
    while not match.over:
        transcript = random_transcript(len(match.deals))
        match.start_deal(transcript.pack, transcript.dealer)
        for move in transcript.moves:
            match.apply(move)
    record = replace(finished(1), goal=match.goal).following(match)
    assert imported(database, write_record(record).encode())[0] == record
    longest = imported(database, encoded(bare() | {"deals": bare()["deals"] * (MAX_RECORDED_DEALS // 2)}))[0]
    assert imported(Database(tmp_path / "other"), write_record(longest).encode())[0] == longest


def test_a_solo_match_that_went_on_elsewhere_comes_back(database):
    here = keep(database, stopped(lambda view: view.tricks == 3))
    there = here.following(Match(here.rules, here.goal, [random_transcript(1)]))
    assert imported(database, write_record(there).encode())[1] is Outcome.EXTENDED
    assert load_match(database, None) == there


@pytest.mark.parametrize("deals", [1, 3])
def test_a_resignation_conflicts_with_a_match_that_was_played_out(database, deals):
    record = keep(database, finished(1, deals=3))
    resigned = replace(record, resigned=0, deals=record.deals[:deals])
    with pytest.raises(UserError, match="ended in another way"):
        imported(database, write_record(resigned).encode())


def test_an_export_extends_the_same_match_that_came_bare(database):
    text = write_record(finished(1, deals=3))
    shorter = {key: json.loads(text)[key] for key in ("format", "players", "rules")}
    imported(database, encoded(shorter | {"deals": json.loads(text)["deals"][:2]}))
    assert [imported(database, text.encode())[1] for _time in range(2)] == [Outcome.EXTENDED, Outcome.KNOWN]
    assert [entry.deals for entry in entries(database)] == [3]


def test_a_records_own_words_are_read_in_any_letter_case(database):
    record = finished(1, ("Åsa", "Club bot"), bot="club")
    document = json.loads(write_record(record))
    document |= {"format": 2, "id": record.id.upper(), "kind": "Solo", "bot": "CLUB", "rules": {"game": "Two-Pack "}}
    assert imported(database, encoded(document))[0] == record
