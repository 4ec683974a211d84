import json
from dataclasses import replace

import pytest

from bezique_rules import Rules
from bezique_rules.formats.record import Fault, RecordError, read_record, write_record
from bezique_rules.goal import Goal
from bezique_rules.melds import Kind
from bezique_rules.pad import entries as pad
from bezique_rules.pad.limits import check_declarations, check_shares, check_totals
from bezique_rules.rules import PRESETS
from bezique_rules.sheet import Declaration, PadDeal
from tests.matches import encoded
from tests.pads import bare, declarations, new_pad, written
from tests.positions import EVERY_CASE, case


def refusal(step):
    with pytest.raises(RecordError) as refused:
        step()
    return refused.value.fault


def test_a_count_gives_the_other_player_the_rest_and_the_deal_alternates():
    record = written(new_pad(), PadDeal(0, declarations("0 bezique, 1 four_kings, 0 seven"), brisques=9, last_trick=1))
    assert record.totals == (40 + 10 + 90, 80 + 70 + 10)
    assert pad.in_play(record) == PadDeal(dealer=1)


@pytest.mark.parametrize(
    ("preset", "entries", "fault"),
    [
        ("swedish", "0 seven, 1 seven, 0 seven", Fault.TOO_OFTEN),
        ("english", "0 seven, 0 seven, 0 seven", Fault.TOO_OFTEN),
        ("swedish", "0 four_aces, 1 four_aces, 1 four_aces", Fault.TOO_OFTEN),
        ("swedish", ", ".join(["0 marriage"] * 7), Fault.TOO_OFTEN),
        ("swedish", "0 double_bezique, 1 double_bezique", Fault.ONLY_ONCE),
        ("swedish", "0 bezique, 1 double_bezique", Fault.CARDS_USED),
        ("swedish", "0 double_bezique, 0 bezique", Fault.CARDS_USED),
        ("swedish", "0 royal_marriage, 0 royal_marriage, 1 sequence", Fault.CARDS_USED),
        ("swedish", "0 sequence, 0 royal_marriage, 0 royal_marriage", Fault.CARDS_USED),
        ("swedish", "0 triple_bezique", Fault.NOT_IN_GAME),
        ("rubicon", "0 seven", Fault.NOT_IN_GAME),
        ("rubicon", "0 four_aces, 0 marriage", Fault.NO_TRUMP),
        ("rubicon", "0 quadruple_bezique, 0 quadruple_bezique", Fault.ONLY_ONCE),
        ("rubicon", "0 triple_bezique, 1 double_bezique", Fault.CARDS_USED),
        ("six-pack", "0 quadruple_bezique, 0 triple_bezique", Fault.CARDS_USED),
        ("six-pack", "0 sequence" + ", 0 four_trump_aces" * 4, Fault.TOO_OFTEN),
        (
            "rubicon",
            ", ".join(["0 four_aces, 0 four_kings, 0 four_queens, 0 four_jacks"] * 14),
            Fault.TOO_MANY_DECLARATIONS,
        ),
    ],
)
def test_a_declaration_that_cannot_happen_is_refused(preset, entries, fault):
    *possible, last = declarations(entries)
    record = new_pad(preset)
    for declaration in possible:
        record = pad.declared(record, declaration)
    assert refusal(lambda: pad.declared(record, last)) is fault


@pytest.mark.parametrize(
    ("preset", "entries"),
    [
        ("swedish", "0 bezique, 0 bezique, 0 double_bezique"),
        ("swedish", "0 royal_marriage, 1 royal_marriage, 0 sequence, 1 sequence"),
        ("rubicon", "0 bezique, 0 double_bezique, 0 triple_bezique, 0 quadruple_bezique"),
        ("rubicon", "0 double_bezique, 0 double_bezique, 1 bezique, 1 bezique"),
    ],
)
def test_the_richest_orders_of_the_rule_book_are_allowed(preset, entries):
    record = written(new_pad(preset), PadDeal(0, declarations(entries)))
    assert pad.in_play(record).declarations == declarations(entries)


@pytest.mark.parametrize("name", [path.stem for path in EVERY_CASE])
def test_every_recorded_deal_can_be_written_on_a_pad_and_counts_the_same(name):
    record = read_record(encoded(case(name)))
    spec = record.rules.spec
    for deal in record.deals:
        played = deal.transcript.replay(record.rules)
        made = tuple(Declaration(seat, meld.kind) for seat in (0, 1) for meld in deal.points[seat].melds)
        notes = PadDeal(deal.dealer, made, played.brisques[0], last_trick=0 if deal.points[0].last_trick else 1)
        check_declarations(spec, made)
        check_totals(spec, notes, deal.scores)
        check_shares(spec, replace(notes, totals=deal.scores))
        counted = pad.counted(spec, notes)
        assert (counted.scores, counted.settlement, counted.reckoning) == (deal.scores, deal.settlement, deal.reckoning)


@pytest.mark.parametrize(
    ("deal", "fault"),
    [
        (PadDeal(0, brisques=17, last_trick=0), Fault.BRISQUES),
        (PadDeal(0, brisques=-1, last_trick=0), Fault.BRISQUES),
        (PadDeal(0, last_trick=0), Fault.BRISQUES_NEEDED),
        (PadDeal(0, totals=(335, 190)), Fault.NOT_TENS),
        (PadDeal(0, totals=(-10, 190)), Fault.NOT_TENS),
        (PadDeal(0, totals=(100, 60)), Fault.TOTALS_TOO_LOW),
        (PadDeal(0, totals=(3300, 190)), Fault.TOTALS_TOO_HIGH),
        (PadDeal(0, declarations("0 sequence"), totals=(240, 300)), Fault.UNDER_DECLARED),
        (PadDeal(0, brisques=16, totals=(10, 300)), Fault.UNDER_COUNTED),
        (PadDeal(0, declarations("1 bezique"), brisques=6, totals=(300, 130)), Fault.UNDER_COUNTED),
    ],
)
def test_a_count_that_cannot_be_is_refused(deal, fault):
    assert refusal(lambda: written(new_pad(), deal)) is fault


