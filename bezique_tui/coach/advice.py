"""The hint and the warning. Both can take a second or two, so screens call them through `think`."""

from __future__ import annotations

from dataclasses import dataclass

from bezique_rules import Move, View
from bezique_rules.bots.difference import Difference
from bezique_rules.bots.marks import Mark
from bezique_rules.perspective.copies import alike, distinct_moves

from ..i18n import Translator
from .choosing import (
    advised_move,
    against_best,
    analysis_of,
    compared,
    good_choice,
    good_moves,
    is_good,
    losses,
    tempting_move,
)
from .reasons.choice import Choice
from .reasons.comparison import Comparison
from .reasons.ranking import faults_of
from .reasons.sentences import beside_grade, objection, what_it_does, without_a_cause


@dataclass(frozen=True, slots=True)
class Advice:
    move: Move
    against: Move | None
    """The worse move that `why` answers."""
    why: str
    warning: str = ""
    """The end of `why` that is about the tempting move."""


@dataclass(frozen=True, slots=True)
class Grade:
    loss: int
    """Nought for a move that is about equal to the best."""
    reason: str


def hint(tr: Translator, view: View) -> Advice:
    """One reason for the advised move, and at most one sentence on a move that tempts."""
    move, against = advised_move(view), tempting_move(view)
    if len(distinct_moves(view)) == 1:
        return Advice(move, None, tr("There is no other choice."))
    if analysis_of(view).exact and len(good_moves(view)) == len(view.legal_moves):
        return Advice(move, None, tr("Any allowed card will do: with the best play, the deal ends the same."))
    if not (against and (warning := beside_grade(tr, _against_advice(view, against)))):
        return Advice(move, None, what_it_does(tr, good_choice(view, move)))
    return Advice(move, against, f"{what_it_does(tr, good_choice(view, move), against)} {warning}", warning)


def grades(tr: Translator, view: View) -> dict[Move, Grade]:
    """For every card that may be played, or every declaration that differs and the draw."""

    def grade(move: Move) -> Grade:
        if is_good(view, move):
            return Grade(0, what_it_does(tr, good_choice(view, move)))
        comparison = _against_advice(view, move)
        return Grade(analysis_of(view).loss(move), beside_grade(tr, comparison) or without_a_cause(tr, comparison))

    return {move: grade(move) for move in (distinct_moves(view) if view.declaring else view.legal_moves)}


def _against_advice(view: View, move: Move) -> Comparison:
    """Playouts take time, so until the last two tricks of the stock only the tempting move gets them."""
    advised, tempting, loss = advised_move(view), tempting_move(view), analysis_of(view).loss(move)
    is_played_out = Choice(view, move).left <= 1 or (tempting and alike(view)[move] == alike(view)[tempting])
    difference = compared(view, advised, move, loss).difference if is_played_out else Difference.without_causes(loss)
    return Comparison(view, advised, move, difference, losses(view))


def explain(tr: Translator, view: View, move: Move) -> str:
    """What a good move does, or what another one costs and why."""
    return what_it_does(tr, good_choice(view, move)) if is_good(view, move) else objection(tr, against_best(view, move))


def can_explain(comparison: Comparison) -> bool:
    """Whether the table shows what is wrong with the worse move."""
    return comparison.difference.swing is not None or bool(faults_of(comparison))


def doubt(tr: Translator, view: View, move: Move) -> str | None:
    """The warning against a move before it stands: a mistake, or one that lets the last chance to declare slip."""
    analysis = analysis_of(view)
    slips = _points_at_last(Choice(view, move)) < _points_at_last(Choice(view, analysis.best))
    is_costly = analysis.mark(move) in (Mark.MISTAKE, Mark.BLUNDER) or (slips and not is_good(view, move))
    return explain(tr, view, move) if is_costly else None


def _points_at_last(choice: Choice) -> int:
    """What it declares at the last chance, or keeps the chance of declaring."""
    if choice.left or choice.view.endgame:
        return 0
    if choice.view.declaring:
        return choice.points_declared
    return 0 if choice.loses else max((meld.points for meld in choice.ready.values()), default=0)
