"""What reviews and practice ask of the analysis. It is passed in, so that a test can give a quicker one.

Every answer takes up to a second or two, so ask through `think`. A judge holds nothing, and can go to another process.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from bezique_rules import Move, View

from ..i18n import Translator
from . import advice
from .reasons.comparison import Comparison
from .reasons.names import move_words
from .reasons.sentences import drawback, stands_out

if TYPE_CHECKING:
    from bezique_rules.bots.analysis import Analysis


class Judge:
    def analysis(self, view: View) -> Analysis:
        return advice.analysis_of(view)

    def comparison(self, view: View, better: Move, worse: Move, loss: int) -> Comparison:
        return advice.compared(view, better, ((worse, loss),))[worse]

    def explain(self, tr: Translator, view: View, move: Move) -> str:
        """What a good move does, or what a worse one costs and why."""
        if advice.is_about_equal(view, self.analysis(view).loss(move)):
            return advice.praise(tr, view, move)
        return drawback(tr, advice.against_best(view, move))

    def can_explain(self, comparison: Comparison) -> bool:
        """Whether there is a cause to name against the worse move."""
        return comparison.difference.swing is not None or stands_out(comparison)

    def hint(self, tr: Translator, view: View) -> str:
        """All that the hint first says, which names its move."""
        first = advice.hint(tr, view)[0]
        return f"{move_words(tr, view, first.move)}. {first.reason}"


JUDGE = Judge()
