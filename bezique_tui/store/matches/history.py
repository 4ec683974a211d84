"""Lists of matches and tallies across them, from the matches' own rows."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import accumulate, takewhile
from typing import NamedTuple

from bezique_rules.bots import LEVELS
from bezique_rules.games import GAMES, GameSpec
from bezique_rules.goal import Goal
from bezique_rules.melds import Kind
from bezique_rules.records.record import Origin, State, winner_of

from ..database.connection import Database
from ..database.schema import MELD_LETTERS
from ..players import Player, everyone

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


@dataclass(frozen=True, slots=True)
class Selection:
    """Which matches to list; `None` is any."""

    player: Player | None = None
    game: GameSpec | None = None
    pads: bool | None = None
    """Only those played with real cards, or none of those."""


EVERY_MATCH = Selection()
_QUERY = """SELECT id, short, date, origin, game, goal_deals, goal_target, state, resigned, assisted,
    deals, totals_only, (SELECT min(seat) FROM seats WHERE match = id),
    player0, total0, running0, won0, best0, melds0, player1, total1, running1, won1, best1, melds1
    FROM matches WHERE {where} ORDER BY {order} LIMIT :limit OFFSET :offset"""
_NEWEST = "date DESC, rowid DESC"
_LAST_PLAYED = "touched DESC"
_ORIGINS = {origin.value: origin for origin in Origin}
_STATES = {state.value: state for state in State}
_goal = cache(Goal)


def _entries(database: Database, where: str, order: str = _NEWEST, **values: object) -> list[Entry]:
    with database.reading() as connection:
        known = everyone(connection)
        query = _QUERY.format(where=where, order=order)
        rows = connection.execute(query, {"limit": -1, "offset": 0} | values).fetchall()
    try:
        return [
            Entry(
                match_id, short, date, _ORIGINS[origin], GAMES[game], _goal(goal_deals, goal_target),
                _STATES[state], resigned, bool(assisted), deals, totals_only, seat,
                sides=(
                    Side(known[player0], total0, running0, won0, best0, melds0),
                    Side(known[player1], total1, running1, won1, best1, melds1),
                ),
            )
            for (
                match_id, short, date, origin, game, goal_deals, goal_target,
                state, resigned, assisted, deals, totals_only, seat,
                player0, total0, running0, won0, best0, melds0,
                player1, total1, running1, won1, best1, melds1,
            ) in rows
        ]  # fmt: skip
    except (ValueError, KeyError):
        raise database.damaged() from None


def entries(database: Database, selection: Selection = EVERY_MATCH, limit: int = -1, offset: int = 0) -> list[Entry]:
    """The newest first."""
    player, game, conditions = selection.player, selection.game, ["true"]
    if player:
        conditions.append(":player IN (player0, player1)")
    if game:
        conditions.append("game = :game")
    if selection.pads is not None:
        conditions.append("origin = 'pad'" if selection.pads else "origin != 'pad'")
    where = " AND ".join(conditions)
    return _entries(database, where, player=player and player.id, game=game and game.name, limit=limit, offset=offset)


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
    """Two players across their matches of one game. Unfinished ones are only counted, and add to nothing else."""

    game: GameSpec
    sides: tuple[Standings, Standings]
    match_ids: tuple[str, ...]
    """Of the finished ones, the newest first."""
    deals: int
    totals_only: int
    unfinished: int
    assisted: int
    run: int
    """Matches won in a row up to now: by the first player if positive, by the second if negative."""
    leads: tuple[int, ...]
    """The first player's lead in points after each match."""

    @property
    def matches(self) -> int:
        return len(self.match_ids)

    def points_a_deal(self, side: int) -> int:
        return round(self.sides[side].points / self.deals) if self.deals else 0

    def times_declared(self, side: int, kind: Kind) -> int | None:
        """`None` if that is unknown, since no deal had its declarations written down."""
        times = self.sides[side].melds[kind]
        return None if not times and self.deals and self.totals_only == self.deals else times