def test_in_rubicon_the_brisques_are_needed_only_where_they_decide():
    def settled(totals, brisques=None):
        return written(new_pad("rubicon"), PadDeal(0, totals=totals, brisques=brisques)).totals

    assert settled((1320, 620)) == (3200, 0)
    assert refusal(lambda: settled((1500, 860))) is Fault.BRISQUES_NEEDED
    assert (settled((1500, 860), 18), settled((1500, 860), 19)) == ((1100, 0), (3600, 0))
    assert written(new_pad("six-pack"), PadDeal(0, totals=(5240, 2990))).totals == (9100, 0)


def test_a_correction_can_end_a_match_or_reopen_it():
    record = written(new_pad(goal=Goal(target=500)), PadDeal(0, totals=(520, 100)))
    assert (record.winner, refusal(lambda: pad.declared(record, Declaration(0, Kind.SEVEN)))) == (0, Fault.MATCH_OVER)
    assert not pad.rewritten(record, 0, PadDeal(0, totals=(420, 100))).over


def test_entries_are_taken_back_from_the_end():
    record = written(new_pad(), PadDeal(0, declarations("0 bezique"), 8, 0), PadDeal(1, declarations("1 seven")))
    record, steps = replace(record, stopped=True), []
    while record := pad.without_last_entry(record):
        steps.append((record.over, len(record.deals), len(pad.in_play(record).declarations)))
    assert steps == [(False, 1, 1), (False, 1, 0), (False, 0, 1), (False, 0, 0)]


@pytest.mark.parametrize("preset", PRESETS)
def test_a_pad_is_format_2_and_reads_back_whole(preset):
    counted = PadDeal(0, declarations("0 royal_marriage, 1 bezique"), brisques=7, last_trick=1)
    typed = PadDeal(1, declarations("1 four_aces"), totals=(200, 1300))
    record = written(new_pad(preset, Goal(deals=3)), counted, typed, PadDeal(0, declarations("0 bezique")))
    document = json.loads(write_record(record))
    assert (document["format"], document["kind"]) == (2, "pad")
    assert read_record(encoded(document)) == record


def test_a_bare_pad_is_a_finished_match_and_level_totals_are_a_draw():
    record = read_record(encoded(bare([330, 190], [190, 330])))
    assert (record.rules, record.state, record.winner, record.deals[0].points) == (Rules(), "finished", None, None)
    assert read_record(write_record(record).encode()).state == "finished"


@pytest.mark.parametrize(
    ("game", "deal", "fault"),
    [
        ("two-pack", {"scores": [80, 90], "aces_and_tens": [9, 8], "last_trick_by": 0}, Fault.BRISQUES),
        ("two-pack", {"scores": [80, 90], "aces_and_tens": [8, 8], "last_trick_by": 0}, Fault.WRONG_SUM),
        ("two-pack", {"scores": [80, 90], "last_trick_by": 0}, Fault.MISSING_KEY),
        ("two-pack", {"scores": [80, 90], "declarations": [{"seat": 0, "kind": "flush"}]}, Fault.WRONG_VALUE),
        ("two-pack", {"scores": [80, 90], "declarations": ["bezique"]}, Fault.WRONG_VALUE),
        ("two-pack", {"scores": [10, 300], "aces_and_tens": [16, 0]}, Fault.UNDER_COUNTED),
        ("six-pack", {"scores": [140, 120]}, Fault.NO_LAST_TRICK),
        ("rubicon", {"scores": [1510, 1240]}, Fault.MISSING_KEY),
        ("rubicon", {"scores": [1510, 1240], "settlement": [900, 0]}, Fault.NO_SUCH_SETTLEMENT),
        ("six-pack", {"scores": [5240, 3180], "settlement": [0, 3100]}, Fault.NO_SUCH_SETTLEMENT),
    ],
)
def test_a_record_of_what_cannot_be_names_the_deal(game, deal, fault):
    with pytest.raises(RecordError) as refused:
        read_record(encoded(bare() | {"rules": {"game": game}, "deals": [{"dealer": 0, **deal}]}))
    assert (refused.value.fault, refused.value.deal) == (fault, 1)


@pytest.mark.parametrize("change", [{"kind": None}, {"kind": "pad."}])
def test_a_pad_that_does_not_say_so_is_told_what_it_needs(change):
    assert refusal(lambda: read_record(encoded(bare([330, 190]) | change))) is Fault.ONLY_SCORES


@pytest.mark.parametrize("change", [{}, {"kind": None, "rules": {"game": "rubicon"}}])
def test_a_record_of_format_2_that_says_1_is_told_so(change):
    assert refusal(lambda: read_record(encoded(bare([330, 190]) | {"format": 1} | change))) is Fault.NEEDS_FORMAT_2


def test_an_old_rubicon_sheet_may_give_the_settlement_in_place_of_the_brisques():
    deal = {"dealer": 0, "scores": [1510, 1240], "settlement": [800, 0]}
    record = read_record(encoded(bare() | {"rules": {"game": "rubicon"}, "deals": [deal]}))
    assert record.totals == (800, 0)
    assert json.loads(write_record(record))["deals"] == [deal]
