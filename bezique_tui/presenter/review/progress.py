"""What a player's errors have cost, match by match, beside the bots."""

from __future__ import annotations

from collections.abc import Sequence

from ...coach.review.progress import Progress
from ...coach.review.standard import LOST_BY_LEVEL, standard_text
from ...i18n import Translator
from ...i18n.game import game_name, level_name
from ...reports.dates import local_day
from .shown import Bar, Level, ProgressChart, ShownProgress


def progress_of(tr: Translator, games: Sequence[Progress], otherwise: str) -> ShownProgress:
    """Of the first of the games. With none, it says `otherwise`."""
    title = tr("Progress: what errors cost a deal, match by match")
    if not games:
        return ShownProgress(title, otherwise)
    game, recent = games[0], games[0].recent
    if len(games) > 1 or game.spec.stakes:
        title += f" · {game_name(tr, game.spec)}"
    bars = [Bar(local_day(it.date), it.standard.a_deal, it.assisted) for it in game.matches if it.standard.known]
    levels = [Level(level_name(tr, level), cost) for level, cost in LOST_BY_LEVEL.get(game.spec.name, {}).items()]
    latest = tr.plural("Judged on the last deal.", "Judged on the last {count} deals.", recent.deals)
    return ShownProgress(
        title=title,
        standard=standard_text(tr, game.player, game.spec, recent) + (f" {latest}" if recent.known else ""),
        chart=ProgressChart(tuple(bars), tuple(levels), tr("assisted")) if bars else None,
        next_game=game_name(tr, games[1].spec) if len(games) > 1 else "",
    )
