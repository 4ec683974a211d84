import json
import subprocess
import sys

import pytest

from bezique_tui.settings import Settings, damage_notice, load_settings, save_settings, settings_path
from bezique_tui.terminal import system_language

FIRST_RELEASE = """{"format": 1, "name": "Åsa", "language": "sv", "theme": "light", "four_colours": true,
"english_letters": true, "drawing": "ascii", "pace": "fast", "bell": false, "tutor": true, "aid": "unseen"}"""
ADDED_SINCE = {"sort": "suit", "quick_play": False, "quick_play_offered": False}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_first_releases_settings_are_read_whole_and_saved_again(home, encoding):
    home.mkdir()
    settings_path(home).write_text(FIRST_RELEASE, encoding=encoding)
    settings = Settings("Åsa", "sv", "light", True, True, "ascii", "fast", False, True, "unseen")
    assert load_settings(home) == (settings, False)
    save_settings(home, settings)
    assert json.loads(settings_path(home).read_bytes()) == json.loads(FIRST_RELEASE) | ADDED_SINCE


@pytest.mark.parametrize("text", ["", "{", "[]", '{"theme": "pink"}', '{"bell": 1}', '{"name": 7}', "[" * 50_000])
def test_a_damaged_file_gives_the_defaults_and_is_kept_aside(home, text):
    home.mkdir()
    settings_path(home).write_text(text)
    assert load_settings(home) == (Settings(), True)
    save_settings(home, Settings())
    assert (home / "settings.damaged").read_text() == text


@pytest.mark.parametrize(
    ("written", "read"),
    [
        *(({"language": typed}, {"language": "sv"}) for typed in ("SV", " sv ", "sv_SE.UTF-8", "sv-FI", "Svenska")),
        (
            {"Theme": "Light", "pace": "FAST", "drawing": "ASCII"},
            {"theme": "light", "pace": "fast", "drawing": "ascii"},
        ),
        ({"bell": "False", "four_colours": "true"}, {"bell": False, "four_colours": True}),
        ({"language": None, "name": "ÅSA"}, {"name": "ÅSA"}),
    ],
)
def test_settings_are_read_as_a_person_may_type_them(home, written, read):
    home.mkdir()
    settings_path(home).write_text(json.dumps(written))
    assert load_settings(home) == (Settings(**read), False)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b'{"language": "de"}', """'language' is "de", but must be like this: "en" / "sv\""""),
        (b'{"bell": "loud", "name": 7}', """"Anna"; 'bell' is "loud", but must be like this: true / false"""),
        (b'{\n"bell": true,\n}', "it is not JSON: look at line"),
        ('{"name": "Åsa"}'.encode("cp1252"), "it must be saved as UTF-8"),
        (b"[]", "something other than settings"),
    ],
)
def test_the_notice_names_what_cannot_be_read(home, data, cause):
    home.mkdir()
    settings_path(home).write_bytes(data)
    assert cause in damage_notice(home)


@pytest.mark.parametrize(("value", "language"), [("sv_SE.UTF-8", "sv"), ("sv_FI", "sv"), ("de_DE", "en"), ("C", "en")])
def test_the_systems_language(monkeypatch, value, language):
    monkeypatch.setenv("LANG", value)
    assert system_language() == language


@pytest.mark.skipif("sys.platform == 'win32'", reason="Windows has no locale variables")
@pytest.mark.parametrize("variable", ["LANG", "LC_ALL"])
@pytest.mark.parametrize(
    ("value", "encoding"),
    [
        ("C.UTF-8", "utf-8"),
        ("sv_SE.utf8", "utf-8"),
        ("en_IN", "utf-8"),
        ("C", "ascii"),
        ("sv_SE.ISO-8859-1", "iso8859-1"),
    ],
)
def test_the_locale_tells_the_terminals_encoding(monkeypatch, variable, value, encoding):
    monkeypatch.setenv(variable, value)
    program = "from bezique_tui.terminal import terminal_encoding; print(terminal_encoding())"
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == encoding
