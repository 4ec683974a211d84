"""In a real pseudo-terminal: keys that arrive in one write, as over a slow link, do what they do when typed slowly."""

import pytest

from bezique_tui.settings import Settings, load_settings, save_settings
from bezique_tui.store.matches.rows import load_match
from tests import moments
from tests.matches import BEZIQUE, keep, stopped

pytest.importorskip("termios", reason="Windows has no pseudo-terminals of this kind")
from tools.driving.pseudo_terminal import DOWN, ENTER, ESCAPE, LEFT, UP, Terminal

BACKSPACE, ERASE_ALL, HOME, END = "\x7f", "\x15", "\x1b[H", "\x1b[F"


def test_a_pad_stores_the_totals_that_were_typed(home, database):
    def scores():
        return [deal.scores for deal in load_match(database, None).deals]

    with Terminal([*BEZIQUE, "pad", "--players", "Åsa", "Bo", "--rules", "six-pack", "--deals", "9"], home) as terminal:
        terminal.until("totals")
        terminal.send("t4")
        terminal.until("Esc cancel")
        terminal.send("510 3240" + ENTER)
        terminal.until("Åsa 4510, Bo 3240")
        terminal.send(f"{ESCAPE}t32{BACKSPACE}30 190")
        terminal.until(" 330 190")
        terminal.send(f"{ERASE_ALL}3300 3190{ENTER}{ESCAPE}t999{ESCAPE}t50{LEFT}{LEFT}41{END} 3000{ENTER}")
        terminal.until("Deal 4")
        assert scores() == [(4510, 3240), (3300, 3190), (4150, 3000)]


def test_keys_sent_before_the_first_screen_is_drawn_reach_each_screen_in_turn(home):
    with Terminal(BEZIQUE, home) as terminal:
        terminal.until_written("\x1b[?25l")  # until the cursor is hidden, the terminal itself may edit the line
        welcome = f"{ENTER}ssx{BACKSPACE}{BACKSPACE}a{HOME}Å{ENTER}{ESCAPE}"
        rename = f"{END}{UP}{UP}{ENTER}{ENTER}{END}x{BACKSPACE}-Lisa q?{ENTER}"
        terminal.send(f"{welcome}{rename}?{ESCAPE}{DOWN}{DOWN}{ENTER}{ESCAPE}q")
        terminal.until(lambda _text: terminal.process.poll() is not None)
    settings, _damaged = load_settings(home)
    assert (settings.name, settings.theme) == ("Åsa-Lisa q?", "light")


def test_keys_typed_ahead_of_the_table_make_no_move_and_do_not_resign(home, database):
    save_settings(home, Settings(name="Åsa", pace="instant"))
    record = keep(database, stopped(moments.leading))
    with Terminal(BEZIQUE, home) as terminal:
        terminal.until("Go on against")
        terminal.send(f"{ENTER}1{ENTER}22 {ENTER}q{END}{ENTER}{DOWN}{ENTER}{ESCAPE}l")
        terminal.until(lambda text: text.startswith(" Log"))
    assert load_match(database, None).in_play == record.in_play
    assert not load_match(database, None).over
