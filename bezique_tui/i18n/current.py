"""The language of the person at this terminal: for commands, menus and errors.

What a seat is shown never comes from here. It takes a `Translator`, since that seat may be a guest's phone.
"""

from . import Translator

_current = Translator()


def speak(language: str, english_letters: bool = False) -> None:
    global _current
    _current = Translator(language, english_letters)


def translator() -> Translator:
    return _current


def _(message: str, /, **facts: object) -> str:
    return _current(message, **facts)


def plural(one: str, many: str, count: int, /, **facts: object) -> str:
    return _current.plural(one, many, count, **facts)
