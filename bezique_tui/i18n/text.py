"""Players' text made harmless, and text made to fit."""

import unicodedata

MAX_NAME = 32
MAX_CHAT = 200


def clean(text: str, limit: int) -> str:
    """One line without escape codes, direction overrides or piles of accents, at most `limit` characters."""
    kept: list[str] = []
    marks = 0
    for character in unicodedata.normalize("NFC", text[: limit * 8]):
        category = unicodedata.category(character)
        marks = marks + 1 if category[0] == "M" else 0
        selects_emoji = "\ufe00" <= character <= "\ufe0f"  # makes a one-cell character two cells wide
        if character.isspace():
            kept.append(" ")
        elif category[0] != "C" and marks <= 2 and not selects_emoji:
            kept.append(character)
    return " ".join("".join(kept).split())[:limit].strip()


def clean_name(text: str) -> str:
    return clean(text, MAX_NAME)


def name_key(name: str) -> str:
    """What two spellings of one player's name have in common."""
    return unicodedata.normalize("NFKC", clean_name(name)).casefold()


def told_apart(first: str, second: str) -> tuple[str, str]:
    if name_key(first) != name_key(second):
        return first, second
    suffix = " (3)" if first.endswith("(2)") else " (2)"
    return first, second[: MAX_NAME - len(suffix)].strip() + suffix


def width(text: str) -> int:
    """In terminal cells."""
    if text.isascii():
        return len(text)
    from rich.cells import cell_len  # the measure that Textual lays out by; slow to load for a plain command

    return cell_len(text)


def shortened(text: str, cells: int) -> str:
    if width(text) <= cells:
        return text
    text = text[: 3 * cells]
    while text and width(text) >= cells:
        text = text[:-1]
    return text + "…" * (cells > 0)


def left(text: str, cells: int) -> str:
    text = shortened(text, cells)
    return text + " " * (cells - width(text))


def right(text: str, cells: int) -> str:
    text = shortened(text, cells)
    return " " * (cells - width(text)) + text


def wrapped(text: str, cells: int) -> list[str]:
    lines = [""]
    for word in text.split(" "):
        if lines[-1] and width(lines[-1]) + 1 + width(word) > cells:
            lines.append("")
        lines[-1] += " " * bool(lines[-1]) + word
        while width(lines[-1]) > cells > 1:
            head = shortened(lines[-1], cells + 1).removesuffix("…")[:cells]
            head = head if width(head) <= cells else head[:-1]
            lines[-1:] = [head, lines[-1][len(head) :]]
    return [line.replace("\N{NO-BREAK SPACE}", " ") for line in lines]
