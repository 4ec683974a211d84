"""The unit of every wait on the network, so that tests can shorten them all."""

import time

SECOND = 1.0
HANDSHAKE = 5


def seconds(count: float) -> float:
    return count * SECOND


def now() -> float:
    return time.monotonic() / SECOND
