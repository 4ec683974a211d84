"""Two players across their matches of one game."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, groupby
from typing import NamedTuple

from bezique_rules.games import GameSpec
from bezique_rules.melds import Kind
from bezique_rules.records.record import State

from ..database.connection import Database
from ..database.schema import MELD_LETTERS
from ..players import Player
from .history import Entry, Selection, entries_from


class Feat(NamedTuple):
    """A player's best deal or largest win, and the match in which it was first reached."""

    points: int = 0
    match: Entry | None = None


@dataclass(frozen=True, slots=True)
class TallySide:
    player: Player
    matches_won: int
    deals_won: int
    points: int
    part_played: int
    """Those of the points that came in deals that were not played out."""
    best_deal: Feat
    largest_win: Feat
    """By the difference in the totals."""
    longest_run: int
    melds: dict[Kind, int]


@dataclass(frozen=True, slots=True)
class Tally:
    """Unfinished matches are only counted, and add to nothing else."""

    game: GameSpec
    sides: tuple[TallySide, TallySide]
    finished: tuple[Entry, ...]
    """The oldest first."""
    deals: int
    """Those that were played out."""
    totals_only: int
    unfinished: int
    assisted: int
    run: int
    """Matches won in a row up to now: by the first player if positive, by the second if negative."""
    leads_in_points: tuple[int, ...]
    leads_in_matches: tuple[int, ...]
    """Both are the first player's, after each match."""

    @property
    def pairing(self) -> Pairing:
        return Pairing(self.sides[0].player, self.sides[1].player, self.game)

    @property
    def matches(self) -> int:
        return len(self.finished)

    def points_a_deal(self, side: int) -> int:
        played_out = self.sides[side].points - self.sides[side].part_played
        return round(played_out / self.deals) if self.deals else 0

    def times_declared(self, side: int, kind: Kind) -> int | None:
        """`None` if that is unknown, since no deal had its declarations written down."""
        times = self.sides[side].melds[kind]
        return None if not times and self.deals and self.totals_only == self.deals else times


class Pairing(NamedTuple):
    """Whose tally it is."""

    first: Player
    second: Player
    game: GameSpec

    @staticmethod
    def of(entry: Entry, seat: int) -> Pairing:
        return Pairing(entry.sides[seat].player, entry.sides[1 - seat].player, entry.game)

    def narrowed(self, selection: Selection) -> Selection:
        """Those of the selection's matches that are between these two, in this game."""
        return replace(selection, player=self.first, opponent=self.second, game=self.game)


def pairing_of(database: Database, match_id: str, seat: int) -> Pairing | None:
    """A stored match's players and game, with that seat's player first."""
    return next((Pairing.of(entry, seat) for entry in entries_from(database, {match_id: seat})), None)


def tallies(listed: Sequence[Entry], own: Player | None = None) -> list[Tally]:
    """One for each pair of players and game, in a list that runs from the newest.

    The first side is `own`, who must be in every match, or else this home's player.
    """
    pairs: dict[tuple[int, int, str], list[Entry]] = defaultdict(list)
    for entry in listed:
        one, other = entry.sides[0].player.id, entry.sides[1].player.id
        pairs[(one, other, entry.game.name) if one < other else (other, one, entry.game.name)].append(entry)
    return [tally(Pairing.of(met[0], met[0].seat_of(own) if own else met[0].seat or 0), met) for met in pairs.values()]


def tally(pairing: Pairing, met: Sequence[Entry]) -> Tally:
    """`met` is the two players' matches, the newest first. There may be none."""
    finished = [entry for entry in reversed(met) if entry.state is not State.UNFINISHED]
    seats = [entry.seat_of(pairing.first) for entry in finished]
    firsts = [entry.sides[seat] for entry, seat in zip(finished, seats, strict=True)]
    seconds = [entry.sides[1 - seat] for entry, seat in zip(finished, seats, strict=True)]
    results = [_result(entry.winner, seat) for entry, seat in zip(finished, seats, strict=True)]
    margins = [one.total - other.total for one, other in zip(firsts, seconds, strict=True)]
    runs = [sum(alike) for _outcome, alike in groupby(results)]

    def best(figures: list[int]) -> Feat:
        most = max(figures, default=0)
        return Feat(most, finished[figures.index(most)]) if most > 0 else Feat()

    def side(player: Player, sign: int) -> TallySide:
        own = firsts if sign > 0 else seconds
        melds = "".join(each.melds for each in own)
        wins = [sign * margin if result == sign else 0 for margin, result in zip(margins, results, strict=True)]
        return TallySide(
            player=player,
            matches_won=results.count(sign),
            deals_won=sum(each.deals_won for each in own),
            points=sum(each.total for each in own),
            part_played=sum(each.part_played or 0 for each in own),
            best_deal=best([each.best_deal for each in own]),
            largest_win=best(wins),
            longest_run=max([0, *(sign * run for run in runs)]),
            melds={kind: melds.count(MELD_LETTERS[kind]) for kind in pairing.game.points},
        )

    return Tally(
        game=pairing.game,
        sides=(side(pairing.first, 1), side(pairing.second, -1)),
        finished=tuple(finished),
        deals=sum(entry.deals for entry in finished) - sum(each.part_played is not None for each in firsts),
        totals_only=sum(entry.totals_only for entry in finished),
        unfinished=len(met) - len(finished),
        assisted=sum(entry.assisted for entry in finished),
        run=runs[-1] if runs else 0,
        leads_in_points=tuple(accumulate(margins)),
        leads_in_matches=tuple(accumulate(results)),
    )


def _result(winner: int | None, seat: int) -> int:
    """1 for a win, 0 for a draw and -1 for a loss."""
    return 0 if winner is None else 1 if winner == seat else -1
