"""Messages to bytes and back. Nothing unchecked gets past `decode`."""

import re
from typing import cast

import msgpack
import msgspec

from . import messages as m

MAX_BYTES = 65_536
_FAULTY_KEY = re.compile(r"missing required field `(\w+)`| - at `\$\.([\w.]+)[^`]*`$")


def encode(message: m.Message) -> bytes:
    return bytes(msgpack.packb(msgspec.to_builtins(message, builtin_types=[bytes])))


def decode(frame: bytes | str) -> m.AnyMessage:
    """A message with every field checked, or `Malformed`. Unknown keys are ignored."""
    if not isinstance(frame, bytes) or len(frame) > MAX_BYTES:
        raise m.Malformed(f"a message is a binary frame of at most {MAX_BYTES} bytes")
    try:
        sent = msgpack.unpackb(frame, max_ext_len=0)
    except (ValueError, TypeError):
        raise m.Malformed("the message is not MessagePack") from None
    if not isinstance(sent, dict):
        raise m.Malformed("the message is not a map")
    if sent.get("type") in ("greeting", "hello") and sent.get("protocol") != m.PROTOCOL:
        raise m.OtherVersion(f"this end speaks protocol {m.PROTOCOL}")
    try:
        return cast(m.AnyMessage, msgspec.convert(sent, m.AnyMessage, builtin_types=[bytes]))
    except msgspec.ValidationError as error:  # its own words may quote the sender
        found = _FAULTY_KEY.search(str(error))
        raise m.Malformed(f"{found[1] or found[2] if found else 'a value'} is missing or not valid") from None
