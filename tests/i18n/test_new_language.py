"""Another language takes one entry in `LANGUAGES` and one catalogue."""

import json
import os
import re
import shutil
import subprocess
import sys

from babel.messages import pofile

from bezique_tui.i18n import CATALOGUES, DOMAIN
from tools.generate import translations

GERMAN = {
    "Language": "Sprache",
    "Match": "Partie",
    "Play against the bot.": "Gegen den Bot spielen.",
    "A spreadsheet's separator: ,": "Trennzeichen: ;",
}
PROGRAM = """
import contextlib, io, json, sys
from pathlib import Path
import bezique_tui.i18n as i18n
i18n.LANGUAGES["de"], i18n.CATALOGUES = "Deutsch", Path(sys.argv[1])

import msgspec
from bezique_tui import cli, home, settings, terminal
from bezique_tui.reports.as_csv import history_csv
from bezique_tui.ui.screens.menu.welcome import language_question
from bezique_tui.house.page.table import messages
from bezique_tui.web import words

with contextlib.redirect_stdout(io.StringIO()) as printed, contextlib.suppress(SystemExit):
    cli.main(["--lang", "de", "solo", "--help"])
settings.save_settings(home.home(), settings.Settings(language="de"))
print(json.dumps({
    "flag": "Gegen den Bot" in printed.getvalue(),
    "system": terminal.system_language(),
    "setting": settings.load_settings(home.home())[0].language,
    "first start": language_question(),
    "spreadsheet": history_csv(i18n.Translator("de"), []).decode("utf-8-sig")[:7],
    "page's words": words.catalogue()["de"].texts["language"],
    "page's choice": msgspec.convert({"language": "de"}, messages.PagePreferences).language,
}))
"""


def test_a_new_language_reaches_the_flag_the_settings_the_files_and_the_page(tmp_path):
    catalogues = shutil.copytree(CATALOGUES, tmp_path / "locale")
    path, ids = catalogues / "de" / "LC_MESSAGES" / f"{DOMAIN}.po", [*GERMAN, ("{count} deal", "{count} deals")]
    assert set(translations.update(path, "de", ids)) == set(ids)
    catalogue = translations.read(path)
    for english, german in GERMAN.items():
        catalogue[english].string = german
    with path.open("wb") as file:
        pofile.write_po(file, catalogue)
    assert translations.update(path, "de", ids) == ids[-1:]

    env = os.environ | {"LANG": "de_DE.UTF-8"}
    assert json.loads(subprocess.check_output([sys.executable, "-c", PROGRAM, catalogues], env=env)) == {
        "flag": True,
        "system": "de",
        "setting": "de",
        "first start": "Language · Språk · Sprache",
        "spreadsheet": "Partie;",
        "page's words": "Sprache",
        "page's choice": "de",
    }


def test_no_other_source_names_a_language():
    code = re.compile(rf"""["']({"|".join(translations.TRANSLATED)})["'_-]""")
    sources = [path for path in translations.SOURCE.rglob("*") if path.suffix in (".py", ".js", ".ts", ".html", ".css")]
    naming = [path for path in sources if code.search(path.read_text(encoding="utf-8"))]
    assert naming == [CATALOGUES.with_name("__init__.py")]
