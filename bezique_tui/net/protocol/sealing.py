"""The keys of one connection, from a secret that never crosses it, and the sealing of its messages."""

import hashlib
from dataclasses import dataclass

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from spake2 import SPAKE2_A, SPAKE2_B

from .messages import Broken

BLOCK = 1024
"""A message is padded to a multiple of this. Its length would tell how many moves a hand allows."""


class Direction:
    """One key, and the count of the messages that it has sealed, which is their nonce."""

    def __init__(self, key: bytes) -> None:
        self._cipher, self._count = ChaCha20Poly1305(key), 0

    def seal(self, message: bytes) -> bytes:
        padded = message + b"\x80" + bytes(-(len(message) + 1) % BLOCK)
        return self._cipher.encrypt(self._next_nonce(), padded, None)

    def open(self, frame: bytes | str) -> bytes:
        if not isinstance(frame, bytes):
            raise Broken
        try:
            return self._cipher.decrypt(self._next_nonce(), frame, None).rstrip(b"\0")[:-1]
        except InvalidTag:
            raise Broken from None

    def _next_nonce(self) -> bytes:
        self._count += 1
        return (self._count - 1).to_bytes(12, "big")


@dataclass(frozen=True, slots=True)
class Keys:
    sending: Direction
    receiving: Direction
    token: str
    """The guest's secret from now on, if this is a first meeting."""


class Exchange:
    """One end's half of SPAKE2. It is used once. A wrong secret gives other keys, and no error."""

    def __init__(self, secret: str, as_guest: bool) -> None:
        self._as_guest = as_guest
        self._spake = (SPAKE2_A if as_guest else SPAKE2_B)(secret.encode(), idA=b"bezique guest", idB=b"bezique house")
        self.share: bytes = self._spake.start()

    def keys(self, their_share: bytes, in_the_clear: list[bytes]) -> Keys:
        """The keys are bound to the frames that were sent in the clear, just as this end sent or had them."""
        try:
            shared = self._spake.finish(their_share)
        except Exception:  # for a share that is no point of the group, the library raises several kinds
            raise Broken from None
        said = b"".join(hashlib.sha256(frame).digest() for frame in in_the_clear)
        made = HKDF(SHA256(), length=80, salt=None, info=b"bezique 3" + said).derive(shared)
        to_house, to_guest, token = Direction(made[:32]), Direction(made[32:64]), made[64:].hex()
        return Keys(to_house, to_guest, token) if self._as_guest else Keys(to_guest, to_house, token)
