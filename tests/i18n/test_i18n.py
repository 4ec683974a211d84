import ast
import string

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bezique_rules import Card
from bezique_rules.bots import LEVELS
from bezique_tui.i18n import CATALOGUES, game
from bezique_tui.i18n.current import speak, translator
from bezique_tui.i18n.plain import plain
from bezique_tui.i18n.text import clean_name, name_key, shortened, told_apart, width, wrapped
from tools.generate import translations


def placeholders(text):
    return sorted({(name, spec) for _text, name, spec, _conversion in string.Formatter().parse(text) if name})


@pytest.mark.parametrize("language", translations.TRANSLATED)
def test_every_message_is_translated_with_the_same_placeholders(language):
    catalogue = translations.read(translations.path_of(language))
    for message_id in translations.messages():
        message = catalogue.get(message_id)
        assert message, f"{message_id} is not in the catalogue: run python -m tools.generate.translations"
        pairs = (
            [(message_id, message.string)]
            if isinstance(message_id, str)
            else zip(message_id, message.string, strict=True)
        )
        for english, translated in pairs:
            assert translated, f"{english} is not translated"
            assert placeholders(translated) == placeholders(
                english.replace("{number_type}", "")
            )  # click fills it in English


@pytest.mark.parametrize("language", translations.TRANSLATED)
def test_the_compiled_catalogue_is_up_to_date(language):
    speak(language)
    for message in translations.read(translations.path_of(language)):
        if message.id and not message.pluralizable:
            assert translator()(message.id) == message.string


def test_a_message_inside_an_f_string_is_found(tmp_path, monkeypatch):
    (tmp_path / "module.py").write_text("""f"{tr('One')} {self.tr.plural('A card', 'Cards', 2)} {other('Not')}" """)
    monkeypatch.setattr(translations, "SOURCE", tmp_path)
    found = translations.messages()
    assert (found[:2], "Not" in found) == (["One", ("A card", "Cards")], False)


def test_swedish_cards_have_their_own_letters_unless_set_otherwise():
    cards = [Card.parse(text) for text in ("ASa", "TSa", "KHa", "QDa", "JCa")]
    speak("sv")
    assert game.cards_text(translator(), cards) == "E♠ 10♠ K♥ D♦ Kn♣"
    assert plain(translator(), game.cards_text(translator(), cards)) == "Es 10s Kh Dr Knk"
    speak("sv", english_letters=True)
    assert game.cards_text(translator(), cards) == "A♠ 10♠ K♥ Q♦ J♣"


def test_every_level_has_its_words():
    assert tuple(game.LEVEL_TEXTS) == LEVELS


def test_everything_that_the_source_draws_has_an_ascii_stand_in():
    patterns = CATALOGUES.with_name("text.py"), CATALOGUES.with_name("card_parts.py")  # what these hold is not drawn
    sources = [path for path in translations.SOURCE.rglob("*.py") if path not in patterns]
    trees = [ast.parse(path.read_text(encoding="utf-8")) for path in sources]
    texts = [node.value for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Constant)]
    drawn = "".join(text for text in texts if isinstance(text, str)) + shortened("too long", 4)
    for language in translations.TRANSLATED:  # a language's letters stay, as far as the terminal has them
        catalogue = translations.path_of(language).read_text(encoding="utf-8")
        drawn += "".join(character for character in catalogue if not character.isalpha())
    only_compared_with, only_for_the_page = "＝＋－＠«»", "\N{WORD JOINER}"
    assert {character for character in plain(translator(), drawn) if not character.isascii()} <= set(
        "åäöÅÄÖ" + only_compared_with + only_for_the_page
    )


def test_letters_that_the_terminal_lacks_keep_their_width():
    assert plain(translator(), "Åsa 李雷", "ascii") == "Asa ????"
    assert plain(translator(), "Åsa", "iso8859-1") == "Åsa"


SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("Al[/]", "Al[/]"),
        (" Åsa\n\tB ", "Åsa B"),
        ("\x1b[2Jx\x9b\u202e", "[2Jx"),
        ("♥\ufe0f", "♥"),
        ("a\u200db\u200c \u200dä\u200d", "ab ä"),
        ("👩\u200d👧 🏳\ufe0f\u200d🌈 🤷\u200d♀\ufe0f", "👩\u200d👧 🏳\ufe0f\u200d🌈 🤷\u200d♀\ufe0f"),
        ("می\u200cخواهم", "می\u200cخواهم"),
        ("❤\ufe0f 1\ufe0f\u20e3 \U0001fae9 ☺\ufe0f", "❤\ufe0f 1\ufe0f\u20e3 \U0001fae9 ☺\ufe0f"),
        ("a\ufe0f 1\ufe0f ❤\ufe0f\ufe0f \U000e0061\ue100\U0002ffff", "a 1 ❤\ufe0f"),
        (SCOTLAND + "\U000e0061", SCOTLAND),
        ("x" * 28 + SCOTLAND, "x" * 28 + "🏴"),
        ("x" * 200, "x" * 32),
    ],
)
def test_a_name_is_made_harmless(typed, shown):
    assert clean_name(typed) == shown


def test_joiners_do_not_make_another_player():
    assert name_key("👩\u200d👧") == name_key("👩👧")


def test_a_no_break_space_keeps_its_words_on_one_line():
    assert wrapped("four kings K♠\N{NO-BREAK SPACE}K♥ 80", 14) == ["four kings", "K♠ K♥ 80"]


def test_two_of_the_same_name_are_told_apart():
    assert told_apart("Åsa", "åsa") == ("Åsa", "åsa (2)")


@settings(derandomize=True, deadline=None)
@given(st.text() | st.text("aä1李👩♀ \u20e3\u200c\u200d\ufe0f\u0301"), st.integers(4, 30))
def test_any_name_can_be_cut_or_wrapped_to_fit(text, room):
    name = clean_name(text)
    assert clean_name(name) == name
    assert width(shortened(name, room)) <= room
    assert max(map(width, lines := wrapped(name, room))) <= room
    assert "".join(lines).replace(" ", "") == name.replace(" ", "")
