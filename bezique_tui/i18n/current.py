"""The language of the person at this terminal: for commands, menus and errors.

What a seat is shown never comes from here. It takes a `Translator`, since that seat may be a guest's phone.
"""

from . import Translator
from .reader import reader

_current = Translator()


def speak(language: str, english_letters: bool = False) -> None:
    global _current
    _current = Translator(language, english_letters)


def translator() -> Translator:
    page = reader.get()
    return page() if page else _current


def _(message: str, /, **facts: object) -> str:
    return translator()(message, **facts)


def plural(one: str, many: str, count: int, /, **facts: object) -> str:
    return translator().plural(one, many, count, **facts)
