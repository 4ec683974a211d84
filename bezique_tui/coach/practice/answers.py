"""What the coach says to a move in practice. It takes a second, so it is called through `think`."""

from __future__ import annotations

from dataclasses import dataclass

from bezique_rules import Move, View

from ...i18n import Translator
from ..advice import against_best, analysis_of, is_about_equal, praise
from ..reasons.names import move_words
from ..reasons.sentences import drawback


@dataclass(frozen=True, slots=True)
class Answer:
    right: bool
    verdict: str
    reason: str


def answer(tr: Translator, view: View, move: Move, tries: int) -> Answer:
    """Any move within the noise of the best is right. After two wrong tries, the best is given away."""
    analysis = analysis_of(view)
    loss, best = analysis.loss(move), move_words(tr, view, analysis.best, move)
    if is_about_equal(view, loss):
        verdict = tr("Right! That is about equal to {move}.", move=best) if loss else tr("Right!")
        return Answer(True, verdict, "" if view.endgame else praise(tr, view, move))
    verdict = tr.plural("No, that loses {count} point.", "No, that loses {count} points.", loss)
    if view.spec.stakes:
        verdict = tr("No, that loses {points} in the settlement.", points=loss)
    if tries:
        verdict += " " + tr("The best is {move}.", move=best)
    return Answer(False, verdict, drawback(tr, against_best(view, move)))
