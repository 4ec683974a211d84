"""In a real pseudo-terminal: nothing that it sends ends the game, and it is always given back."""

import re
import shlex
import shutil
import signal
import sys
import time
from random import Random

import psutil
import pytest

from bezique_tui.settings import Settings, load_settings, save_settings
from tests.matches import BEZIQUE

pytest.importorskip("termios", reason="Windows has no pseudo-terminals of this kind")
from tools.driving.pseudo_terminal import ENTER, Terminal

WELCOME = [*BEZIQUE, "--lang", "en"]
HOST = [*BEZIQUE, "host", "--bind", "127.0.0.1", "--no-announce", "--port", "0", "--name", "North"]


def ended(terminal):
    terminal.until(lambda _text: terminal.process.poll() is not None)
    terminal.watch(0.1)
    return terminal.process.returncode


def name_given(terminal, home):
    terminal.press(ENTER)
    terminal.until("Learn to play")
    return load_settings(home)[0].name


def test_letters_are_read_and_drawn_in_the_locales_encoding(home):
    with Terminal(WELCOME, home, env={"LANG": "sv_SE.ISO-8859-1"}) as terminal:
        terminal.until("your name")
        terminal.send(b"Bj\xf6rn")
        terminal.until(lambda _text: b"Bj\xf6rn" in terminal.output)
        assert name_given(terminal, home) == "Björn"


def test_no_bytes_end_the_program(home):
    noise = bytes(byte for byte in Random(1).randbytes(600) if byte >= 0x20)
    impossible_codes = b"\x1b[48;;;;t", b"\x1b[48;24;80;0;0t\x1b[<0;5;5M", b"\x1b[<35;;M", b"\x1b[<0;9999;9999M"
    with Terminal(WELCOME, home) as terminal:
        terminal.until("your name")
        for sent in (b"\xf6", b"\xe5", b"\xed\xa0\x80", noise, *impossible_codes):
            terminal.press(sent, pause=0.05)
        terminal.press("\x05\x15", pause=0.5)  # to the end, and erase it all
        terminal.press("Bo", pause=0.5)
        terminal.until(" Bo ")
        assert name_given(terminal, home) == "Bo"


@pytest.mark.parametrize(
    ("pasted", "name"),
    [("Anna\r\nLisa\r", "Anna Lisa"), ("x" * 500, "x" * 32), ("👩\u200d👧 می\u200cخواهم", "👩\u200d👧 می\u200cخواهم")],
    ids=["two lines", "too long", "joiners"],
)
def test_a_paste_arrives_whole_or_as_far_as_it_fits(home, pasted, name):
    with Terminal(WELCOME, home) as terminal:
        terminal.until("your name")
        terminal.send("\x1b[O")  # the window has lost the focus, as when something is dragged onto it
        terminal.paste(pasted)
        terminal.until(lambda _text: name[-4:].encode() in terminal.output)
        if len(pasted) > 32:
            terminal.until("at most 32")
        assert name_given(terminal, home) == name


def test_an_input_method_is_left_to_send_plain_text(home):
    with Terminal(WELCOME, home) as terminal:
        terminal.until("your name")
        assert re.search(rb"\x1b\[>\d+u", terminal.output) is None
        terminal.send("ありがとう")
        assert name_given(terminal, home) == "ありがとう"


@pytest.mark.parametrize("name", ["SIGINT", "SIGHUP", "SIGUSR1"])
def test_a_signal_gives_the_terminal_back(home, name):
    with Terminal(WELCOME, home) as terminal:
        terminal.until("your name")
        assert not terminal.given_back
        terminal.process.send_signal(signal.Signals[name])
        assert ended(terminal) == 128 + signal.Signals[name]
        assert terminal.given_back
        assert b"Traceback" not in terminal.output


@pytest.mark.slow
@pytest.mark.parametrize("end", ["signal", "closed window"])
def test_the_guest_is_told_when_the_host_is_ended(home, tmp_path, end):
    with Terminal(HOST, home) as host:
        host.until("Join code")
        join = re.search(r"bezique (join \S+ --code \S+)", host.text)[1].split()
        with Terminal([*BEZIQUE, *join, "--name", "South"], tmp_path / "guest") as guest:
            guest.until("deal 1")
            host.until("deal 1")
            if end == "signal":
                host.process.terminate()
                assert ended(host) == 128 + signal.SIGTERM
                assert host.given_back
            else:
                host.hang_up()
                assert host.process.wait(30) == 1
            guest.until("North has left")


def suspend(terminal):
    terminal.press("\x1a")
    terminal.until(lambda _text: psutil.Process(terminal.process.pid).status() == psutil.STATUS_STOPPED)
    terminal.watch(0.1)
    assert terminal.given_back


def test_ctrl_z_suspends_and_the_screen_comes_back(home):
    save_settings(home, Settings(name="Åsa"))
    with Terminal(BEZIQUE, home) as terminal:
        terminal.until("Play the bot")
        suspend(terminal)
        terminal.screen.reset()
        terminal.process.send_signal(signal.SIGCONT)
        terminal.until("Play the bot")
        assert not terminal.given_back
        terminal.process.send_signal(signal.SIGCONT)  # one too many
        time.sleep(0.2)
        terminal.press("q")
        assert ended(terminal) == 0
        assert terminal.given_back


@pytest.mark.skipif(not (shutil.which("bash") and shutil.which("setsid")), reason="it needs a shell with job control")
def test_a_shell_can_bring_a_suspended_program_back_or_end_it(home):
    with Terminal(["setsid", "--ctty", "--wait", "bash", "--norc"], home, env={"PS1": "$ ", "HISTFILE": ""}) as shell:
        shell.send(shlex.join(WELCOME) + ENTER)
        for command in ("fg", "kill %1"):
            shell.until("your name")
            shell.screen.reset()
            shell.press("\x1a")
            shell.until("Stopped")
            assert shell.output.rfind(b"\x1b[?1049l") > shell.output.rfind(b"\x1b[?1049h")
            shell.press(command + ENTER)
        shell.press("while kill -0 $(jobs -p) 2>/dev/null; do sleep 0.1; jobs; done; echo gone$?" + ENTER)
        shell.until("gone0")
        assert "Exit 143" in shell.text
        shell.press("exit" + ENTER)


@pytest.mark.parametrize(
    "broken",
    ["screens.menu.welcome.Welcome.on_input_submitted", "posix_driver.PosixDriver._read"],
    ids=["screen", "thread"],
)
def test_a_crash_exits_1_and_gives_the_terminal_back(home, broken):
    module = "bezique_tui.ui." + broken.rsplit(".", 2)[0]
    program = f"import {module}, bezique_tui.cli; bezique_tui.ui.{broken} = lambda self: {{}}['planted']; "
    with Terminal([sys.executable, "-c", program + "bezique_tui.cli.main(['--lang', 'en'])"], home) as terminal:
        terminal.until("your name")
        terminal.press(ENTER)
        assert ended(terminal) == 1
        assert terminal.given_back
        assert b"planted" in terminal.output
