"""A guest's tokens. Each crosses the wire once, when it is new; later only proofs do."""

import hashlib
import hmac
import secrets

from ...store.matches.saved_seat import token_key
from .messages import Malformed
from .storage import GuestStorage
from .values import MAX_PROOFS


def proof(token: str, nonce: str) -> str:
    """Shows that the sender holds a token, for this connection only, without showing the token."""
    return f"{token_key(token)}:{hmac.new(token.encode(), nonce.encode(), hashlib.sha256).hexdigest()}"


class GuestTokens:
    """Those that this guest has made for one host."""

    def __init__(self, storage: GuestStorage, host: str, seat_token: str | None) -> None:
        self._storage, self._host = storage, host
        self.in_use = seat_token
        self.made = storage.tokens(host)
        """The newest first."""
        self._offered: str | None = None

    def proofs(self, nonce: str) -> tuple[str, ...]:
        tokens = dict.fromkeys(filter(None, [self.in_use, *self.made]))
        return tuple(proof(token, nonce) for token in tokens)[:MAX_PROOFS]

    def offer(self, new: bool) -> str | None:
        """The token for a hello. It is stored before it is sent, so that the seat is not lost if the answer is."""
        self._offered = secrets.token_hex(16) if new else None
        if self._offered:
            self._storage.keep_token(self._host, self._offered)
            self.made.insert(0, self._offered)
        return self._offered

    def accepted(self, key: str) -> None:
        chosen = next((token for token in (self.in_use, *self.made) if token and token_key(token) == key), None)
        if chosen is None:
            raise Malformed("the welcome names no token of this guest")
        self.in_use = chosen
        if self._offered != chosen:
            self.refused()

    def refused(self) -> None:
        if self._offered:
            self.made.remove(self._offered)
            self._storage.forget_token(self._offered)
        self._offered = None
