"""Keeps the computer from going to sleep while others play through it."""

import asyncio
import threading
import time
from collections.abc import Callable
from contextlib import suppress

LOOK_AGAIN = 5.0
"""Seconds between looks at whether anybody is playing."""
LINGER = 600.0
"""Seconds to stay awake after the last player has gone. A phone that locks its screen looks like one that has left."""


async def keep_awake(is_anybody_playing: Callable[[], bool]) -> None:
    """Until it is cancelled. The screen may still go dark, and a closed lid still means sleep."""
    while True:
        await asyncio.sleep(LOOK_AGAIN)
        if is_anybody_playing():
            may_sleep = threading.Event()
            # In a thread, since the system may be slow to answer. wakepy must begin and end in the same one.
            threading.Thread(target=_hold_off_sleep, args=[may_sleep], daemon=True).start()
            try:
                await _until_all_have_gone(is_anybody_playing)
            finally:
                may_sleep.set()


async def _until_all_have_gone(is_anybody_playing: Callable[[], bool]) -> None:
    last_seen = time.monotonic()
    while time.monotonic() - last_seen < LINGER:
        await asyncio.sleep(LOOK_AGAIN)
        if is_anybody_playing():
            last_seen = time.monotonic()


def _hold_off_sleep(may_sleep: threading.Event) -> None:
    with suppress(Exception):  # play goes on where this cannot be done, as in a container
        from wakepy import keep

        with keep.running(on_fail="pass"):
            may_sleep.wait()
