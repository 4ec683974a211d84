"""The hint and the tutor. Both take seconds at worst, so screens call them through `think`."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING

from bezique_rules import Draw, Move, Play, View
from bezique_rules.copies import distinct_moves
from bezique_rules.melds import declarable
from bezique_rules.rules import STOCK_TRICKS
from bezique_rules.tricks import beats

from ..i18n import Translator
from ..i18n.game import kind_name, move_text
from .reasons import reason

if TYPE_CHECKING:
    from bezique_rules.bots.analysis import Analysis

HINTS = 3


@lru_cache(maxsize=4)
def analysis_of(view: View) -> Analysis:
    """The one analysis behind hint, tutor and review."""
    from bezique_rules.bots.analysis import analyse

    return analyse(view)


@dataclass(frozen=True, slots=True)
class Advice:
    move: Move
    loss: int
    reason: str


def hint(tr: Translator, view: View) -> list[Advice]:
    """The best move and the next two."""
    analysis, distinct = analysis_of(view), distinct_moves(view)
    worths = [worth for worth in analysis.worths if worth.move in distinct][:HINTS]
    return [Advice(worth.move, analysis.loss(worth.move), reason(tr, view, worth.move, worth.lead)) for worth in worths]


def doubt(tr: Translator, view: View, move: Move) -> str | None:
    """What the tutor says against a move before it stands, if anything."""
    from bezique_rules.bots.analysis import Mark

    analysis = analysis_of(view)
    loss = analysis.loss(move)
    if loss and (warning := _last_chance(tr, view, move)):
        return warning
    if analysis.mark(move) in (Mark.MISTAKE, Mark.BLUNDER):
        told = (
            tr("{move} gives up {points} points.") if analysis.exact else tr("{move} gives up about {points} points.")
        )
        return told.format(move=move_text(tr, move, view.trump), points=loss)
    return None


def _last_chance(tr: Translator, view: View, move: Move) -> str | None:
    ready = declarable(view.hand, view.trump, view.served)
    if not ready or view.endgame:
        return None
    facts = {"meld": kind_name(tr, ready[0].kind).lower(), "points": ready[0].points}
    if isinstance(move, Draw) and view.tricks == STOCK_TRICKS:
        return tr("This is the last chance to declare, and you hold {meld}, {points}.", **facts)
    if isinstance(move, Play) and view.tricks == STOCK_TRICKS - 1:
        rest = declarable([card for card in view.hand if card is not move.card], view.trump, view.served)
        loses = view.led is not None and not beats(move.card, view.led, view.trump)
        if loses or not rest or rest[0].points < ready[0].points:
            return tr("This trick is the last chance to declare {meld}, {points}, and that card lets it slip.", **facts)
    return None
