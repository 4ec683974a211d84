"""The kinds of value that messages hold, each with its check. Nothing unchecked gets past these."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from typing import Annotated, Any

from bezique_rules import Card, Move, Reason, Rules, parse_move
from bezique_rules.cards import CARDS
from bezique_rules.goal import Goal
from bezique_rules.record import ID
from bezique_rules.record_format import MAX_RECORDED_DEALS, goal_json, utc_date
from bezique_rules.rules_codec import rules_json

from ..i18n.text import MAX_CHAT, MAX_NAME, clean

MAX_MOVES = 200
MAX_PROOFS = 8


@dataclass(frozen=True, slots=True)
class Codec:
    read: Callable[[Any], object]
    """Raises `ValueError` or `TypeError` for a value that will not do."""
    write: Callable[[Any], object] = lambda value: value


def _need(value: Any, sound: object) -> Any:
    if not sound:
        raise ValueError
    return value


def _whole(most: int) -> Codec:
    return Codec(lambda value: _need(value, type(value) is int and 0 <= value <= most))


def _like(pattern: str) -> Codec:
    return Codec(lambda value: _need(value, isinstance(value, str) and re.fullmatch(pattern, value)))


def _text(limit: int) -> Codec:
    def read(value: object) -> str:
        text = clean(_need(value, isinstance(value, str) and len(value) <= 4 * limit), limit)
        return str(_need(text, text))

    return Codec(read)


def _list(item: Codec, most: int, least: int = 0) -> Codec:
    return Codec(
        lambda value: tuple(map(item.read, _need(value, isinstance(value, list) and least <= len(value) <= most))),
        lambda values: [item.write(value) for value in values],
    )


def _maybe(codec: Codec) -> Codec:
    return Codec(
        lambda value: None if value is None else codec.read(value),
        lambda value: None if value is None else codec.write(value),
    )


def one_of(choices: type[Enum]) -> Codec:
    by_name = {choice.name.lower(): choice for choice in choices}
    return Codec(lambda value: by_name[_need(value, value in by_name)], lambda choice: choice.name.lower())


def _goal(value: Any) -> Goal:
    goal = Goal(**value)
    _need(goal, goal.within_limits)
    return goal


_FLAG = Codec(lambda value: _need(value, isinstance(value, bool)))
_CARD, _MOVE = Codec(Card.parse, str), Codec(parse_move, str)
_SECRET = _like("[0-9a-f]{32}")

Flag = Annotated[bool, _FLAG]
Flags = Annotated[tuple[bool, bool], _list(_FLAG, 2, 2)]
Number = Annotated[int, _whole(2**48)]
Count = Annotated[int, _whole(MAX_RECORDED_DEALS)]
Scores = Annotated[tuple[int, int], _list(_whole(10_000), 2, 2)]
SeatNumber = Annotated[int, _whole(1)]
MaybeSeat = Annotated[int | None, _maybe(_whole(1))]
Name = Annotated[str, _text(MAX_NAME)]
Names = Annotated[tuple[str, str], _list(_text(MAX_NAME), 2, 2)]
Line = Annotated[str, _text(MAX_CHAT)]
Date = Annotated[str, Codec(utc_date)]
MatchId = Annotated[str, _like(ID.pattern)]
Secret = Annotated[str, _SECRET]
MaybeSecret = Annotated[str | None, _maybe(_SECRET)]
MaybeCode = Annotated[str | None, _maybe(_text(MAX_NAME))]
Key = Annotated[str, _like("[0-9a-f]{16}")]
Proofs = Annotated[tuple[str, ...], _list(_like("[0-9a-f]{16}:[0-9a-f]{64}"), MAX_PROOFS)]
OneCard = Annotated[Card, _CARD]
MaybeCard = Annotated[Card | None, _maybe(_CARD)]
Cards = Annotated[tuple[Card, ...], _list(_CARD, len(CARDS))]
OneMove = Annotated[Move, _MOVE]
Moves = Annotated[tuple[Move, ...], _list(_MOVE, MAX_MOVES)]
HouseRules = Annotated[Rules, Codec(lambda value: Rules(**value), rules_json)]
MatchGoal = Annotated[Goal, Codec(_goal, goal_json)]
Why = Annotated[Reason, one_of(Reason)]
