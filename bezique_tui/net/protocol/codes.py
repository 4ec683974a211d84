"""Join codes as people type and paste them, and the slowing that makes guessing one hopeless."""

import math
import re
import secrets
from collections.abc import Callable
from urllib.parse import unquote

from ...errors import UserError
from ...i18n.current import _
from ...i18n.text import MAX_NAME, clean

LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"
"""None that can be taken for another."""
LENGTH = 5
LASTING_LENGTH = 8
"""The least for a code that can be guessed at day after day, or from anywhere."""
MOVING = "key="
"""A link that moves seats has this and a key in the code's place."""
LONGEST_WAIT = 16
REMEMBERED = 256


def new_code(length: int = LENGTH) -> str:
    return "".join(secrets.choice(LETTERS) for _position in range(length))


def checked_code(code: str, least: int = 1) -> str:
    if not least <= len(bare(code)) <= len(code) <= MAX_NAME or not re.fullmatch(r"[\w -]+", clean(code, MAX_NAME)):
        raise UserError(_("A join code is {least} to {limit} letters and digits.", least=least, limit=MAX_NAME))
    return clean(code, MAX_NAME).upper().replace(" ", "")


def bare(code: str) -> str:
    """What counts of a code: its letters and digits, in either case."""
    return "".join(filter(str.isalnum, clean(code, 2 * MAX_NAME).casefold()))


def mended(pasted: str) -> str:
    """An invitation as it was sent. A phone makes one dash of two, and a chat may escape the `#`."""
    return re.sub(r"[–—]code", "--code", pasted).replace("/%23", "/#")


def code_in(text: str) -> str | None:
    """The code or moving key in what was typed or pasted: alone, in a link, or in a `bezique join` command."""
    text = mended(text)
    if in_invitation := re.search(r"(?:\S#|--code[\s=]+)([^\s\]]*)", text) or re.search(r"#(\S*)", text):
        text = unquote(in_invitation[1])
    elif "://" in text:
        return None
    if moving := re.match(rf"\s*{MOVING}([0-9a-f]*)", text, re.IGNORECASE):
        return MOVING + moving[1].lower()
    return bare(text).upper() or None


class Guesses:
    """After a guess nobody may guess for a second, and that address for twice as long as last time."""

    def __init__(self, clock: Callable[[], float]) -> None:
        """`clock` gives seconds, from any start."""
        self._clock = clock
        self._open_at = -math.inf
        self._by_address: dict[str, tuple[float, int]] = {}

    def wait(self, address: str) -> int:
        """The seconds until a guess from there will be looked at."""
        now = self._clock()
        return math.ceil(max(now, self._open_at, self._by_address.get(address, (now, 0))[0]) - now)

    def count(self, address: str) -> Callable[[], None]:
        """Count a guess as wrong. Gives the function to call if it turns out to be right."""
        delay, now = min(LONGEST_WAIT, 2 * self._by_address.pop(address, (0, 0))[1] or 1), self._clock()
        self._open_at, self._by_address[address] = now + 1, (now + delay, delay)
        if len(self._by_address) > REMEMBERED:
            del self._by_address[next(iter(self._by_address))]

        def forgive() -> None:
            if self._open_at == now + 1:  # else a later guess has been counted, and stays so
                self._open_at = -math.inf
            if self._by_address.get(address) == (now + delay, delay):
                del self._by_address[address]

        return forgive
