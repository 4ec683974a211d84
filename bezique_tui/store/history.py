"""Lists of matches and tallies across them, from the matches' own rows."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, takewhile
from typing import NamedTuple

from bezique_rules.goal import Goal
from bezique_rules.melds import Kind
from bezique_rules.record import Origin, State, winner_of

from ..i18n.game import LEVELS
from .database import Database
from .matches import MELD_LETTERS
from .players import Player, everyone

WINS_TO_MOVE_UP = 3


class Side(NamedTuple):
    player: Player
    total: int
    running: int
    """The points of the deal in play."""
    deals_won: int
    best_deal: int
    melds: str


class Entry(NamedTuple):
    """One match in a list. A named tuple, as ten thousand are made at a time."""

    id: str
    short: str
    date: str
    origin: Origin
    goal: Goal
    state: State
    resigned: int | None
    assisted: bool
    deals: int
    seat: int | None
    """The seat that was played from this home."""
    sides: tuple[Side, Side]

    @property
    def winner(self) -> int | None:
        return winner_of(self.state, self.resigned, (self.sides[0].total, self.sides[1].total))


_QUERY = """SELECT id, short, date, origin, goal_deals, goal_target, state, resigned, assisted, deals,
    (SELECT min(seat) FROM seats WHERE match = id),
    player0, total0, running0, won0, best0, melds0, player1, total1, running1, won1, best1, melds1
    FROM matches WHERE {where} ORDER BY {order} LIMIT :limit OFFSET :offset"""
_NEWEST = "date DESC, rowid DESC"


def _entries(database: Database, where: str, order: str = _NEWEST, **values: object) -> list[Entry]:
    with database.reading() as connection:
        known = everyone(connection)
        query = _QUERY.format(where=where, order=order)
        rows = connection.execute(query, {"limit": -1, "offset": 0} | values).fetchall()
    try:
        goals = {size: Goal(*size) for size in {row[4:6] for row in rows}}
        origins, states = {str(each): each for each in Origin}, {str(each): each for each in State}
        return [
            Entry._make(
                (
                    *row[:3],
                    *(origins[row[3]], goals[row[4:6]], states[row[6]], row[7], bool(row[8]), row[9], row[10]),
                    (Side(known[row[11]], *row[12:17]), Side(known[row[17]], *row[18:])),
                )
            )
            for row in rows
        ]
    except (ValueError, KeyError):
        raise database.damaged() from None


def entries(database: Database, player: Player | None = None, limit: int = -1, offset: int = 0) -> list[Entry]:
    """The newest first."""
    where = ":player IN (player0, player1)" if player else "true"
    return _entries(database, where, player=player and player.id, limit=limit, offset=offset)


def resumable(database: Database, limit: int = -1) -> list[Entry]:
    """The unfinished matches that have a seat here, the last played first."""
    where = "state = 'unfinished' AND EXISTS (SELECT 1 FROM seats WHERE match = id)"
    return _entries(database, where, "touched DESC", limit=limit)


@dataclass(frozen=True, slots=True)
class Standings:
    """One player's part of a tally."""

    player: Player
    matches_won: int
    deals_won: int
    points: int
    best_deal: int
    melds: dict[Kind, int]


@dataclass(frozen=True, slots=True)
class Tally:
    """Two players across their matches. Unfinished matches are only counted, and add nothing to the rest."""

    sides: tuple[Standings, Standings]
    matches: int
    deals: int
    unfinished: int
    assisted: int
    run: int
    """Matches won in a row up to now: by the first player if positive, by the second if negative."""
    leads: tuple[int, ...]
    """The first player's lead in points after each match."""

    def points_a_deal(self, side: int) -> int:
        return round(self.sides[side].points / self.deals) if self.deals else 0


def tallies(listed: Sequence[Entry]) -> list[Tally]:
    """One for each pair of players in a list that runs from the newest; the player of this home comes first."""
    pairs: dict[frozenset[int], list[Entry]] = defaultdict(list)
    for entry in listed:
        pairs[frozenset(side.player.id for side in entry.sides)].append(entry)
    return [_tally(met, met[0].sides[met[0].seat or 0].player) for met in pairs.values()]


def tally_of(database: Database, match_id: str, seat: int) -> Tally | None:
    """The tally of a match's two players, with that seat's first."""
    found = _entries(database, "id = :id", id=match_id)
    if not found:
        return None
    first, second = (found[0].sides[each].player for each in (seat, 1 - seat))
    where = "(player0 = :a AND player1 = :b) OR (player0 = :b AND player1 = :a)"
    return _tally(_entries(database, where, a=first.id, b=second.id), first)


def _tally(met: Sequence[Entry], first: Player) -> Tally:
    def seat(entry: Entry) -> int:
        return int(entry.sides[0].player.id != first.id)

    ended = [(entry, seat(entry), entry.winner) for entry in met if entry.state is not State.UNFINISHED]
    results = [0 if winner is None else 1 if winner == at else -1 for _entry, at, winner in ended]

    def standings(other: int) -> Standings:
        sides = [entry.sides[at ^ other] for entry, at, _winner in ended]
        melds = "".join(side.melds for side in sides)
        return Standings(
            player=met[0].sides[seat(met[0]) ^ other].player,
            matches_won=results.count(-1 if other else 1),
            deals_won=sum(side.deals_won for side in sides),
            points=sum(side.total for side in sides),
            best_deal=max((side.best_deal for side in sides), default=0),
            melds={kind: melds.count(letter) for kind, letter in MELD_LETTERS.items()},
        )

    return Tally(
        sides=(standings(0), standings(1)),
        matches=len(ended),
        deals=sum(entry.deals for entry, _at, _winner in ended),
        unfinished=len(met) - len(ended),
        assisted=sum(entry.assisted for entry, _at, _winner in ended),
        run=sum(takewhile(lambda result: result == results[0], results)),
        leads=tuple(accumulate(entry.sides[at].total - entry.sides[1 - at].total for entry, at, _w in reversed(ended))),
    )


def suggested_level(database: Database) -> tuple[str, str | None]:
    """The level last played, and the next one up if the last three matches there were won."""
    levels = list(LEVELS)
    last = _entries(database, "origin = 'solo'", "touched DESC", limit=1)
    level = last[0].sides[1].player.bot if last else None
    if level not in levels:
        return levels[0], None
    players = {f"p{seat}": side.player.id for seat, side in enumerate(last[0].sides)}
    where = "+player0 = :p0 AND +player1 = :p1 AND state != 'unfinished'"
    recent = _entries(database, where, "touched DESC", limit=WINS_TO_MOVE_UP, **players)
    earned = [entry.winner for entry in recent] == [0] * WINS_TO_MOVE_UP and level != levels[-1]
    return str(level), levels[levels.index(level) + 1] if earned else None
