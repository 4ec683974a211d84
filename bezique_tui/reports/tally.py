"""Two players' tally as a value, which the screens, the page and text only draw. The reader's side comes first."""

from __future__ import annotations

from typing import Literal

from msgspec import Struct

from bezique_rules.games import TWO_PACK

from ..i18n import Translator
from ..i18n.game import game_name, kind_name
from ..i18n.text import shortened
from ..store.matches.tallies import Tally
from .dates import local_day
from .history import player_name, short_names
from .sheet import FigureLine

CHARTED_MATCHES = 200


class FeatLine(Struct, frozen=True):
    """A player's best deal or largest win."""

    kind: Literal["deal", "win"]
    label: str
    side: int
    points: int
    day: str
    match: str
    seat: int
    """The player's, in that match."""


class LeadChart(Struct, frozen=True):
    title: str
    leads: tuple[int, ...]
    """The first player's lead in matches after each match, or in a long series after evenly spread ones."""
    dates: tuple[str, ...]
    """Of the first, of the middle one if there are many, and of the last."""


class TallySheet(Struct, frozen=True):
    title: str
    names: tuple[str, str]
    notes: tuple[str, ...]
    """How many matches it counts, and what it leaves out."""
    figures: tuple[FigureLine, ...] = ()
    """Empty, like the rest, until a match has been finished."""
    feats: tuple[FeatLine, ...] = ()
    declarations: tuple[FigureLine, ...] = ()
    chart: LeadChart | None = None
    """From the second match on."""
    short_names: tuple[tuple[str, ...], tuple[str, ...]] = ((), ())
    """Each name in ever fewer words. Show the first that fits."""


def standing_line(tr: Translator, tally: Tally) -> str:
    first, second = tally.sides
    names = [shortened(player_name(tr, side.player), 16) for side in tally.sides]
    return f"{names[0]} {first.matches_won}–{second.matches_won} {names[1]}"


def tally_title(tr: Translator, tally: Tally) -> str:
    standing = standing_line(tr, tally)
    return standing if tally.game is TWO_PACK else f"{standing} · {game_name(tr, tally.game)}"


def tally_sheet(tr: Translator, tally: Tally) -> TallySheet:
    own, other = tally.sides
    title, names = tally_title(tr, tally), (player_name(tr, own.player), player_name(tr, other.player))
    if not tally.matches:
        return TallySheet(title, names, (tr("No finished match between these two."),))
    figures = (
        FigureLine(tr("Matches won"), own.matches_won, other.matches_won),
        FigureLine(tr("Deals won"), own.deals_won, other.deals_won),
        FigureLine(tr("Points"), own.points, other.points),
        FigureLine(tr("Points a deal"), tally.points_a_deal(0), tally.points_a_deal(1)),
        FigureLine(tr("Wins in a row"), max(0, tally.run), max(0, -tally.run)),
        FigureLine(tr("Longest run"), own.longest_run, other.longest_run),
    )
    times = tally.times_declared
    return TallySheet(
        title=title,
        names=names,
        notes=_notes(tr, tally),
        figures=figures,
        feats=(*_feats(tally, "deal", tr("Best deal")), *_feats(tally, "win", tr("Largest win"))),
        declarations=tuple(FigureLine(kind_name(tr, kind), times(0, kind), times(1, kind)) for kind in own.melds),
        chart=_chart(tr, tally) if tally.matches > 1 else None,
        short_names=(short_names(tr, own.player), short_names(tr, other.player)),
    )


def _notes(tr: Translator, tally: Tally) -> tuple[str, ...]:
    notes = [tr.plural("{count} match", "{count} matches", tally.matches)]
    if tally.assisted:
        notes.append(tr("of which assisted: {count}", count=tally.assisted))
    if tally.unfinished:
        notes.append(tr("unfinished, not counted: {count}", count=tally.unfinished))
    if tally.totals_only:
        notes.append(tr("deals with totals only: {count}", count=tally.totals_only))
    return tuple(notes)


def _feats(tally: Tally, kind: Literal["deal", "win"], label: str) -> list[FeatLine]:
    lines = []
    for index, side in enumerate(tally.sides):
        points, match = side.best_deal if kind == "deal" else side.largest_win
        if match:
            lines.append(
                FeatLine(kind, label, index, points, local_day(match.date), match.id, match.seat_of(side.player))
            )
    return lines


def _chart(tr: Translator, tally: Tally) -> LeadChart:
    count, last = min(tally.matches, CHARTED_MATCHES), tally.matches - 1
    leads = tuple(tally.leads_in_matches[at * last // (count - 1)] for at in range(count))
    dates = [local_day(tally.finished[at].date) for at in ((0, last // 2, last) if last >= 4 else (0, last))]
    name = shortened(player_name(tr, tally.sides[0].player), 12)
    return LeadChart(tr("Lead in matches for {name}", name=name), leads, tuple(dates))
