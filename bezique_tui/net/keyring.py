"""The tokens that a guest has made for one host. Each crosses the wire once, when it is new; later only proofs do."""

import secrets

from ..store.database import Database
from ..store.saved_seat import token_key
from ..store.tokens import forget_own_token, keep_own_token, own_tokens
from .fields import MAX_PROOFS
from .protocol import Malformed, proof


class Keyring:
    def __init__(self, database: Database, host: str, seat_token: str | None) -> None:
        self._database, self._host = database, host
        self.in_use = seat_token
        self.tokens = own_tokens(database, host)
        """The newest first."""

    def proofs(self, nonce: str) -> tuple[str, ...]:
        tokens = dict.fromkeys(filter(None, [self.in_use, *self.tokens]))
        return tuple(proof(token, nonce) for token in tokens)[:MAX_PROOFS]

    def fresh(self) -> str:
        """Stored before it is sent, so that the seat is not lost if the host's answer is."""
        token = secrets.token_hex(16)
        keep_own_token(self._database, self._host, token)
        self.tokens.insert(0, token)
        return token

    def accepted(self, key: str, fresh: str | None) -> None:
        chosen = next((token for token in (self.in_use, *self.tokens) if token and token_key(token) == key), None)
        if chosen is None:
            raise Malformed("the welcome names no token of this guest")
        self.in_use = chosen
        if fresh != chosen:
            self.refused(fresh)

    def refused(self, fresh: str | None) -> None:
        if fresh:
            self.tokens.remove(fresh)
            forget_own_token(self._database, fresh)
