"""Everything that a person reads, in each language."""

import gettext
from dataclasses import dataclass
from functools import cache
from pathlib import Path

LANGUAGES = {"en": "English", "sv": "Svenska"}
"""Each under its own name. Another takes an entry here, and the catalogue that tools/translations.py then makes."""
DOMAIN = "bezique"
CATALOGUES = Path(__file__).with_name("locale")


@dataclass(frozen=True, slots=True)
class Translator:
    """One reader's language. It is passed in, as `tr`, since two seats in one process can differ in language."""

    language: str = "en"
    english_letters: bool = False
    """Court cards are A K Q J whatever the language."""
    cards_as_parts: bool = False
    """Cards are written as in card_parts.py, for a screen that draws them."""

    def __call__(self, message: str, /, **facts: object) -> str:
        text = _catalogue(self.language).gettext(message)
        return text.format(**facts) if facts else text

    def plural(self, one: str, many: str, count: int, /, **facts: object) -> str:
        return _catalogue(self.language).ngettext(one, many, count).format(count=count, **facts)


@cache
def _catalogue(language: str) -> gettext.NullTranslations:
    return gettext.translation(DOMAIN, CATALOGUES, [language], fallback=language == "en")


def N_(message: str) -> str:
    """Mark a message for the catalogue, where it is translated only when it is shown."""
    return message
