"""The player's language. Everything that a person reads goes through `_`."""

import gettext
from dataclasses import dataclass, field
from pathlib import Path

LANGUAGES = {"en": "English", "sv": "Svenska"}
DOMAIN = "bezique"
CATALOGUES = Path(__file__).with_name("locale")


@dataclass
class _Voice:
    language: str = "en"
    english_letters: bool = False
    catalogue: gettext.NullTranslations = field(default_factory=gettext.NullTranslations)


voice = _Voice()


def speak(language: str, english_letters: bool = False) -> None:
    """Choose the language, and whether court cards are A K Q J whatever it is."""
    voice.language, voice.english_letters = language, english_letters
    voice.catalogue = gettext.translation(DOMAIN, CATALOGUES, [language], fallback=language == "en")


def _(message: str, /, **facts: object) -> str:
    text = voice.catalogue.gettext(message)
    return text.format(**facts) if facts else text


def plural(one: str, many: str, count: int, /, **facts: object) -> str:
    return voice.catalogue.ngettext(one, many, count).format(count=count, **facts)


def later(message: str) -> str:
    """Mark a message for the catalogue, where it is translated only when it is shown."""
    return message


class Trouble(Exception):
    """A failure that the player can understand. Its text is one line, in their language, and names the cause."""
