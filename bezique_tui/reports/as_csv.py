"""Matches and sheets for spreadsheets. A cell is empty where the figure is unknown."""

import csv
import io
from collections.abc import Iterable, Iterator, Mapping, Sequence

from bezique_rules.games import TWO_PACK, GameSpec
from bezique_rules.records.record import Record
from bezique_rules.sheet import FinishedDeal

from ..i18n import Translator
from ..i18n.game import game_name, goal_text, kind_name, player_names, suit_name, value_text
from ..store.matches.history import Entry
from ..store.matches.standings import Standing
from .breakdown import known_melds
from .dates import local_time
from .history import origin_text, player_name, state_text
from .sheet import deal_lines

FORMULA_STARTS = tuple("=+-@＝＋－＠")


def _csv(tr: Translator, rows: Iterable[Sequence[object]]) -> bytes:
    """With the byte-order mark that tells a spreadsheet it is UTF-8, and the separator of this language."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=tr("A spreadsheet's separator: ,")[-1])
    writer.writerows([_inert(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _inert(cell: str) -> str:
    """A cell that a spreadsheet would run as a formula gets the apostrophe that keeps it text."""
    cell = "'" + cell if cell.startswith(FORMULA_STARTS) else cell
    # A spreadsheet that splits on the other separator than ours would find a formula in the middle of a name.
    for separator in ",;":
        if separator in cell:
            first, *rest = cell.split(separator)
            guarded = ("'" + part if part.lstrip(' "').startswith(FORMULA_STARTS) else part for part in rest)
            cell = separator.join([first, *guarded])
    return cell


def history_csv(tr: Translator, listed: Sequence[Entry]) -> bytes:
    """A last column names the game, unless all are played with two packs."""
    player, points = tr("Player"), tr("Points")
    heading = [tr("Match"), tr("Date"), f"{player} 1", f"{player} 2", tr("Kind"), tr("Goal"), tr("Deals")]
    heading += [f"{points} 1", f"{points} 2", tr("Winner"), tr("State"), tr("Assisted")]
    if with_game := any(entry.game is not TWO_PACK for entry in listed):
        heading.append(tr("Game"))

    def row(entry: Entry) -> list[object]:
        first, second = entry.sides
        winner = "" if entry.winner is None else entry.sides[entry.winner].player.name
        cells: list[object] = [entry.short, local_time(entry.date), first.player.name, second.player.name]
        cells += [origin_text(tr, entry.origin), goal_text(tr, entry.goal), entry.deals, first.total, second.total]
        cells += [winner, state_text(tr, entry.state), value_text(tr, entry.assisted)]
        return [*cells, game_name(tr, entry.game)] if with_game else cells

    return _csv(tr, [heading, *map(row, listed)])


def standings_csv(tr: Translator, found: Mapping[GameSpec, Sequence[Standing]]) -> bytes:
    heading = [tr("Player"), tr("Game"), tr("Matches"), tr("Won"), tr("Lost"), tr("Draws")]
    rows: list[Sequence[object]] = [[*heading, tr("Points for"), tr("Points against")]]
    for game, table in found.items():
        for each in table:
            if (results := each.results).matches:
                counts = results.matches, results.won, results.lost, results.drawn
                names = player_name(tr, each.player), game_name(tr, game)
                rows.append([*names, *counts, results.points_for, results.points_against])
    return _csv(tr, rows)


def sheet_csv(tr: Translator, record: Record) -> bytes:
    """In a game with a settlement, two last columns have it."""
    names, settled = player_names(tr, record), record.rules.spec.stakes is not None
    heading = [tr("Deal"), tr("Dealer"), tr("Trump")]
    heading += [f"{title} ({name})" for name in names for title in _seat_titles(tr)]
    if settled:
        heading += [tr("Settlement") + f" ({name})" for name in names]
    rows = [[*cells, *deal.settlement] if settled else cells for deal, cells in _deal_cells(tr, record)]
    return _csv(tr, [heading, *rows])


def deals_csv(tr: Translator, matches: Iterable[tuple[str, Record]]) -> bytes:
    """One heading, and a line for each deal of these matches, which are given with their short ids."""

    def rows() -> Iterator[Sequence[object]]:
        player, settlement = tr("Player"), tr("Settlement")
        heading = [tr("Match"), tr("Date"), f"{player} 1", f"{player} 2", tr("Kind"), tr("Game"), tr("State")]
        heading += [tr("Deal"), tr("Dealer"), tr("Trump")]
        heading += [f"{title} {number}" for number in (1, 2) for title in _seat_titles(tr)]
        yield [*heading, f"{settlement} 1", f"{settlement} 2", tr("Winner")]
        for short_id, record in matches:
            names = player_names(tr, record)
            facts = [short_id, local_time(record.date), *names, origin_text(tr, record.origin)]
            facts += [game_name(tr, record.rules.spec), state_text(tr, record.state)]
            for deal, cells in _deal_cells(tr, record):
                yield [*facts, *cells, *deal.settlement, "" if deal.winner is None else names[deal.winner]]

    return _csv(tr, rows())


def _seat_titles(tr: Translator) -> list[str]:
    return [tr("Declared"), tr("Brisques"), tr("Last trick"), tr("Points"), tr("Total"), tr("Declarations")]


def _deal_cells(tr: Translator, record: Record) -> Iterator[tuple[FinishedDeal, list[object]]]:
    """Each deal with its number, dealer and trump, and for each seat the cells under `_seat_titles`."""
    names = player_names(tr, record)
    for deal, line in zip(record.deals, deal_lines(tr, record), strict=True):
        cells: list[object] = [line.number, names[deal.dealer], "" if deal.trump is None else suit_name(tr, deal.trump)]
        for seat in (0, 1):
            cells += _seat_cells(tr, record.rules.spec, deal, seat, line.totals[seat])
        yield deal, cells


def _seat_cells(tr: Translator, spec: GameSpec, deal: FinishedDeal, seat: int, total: int) -> list[object]:
    melds = " + ".join(kind_name(tr, meld.kind) for meld in known_melds(spec, deal, seat))
    if deal.points is None:
        return [None, None, None, deal.scores[seat], total, melds]
    points = deal.points[seat]
    in_tricks = (None, None) if deal.part_played else (points.brisques, points.last_trick)
    return [points.declarations, *in_tricks, points.total, total, melds]
