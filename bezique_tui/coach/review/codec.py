"""A deal's review as it is stored: JSON with numbers and moves, and no words, so that it serves every language.

Format 1 is a list of rows. Format 2 is an object, and adds the causes of the marked moves. Both are read.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal

import msgspec

from bezique_rules import Card, parse_move
from bezique_rules.bots.difference import Difference
from bezique_rules.bots.marks import Mark

from .verdict import Verdict


class _Row(msgspec.Struct, array_like=True):
    """The order of the fields is part of both formats."""

    index: int
    seat: Literal[0, 1]
    played: str
    best: str
    loss: int
    mark: Mark | None
    lead: int
    difference: Difference | None = None


class _Review(msgspec.Struct):
    format: Literal[2]
    rows: list[_Row]


def encode_review(review: Iterable[Verdict]) -> str:
    return msgspec.json.encode(_Review(format=2, rows=[_row(verdict) for verdict in review]), enc_hook=str).decode()


def decode_review(text: str) -> list[Verdict]:
    """`ValueError` if it is in neither format."""
    try:
        stored: list[_Row] | _Review = msgspec.json.decode(text, type=list[_Row] | _Review, dec_hook=_card)
    except msgspec.DecodeError as error:
        raise ValueError(str(error)) from None
    return [_verdict(row) for row in (stored.rows if isinstance(stored, _Review) else stored)]


def _card(_type: type, text: str) -> Card:
    return Card.parse(text)


def _row(it: Verdict) -> _Row:
    return _Row(it.index, 1 if it.seat else 0, str(it.played), str(it.best), it.loss, it.mark, it.lead, it.difference)


def _verdict(row: _Row) -> Verdict:
    played, best = parse_move(row.played), parse_move(row.best)
    return Verdict(row.index, row.seat, played, best, row.loss, row.mark, row.lead, row.difference)
