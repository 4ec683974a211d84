"""One match's score sheet."""

from collections.abc import Sequence
from datetime import datetime
from itertools import accumulate, zip_longest

from bezique_rules.record import Record, State
from bezique_rules.sheet import Points, Row, added

from ..i18n import Translator
from ..i18n.game import SUIT_SIGNS, cards_text, goal_text, kind_name, player_names, rules_in_full
from ..i18n.text import left, right, shortened
from .layout import columns, pairs

ROOM = 76


def local_time(date: str) -> str:
    return datetime.fromisoformat(date).astimezone().isoformat(" ", "minutes")[:16]


def running_totals(rows: Sequence[Row]) -> list[tuple[int, int]]:
    return list(accumulate((row.scores for row in rows), lambda total, scores: added([total, scores])))


def terms_line(tr: Translator, record: Record) -> str:
    parts = [local_time(record.date), goal_text(tr, record.goal), rules_in_full(tr, record.rules)]
    return " · ".join(parts + [tr("assisted")] * record.assisted)


def result_line(tr: Translator, record: Record) -> str:
    names, winner = [shortened(name, 22) for name in player_names(tr, record)], record.winner
    score = f"{record.totals[winner or 0]}–{record.totals[1 - (winner or 0)]}"
    if record.resigned is not None:
        return tr(
            "{loser} resigned, so {winner} wins.", loser=names[record.resigned], winner=names[1 - record.resigned]
        )
    if winner is not None:
        return tr("{winner} wins {score}.", winner=names[winner], score=score)
    return (tr("Drawn, {score}.") if record.state is State.FINISHED else tr("Unfinished, at {score}.")).format(
        score=score
    )


def deal_lines(tr: Translator, record: Record, room: int = ROOM) -> list[str]:
    """A heading, and then a line for each deal."""
    names, rows = player_names(tr, record), record.rows
    figures = [
        pairs([(getattr(row.points[0], name), getattr(row.points[1], name)) for row in rows])
        for name in ("declarations", "brisques", "last_trick", "total")
    ]
    heading = [
        tr("Deal"),
        tr("Dealer"),
        tr("Trump"),
        tr("Declared"),
        tr("Brisques"),
        tr("Last"),
        tr("Points"),
        tr("Total"),
    ]
    figures.append(pairs(running_totals(rows)))
    body = [
        [str(at + 1), names[row.dealer], SUIT_SIGNS[row.trump], *(column[at] for column in figures)]
        for at, row in enumerate(rows)
    ]
    return columns([heading, *body], ">~<>>>>>", room)


def breakdown(tr: Translator, row: Row, names: tuple[str, str], seat: int = 0, room: int = 72) -> list[str]:
    """How a deal's points arose, the two players side by side, `seat` at the left."""
    half = (room - 4) // 2

    def line(label: str, points: int) -> str:
        return left(label, half - 5) + right(str(points), 5)

    def melds(points: Points) -> list[str]:
        lines = [line(f"{kind_name(tr, meld.kind)} {cards_text(tr, meld.cards)}", meld.points) for meld in points.melds]
        return lines or [line(tr("No declarations"), 0)]

    def tricks(points: Points) -> list[str]:
        taken = [line(tr("Aces and tens"), points.brisques), line(tr("Last trick"), points.last_trick)]
        return [*taken, "─" * half, line(tr("This deal"), points.total)]

    mine, theirs = row.points[seat], row.points[1 - seat]
    sides = [
        (names[seat], names[1 - seat]),
        *zip_longest(melds(mine), melds(theirs), fillvalue=""),
        *zip(tricks(mine), tricks(theirs), strict=True),
    ]
    return [f"{left(one, half)}    {shortened(other, half)}" for one, other in sides]


def sheet_text(tr: Translator, record: Record, short_id: str) -> str:
    names = player_names(tr, record)
    lines = [f"{names[0]} : {names[1]}", f"{short_id} · {terms_line(tr, record)}", "", *deal_lines(tr, record), ""]
    for number, row in enumerate(record.rows, 1):
        for name, points in zip(names, row.points, strict=True):
            if points.melds:
                melds = ", ".join(f"{kind_name(tr, meld.kind).lower()} {meld.points}" for meld in points.melds)
                lines.append(f"{number:>4}  {name}: {melds}")
    return "\n".join([*lines, *[""] * bool(lines[-1]), result_line(tr, record)])
