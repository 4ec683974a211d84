import json
from dataclasses import replace

import pytest

from bezique_rules import Rules
from bezique_rules.formats.record import MAX_BYTES, RecordError, read_record, write_record
from bezique_rules.formats.rules import rules_from_json, rules_json
from bezique_rules.games import GAMES
from bezique_rules.goal import Goal
from bezique_rules.melds import Kind
from bezique_rules.rules import PRESETS
from tests.positions import EVERY_CASE, case


def read(document):
    return read_record(json.dumps(document).encode())


def first_deal(name, **changes):
    document = case(name)
    return document | {"deals": [document["deals"][0] | {"steps": None} | changes]}


@pytest.mark.parametrize("path", EVERY_CASE, ids=lambda path: path.stem)
def test_a_record_is_written_in_the_format_that_it_came_in_and_reads_back(path):
    given = case(path.stem)
    record = read(given)
    written = json.loads(write_record(record))
    assert (written["format"], written["rules"]) == (given["format"], given["rules"])
    assert written["deals"] == [{key: deal[key] for key in deal if key != "steps"} for deal in given["deals"]]
    assert read(written) == record
    assert record.totals[0] == sum(deal.get("settlement", deal["scores"])[0] for deal in given["deals"])


def test_in_format_2_a_rule_left_out_has_its_default_and_what_fits_format_1_is_written_so():
    record = read(first_deal("swedish") | {"format": 2, "rules": {}})
    assert (record.rules, json.loads(write_record(record))["format"]) == (Rules(), 1)


@pytest.mark.parametrize("rules", [*PRESETS.values(), Rules(True, True, True, 24, True)])
def test_rules_read_back(rules):
    assert rules_from_json(rules_json(rules)) == rules


@pytest.mark.parametrize(
    ("document", "cause"),
    [
        (first_deal("rubicon", settlement=[1, 0]), r"settlement is given as \[1, 0\], but the moves give \[0, 3400\]"),
        (first_deal("rubicon", settlement=[1]), "'settlement' must be"),
        (first_deal("rubicon", pack=["KSe"] * 128), "'KSe' is not a card"),
        (first_deal("swedish", pack=["KSc"] * 64), "'KSc' is not a card"),
        (first_deal("rubicon") | {"rules": {}}, "the pack has 128 cards, not 64"),
        (first_deal("rubicon") | {"rules": {"game": "eight-pack"}}, "'game' must be like this: \"two-pack\" / "),
        (first_deal("rubicon") | {"rules": {"game": "rubicon", "bonus_trick": 24}}, "'bonus_trick' is a house rule"),
        (first_deal("rubicon") | {"rules": {"gmae": "rubicon"}}, "no rule called 'gmae'"),
        (first_deal("rubicon") | {"deals": [0] * 501}, "at most 500 deals"),
        (first_deal("rubicon") | {"goal": {"target": 100_001}}, "100000 points"),
        (first_deal("rubicon") | {"format": 4}, "format 4, from a newer release"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_record_names_its_fault(document, cause):
    with pytest.raises(RecordError, match=cause):
        read(document)


@pytest.mark.parametrize("name", ["rubicon", "six-pack"])
def test_the_limits_hold_the_longest_match_with_the_longest_deals(name):
    spec, record = GAMES[name], read(first_deal(name))
    least_settlement = spec.stakes.game_bonus + spec.stakes.rounding
    assert 2 * spec.max_target // least_settlement < spec.max_recorded_deals
    assert Kind.QUADRUPLE_BEZIQUE in spec.points
    longest_declaration = len('"declare QSa QSb QSc QSd JDa JDb JDc JDd", ')
    one_deal = len(write_record(replace(record, goal=Goal(deals=1)))) + spec.stock_tricks * longest_declaration
    assert one_deal * spec.max_recorded_deals < MAX_BYTES
