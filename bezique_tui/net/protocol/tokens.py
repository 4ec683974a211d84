"""Which secret a guest tries next at one house, and the tokens that it keeps for that house."""

from .codes import MOVING
from .handshake import Secret
from .messages import Denial
from .storage import GuestStorage

MAX_TOKENS = 8


class Tokens:
    def __init__(self, storage: GuestStorage, house: str, seat_token: str | None = None) -> None:
        self._storage, self._house = storage, house
        self.in_use = seat_token
        """The one that the house has let in."""
        self._names = storage.tokens(house)
        self._untried: list[Secret] = []
        self._unconfirmed: list[str] = []
        self._code: str | None = None

    def begin(self, code: str | None, own_device_for: str | None = None) -> None:
        """Line up the secrets. With `own_device_for`, a token of another name comes only after the code."""
        self._code, tokens = code, [self.in_use] if self.in_use else list(self._names)[:MAX_TOKENS]
        if code and code.startswith(MOVING):
            self._code, self._untried = None, [Secret(code.removeprefix(MOVING)), *map(Secret, tokens)]
            return
        others = [token for token in tokens if own_device_for and self._names.get(token) not in (None, own_device_for)]
        with_code = [Secret(code=code)] if code and not self.in_use else []
        self._untried = [*(Secret(token) for token in tokens if token not in others), *with_code, *map(Secret, others)]

    @property
    def secret(self) -> Secret | None:
        """The one to try now, if any is left."""
        return next(iter(self._untried), None)

    def sealed(self, new_token: str, name: str) -> str:
        """The house has proved the secret. Gives the token that it will know this guest by.

        A new one is stored before the house can have used it, so that a seat is not lost if the answer is. It has its
        name from the start, or another player who shares this home could take it for their own.
        """
        token = self._untried[0].token
        if token and (token == self.in_use or token in self._names):
            if token in self._unconfirmed:  # the house knows it, and may have moved seats to it
                self._unconfirmed.remove(token)
            return token
        self._names[new_token] = None
        self._unconfirmed.append(new_token)
        self._storage.keep_token(self._house, new_token, name)
        return new_token

    def is_news(self, token: str, name: str) -> bool:
        """Whether the house has yet to be told that name."""
        return self._names.get(token) != name

    def cut(self, token: str) -> None:
        """The house may have let that token in, and so it is tried first."""
        if self._untried[0].token != token:
            self._untried.insert(0, Secret(token))

    def refused(self, reason: Denial) -> bool:
        """Whether there is another secret to try."""
        if reason not in (Denial.UNKNOWN_KEY, Denial.NEEDS_CODE, Denial.TABLE_FULL):
            return False
        tried = self._untried.pop(0)
        if reason is Denial.NEEDS_CODE and self._code and not tried.code:
            self._untried.insert(0, Secret(tried.token, self._code))
        return bool(self._untried)

    def accepted(self, token: str, name: str | None) -> None:
        self.in_use, self._names[token] = token, name or self._names.get(token)
        self._storage.keep_token(self._house, token, self._names[token])
        self.forget_unused()

    def forget_unused(self) -> None:
        """Only after a sealed answer: anyone on the way can forge a refusal in the clear."""
        while self._unconfirmed:
            if (token := self._unconfirmed.pop()) != self.in_use:
                del self._names[token]
                self._storage.forget_token(token)
