"""A crash where nobody is waiting ends the program with status 1 and a report, and never leaves it hanging."""

import subprocess
import sys

import pytest

from tests.cli.test_processes import AUTOPLAY, HOST
from tests.matches import BEZIQUE

PLANTED = """
import pkgutil, sys
from bezique_tui.cli import main

owner, name = sys.argv[1].rsplit(".", 1)
setattr(pkgutil.resolve_name("bezique_tui." + owner), name, lambda *_arguments: {}["planted"])
main(sys.argv[2:])
"""


def broken(function):
    return [sys.executable, "-c", PLANTED, function]


@pytest.fixture
def run(tmp_path, monkeypatch):
    started = []

    def run(*command):
        monkeypatch.setenv("BEZIQUE_HOME", str(tmp_path / str(len(started))))
        words = [str(word) for word in command]
        started.append(subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.PIPE, encoding="utf-8"))
        return started[-1]

    yield run
    for process in started:
        process.kill()
        process.communicate()


def assert_crashed(process):
    _output, errors = process.communicate(timeout=50)
    assert (process.returncode, errors.splitlines()[-1]) == (1, "KeyError: 'planted'")


def test_the_bots_task(run):
    assert_crashed(run(*broken("table.solo.Packs"), "solo", *AUTOPLAY))


def test_the_bots_task_under_a_screen(home):
    pytest.importorskip("termios", reason="Windows has no pseudo-terminals of this kind")
    from tools.driving.pseudo_terminal import Terminal

    with Terminal([*broken("table.solo.Packs"), "solo", "--name", "Bo"], home) as terminal:
        terminal.until(lambda _text: terminal.process.poll() is not None)
        terminal.watch(0.1)
        assert (terminal.process.returncode, terminal.given_back) == (1, True)
        assert "KeyError: 'planted'" in terminal.text  # as shown, since Python colours a traceback


def invitation(host):
    host.stdout.readline()
    return [*host.stdout.readline().split()[1:], *AUTOPLAY]


def test_a_hosts_connection_to_its_guest(run):
    host = run(*broken("house.terminal.tab.TerminalTab._play"), *HOST)
    run(*BEZIQUE, *invitation(host))
    assert_crashed(host)


def test_a_guests_connection_to_its_host(run):
    host = run(*BEZIQUE, *HOST)
    assert_crashed(run(*broken("net.transport.guest_seat.GuestSeat._listen"), *invitation(host)))
