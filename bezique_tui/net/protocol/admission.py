"""Who may sit down: the holder of the seat's token, a guest from an earlier match, or whoever has the code."""

import hmac

from ...store.matches.saved_seat import token_key
from .codes import Guesses
from .messages import Denial, Hello, Refused
from .storage import HostStorage
from .tokens import proof


class Admission:
    def __init__(self, storage: HostStorage, code: str) -> None:
        self._storage = storage
        self._guesses = Guesses(code)

    def recognised(self, hello: Hello, nonce: str, seated: str | None) -> str | None:
        """The token that the guest has proved it holds; the seat's own before any other."""
        proved = []
        for offered in hello.proofs:
            key = offered.partition(":")[0]
            token = seated if seated and token_key(seated) == key else self._storage.guest_token(key)
            if token and hmac.compare_digest(proof(token, nonce), offered):
                proved.append(token)
        return seated if seated in proved else next(iter(proved), None)

    def decide(self, hello: Hello, proved: str | None, seated: str | None, address: str, now: float) -> str | Refused:
        """The token by which the guest sits down. A newcomer's is remembered if it came with the right code."""
        if seated not in (None, proved):
            return Refused(Denial.TABLE_FULL)
        if proved:
            return proved
        if hello.code is None or hello.token is None:
            return Refused(Denial.NEEDS_CODE)
        if wait := self._guesses.wait(address, now):
            return Refused(Denial.SLOW_DOWN, wait)
        if not self._guesses.right(hello.code, address, now):
            return Refused(Denial.WRONG_CODE)
        self._storage.keep_guest_token(hello.token)
        return hello.token
