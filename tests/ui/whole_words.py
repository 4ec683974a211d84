"""Finds chopped words on a screen: those that are not in the catalogue, and those that end in an ellipsis."""

import re
from functools import cache

from babel.messages.pofile import read_po

from bezique_tui.i18n import CATALOGUES

WORD = re.compile(r"[^\W\d_]{2,}")
BADGE = re.compile(r"\b[MP]B4?\b")


@cache
def vocabulary(language):
    with (CATALOGUES / "sv/LC_MESSAGES/bezique.po").open("rb") as file:
        messages = [message.id if language == "en" else message.string for message in read_po(file) if message.id]
    return {word for message in messages for word in WORD.findall(str(message).lower())} | {"enter", "esc", "åsa"}


def chopped(text, language):
    unknown = set(WORD.findall(BADGE.sub("", text).lower())) - vocabulary(language)
    return sorted(unknown) + re.findall(r"\S* ?…", text)
