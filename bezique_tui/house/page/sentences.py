"""Values as JSON for the page, in which each card of a sentence is a part of its own."""

from __future__ import annotations

from typing import Any

import msgspec

from bezique_rules import Rank, Suit

from ...i18n import Translator
from ...i18n.card_parts import holds_cards, parts
from ...i18n.game import rank_text
from ...presenter.key import Key

UNBROKEN_HYPHEN = "-\u2060"
"""So that a date or an option stays on one line."""


class CardPart(msgspec.Struct, frozen=True):
    rank: Key
    """As an English pack prints it. It is empty for a suit's sign alone."""
    suit: Key
    marks: Key
    """What tells it from its twin."""


def page_translator(language: str) -> Translator:
    """For all that a page is shown, and for nothing that is printed or stored."""
    return Translator(language, cards_as_parts=True)


def to_json(value: object) -> bytes:
    """A string that holds cards becomes a list of strings and `CardPart`s."""
    return msgspec.json.encode(_in_parts(msgspec.to_builtins(value)))


def _in_parts(value: Any) -> Any:
    if isinstance(value, str):
        if holds_cards(value):
            return [part if isinstance(part, str) else _card(*part) for part in parts(value)]
    elif isinstance(value, dict):
        return {key: _in_parts(each) for key, each in value.items()}
    elif isinstance(value, list | tuple):
        return [_in_parts(each) for each in value]
    return value


def _card(rank: Rank | None, suit: Suit, marks: str) -> CardPart:
    return CardPart("" if rank is None else rank_text(Translator(), rank), suit.name.lower(), marks)
