"""The kinds of value that messages hold: for each, its shape on the wire and how it becomes one of ours."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from typing import Annotated, Any

from msgspec import Meta

from bezique_rules import Card, Move, Reason, Rules, parse_move
from bezique_rules.formats.record import MAX_RECORDED_DEALS, goal_json, utc_date
from bezique_rules.formats.rules import rules_from_json, rules_json
from bezique_rules.goal import Goal
from bezique_rules.records.record import ID

from ...i18n.text import MAX_CHAT, MAX_NAME, clean

MAX_CARDS = 192
MAX_MOVES = 2000
MAX_PROOFS = 8
MAX_POINTS = 2**31


def _same(value: Any) -> Any:
    return value


@dataclass(frozen=True, slots=True)
class Wire:
    shape: Any
    """The type that `msgspec.convert` checks the sender's value against."""
    read: Callable[[Any], Any] = _same
    """From a value of that shape. May raise `ValueError` or `TypeError`."""
    write: Callable[[Any], Any] = _same


def _whole(most: int) -> Wire:
    return Wire(Annotated[int, Meta(ge=0, le=most)])


def _like(pattern: str) -> Wire:
    return Wire(Annotated[str, Meta(pattern=rf"\A{pattern}\Z")])


def _text(limit: int) -> Wire:
    def read(sent: str) -> str:
        if text := clean(sent, limit):
            return text
        raise ValueError("blank")

    return Wire(Annotated[str, Meta(max_length=4 * limit)], read)


def _list(item: Wire, most: int, least: int = 0) -> Wire:
    items: Any = list
    return Wire(
        Annotated[items[item.shape], Meta(min_length=least, max_length=most)],
        lambda sent: tuple(item.read(value) for value in sent),
        lambda values: [item.write(value) for value in values],
    )


def _pair(item: Wire) -> Wire:
    return _list(item, 2, 2)


def _or_nil(wire: Wire) -> Wire:
    return Wire(
        wire.shape | None,
        lambda sent: None if sent is None else wire.read(sent),
        lambda value: None if value is None else wire.write(value),
    )


def by_name(choices: type[Enum]) -> Wire:
    named = {choice.name.lower(): choice for choice in choices}
    return Wire(_like(f"({'|'.join(named)})").shape, named.__getitem__, lambda choice: choice.name.lower())


_FLAG, _SEAT, _NUMBER, _POINTS = Wire(bool), _whole(1), _whole(2**48), _whole(MAX_POINTS)
_CARD, _MOVE = Wire(str, Card.parse, str), Wire(str, parse_move, str)
_SECRET, _NAME = _like("[0-9a-f]{32}"), _text(MAX_NAME)

Flag = Annotated[bool, _FLAG]
MaybeFlag = Annotated[bool | None, _or_nil(_FLAG)]
Flags = Annotated[tuple[bool, bool], _pair(_FLAG)]
Number = Annotated[int, _NUMBER]
MaybeNumber = Annotated[int | None, _or_nil(_NUMBER)]
Count = Annotated[int, _whole(MAX_RECORDED_DEALS)]
Scores = Annotated[tuple[int, int], _pair(_POINTS)]
MaybeScores = Annotated[tuple[int, int] | None, _or_nil(_pair(_POINTS))]
SeatNumber = Annotated[int, _SEAT]
MaybeSeat = Annotated[int | None, _or_nil(_SEAT)]
Name = Annotated[str, _NAME]
Names = Annotated[tuple[str, str], _pair(_NAME)]
Line = Annotated[str, _text(MAX_CHAT)]
Date = Annotated[str, Wire(str, utc_date)]
MatchId = Annotated[str, _like(ID.pattern)]
Secret = Annotated[str, _SECRET]
MaybeSecret = Annotated[str | None, _or_nil(_SECRET)]
MaybeCode = Annotated[str | None, _or_nil(_NAME)]
Key = Annotated[str, _like("[0-9a-f]{16}")]
Proofs = Annotated[tuple[str, ...], _list(_like("[0-9a-f]{16}:[0-9a-f]{64}"), MAX_PROOFS)]
MaybeCard = Annotated[Card | None, _or_nil(_CARD)]
Cards = Annotated[tuple[Card, ...], _list(_CARD, MAX_CARDS)]
MaybeCards = Annotated[tuple[Card, ...] | None, _or_nil(_list(_CARD, MAX_CARDS))]
OneMove = Annotated[Move, _MOVE]
Moves = Annotated[tuple[Move, ...], _list(_MOVE, MAX_MOVES)]
GameRules = Annotated[Rules, Wire(dict[str, bool | int | str], rules_from_json, rules_json)]
MatchGoal = Annotated[Goal, Wire(dict[str, int | None], lambda sent: Goal(**sent), goal_json)]
Why = Annotated[Reason, by_name(Reason)]
