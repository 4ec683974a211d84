"""The program in a real pseudo-terminal."""

import re

import pytest

from bezique_rules.goal import Goal
from bezique_tui.settings import Settings, save_settings
from bezique_tui.store.matches.rows import load_match
from tests import moments
from tests.matches import BEZIQUE, keep, stopped

pytest.importorskip("termios", reason="Windows has no pseudo-terminals of this kind")
from tools.driving.pseudo_terminal import ENTER, RIGHT, Terminal


def test_a_match_is_played_to_its_end_by_keys(home, database):
    save_settings(home, Settings(name="Åsa", pace="instant", quick_play_offered=True))
    keep(database, stopped(lambda view: view.tricks == 28, goal=Goal(deals=1)))
    with Terminal([*BEZIQUE, "resume"], home) as terminal:
        terminal.until("Your turn")
        for _press in range(300):
            if (record := load_match(database, None)).over:
                break
            terminal.send(RIGHT + ENTER)
            terminal.watch(0.35)
        terminal.until(lambda text: "Go on" in text or "Rematch" in text)
        terminal.watch(1.5)
        if "Rematch" not in terminal.text:  # on a busy machine the last Enter may have confirmed the summary
            terminal.press(ENTER)
        terminal.until("Leave the table")
        assert f"wins {max(record.totals)}–{min(record.totals)}" in terminal.text
        terminal.press("q", pause=0.5)
        terminal.until(lambda _text: terminal.process.poll() == 0)
        assert "\x1b]2;Your turn – Bezique\x07".encode() in terminal.output


def test_the_program_ends_when_its_terminal_goes_away(home):
    with Terminal([*BEZIQUE, "solo", "--name", "Åsa"], home) as terminal:
        terminal.until("Your turn")
        terminal.hang_up()
        assert terminal.process.wait(30) == 1


@pytest.mark.parametrize(
    ("env", "forbidden"),
    [
        ({"LANG": "C"}, rb"[\x80-\xff]"),
        ({"NO_COLOR": "1"}, rb"\x1b\[(\d+;)*(3[0-8]|4[0-8]|9[0-7]|10[0-7])[;m]"),
        ({"TERM": "xterm", "COLORTERM": ""}, rb"[34]8;[25];"),
    ],
    ids=["not UTF-8", "no colour", "16 colours"],
)
def test_a_plainer_terminal_is_sent_nothing_that_it_cannot_show(home, database, env, forbidden):
    keep(database, stopped(moments.mid_deal))
    with Terminal([*BEZIQUE, "resume"], home, env=env) as terminal:
        terminal.until("Your turn")
        terminal.press("q")
        terminal.until("Leave the table?")
        terminal.press("q")
        terminal.until("go on with 'bezique resume'")
        assert re.search(forbidden, terminal.output) is None
