"""The standings as values, and in plain text."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from msgspec import Struct

from bezique_rules.games import GameSpec

from ..i18n import Translator
from ..i18n.game import game_name
from ..i18n.text import shortened, width, wrapped
from ..store.matches.standings import Results, Standing
from .history import player_name
from .layout import columns

MOST_CROSSED = 24
"""The players in a cross table."""
NOT_MET, PLAYING, THEMSELVES = "·", "…", "×"


class StandingLine(Struct, frozen=True):
    place: int | None
    """Those who are level share one. `None` for a player who has not finished a match."""
    name: str
    figures: tuple[str, ...]
    meetings: tuple[str, ...]
    """The player's row of the cross table, with a cell for each player who has such a row."""


class StandingsSheet(Struct, frozen=True):
    """Of one game."""

    game: str
    columns: tuple[str, ...]
    """The titles of each line's `figures`."""
    lines: tuple[StandingLine, ...]
    cross_title: str
    legend: str


def standings_sheets(
    tr: Translator, found: Mapping[GameSpec, Sequence[Standing]], with_playing: bool = False
) -> tuple[StandingsSheet, ...]:
    """`with_playing` also shows the matches that go on, and the players who have finished none."""
    tables = {game: [each for each in table if with_playing or each.results.matches] for game, table in found.items()}
    return tuple(_sheet(tr, game, table, with_playing) for game, table in tables.items() if table)


def _sheet(tr: Translator, game: GameSpec, table: Sequence[Standing], with_playing: bool) -> StandingsSheet:
    crossed, places = table[:MOST_CROSSED], dict[tuple[int, int], int]()
    drawn = any(each.results.drawn for each in table)

    def meeting(own: Standing, other: Standing) -> str:
        met = own.against.get(other.player.id) or Results()
        score = f"{met.won}–{met.lost}" if met.matches else ""
        return THEMSELVES if own is other else (score + PLAYING * (with_playing and met.unfinished > 0)) or NOT_MET

    def line(number: int, own: Standing) -> StandingLine:
        results = own.results
        counts = [results.matches, results.won, results.lost, *([results.drawn] if drawn else [])]
        return StandingLine(
            place=places.setdefault(results.rank, number) if results.matches else None,
            name=player_name(tr, own.player),
            figures=(*map(str, counts), f"{results.points_for}–{results.points_against}"),
            meetings=tuple(meeting(own, other) for other in crossed) if number <= len(crossed) else (),
        )

    lines = tuple(line(number, own) for number, own in enumerate(table, 1))
    legend = [tr("Matches won–lost by the player at the left."), tr("A dot: they have not met.")]
    if any(PLAYING in cell for each in lines for cell in each.meetings):
        legend.append(tr("Three dots: a match is going on."))
    if len(table) > len(crossed):
        legend.append(tr("Only the first {count} players are shown here.", count=len(crossed)))
    titles = tr("Matches"), tr("Won"), tr("Lost"), *([tr("Draws")] if drawn else []), tr("Points")
    return StandingsSheet(game_name(tr, game), titles, lines, tr("Who has met whom"), " ".join(legend))


def ranking_lines(sheet: StandingsSheet, room: int) -> list[str]:
    rows = [[str(line.place or ""), line.name, *line.figures] for line in sheet.lines]
    return columns([["", sheet.game, *sheet.columns], *rows], ">~" + ">" * len(sheet.columns), room)


def cross_tables(sheet: StandingsSheet, room: int) -> list[list[str]]:
    """As many tables as it takes for every column to fit, each with its heading first."""
    lines = [line for line in sheet.lines if line.meetings]
    names = [shortened(line.name, 12) for line in lines]
    left, figures = room - max(map(width, names)), max(width(cell) for line in lines for cell in line.meetings)

    def all_fit(cells: int) -> bool:
        return sum(2 + max(figures, min(cells, width(name))) for name in names) <= left

    cells = next(filter(all_fit, range(12, 3, -1)), 5)
    at_a_time = len(lines) if all_fit(cells) else max(1, left // (2 + max(figures, cells)))
    tables = []
    for first in range(0, len(lines), at_a_time):
        part = slice(first, first + at_a_time)
        heading = ["", *(shortened(name, cells) for name in names[part])]
        rows = [[name, *line.meetings[part]] for name, line in zip(names, lines, strict=True)]
        tables.append(columns([heading, *rows], "<" + ">" * (len(heading) - 1)))
    return tables


def standings_text(sheets: Sequence[StandingsSheet], room: int = 79) -> str:
    parts = []
    for sheet in sheets:
        first, *rest = cross_tables(sheet, room)
        parts += [ranking_lines(sheet, room), [sheet.cross_title, *first], *rest, wrapped(sheet.legend, room)]
    return "\n\n".join("\n".join(part) for part in parts)
