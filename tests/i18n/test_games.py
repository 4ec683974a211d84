"""The games in words: the rule book and the log."""

import json

import pytest

from bezique_rules import Rules
from bezique_rules.formats.record import read_record
from bezique_rules.rules import PRESETS
from bezique_tui.i18n import LANGUAGES, Translator
from bezique_tui.i18n.events import told
from bezique_tui.i18n.rulebook import rules_sections, score_rows, score_table
from bezique_tui.i18n.text import width
from tests.positions import case, make, position

ENGLISH = Translator()


def book(rules, tr=ENGLISH):
    return " ".join(text for heading, paragraphs in rules_sections(tr, rules) for text in (heading, *paragraphs))


def logs(name):
    record = read_record(json.dumps(case(name)).encode())
    return [told(ENGLISH, transcript.replay(record.rules).view(0), "Bo") for transcript in record.transcripts]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", PRESETS)
def test_every_score_table_fits_the_help_and_no_blank_is_left_unfilled(name, language):
    tr = Translator(language)
    assert max(map(width, score_table(tr, PRESETS[name]))) <= 76
    assert "{" not in book(PRESETS[name], tr)


def test_the_score_table_is_the_games_own():
    two, four, six = (
        {row.name: row.points for row in score_rows(ENGLISH, PRESETS[name])}
        for name in ("swedish", "rubicon", "six-pack")
    )
    assert [table.get("Seven of trumps") for table in (two, four, six)] == [10, None, None]
    assert [table.get("Four trump tens") for table in (two, four, six)] == [None, None, 900]
    assert [table.get("Brisque") for table in (two, four, six)] == [10, 10, None]
    assert [table["Last trick"] for table in (two, four, six)] == [10, 50, 250]


def test_the_rules_give_the_games_numbers_their_sources_and_the_house_rules_in_force():
    assert all(words in book(PRESETS["rubicon"]) for words in ("4 packs", "trick 55", "less than 1000", "and 1300"))
    assert all(words in book(PRESETS["six-pack"]) for words in ("12 cards", "trick 84", "less than 3000", "Parlett"))
    assert all(words in book(Rules()) for words in ("From the Swedish rule book", "Added from Foster", "Our own"))
    assert book(Rules(played_seven_scores=True)).count("(in force)") == 1


@pytest.mark.parametrize("name", ["english", "rubicon", "six-pack"])
def test_the_points_in_the_log_add_up_to_the_scores(name):
    for lines, deal in zip(logs(name), case(name)["deals"], strict=True):
        scored = [(line.startswith("You"), int(line.rpartition("+")[2])) for line in lines if "+" in line]
        assert [sum(points for mine, points in scored if mine is side) for side in (True, False)] == deal["scores"]
        assert lines.count("The endgame begins") == 1


def test_the_log_tells_trumps_repeats_and_carte_blanche():
    text = "\n".join(line for lines in logs("rubicon") for line in lines)
    assert "royal marriage K♣ Q♣ +40\nTrump is now ♣ clubs" in text
    assert "four kings K♣ K♦ K♦ K♦ again +80" in text
    assert " carte blanche " in text


def test_a_seven_that_scores_as_it_is_led_is_told_once():
    deal = make(position("7Ha", declaring=False, played_seven_scores=True), "play 7Ha")
    assert told(ENGLISH, deal.view(0), "Bo") == ["Bo deals", "You play 7♥ +10"]