def tallies(listed: Sequence[Entry], own: Player | None = None) -> list[Tally]:
    """One for each pair of players and game, in a list that runs from the newest.

    The first side is `own`, who must be in every match, or else this home's player.
    """
    pairs: dict[tuple[frozenset[int], GameSpec], list[Entry]] = defaultdict(list)
    for entry in listed:
        first, second = entry.sides
        pairs[frozenset((first.player.id, second.player.id)), entry.game].append(entry)
    return [_tally(met, own or met[0].sides[met[0].seat or 0].player) for met in pairs.values()]


def tally_of(database: Database, match_id: str, seat: int) -> Tally | None:
    """The tally of a match's two players in its game, with that seat's first."""
    found = _entries(database, "id = :id", id=match_id)
    if not found:
        return None
    first, second = (found[0].sides[each].player for each in (seat, 1 - seat))
    where = "game = :game AND ((player0 = :a AND player1 = :b) OR (player0 = :b AND player1 = :a))"
    return _tally(_entries(database, where, a=first.id, b=second.id, game=found[0].game.name), first)


def _tally(met: Sequence[Entry], first: Player) -> Tally:
    def sides(entry: Entry) -> tuple[Side, Side]:
        """The first player's, then the other's."""
        one, other = entry.sides
        return (one, other) if one.player.id == first.id else (other, one)

    game, ended = met[0].game, [entry for entry in met if entry.state is not State.UNFINISHED]
    paired = [sides(entry) for entry in ended]
    results = [_result(entry, first) for entry in ended]

    def standings(side: int) -> Standings:
        own = [pair[side] for pair in paired]
        melds = "".join(each.melds for each in own)
        return Standings(
            player=sides(met[0])[side].player,
            matches_won=results.count(-1 if side else 1),
            deals_won=sum(each.deals_won for each in own),
            points=sum(each.total for each in own),
            best_deal=max((each.best_deal for each in own), default=0),
            melds={kind: melds.count(MELD_LETTERS[kind]) for kind in game.points},
        )

    return Tally(
        game=game,
        sides=(standings(0), standings(1)),
        match_ids=tuple(entry.id for entry in ended),
        deals=sum(entry.deals for entry in ended),
        totals_only=sum(entry.totals_only for entry in ended),
        unfinished=len(met) - len(ended),
        assisted=sum(entry.assisted for entry in ended),
        run=sum(takewhile(lambda result: result == results[0], results)),
        leads=tuple(accumulate(own.total - other.total for own, other in reversed(paired))),
    )


def _result(entry: Entry, player: Player) -> int:
    """1 for a win, 0 for a draw and -1 for a loss."""
    if (winner := entry.winner) is None:
        return 0
    return 1 if entry.sides[winner].player.id == player.id else -1


def suggested_level(database: Database, match_id: str | None = None) -> tuple[str, str | None]:
    """The level of that match or the terminal's last, and the next one up if the last three matches there were won."""
    levels = list(LEVELS)
    which = "id = :id" if match_id else "origin = 'solo' AND id NOT IN (SELECT match FROM served_seats)"
    last = _entries(database, which, _LAST_PLAYED, limit=1, id=match_id)
    level = last[0].sides[1].player.bot if last else None
    if level not in levels:
        return levels[0], None
    players = {f"p{seat}": side.player.id for seat, side in enumerate(last[0].sides)}
    where = "+player0 = :p0 AND +player1 = :p1 AND state != 'unfinished' AND game = :game"
    recent = _entries(database, where, _LAST_PLAYED, limit=WINS_TO_MOVE_UP, game=last[0].game.name, **players)
    earned = [entry.winner for entry in recent] == [0] * WINS_TO_MOVE_UP and level != levels[-1]
    return str(level), levels[levels.index(level) + 1] if earned else None
