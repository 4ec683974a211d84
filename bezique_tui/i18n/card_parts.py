"""Cards inside a sentence, for a screen that draws them: each is written as a character that nothing else may hold.

So a sentence can be put together as ordinary text, and still be sent as its parts. The characters are of Unicode's
private use area, which `text.clean` takes out of all that players type.
"""

import re
from collections.abc import Iterator

from bezique_rules import Rank, Suit

_FIRST, _MARKS, _END_OF_MARKS = 0xE100, "\ue1f0", "\ue1f1"
_FACES = [(rank, suit) for rank in (*Rank, None) for suit in Suit]
_WRITTEN = re.compile(f"([{chr(_FIRST)}-{chr(_FIRST + len(_FACES) - 1)}])(?:{_MARKS}(.*?){_END_OF_MARKS})?")


def written(rank: Rank | None, suit: Suit, marks: str = "") -> str:
    """Without a rank it is the suit's sign."""
    return chr(_FIRST + _FACES.index((rank, suit))) + (marks and f"{_MARKS}{marks}{_END_OF_MARKS}")


def holds_cards(text: str) -> bool:
    return not text.isascii() and _WRITTEN.search(text) is not None


def parts(text: str) -> Iterator[str | tuple[Rank | None, Suit, str]]:
    """The words as they are, and for each card what was given to `written`."""
    start = 0
    for card in _WRITTEN.finditer(text):
        if card.start() > start:
            yield text[start : card.start()]
        yield *_FACES[ord(card[1]) - _FIRST], card[2] or ""
        start = card.end()
    if start < len(text):
        yield text[start:]
