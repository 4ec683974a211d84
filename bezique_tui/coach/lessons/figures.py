"""The figures that a lesson shows, taken from the rules and from the deal."""

from bezique_rules import Rules, View
from bezique_rules.sheet import Points

from ...i18n import Translator
from ...i18n.game import kind_name
from ...i18n.rulebook import score_rows
from ...i18n.text import left, right, width

ROWS = 4


def short_score_table(tr: Translator, rules: Rules) -> str:
    """Names and points in columns, low enough to stand under the table."""
    rows = score_rows(tr, rules)
    names = max(width(row.name) for row in rows)
    cells = [left(row.name, names) + right(str(row.points), 4) for row in rows]
    return "\n".join("     ".join(cells[line::ROWS]) for line in range(ROWS))


def scores_in_a_row(tr: Translator, rules: Rules) -> str:
    """For the page, where text has no columns."""
    return ", ".join(f"{row.name} {row.points}".replace(" ", "\N{NO-BREAK SPACE}") for row in score_rows(tr, rules))


def points_scored(tr: Translator, view: View, since: int) -> str:
    """A line for the player and one for the tutor, of what they scored from that event on."""
    lines = []
    for seat, name in ((view.seat, tr("You")), (1 - view.seat, tr("Tutor"))):
        points = Points.of(seat, view.history[since:], view.spec)
        parts = [f"{kind_name(tr, meld.kind).lower()} {meld.points}" for meld in points.melds]
        if points.brisques:
            parts.append(tr("aces and tens {points}", points=points.brisques))
        lines.append(f"{name} +{points.total}" + (f": {', '.join(parts)}" if parts else ""))
    return "\n".join(lines)
