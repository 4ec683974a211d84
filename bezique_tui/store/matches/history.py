"""Lists of matches, from the matches' own rows."""

from __future__ import annotations

import json
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from typing import Any, NamedTuple

from bezique_rules.bots import LEVELS
from bezique_rules.games import GAMES, TWO_PACK, GameSpec
from bezique_rules.goal import Goal
from bezique_rules.records.record import Origin, State, winner_of

from ..database.connection import Database
from ..players import Player, everyone

WINS_TO_MOVE_UP = 3
DAMAGE = ValueError, TypeError, LookupError
"""What reading a damaged row raises."""


class Side(NamedTuple):
    player: Player
    total: int
    running: int
    """The points of the deal in play."""
    deals_won: int
    best_deal: int
    melds: str
    part_played: int | None
    """The points of a pad's last deal, if the match ended in the middle of it. They are in the total."""


class Entry(NamedTuple):
    """One match in a list. A named tuple, as ten thousand are made at a time."""

    id: str
    short: str
    date: str
    origin: Origin
    game: GameSpec
    goal: Goal
    state: State
    resigned: int | None
    assisted: bool
    deals: int
    totals_only: int
    """The deals of a pad whose declarations are unknown."""
    seat: int | None
    """The seat that was played from this home."""
    sides: tuple[Side, Side]

    @property
    def winner(self) -> int | None:
        return winner_of(self.state, self.resigned, (self.sides[0].total, self.sides[1].total))

    def seat_of(self, player: Player) -> int:
        return int(self.sides[1].player.id == player.id)


class Period(NamedTuple):
    """The matches that began in a stretch of time."""

    key: str
    """Such as `evening` or `in-2025`. It is empty for days that were asked for."""
    start: str
    end: str
    """Both are dates as they are stored, and the end is not included."""
    also_ended: bool = False
    """It also has the earlier matches that were played to their end in it."""


ALL_TIME = Period("all", "", "")


@dataclass(frozen=True, slots=True)
class Selection:
    """Which matches to list; `None` is any."""

    player: Player | None = None
    game: GameSpec | None = None
    pads: bool | None = None
    """Only those played with real cards, or none of those."""
    period: Period = ALL_TIME
    opponent: Player | None = None
    among: Collection[str] | None = None
    """The ids of the only matches that may be seen."""

    def condition(self) -> tuple[str, dict[str, object]]:
        """For a query's WHERE, with the values that it names."""
        conditions, values = ["true"], dict[str, object](start=self.period.start, end=self.period.end)
        for name, player in (("player", self.player), ("opponent", self.opponent)):
            if player:
                conditions.append(f":{name} IN (player0, player1)")
                values[name] = player.id
        if self.game:
            conditions.append("game = :game")
            values["game"] = self.game.name
        if self.among is not None:
            conditions.append("id IN (SELECT value FROM json_each(:among))")
            values["among"] = json.dumps(list(self.among))
        if self.pads is not None:
            conditions.append("origin = 'pad'" if self.pads else "origin != 'pad'")
        if self.period.also_ended:
            conditions.append("((date >= :start AND date < :end) OR (ended >= :start AND ended < :end))")
        elif self.period != ALL_TIME:
            conditions.append("date >= :start AND date < :end")
        return " AND ".join(conditions), values


EVERY_MATCH = Selection()
_PART_PLAYED = """CASE WHEN stopped THEN (SELECT json_extract(written, '$.scores[{seat}]') + 0 FROM pad_deals
    WHERE match = id AND number = deals - 1
    AND CASE WHEN json_valid(written) THEN json_extract(written, '$.part_played') END) END"""
_QUERY = f"""SELECT id, short, date, origin, game, goal_deals, goal_target, state, resigned, assisted,
    deals, totals_only, (SELECT min(seat) FROM seats WHERE match = id),
    player0, total0, running0, won0, best0, melds0, {_PART_PLAYED.format(seat=0)},
    player1, total1, running1, won1, best1, melds1, {_PART_PLAYED.format(seat=1)}
    FROM matches WHERE {{where}} ORDER BY {{order}} LIMIT :limit OFFSET :offset"""
_NEWEST = "date DESC, rowid DESC"
_LAST_PLAYED = "touched DESC"
_ORIGINS = {origin.value: origin for origin in Origin}
_STATES = {state.value: state for state in State}
_NO_DATE = "1970-01-02T12:00:00+00:00"
_goal = cache(Goal)


