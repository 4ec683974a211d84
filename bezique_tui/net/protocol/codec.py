"""Messages to bytes and back. Nothing unchecked gets past `decode`."""

from dataclasses import fields
from typing import Any, get_args

import msgpack
import msgspec

from . import messages as m
from .values import Wire

MAX_BYTES = {1: 4096, 2: 65_536}
"""The largest message, by protocol."""
LARGEST = max(MAX_BYTES.values())

TYPES: dict[str, type[m.Message]] = {
    "greeting": m.Greeting,
    "hello": m.Hello,
    "refused": m.Refused,
    "welcome": m.Welcome,
    "match": m.MatchHeader,
    "deal": m.DealTranscript,
    "result": m.MatchEnd,
    "update": m.ViewUpdate,
    "behind": m.Behind,
    "illegal": m.Illegal,
    "error": m.Error,
    "move": m.MoveRequest,
    "stored": m.Stored,
    "resign": m.Resign,
    "rematch": m.Rematch,
    "assisted": m.Assisted,
    "chat": m.Chat,
    "leave": m.Leave,
}
_NAMES = {kind: name for name, kind in TYPES.items()}
_KEYS: dict[str, dict[str, Wire]] = {
    name: {field.name: get_args(field.type)[1] for field in fields(kind)} for name, kind in TYPES.items()
}


def encode(message: m.Message) -> bytes:
    name = _NAMES[type(message)]
    written = {key: wire.write(getattr(message, key)) for key, wire in _KEYS[name].items()}
    return bytes(msgpack.packb({"type": name, **written}))


def decode(frame: bytes | str, protocol: int = 1) -> m.Message:
    """A message with every field checked, or `Malformed`. `protocol` is the table's, which a hello must name."""
    sent = _unpacked(frame)
    name, named = sent.get("type"), sent.get("protocol")
    if not isinstance(name, str) or name not in TYPES:
        raise m.Malformed("the message has no known type")
    if name == "hello" and type(named) is int and named != protocol:
        raise m.OtherVersion(f"this end speaks protocol {protocol}")
    if name == "greeting" and type(named) is int:
        return _greeting(sent, named)
    return _checked(name, sent)


def _greeting(sent: dict[str, Any], protocol: int) -> m.Greeting:
    """Where a later protocol's greeting cannot be read, or its rules are not that protocol's, it is not ours."""
    try:
        greeting = _checked("greeting", sent)
    except m.Malformed:
        if protocol == 1:
            raise
    else:
        if isinstance(greeting, m.Greeting) and m.protocol_for(greeting.rules) == protocol:
            return greeting
    raise m.OtherVersion(f"this end speaks protocols 1 to {m.LATEST_PROTOCOL}")


def _checked(name: str, sent: dict[str, Any]) -> m.Message:
    """Unknown keys are ignored, and a missing one is nil."""
    values = {}
    for key, wire in _KEYS[name].items():
        try:
            values[key] = wire.read(msgspec.convert(sent.get(key), wire.shape))
        except (msgspec.ValidationError, ValueError, TypeError):
            raise m.Malformed(f"{key} in {name} is missing or not valid") from None
    if "goal" in values and not values["rules"].spec.allows(values["goal"]):
        raise m.Malformed(f"goal in {name} is past the limits")
    return TYPES[name](**values)


def _unpacked(frame: bytes | str) -> dict[str, Any]:
    if not isinstance(frame, bytes) or len(frame) > LARGEST:
        raise m.Malformed(f"a message is a binary frame of at most {LARGEST} bytes")
    try:
        sent = msgpack.unpackb(frame, max_ext_len=0, max_bin_len=0)
    except (ValueError, TypeError):
        raise m.Malformed("the message is not MessagePack") from None
    if not isinstance(sent, dict):
        raise m.Malformed("the message is not a map")
    return sent
