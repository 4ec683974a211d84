"""What is loaded before the first picture. Loading is most of the start; tools/bench/screen.py times it."""

import json
import sys

import pytest

from bezique_tui.settings import Settings, save_settings

pytest.importorskip("termios", reason="Windows has no pseudo-terminals of this kind")
from tools.driving.pseudo_terminal import Terminal

WATCHED = """
import json, os, sys
import textual.app
from textual.drivers.linux_driver import LinuxDriver

report, shown, *arguments = sys.argv[1:]
textuals = set(sys.modules)

def write(_driver, text):
    if shown in text:
        with open(report, "w") as file:
            json.dump(sorted(set(sys.modules) - textuals), file)
        os._exit(0)

LinuxDriver.write = write
from bezique_tui.cli import main
main(arguments)
"""
NEVER = "arena coach net web presenter.pad presenter.review presenter.forms presenter.history store.backup"
NEVER += " ui.screens.coach ui.screens.forms ui.screens.help ui.screens.history ui.screens.network ui.screens.pad"


@pytest.mark.parametrize(
    ("arguments", "shown", "libraries", "later", "most"),
    [
        ([], "Play the bot", "msgspec", "cli.commands table presenter ui.screens.game ui.widgets.table", 85),
        (
            ["solo", "--level", "master"],
            "stock",
            "click filelock msgspec",
            "ui.screens.menu ui.screens.game.result",
            165,
        ),
    ],
    ids=["menu", "table"],
)
def test_the_first_picture_loads_only_what_it_needs(home, tmp_path, arguments, shown, libraries, later, most):
    """If this fails, import the new module in the function that uses it."""
    save_settings(home, Settings(name="Åsa"))
    report = tmp_path / "loaded.json"
    with Terminal([sys.executable, "-c", WATCHED, str(report), shown, *arguments], home) as terminal:
        terminal.until(lambda _text: terminal.process.poll() is not None)
    loaded = json.loads(report.read_text())
    packages = {name.partition(".")[0] for name in loaded} - sys.stdlib_module_names - {"textual", "rich"}
    assert packages == {"bezique_rules", "bezique_tui", *libraries.split()}
    unwanted = (*(f"bezique_tui.{name}" for name in f"{NEVER} {later}".split()), "bezique_rules.bots.")
    assert [name for name in loaded if name.startswith(unwanted)] == []
    assert len([name for name in loaded if name.startswith("bezique")]) <= most
