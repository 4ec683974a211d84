"""Reading a record's JSON, value by value. Whatever is wrong is a `RecordError` that names the key."""

import json
import re
from typing import Any, TypeVar

from ..cards import quoted
from ..records.errors import Fault, RecordError

MAX_BYTES = 5_000_000
_BARE: dict[type, re.Pattern[str]] = {int: re.compile("-?[0-9]{1,9}"), bool: re.compile("true|false")}

T = TypeVar("T")
Json = dict[str, Any]


def decoded(data: bytes) -> object:
    if len(data) > MAX_BYTES:
        raise RecordError(Fault.TOO_LARGE, limit=MAX_BYTES // 10**6)
    if not data.strip():
        raise RecordError(Fault.EMPTY)
    try:
        return json.loads(data, object_pairs_hook=_without_repeats)
    except UnicodeDecodeError:
        raise RecordError(Fault.NOT_UTF_8) from None
    except RecursionError:
        raise RecordError(Fault.TOO_DEEP) from None
    except json.JSONDecodeError as error:
        raise RecordError(Fault.NOT_JSON, line=error.lineno, column=error.colno) from None
    except RecordError:
        raise
    except ValueError:  # a number of thousands of digits
        raise RecordError(Fault.NOT_A_RECORD) from None


def _without_repeats(pairs: list[tuple[str, object]]) -> Json:
    found: Json = {}
    for key, value in pairs:
        if key in found:
            raise RecordError(Fault.REPEATED_KEY, key=quoted(key))
        found[key] = value
    return found


def wrong_value(key: str, example: str) -> RecordError:
    return RecordError(Fault.WRONG_VALUE, key=quoted(key), example=example)


def required(document: Json, key: str, kind: type[T], example: str) -> T:
    if key not in document:
        raise RecordError(Fault.MISSING_KEY, key=quoted(key))
    value = _whole(document[key])
    if type(value) is not kind:
        _refuse_quoted(key, [value], kind)
        raise wrong_value(key, example)
    return value


def optional(document: Json, key: str, kind: type[T], example: str) -> T | None:
    return None if document.get(key) is None else required(document, key, kind, example)


def seat_at(document: Json, key: str) -> int:
    seat = required(document, key, int, "0 / 1")
    if seat not in (0, 1):
        raise wrong_value(key, "0 / 1")
    return seat


def pair_at(document: Json, key: str, example: str) -> tuple[int, int]:
    """A whole number for each seat."""
    match [_whole(number) for number in required(document, key, list, example)]:
        case [first, second] if type(first) is int and type(second) is int:
            return first, second
        case [_, _] as pair:
            _refuse_quoted(key, pair, int)
    raise wrong_value(key, example)


def _refuse_quoted(key: str, values: list[object], kind: type) -> None:
    """An example of the right value would hide that only the quotation marks are wrong."""
    bare = [word(value) for value in values]
    if (
        kind in _BARE
        and all(_BARE[kind].fullmatch(text) for text in bare)
        and any(type(each) is str for each in values)
    ):
        raise RecordError(Fault.QUOTED, key=quoted(key), value=bare[0] if len(bare) == 1 else f"[{', '.join(bare)}]")


def word(value: object) -> str:
    """One of the format's own words, in any letter case."""
    return str(value).strip().lower()


def _whole(value: object) -> object:
    """JSON has one kind of number, and some programs write 1 as 1.0."""
    return int(value) if isinstance(value, float) and value.is_integer() else value
