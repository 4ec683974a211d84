"""Who may sit down: the holder of the seat's token, a guest from an earlier match, or whoever has the code."""

import hmac
import time

from ..store.database import Database
from ..store.saved_seat import token_key
from ..store.tokens import guest_token, keep_guest_token
from . import link
from . import protocol as p
from .codes import Guesses


class Admission:
    def __init__(self, database: Database, code: str) -> None:
        self._database = database
        self._guesses = Guesses(code)

    def recognised(self, hello: p.Hello, nonce: str, seated: str | None) -> str | None:
        """The token that the guest has proved it holds; the seat's own before any other."""
        proved = []
        for offered in hello.proofs:
            key = offered.partition(":")[0]
            token = seated if seated and token_key(seated) == key else guest_token(self._database, key)
            if token and hmac.compare_digest(p.proof(token, nonce), offered):
                proved.append(token)
        return seated if seated in proved else next(iter(proved), None)

    def by_code(self, hello: p.Hello, address: str) -> str | p.Refused:
        """A newcomer's token, now remembered, if it came with the right code."""
        if hello.code is None or hello.token is None:
            return p.Refused(p.Denial.NEEDS_CODE)
        now = time.monotonic() / link.SECOND
        if wait := self._guesses.wait(address, now):
            return p.Refused(p.Denial.SLOW_DOWN, wait)
        if not self._guesses.right(hello.code, address, now):
            return p.Refused(p.Denial.WRONG_CODE)
        keep_guest_token(self._database, hello.token)
        return hello.token
