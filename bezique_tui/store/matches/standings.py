"""All the players of a game, ranked, and what each has done against each of the others."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, field

from bezique_rules.games import GAMES, GameSpec
from bezique_rules.records.record import State, winner_of

from ...i18n.text import name_key
from ..database.connection import Database
from ..players import Player, everyone, players
from .history import DAMAGE, Selection

PEOPLE_FOR_STANDINGS = 3
"""For two, their tally says it all."""

# The matches of a group have the same winner, which its sums therefore give.
_QUERY = """SELECT game, player0, player1, state, resigned, count(*), sum(total0), sum(total1) FROM matches
    WHERE {where} GROUP BY game, player0, player1, state, resigned, total0 > total1, total0 < total1"""


@dataclass(slots=True)
class Results:
    won: int = 0
    lost: int = 0
    drawn: int = 0
    points_for: int = 0
    points_against: int = 0
    unfinished: int = 0
    """These add to nothing else."""

    @property
    def matches(self) -> int:
        return self.won + self.lost + self.drawn

    @property
    def rank(self) -> tuple[int, int]:
        """The lower the better: most won, and then the difference in points."""
        return -self.won, self.points_against - self.points_for

    def add(self, count: int, state: State, won: bool | None, points_for: int, points_against: int) -> None:
        if state is State.UNFINISHED:
            self.unfinished += count
            return
        self.won += count * (won is True)
        self.lost += count * (won is False)
        self.drawn += count * (won is None)
        self.points_for += points_for
        self.points_against += points_against


@dataclass(slots=True)
class Standing:
    player: Player
    results: Results = field(default_factory=Results)
    against: dict[int, Results] = field(default_factory=lambda: defaultdict(Results))
    """By the opponent's id."""


def standings(database: Database, selection: Selection, bots: bool = False) -> dict[GameSpec, list[Standing]]:
    """For each game that has been played, the best first. Those who have not finished a match come last."""
    where, values = selection.condition()
    with database.reading() as connection:
        known = everyone(connection)
        groups = connection.execute(_QUERY.format(where=where), values).fetchall()
    found: dict[GameSpec, dict[int, Standing]] = {game: {} for game in GAMES.values()}
    for game, first, second, stored_state, resigned, count, *totals in groups:
        try:
            table, state, pair = found[GAMES[game]], State(stored_state), (known[first], known[second])
            winner = winner_of(state, resigned, (totals[0], totals[1]))
        except DAMAGE:
            continue  # the list names a damaged match
        if not bots and any(player.bot for player in pair):
            continue
        for seat, player in enumerate(pair):
            standing = table.get(player.id) or table.setdefault(player.id, Standing(player))
            for results in (standing.results, standing.against[pair[1 - seat].id]):
                results.add(count, state, None if winner is None else winner == seat, totals[seat], totals[1 - seat])
    return {game: sorted(table.values(), key=_order) for game, table in found.items() if table}


def _order(standing: Standing) -> tuple[bool, tuple[int, int], str]:
    return not standing.results.matches, standing.results.rank, name_key(standing.player.stored_name)


def has_standings(database: Database) -> bool:
    return sum(not player.bot for player in players(database)) >= PEOPLE_FOR_STANDINGS


def results_version(database: Database) -> object:
    """A value that changes when a match begins, ends, is corrected or deleted, or a name changes; not with a move."""
    query = """SELECT (SELECT count(*) FROM matches), (SELECT count(*) FROM matches WHERE state = 'unfinished'),
        (SELECT touched FROM matches WHERE state != 'unfinished' ORDER BY touched DESC LIMIT 1)"""
    with database.reading() as connection:
        return connection.execute(query).fetchone(), everyone(connection)
