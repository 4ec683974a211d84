import asyncio
import re
import signal
import sys
from contextlib import closing, contextmanager

import psutil
import pytest
from click.testing import CliRunner

from bezique_tui.cli.commands import bezique
from bezique_tui.store.database.connection import Database
from bezique_tui.store.house.devices import moving_keys
from bezique_tui.store.house.listening import keep_served
from bezique_tui.store.matches.saved_seat import ListenOptions
from tests.matches import outcome, start, stopped, until
from tests.web.tables import leading
from tools.driving.house import CODE, HousePage, device_of, store_served


@contextmanager
def served(home, *arguments):
    """The process, and the port and code in the link that it prints."""
    with start("serve", "--bind", "127.0.0.1", *arguments, home=home) as process:
        try:
            link = next(found for line in process.stdout if (found := re.search(r"127.0.0.1:(\d+)/#(\w+)", line)))
            yield process, int(link[1]), link[2]
        finally:
            process.kill()


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        (["--code", "ABC-DEF-7"], "8 to 32 letters and digits"),
        (["--code", CODE, "--new-code"], "either --code or --new-code"),
        (["--move-seats", "Bo", "--port", "0"], "takes no other option"),
    ],
)
def test_wrong_usage_is_named(arguments, told):
    result = CliRunner().invoke(bezique, ["serve", "--bind", "127.0.0.1", *arguments])
    assert (result.exit_code, told in result.output) == (2, True)


def test_the_computer_prints_a_link_to_a_players_seats(database):
    keep_served(database, ListenOptions(CODE, 24100, bind="127.0.0.1"))
    store_served(database, stopped(leading))
    assert "Those who have one: Åsa." in CliRunner().invoke(bezique, ["serve", "--move-seats", "Bo"]).output
    printed = CliRunner().invoke(bezique, ["serve", "--move-seats", "åsa"]).output
    assert "Åsa, who plays against Beginner bot" in printed
    key = re.search(r"http://127.0.0.1:24100/#key=(\w+)", printed)[1]
    assert moving_keys(database, served=True, now=0) == {key: device_of("Åsa").id}


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM to catch")
async def test_a_kill_loses_nothing_and_leaves_no_process_and_a_signal_stops_it_cleanly(home):
    with closing(Database(home)) as database:
        match = store_served(database, stopped(leading))
    with served(home, "--port", "0") as (process, port, code):
        async with HousePage(port, "Åsa") as page:
            await page.enter(f"table/{match.id}", code=code)
            first = await page.table_with("question")
            await page.move(first, first["shown"]["question"]["choices"][0]["move"])
            revision = first["shown"]["revision"]
            before = await page.next(
                "table", where=lambda t: t["shown"]["question"] and t["shown"]["revision"] > revision
            )
            pool = psutil.Process(process.pid).children()
            assert pool
            process.kill()
        await until(lambda: not any(map(is_running, pool)))
        assert process.stderr.read() == ""
    with served(home) as (process, *door):
        assert (door, len(code)) == ([port, code], 8)
        async with HousePage(port, "Åsa") as page:
            await page.enter(f"table/{match.id}", code="")
            after = await page.table_with("question")
            assert after["shown"]["question"]["choices"] == before["shown"]["question"]["choices"]
            assert after["shown"]["revision"] == before["shown"]["revision"]
            await page.send("resign", match=match.id)
            await page.table_with("result")
            process.send_signal(signal.SIGTERM)
            status, printed, errors = await asyncio.to_thread(outcome, process)
            assert (status, errors, page.closed) == (128 + signal.SIGTERM, "", True)
            assert "Åsa resigned, so Beginner bot wins." in printed


def is_running(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
