"""This program against another release, either way round: python -m tools.play_release PATH/TO/bezique

Each pair plays a match on the loopback with --autoplay, over a link that is cut once, and must export the same
record. Where the other cannot play the rules, it must be told so and store nothing.
"""

from __future__ import annotations

import asyncio
import json
import os
import re
import sys
import tempfile
from asyncio.subprocess import DEVNULL, PIPE, Process
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from itertools import count
from pathlib import Path

from bezique_rules.rules import PRESETS

from .flaky_link import Proxy

THIS = [sys.executable, "-m", "bezique_tui"]
AUTOPLAY = ["--autoplay", "beginner", "--wait", "20"]
HOSTING = ["host", "--bind", "127.0.0.1", "--no-announce", "--port", "0", "--code", "CODE", "--name", "North"]
CUT_AT = 60


@asynccontextmanager
async def running(command: list[str], home: Path) -> AsyncIterator[Process]:
    environment = os.environ | {"BEZIQUE_HOME": str(home), "LANGUAGE": "en"}
    process = await asyncio.create_subprocess_exec(*command, env=environment, stdin=DEVNULL, stdout=PIPE, stderr=PIPE)
    try:
        yield process
    finally:
        with suppress(ProcessLookupError):
            process.terminate()
        await process.wait()


async def exported(program: list[str], home: Path) -> object:
    async with running([*program, "export"], home) as process:
        record, _error = await process.communicate()
    return json.loads(record) if record else None


async def meet(hosting: list[str], joining: list[str], rules: str) -> str:
    """What came of it: "played", "told that the versions differ", or what went wrong."""
    pieces = count()

    async def cut_once(_to_guest: bool, _data: bytes) -> bool:
        return next(pieces) == CUT_AT

    with tempfile.TemporaryDirectory() as folder:
        north, south = Path(folder, "north"), Path(folder, "south")
        async with running([*hosting, *HOSTING, "--deals", "2", "--rules", rules, *AUTOPLAY], north) as host:
            assert host.stdout
            port = re.findall(rb":(\d+) --code", await host.stdout.readuntil(b"--code"))[0]
            async with Proxy(int(port), cut_once) as proxy:
                join = [*joining, "join", str(proxy.address), "--code", "code", "--name", "South", *AUTOPLAY]
                async with running(join, south) as guest:
                    error = (await guest.communicate())[1].decode()
                    if guest.returncode == 0:
                        await host.communicate()
        at_host, at_guest = await exported(hosting, north), await exported(joining, south)
    if "Other version" in error and at_host is at_guest is None:
        return "told that the versions differ"
    if (host.returncode, guest.returncode) != (0, 0):
        return f"FAILED with status {host.returncode} and {guest.returncode}: {error}"
    return "played" if at_host == at_guest and at_host and next(pieces) > CUT_AT else "FAILED: the records differ"


async def main(other: list[str]) -> int:
    failures = 0
    for name, rules in PRESETS.items():
        pairs = {"this hosts": (THIS, other)}
        if rules.fits_release_1:
            pairs["the other hosts"] = other, THIS
        for who, (hosting, joining) in pairs.items():
            outcome = await asyncio.wait_for(meet(hosting, joining, name), 300)
            print(f"{name}, {who}: {outcome}", flush=True)
            if outcome.startswith("FAILED") or (rules.fits_release_1 and outcome != "played"):
                failures += 1
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(asyncio.run(main(sys.argv[1:])) if sys.argv[1:] else __doc__)
