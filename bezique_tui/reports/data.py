"""Sheets for spreadsheets and scripts."""

import csv
import io
import json
from collections.abc import Iterable, Sequence

from bezique_rules.record import Record
from bezique_rules.record_format import goal_json
from bezique_rules.rules_codec import rules_json
from bezique_rules.sheet import Points

from ..i18n import Translator
from ..i18n.game import goal_text, kind_name, player_names, suit_name
from ..store.history import Entry, Tally, tallies
from .history import origin_text, state_text
from .sheet import local_time, running_totals


def _csv(tr: Translator, rows: Iterable[Sequence[object]]) -> bytes:
    """With the byte-order mark that tells a spreadsheet it is UTF-8, and the separator that a Swedish one expects."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=";" if tr.language == "sv" else ",")
    writer.writerows([_inert(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _inert(cell: str) -> str:
    """A cell that a spreadsheet would run as a formula gets the apostrophe that keeps it text."""
    starts = tuple("=+-@＝＋－＠")
    cell = "'" + cell if cell.startswith(starts) else cell
    # A spreadsheet that splits on the other separator than ours would find a formula in the middle of a name.
    for separator in ",;":
        first, *rest = cell.split(separator)
        cell = separator.join([first, *("'" * part.lstrip(' "').startswith(starts) + part for part in rest)])
    return cell


def history_csv(tr: Translator, listed: Sequence[Entry]) -> bytes:
    player, points = tr("Player"), tr("Points")
    heading = [tr("Match"), tr("Date"), f"{player} 1", f"{player} 2", tr("Kind"), tr("Goal"), tr("Deals")]
    heading += [f"{points} 1", f"{points} 2", tr("Winner"), tr("State"), tr("Assisted")]
    rows = (
        [
            *(entry.short, local_time(entry.date), *(side.player.name for side in entry.sides)),
            *(
                origin_text(tr, entry.origin),
                goal_text(tr, entry.goal),
                entry.deals,
                *(side.total for side in entry.sides),
            ),
            "" if entry.winner is None else entry.sides[entry.winner].player.name,
            *(state_text(tr, entry.state), tr("yes") if entry.assisted else tr("no")),
        ]
        for entry in listed
    )
    return _csv(tr, [heading, *rows])


def sheet_csv(tr: Translator, record: Record) -> bytes:
    names = player_names(tr, record)
    titles = tr("Declared"), tr("Brisques"), tr("Last trick"), tr("Points"), tr("Total"), tr("Declarations")
    rows: list[list[object]] = [
        [tr("Deal"), tr("Dealer"), tr("Trump"), *(f"{title} ({name})" for name in names for title in titles)]
    ]
    for number, (row, totals) in enumerate(zip(record.rows, running_totals(record.rows), strict=True), 1):
        rows.append([number, names[row.dealer], suit_name(tr, row.trump)])
        for points, total in zip(row.points, totals, strict=True):
            melds = " + ".join(kind_name(tr, meld.kind) for meld in points.melds)
            rows[-1] += [points.declarations, points.brisques, points.last_trick, points.total, total, melds]
    return _csv(tr, rows)


def history_json(listed: Sequence[Entry]) -> bytes:
    matches = [
        {
            "id": entry.short,
            "record_id": entry.id,
            "date": entry.date,
            "players": [side.player.stored_name for side in entry.sides],
            "bot": entry.sides[1].player.bot,
            "kind": entry.origin,
            "goal": goal_json(entry.goal),
            "deals": entry.deals,
            "totals": [side.total for side in entry.sides],
            "winner": entry.winner,
            "state": entry.state,
            "assisted": entry.assisted,
        }
        for entry in listed
    ]
    return _json({"matches": matches, "tallies": [_tally(tally) for tally in tallies(listed)]})


def _tally(tally: Tally) -> dict[str, object]:
    return {
        "players": [side.player.stored_name for side in tally.sides],
        **{name: getattr(tally, name) for name in ("matches", "deals", "unfinished", "assisted", "run", "leads")},
        **{
            name: [getattr(side, name) for side in tally.sides]
            for name in ("matches_won", "deals_won", "points", "best_deal")
        },
        "points_a_deal": [tally.points_a_deal(0), tally.points_a_deal(1)],
        "declarations": [{kind.value: count for kind, count in side.melds.items()} for side in tally.sides],
    }


def sheet_json(record: Record, short_id: str) -> bytes:
    def melds(points: Points) -> list[dict[str, object]]:
        return [
            {"kind": meld.kind.value, "cards": [str(card) for card in meld.cards], "points": meld.points}
            for meld in points.melds
        ]

    deals = [
        {
            "dealer": row.dealer,
            "trump": row.trump.letter,
            "declarations": [melds(points) for points in row.points],
            "brisques": [points.brisques for points in row.points],
            "last_trick": [points.last_trick for points in row.points],
            "scores": row.scores,
            "totals": totals,
        }
        for row, totals in zip(record.rows, running_totals(record.rows), strict=True)
    ]
    head = {"id": short_id, "record_id": record.id, "date": record.date, "players": record.players, "bot": record.bot}
    terms = {"kind": record.origin, "rules": rules_json(record.rules), "goal": goal_json(record.goal)}
    result = {"totals": record.totals, "winner": record.winner, "state": record.state, "assisted": record.assisted}
    return _json(head | terms | result | {"deals": deals})


def _json(value: object) -> bytes:
    return (json.dumps(value) + "\n").encode()
