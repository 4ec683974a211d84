"""Cleans the text that players type, and measures, shortens and wraps text by its width on screen."""

from __future__ import annotations

import re
import unicodedata
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.console import Console

MAX_NAME = 32
MAX_CHAT = 200

JOINERS = "\u200c\u200d"
"""They belong inside an emoji such as a family, and inside Persian and Indic words."""
EMOJI_SELECTOR = "\ufe0f"
"""Makes a sign such as a heart, or a key cap, an emoji. A suit would be two cells wide with it, and goes without."""
_PICTURES = "\U0001f000-\U0001faff"
"""Kept whole, since a phone has newer emoji than Python knows of."""
_FLAG_LETTERS = "\U000e0061-\U000e007a\U000e007f"
"""They are invisible, and spell the flag of a country such as Scotland."""
_EMOJI_PART = re.compile(f"[{JOINERS}{_PICTURES}{_FLAG_LETTERS}]")
_STRAY_JOINER = re.compile(rf"(?<![^\x00-\x7f])[{JOINERS}]+|[{JOINERS}]+(?![^\x00-\x7f{JOINERS}])")
_TAKES_SELECTOR = f"©®\u203c-\u265f\u2667-\u2bff\u3030\u303d\u3297\u3299{_PICTURES}"
_STRAY_SELECTOR = re.compile(f"(?<![{_TAKES_SELECTOR}]){EMOJI_SELECTOR}(?!(?<=[0-9#*].)\u20e3)")
_STRAY_FLAG_LETTER = re.compile(f"(\U0001f3f4[\U000e0061-\U000e007a]{{3,6}}\U000e007f)|[{_FLAG_LETTERS}]")
_KEYBOARD_SIGNS = str.maketrans(
    dict.fromkeys("‘’‚‛ʼʻʹ′`", "'") | dict.fromkeys("“”„‟", '"') | dict.fromkeys("‐‒–—―−", "-")
)
_UNBROKEN_SPACE = "\ue000"
"""Stands in for a no-break space, where rich would break. `clean` lets no such character through."""


def clean(text: str, limit: int) -> str:
    """One line without escape codes, direction overrides or piles of accents, at most `limit` characters."""
    kept: list[str] = []
    marks = 0
    for character in unicodedata.normalize("NFC", text[: limit * 8]):
        category = unicodedata.category(character)
        marks = marks + 1 if category[0] == "M" else 0
        selects_variant = "\ufe00" <= character < EMOJI_SELECTOR
        if character.isspace():
            kept.append(" ")
        elif _EMOJI_PART.match(character) or (category[0] != "C" and marks <= 2 and not selects_variant):
            kept.append(character)
    line = " ".join(_without_strays("".join(kept)).split())
    return _without_strays(line[:limit]).strip()


def _without_strays(text: str) -> str:
    return _STRAY_JOINER.sub("", _STRAY_SELECTOR.sub("", _STRAY_FLAG_LETTER.sub(r"\1", text)))


def clean_name(text: str) -> str:
    return clean(text, MAX_NAME)


def name_key(name: str) -> str:
    """What two spellings of one player's name have in common."""
    return folded(caseless(name))


def caseless(name: str) -> str:
    """A name apart from its letter case, its invisible signs and the way that its letters are encoded."""
    visible = re.sub(f"[{JOINERS}{EMOJI_SELECTOR}{_FLAG_LETTERS}]", "", clean_name(name))
    return unicodedata.normalize("NFKC", visible).casefold()


def folded(caseless_name: str) -> str:
    """With one apostrophe, quotation mark and hyphen for all those that keyboards give."""
    return caseless_name.replace(" \u0301", "'").translate(_KEYBOARD_SIGNS)  # NFKC has taken an acute accent apart


def told_apart(first: str, second: str) -> tuple[str, str]:
    if name_key(first) != name_key(second):
        return first, second
    return first, numbered(second, 3 if first.endswith("(2)") else 2)


def numbered(name: str, number: int) -> str:
    """The name of a second or third player who is called the same."""
    suffix = f" ({number})"
    return name[: MAX_NAME - len(suffix)].strip() + suffix


# rich has the measure that Textual lays out by. It is slow to load, so it is left until a text needs it.


def width(text: str) -> int:
    """In terminal cells."""
    if text.isascii():
        return len(text)
    from rich.cells import cell_len

    return cell_len(text)


def graphemes(text: str) -> list[tuple[str, int]]:
    """What a terminal draws as one sign, such as a letter with its accents, each with its width."""
    if text.isascii():
        return [(character, 1) for character in text]
    from rich.cells import split_graphemes

    return [(text[start:end], cells) for start, end, cells in split_graphemes(text)[0]]


def shortened(text: str, cells: int) -> str:
    """After a whole word, unless that would leave more than half of the room empty."""
    if width(text) <= cells:
        return text
    from rich.cells import set_cell_size

    if cells < 1:
        return ""
    start = set_cell_size(text, cells - 1)
    words = start if text.startswith(start + " ") else start.rpartition(" ")[0]
    return (words if 2 * width(words) >= cells else start) + "…"


def left(text: str, cells: int) -> str:
    text = shortened(text, cells)
    return text + " " * (cells - width(text))


def right(text: str, cells: int) -> str:
    text = shortened(text, cells)
    return " " * (cells - width(text)) + text


def wrapped(text: str, cells: int) -> list[str]:
    """Broken at spaces, but not at a no-break space, and inside a word only if it is longer than a line."""
    lines = [text]
    if width(text) > cells > 1 or "\n" in text:
        from rich.text import Text

        unbroken = Text(text.replace("\N{NO-BREAK SPACE}", _UNBROKEN_SPACE))
        lines = [line.plain.rstrip() for line in unbroken.wrap(_console(), max(2, cells), overflow="fold")]
    return [line.replace(_UNBROKEN_SPACE, " ").replace("\N{NO-BREAK SPACE}", " ") for line in lines]


@cache
def _console() -> Console:
    from rich.console import Console

    return Console()
