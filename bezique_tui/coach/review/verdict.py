"""The coach's judgement of one move in a finished deal."""

from __future__ import annotations

from dataclasses import dataclass

from bezique_rules import Move, View
from bezique_rules.bots.difference import Difference
from bezique_rules.bots.marks import Mark

from ...i18n import N_, Translator
from ..reasons.comparison import Comparison

_MARK_NAMES = {Mark.INACCURACY: N_("inaccuracy"), Mark.MISTAKE: N_("mistake"), Mark.BLUNDER: N_("blunder")}
MARK_SIGNS = {Mark.INACCURACY: "·", Mark.MISTAKE: "?", Mark.BLUNDER: "!"}


@dataclass(frozen=True, slots=True)
class Verdict:
    index: int
    """Of the move in its deal, from 0."""
    seat: int
    played: Move
    best: Move
    loss: int
    mark: Mark | None
    lead: int
    """What that seat could expect to lead the deal by, with the best move."""
    difference: Difference | None = None
    """For a marked move. The first release stored none."""

    def comparison(self, view: View) -> Comparison | None:
        return Comparison(view, self.best, self.played, self.difference) if self.difference else None


def mark_name(tr: Translator, mark: Mark) -> str:
    return tr(_MARK_NAMES[mark])
