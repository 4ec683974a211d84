"""A deal's review as it is stored: JSON with numbers and moves, and no words, so that it serves every language.

Format 1 is a list of rows. Format 2 is an object, and adds the causes of the marked moves. Both are read.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal

import msgspec

from bezique_rules import Card, Suit, parse_move
from bezique_rules.bots.difference import Cause, Chances, Difference, Swing
from bezique_rules.bots.marks import Mark
from bezique_rules.melds import Kind

from .verdict import Verdict


class _Cause(msgspec.Struct, omit_defaults=True):
    name: str
    points: int
    kind: str | None = None
    suit: int | None = None
    chances: tuple[float, float] | None = None
    backfires: bool = False


class _Swing(msgspec.Struct):
    lost: list[str]
    won: list[str]
    last_trick: int
    reply: str | None
    line: list[str]


class _Difference(msgspec.Struct, omit_defaults=True):
    causes: list[_Cause]
    wins: tuple[float, float] | None = None
    this_trick: int = 0
    endgame: int = 0
    turn_up: tuple[float, float] | None = None
    on_offer: list[_Cause] = []
    swing: _Swing | None = None


class _Row(msgspec.Struct, array_like=True):
    """The order of the fields is part of both formats."""

    index: int
    seat: Literal[0, 1]
    played: str
    best: str
    loss: int
    mark: Mark | None
    lead: int
    difference: _Difference | None = None


class _Review(msgspec.Struct):
    format: Literal[2]
    rows: list[_Row]


def encode_review(review: Iterable[Verdict]) -> str:
    return msgspec.json.encode(_Review(format=2, rows=[_row(verdict) for verdict in review])).decode()


def decode_review(text: str) -> list[Verdict]:
    """`ValueError` if it is in neither format."""
    try:
        stored: list[_Row] | _Review = msgspec.json.decode(text, type=list[_Row] | _Review)
    except msgspec.DecodeError as error:
        raise ValueError(str(error)) from None
    return [_verdict(row) for row in (stored.rows if isinstance(stored, _Review) else stored)]


def _row(verdict: Verdict) -> _Row:
    return _Row(
        index=verdict.index,
        seat=1 if verdict.seat else 0,
        played=str(verdict.played),
        best=str(verdict.best),
        loss=verdict.loss,
        mark=verdict.mark,
        lead=verdict.lead,
        difference=None if verdict.difference is None else _stored_difference(verdict.difference),
    )


def _verdict(row: _Row) -> Verdict:
    return Verdict(
        index=row.index,
        seat=row.seat,
        played=parse_move(row.played),
        best=parse_move(row.best),
        loss=row.loss,
        mark=row.mark,
        lead=row.lead,
        difference=None if row.difference is None else _difference(row.difference),
    )


def _stored_difference(difference: Difference) -> _Difference:
    return _Difference(
        causes=[_stored_cause(cause) for cause in difference.causes],
        wins=_pair(difference.wins),
        this_trick=difference.this_trick,
        endgame=difference.endgame,
        turn_up=_pair(difference.turn_up),
        on_offer=[_stored_cause(cause) for cause in difference.on_offer],
        swing=None if difference.swing is None else _stored_swing(difference.swing),
    )


def _difference(stored: _Difference) -> Difference:
    return Difference(
        causes=tuple(map(_cause, stored.causes)),
        wins=_chances(stored.wins),
        this_trick=stored.this_trick,
        endgame=stored.endgame,
        turn_up=_chances(stored.turn_up),
        on_offer=tuple(map(_cause, stored.on_offer)),
        swing=None if stored.swing is None else _swing(stored.swing),
    )


def _stored_cause(cause: Cause) -> _Cause:
    return _Cause(
        name=cause.name,
        points=cause.points,
        kind=cause.kind.value if cause.kind else None,
        suit=None if cause.suit is None else int(cause.suit),
        chances=_pair(cause.chances),
        backfires=cause.backfires,
    )


def _cause(stored: _Cause) -> Cause:
    return Cause(
        name=stored.name,
        points=stored.points,
        kind=None if stored.kind is None else Kind.parse(stored.kind),
        suit=None if stored.suit is None else Suit(stored.suit),
        chances=_chances(stored.chances),
        backfires=stored.backfires,
    )


def _stored_swing(swing: Swing) -> _Swing:
    return _Swing(
        lost=[str(card) for card in swing.lost],
        won=[str(card) for card in swing.won],
        last_trick=swing.last_trick,
        reply=None if swing.reply is None else str(swing.reply),
        line=[str(card) for card in swing.line],
    )


def _swing(stored: _Swing) -> Swing:
    return Swing(
        lost=tuple(map(Card.parse, stored.lost)),
        won=tuple(map(Card.parse, stored.won)),
        last_trick=stored.last_trick,
        reply=None if stored.reply is None else Card.parse(stored.reply),
        line=tuple(map(Card.parse, stored.line)),
    )


def _pair(chances: Chances | None) -> tuple[float, float] | None:
    return None if chances is None else (chances.better, chances.worse)


def _chances(pair: tuple[float, float] | None) -> Chances | None:
    if pair is None:
        return None
    better, worse = pair
    return Chances(better, worse)
