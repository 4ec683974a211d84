"""What reviews and practice ask of the analysis. It is passed in, so that a test can give a quicker one.

Every answer takes up to a second or two, so ask through `think`. A judge holds nothing, and can go to another process.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from bezique_rules import Move, View

from ..i18n import Translator
from . import advice, choosing
from .reasons.comparison import Comparison

if TYPE_CHECKING:
    from bezique_rules.bots.analysis import Analysis


class Judge:
    def analysis(self, view: View, played: Move | None = None) -> Analysis:
        """With `played` it is quicker, and answers only for that move and the best."""
        from bezique_rules.bots.analysis import analyse

        return analyse(view, played) if played else choosing.analysis_of(view)

    def comparison(self, view: View, better: Move, worse: Move, loss: int) -> Comparison:
        return choosing.compared(view, better, worse, loss)

    def explain(self, tr: Translator, view: View, move: Move) -> str:
        """What a good move does, or what a worse one costs and why."""
        return advice.explain(tr, view, move)

    def can_explain(self, comparison: Comparison) -> bool:
        """Whether there is a cause to name against the worse move."""
        return advice.can_explain(comparison)

    def hint(self, tr: Translator, view: View) -> advice.Advice:
        return advice.hint(tr, view)


JUDGE = Judge()
