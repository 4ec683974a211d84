"""Plays a whole deal on the page in Firefox and in WebKit: python -m tools.trials.other_browsers [firefox] [webkit]

It needs Debian's firefox-esr, or webkit2gtk-driver and xvfb. Half-way, the link is cut and the page is reloaded.
"""

from __future__ import annotations

import asyncio
import http.client
import json
import os
import signal
import socket
import sys
import tempfile
from asyncio.subprocess import DEVNULL
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any

from bezique_rules import Rules
from bezique_rules.goal import Goal
from bezique_tui.store.database.connection import Database
from bezique_tui.table.solo import play
from bezique_tui.web.hosting import new_table

from ..driving.flaky_link import Proxy
from ..driving.phone import LOOPBACK

Driver = Callable[[str, dict[str, Any]], Awaitable[Any]]
"""Gives a WebDriver command, by Marionette's name for it, and returns its value."""
WEBDRIVER_PATHS = {"Navigate": "url", "ExecuteScript": "execute/sync", "PerformActions": "actions"}
FIREFOX_PREFERENCES = {"marionette.port": 0, "network.proxy.type": 0, "network.dns.disabled": True}
"""With no names looked up, it reaches nothing but the table."""
CUT_AT, RELOAD_AT = 20, 40
NEXT_TAP = """
localStorage.speed = "instant";
window.faults ??= (addEventListener("error", (event) => faults.push(event.message)), []);
const shown = (selector) => [...document.querySelectorAll(selector)].find((each) => each.getClientRects().length);
const button = shown("[data-action=sit]") ?? shown("[data-action=continue]") ?? shown("[data-move]");
if (button?.matches("[data-action=sit]")) document.querySelector("input[name=name]").value = "South";
const box = button?.matches("[data-unsettled]") ? null : button?.getBoundingClientRect();
const point = box && [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
return { point, faults, result: shown(".verdict .strong")?.textContent };
"""


@asynccontextmanager
async def running(*command: str, home: Path) -> AsyncIterator[None]:
    environment = {name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")}
    process = await asyncio.create_subprocess_exec(
        *command, env=environment | {"HOME": str(home)}, stdout=DEVNULL, stderr=DEVNULL, start_new_session=True
    )
    try:
        yield
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGTERM)
        await process.wait()


async def once_up(attempt: Callable[[], Awaitable[Any]]) -> Any:
    async with asyncio.timeout(120):
        while True:
            with suppress(OSError, ValueError):
                return await attempt()
            await asyncio.sleep(0.5)


@asynccontextmanager
async def firefox(home: Path) -> AsyncIterator[tuple[Driver, str]]:
    lines = [f"user_pref({json.dumps(name)}, {json.dumps(value)});" for name, value in FIREFOX_PREFERENCES.items()]
    (home / "user.js").write_text("\n".join(lines))
    async with running("firefox-esr", "--headless", "--marionette", "--profile", str(home), home=home):
        port_file = home / "MarionetteActivePort"
        reader, writer = await once_up(lambda: asyncio.open_connection("127.0.0.1", int(port_file.read_text())))

        async def read() -> Any:
            return json.loads(await reader.readexactly(int((await reader.readuntil(b":"))[:-1])))

        async def command(name: str, arguments: dict[str, Any]) -> Any:
            packet = json.dumps([0, 1, f"WebDriver:{name}", arguments]).encode()
            writer.write(b"%d:%s" % (len(packet), packet))
            _kind, _number, error, result = await read()
            if error:
                raise RuntimeError(error)
            return result.get("value", result)

        await read()
        yield command, (await command("NewSession", {}))["capabilities"]["browserVersion"]
        writer.close()


@asynccontextmanager
async def webkit(home: Path) -> AsyncIterator[tuple[Driver, str]]:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]

    def request(path: str, arguments: dict[str, Any]) -> Any:
        connection = http.client.HTTPConnection("127.0.0.1", port, timeout=120)
        connection.request("POST", path, json.dumps(arguments))
        response = connection.getresponse()
        value = json.load(response)["value"]
        connection.close()
        if response.status != 200:
            raise RuntimeError(value)
        return value

    async def command(name: str, arguments: dict[str, Any]) -> Any:
        return await asyncio.to_thread(request, f"/session/{session['sessionId']}/{WEBDRIVER_PATHS[name]}", arguments)

    async with running("xvfb-run", "-a", "WebKitWebDriver", f"--port={port}", home=home):
        session = await once_up(lambda: asyncio.to_thread(request, "/session", {"capabilities": {}}))
        yield command, session["capabilities"]["browserVersion"]


async def play_a_deal(command: Driver, database: Database) -> str:
    host = await new_table(database, "North", Rules(), Goal(deals=1), False, LOOPBACK)
    playing, taps = asyncio.create_task(play(host, "beginner", 0)), 0
    try:
        async with Proxy(host.place.port or 0) as proxy, asyncio.timeout(500):
            await command("Navigate", {"url": f"http://{proxy.address}/#CODE"})
            while not (seen := await command("ExecuteScript", {"script": NEXT_TAP, "args": []})).get("result"):
                if seen["faults"]:
                    raise RuntimeError(seen["faults"])
                if seen.get("point"):
                    await command("PerformActions", click_at(*seen["point"]))
                    taps += 1
                    if taps == CUT_AT:
                        proxy.cut()
                    if taps == RELOAD_AT:
                        await command("Navigate", {"url": f"http://{proxy.address}/?again"})
                await asyncio.sleep(0.1)
            await host.settled()
    finally:
        playing.cancel()
        await host.leave()
    return f"{len(host.table.record.deals)} deal in {taps} clicks. {seen['result']}"


def click_at(x: int, y: int) -> dict[str, Any]:
    steps = [{"type": "pointerMove", "x": x, "y": y, "duration": 0}]
    steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
    return {"actions": [{"type": "pointer", "id": "mouse", "parameters": {"pointerType": "mouse"}, "actions": steps}]}


async def main(names: list[str]) -> None:
    browsers = {"firefox": firefox, "webkit": webkit}
    for name in names or browsers:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            async with browsers[name](Path(folder)) as (command, version):
                print(f"{name} {version}:", await play_a_deal(command, Database(Path(folder, "host"))), flush=True)


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1:]))
