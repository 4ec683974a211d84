"""Join codes, and the slowing that makes guessing one hopeless."""

import hmac
import math
import secrets

from ...errors import UserError
from ...i18n.current import _
from ...i18n.text import MAX_NAME, clean

LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"
"""None that can be taken for another."""
LENGTH = 5
LASTING_LENGTH = 8
"""The least for the code of `bezique serve`, which can be guessed at day after day."""
LONGEST_WAIT = 16
REMEMBERED = 256


def new_code(length: int = LENGTH) -> str:
    return "".join(secrets.choice(LETTERS) for _position in range(length))


def checked_code(code: str, least: int = 1) -> str:
    if not least <= len(_bare(code)) <= len(code) <= MAX_NAME or not _bare(code).isalnum():
        raise UserError(_("A join code is {least} to {limit} letters and digits.", least=least, limit=MAX_NAME))
    return clean(code, MAX_NAME).upper().replace(" ", "")


def _bare(code: str) -> str:
    return "".join(character for character in clean(code, MAX_NAME).casefold() if character not in " -_")


class Guesses:
    """After a wrong guess nobody may guess for a second, and that address for twice as long as last time."""

    def __init__(self, code: str) -> None:
        self._code = _bare(code).encode()
        self._open_at = -math.inf
        self._by_address: dict[str, tuple[float, int]] = {}

    def wait(self, address: str, now: float) -> int:
        """The seconds until a guess from there will be looked at."""
        return math.ceil(max(now, self._open_at, self._by_address.get(address, (now, 0))[0]) - now)

    def right(self, guess: str, address: str, now: float) -> bool:
        if hmac.compare_digest(_bare(guess).encode(), self._code):
            return True
        delay = min(LONGEST_WAIT, 2 * self._by_address.pop(address, (0, 0))[1] or 1)
        self._open_at, self._by_address[address] = now + 1, (now + delay, delay)
        if len(self._by_address) > REMEMBERED:
            del self._by_address[next(iter(self._by_address))]
        return False
