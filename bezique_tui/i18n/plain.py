"""ASCII stand-ins for everything that the program draws. Each is one cell wide, like what it stands for."""

import unicodedata
from functools import cache

from . import Translator

_STAND_INS = {
    "-": "─━═╌–—−·▔",
    "|": "│┃║▕▏▎▊▌▐",
    "+": "╭╮╰╯┌┐└┘├┤┬┴┼╔╗╚╝┏┓┗┛",
    ":": "░",
    "#": "▒▓█▀▅▆▇▉▋▍",
    "_": "▁▂▃▄",
    ">": "▶►→",
    "<": "◀◄←",
    "^": "▲↑",
    "v": "▼↓",
    "*": "•◆●★",
    "o": "○",
    "!": "†",
    "x": "×",
    ".": "…",
    "'": "’‘",
    '"': "“”",
    "~": "±",
    " ": "\N{NO-BREAK SPACE}",
}


@cache
def _table(tr: Translator) -> dict[int, str]:
    """Cached by language, since the suits become their initials."""
    table = {ord(drawn): plain for plain, all_drawn in _STAND_INS.items() for drawn in all_drawn}
    initials = tr("clubs")[0], tr("diamonds")[0], tr("hearts")[0], tr("spades")[0]
    return table | dict(zip(map(ord, "♣♦♥♠"), initials, strict=True))


def plain(tr: Translator, text: str, encoding: str = "utf-8") -> str:
    """Letters stay as they are, as far as the terminal's encoding has them."""
    if text.isascii():
        return text
    text = text.translate(_table(tr))
    return text if encoding == "utf-8" else "".join(_encodable(character, encoding) for character in text)


def _encodable(character: str, encoding: str) -> str:
    for candidate in (character, unicodedata.normalize("NFKD", character)[0]):
        if candidate.encode(encoding, "ignore"):
            return candidate
    return "??" if unicodedata.east_asian_width(character) in "WF" else "?"
