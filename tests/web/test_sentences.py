import json

import pytest

from bezique_rules import Card, Suit
from bezique_rules.events import TrickWon
from bezique_tui.house.page.sentences import page_translator, to_json
from bezique_tui.i18n import Translator
from bezique_tui.i18n.card_parts import written
from bezique_tui.i18n.events import event_text
from bezique_tui.i18n.game import card_text, sentence, suit_text
from bezique_tui.i18n.text import clean_name
from bezique_tui.presenter.table.shown import Paragraph

QUEEN, TEN = Card.parse("QSa"), Card.parse("THb")


def sent(text):
    return json.loads(to_json([Paragraph(text)]))[0]["text"]


def part(rank, suit, marks=""):
    return {"rank": rank, "suit": suit, "marks": marks}


@pytest.mark.parametrize(("language", "takes"), [("en", "takes"), ("sv", "tar")])
@pytest.mark.parametrize("name", ["Q♠", "D♠(M4)", written(QUEEN.rank, QUEEN.suit) + "Bo"])
def test_each_card_of_a_sentence_is_a_part_and_a_name_that_looks_like_one_is_not(language, takes, name):
    trick = TrickWon(1, QUEEN, TEN, 10, 0)
    text = event_text(page_translator(language), trick, 0, clean_name(name))
    assert sent(text) == [f"{clean_name(name)} {takes} ", part("Q", "spades"), " ", part("10", "hearts"), " +10"]


def test_a_card_keeps_its_marks_and_a_suit_has_no_rank():
    tr = page_translator("en")
    text = sentence(f"{card_text(tr, QUEEN, 'kings, jacks')} or {suit_text(tr, Suit.CLUBS)}".lower())
    assert sent(text) == [part("Q", "spades", "kings, jacks"), " or ", part("", "clubs"), " clubs."]


def test_a_sentence_without_cards_stays_a_string_and_a_terminal_gets_plain_text():
    assert sent("Åsa: K♥?") == "Åsa: K♥?"
    assert card_text(Translator(), QUEEN, "M4") == "Q♠(M4)"