def _entries(database: Database, where: str, order: str = _NEWEST, **values: object) -> list[Entry]:
    with database.reading() as connection:
        known = everyone(connection)
        query = _QUERY.format(where=where, order=order)
        rows = connection.execute(query, {"limit": -1, "offset": 0} | values).fetchall()
    try:
        return _from_rows(rows, known)
    except DAMAGE:
        return [_even_if_damaged(row, known) for row in rows]


def _from_rows(rows: list[Any], known: dict[int, Player]) -> list[Entry]:
    for row in rows:
        datetime.fromisoformat(row[2])  # a date that cannot be read is damage too
    return [
        Entry(
            match_id, short, date, _ORIGINS[origin], GAMES[game], _goal(goal_deals, goal_target),
            _STATES[state], resigned, bool(assisted), deals, totals_only, seat,
            sides=(
                Side(known[player0], total0, running0, won0, best0, melds0, part0),
                Side(known[player1], total1, running1, won1, best1, melds1, part1),
            ),
        )
        for (
            match_id, short, date, origin, game, goal_deals, goal_target,
            state, resigned, assisted, deals, totals_only, seat,
            player0, total0, running0, won0, best0, melds0, part0,
            player1, total1, running1, won1, best1, melds1, part1,
        ) in rows
    ]  # fmt: skip


def _even_if_damaged(row: Any, known: dict[int, Player]) -> Entry:
    """A damaged match is listed as a blank and unfinished one, so that it counts in no tally and can be deleted."""
    with suppress(*DAMAGE):
        return _from_rows([row], known)[0]
    first, second = (Side(Player(-seat, "?", None), 0, 0, 0, 0, "", None) for seat in (1, 2))
    return Entry(
        str(row[0]), str(row[1]), _NO_DATE, Origin.IMPORTED, TWO_PACK, TWO_PACK.default_goal,
        State.UNFINISHED, resigned=None, assisted=False, deals=0, totals_only=0, seat=None, sides=(first, second),
    )  # fmt: skip


def entries(database: Database, selection: Selection = EVERY_MATCH, limit: int = -1, offset: int = 0) -> list[Entry]:
    """The newest first."""
    where, values = selection.condition()
    return _entries(database, where, _NEWEST, limit=limit, offset=offset, **values)


def resumable(database: Database, limit: int = -1) -> list[Entry]:
    """The unfinished matches that have a seat here, the last played first."""
    where = "state = 'unfinished' AND EXISTS (SELECT 1 FROM seats WHERE match = id)"
    return _entries(database, where, _LAST_PLAYED, limit=limit)


def unfinished(database: Database, limit: int) -> list[Entry]:
    """All that can be taken up again, pads too, the last played first."""
    where = "state = 'unfinished' AND (origin = 'pad' OR EXISTS (SELECT 1 FROM seats WHERE match = id))"
    return _entries(database, where, _LAST_PLAYED, limit=limit)


def entries_from(database: Database, seats: Mapping[str, int]) -> list[Entry]:
    """The matches with those ids, each from that seat, the last played first."""
    found = _entries(database, "id IN (SELECT value FROM json_each(:ids))", _LAST_PLAYED, ids=json.dumps(list(seats)))
    return [entry._replace(seat=seats[entry.id]) for entry in found]


def last_pad(database: Database) -> Entry | None:
    return next(iter(_entries(database, "origin = 'pad'", _LAST_PLAYED, limit=1)), None)


def last_network_match(database: Database) -> Entry | None:
    """The last that was hosted or joined from here."""
    where = "origin = 'lan' AND EXISTS (SELECT 1 FROM seats WHERE match = id)"
    return next(iter(_entries(database, where, _LAST_PLAYED, limit=1)), None)


def suggested_level(database: Database, match_id: str | None = None) -> tuple[str, str | None]:
    """The level of that match or the terminal's last, and the next one up if the last three matches there were won."""
    levels = list(LEVELS)
    which = "id = :id" if match_id else "origin = 'solo' AND id NOT IN (SELECT match FROM device_seats)"
    last = _entries(database, which, _LAST_PLAYED, limit=1, id=match_id)
    level = last[0].sides[1].player.bot if last else None
    if level not in levels:
        return levels[0], None
    players = {f"p{seat}": side.player.id for seat, side in enumerate(last[0].sides)}
    where = "+player0 = :p0 AND +player1 = :p1 AND state != 'unfinished' AND game = :game"
    recent = _entries(database, where, _LAST_PLAYED, limit=WINS_TO_MOVE_UP, game=last[0].game.name, **players)
    strongest = levels[-1:] if last[0].game is TWO_PACK else levels[-2:]  # in the long games these two are one player
    earned = [entry.winner for entry in recent] == [0] * WINS_TO_MOVE_UP and level not in strongest
    return str(level), levels[levels.index(level) + 1] if earned else None
