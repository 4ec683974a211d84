import asyncio
import re
import signal
import sys

import pytest

from bezique_tui.cli.autoplay import guest_needs_key
from bezique_tui.net.transport.addresses import Address
from bezique_tui.table.updates import Link
from tests.matches import outcome, start, until
from tools.driving.house import HousePage

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM to catch")
AUTOPLAY = "--autoplay", "beginner"


async def ended_by_a_signal(process, other):
    await until(lambda: other.link is Link.HERE)
    process.terminate()
    await until(lambda: other.link is not Link.HERE)
    status, _out, err = await asyncio.to_thread(outcome, process)
    return other.link, status, err


async def test_a_host_that_is_ended_tells_its_guest(home, lan):
    host = start("host", "--bind", "127.0.0.1", "--no-announce", "--port", 0, *AUTOPLAY, home=home)
    lan.stack.callback(host.kill)
    host.stdout.readline()
    typed, code = re.search(r"join (\S+) --code (\w+)", host.stdout.readline()).groups()
    guest = await lan.join(None, "South", code=code, via=Address.parse(typed))
    assert await ended_by_a_signal(host, guest) == (Link.LEFT, 128 + signal.SIGTERM, "")


async def test_a_guest_that_is_ended_tells_its_host(home, lan):
    host = await lan.host()
    guest = start("join", host.addresses[0], "--code", "code", *AUTOPLAY, home=home)
    lan.stack.callback(guest.kill)
    assert await ended_by_a_signal(guest, host) == (Link.LEFT, 128 + signal.SIGTERM, "")


async def test_a_host_prints_the_key_to_the_seat_when_a_phone_has_gone(home, lan):
    host = start("host", "--bind", "127.0.0.1", "--no-announce", "--port", 0, *AUTOPLAY, home=home)
    lan.stack.callback(host.kill)
    host.stdout.readline()
    port, code = re.search(r":(\d+) --code (\w+)", host.stdout.readline()).groups()
    async with HousePage(int(port), "South") as page:
        await page.enter(code=code)
        await page.next("table")
        await page.sleep()
        assert await asyncio.to_thread(any, ("/#key=" in line for line in host.stdout))


@pytest.mark.parametrize("over", [False, True])
async def test_a_guest_who_leaves_needs_the_key_only_if_the_match_is_not_over(lan, over):
    host = await lan.host()
    guest = await lan.guest(host)
    await until(lambda: host.link is Link.HERE)
    if over:
        host.resign()
        await asyncio.wait_for(host.settled(), 30)
    await guest.leave()
    await until(lambda: host.link is Link.LEFT)
    assert guest_needs_key(host) is not over
