"""The hint and the tutor. Both take seconds at worst, so screens call them through `think`."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING

from bezique_rules import Draw, Move, View
from bezique_rules.bots.marks import Mark, noise
from bezique_rules.copies import alike

from ..i18n import Translator
from .effects import Comparison, Effect, effect_of
from .phrases import capitalised, listed, move_words, roughly
from .reasons import advantage, can_wait, drawback

if TYPE_CHECKING:
    from bezique_rules.bots.analysis import Analysis

HINTS = 3


@lru_cache(maxsize=4)
def analysis_of(view: View) -> Analysis:
    """The one analysis behind hint, tutor, review and practice."""
    from bezique_rules.bots.analysis import analyse

    return analyse(view)


@lru_cache(maxsize=4)
def compared(view: View, better: Move, losses: tuple[tuple[Move, int], ...]) -> dict[Move, Comparison]:
    """Each of the worse moves, with its loss, against the better one."""
    from bezique_rules.bots.causes import differences

    found = differences(view, better, dict(losses), exact=view.endgame and analysis_of(view).exact)
    return {move: Comparison(view, better, move, each) for (move, _), each in zip(losses, found, strict=True)}


def against_best(view: View, move: Move) -> Comparison:
    analysis = analysis_of(view)
    return compared(view, analysis.best, ((move, analysis.loss(move)),))[move]


def is_about_equal(view: View, loss: int) -> bool:
    return loss == 0 if analysis_of(view).exact else loss < noise(view.spec)


def ranked_moves(view: View) -> list[Move]:
    """The best first, with those that differ only in copies of the same card given once."""
    same = alike(view)
    first: dict[Move, Move] = {}
    for worth in analysis_of(view).worths:
        first.setdefault(same[worth.move], worth.move)
    return list(first.values())


@dataclass(frozen=True, slots=True)
class Advice:
    move: Move
    loss: int
    """Nought for a move that is about equal to the best."""
    reason: str


def hint(tr: Translator, view: View) -> list[Advice]:
    """The best move and the next two. A reason does not name its move, since it stands beside it."""
    analysis, (best, *others) = analysis_of(view), ranked_moves(view)
    if not others:
        return [Advice(best, 0, tr("There is no other choice."))]
    shown = others[: HINTS - 1]
    worse = [move for move in others if not is_about_equal(view, analysis.loss(move))]
    to_compare = [move for move in shown if move in worse] or worse[:1]
    # Of a draw there is something to say even when it is about equal: that the declaration can come later.
    waiting = shown[:1] if isinstance(best, Draw) else [move for move in shown if isinstance(move, Draw)]
    comparisons = compared(view, best, tuple({move: analysis.loss(move) for move in to_compare + waiting}.items()))

    equals = [move for move in shown if move not in worse]
    good = [advantage(tr, comparisons[worse[0]], named=False)] if worse else []
    if isinstance(best, Draw) and shown[0] not in worse:
        good = [can_wait(tr, comparisons[shown[0]], best)]
    if equals and not good:
        good = [_equal_to(tr, view, equals, best)]
    found = [Advice(best, 0, " ".join(good) or _equal_to(tr, view, equals, best))]
    for move in shown:
        if move in worse:
            found.append(Advice(move, analysis.loss(move), drawback(tr, comparisons[move], named=False)))
        else:
            later = can_wait(tr, comparisons[move], move) if move in comparisons else ""
            found.append(Advice(move, 0, f"{_equal_to(tr, view, [best], move)} {later}".rstrip()))
    return found


def _equal_to(tr: Translator, view: View, moves: list[Move], beside: Move) -> str:
    others = listed(tr, [move_words(tr, view, move, beside) for move in moves])
    if analysis_of(view).exact:
        return tr("Just as good as {others}.", others=others)
    return tr("About equal to {others}.", others=others)


def praise(tr: Translator, view: View, move: Move) -> str:
    """For the best move, or one about equal to it: its main advantage over the first that is clearly worse."""
    analysis = analysis_of(view)
    worse = next((each for each in ranked_moves(view) if not is_about_equal(view, analysis.loss(each))), None)
    if worse is None:
        return tr("All the moves are just as good.") if analysis.exact else tr("All the moves are about equal.")
    loss = analysis.loss(worse) - analysis.loss(move)
    return advantage(tr, compared(view, move, ((worse, loss),))[worse])


def doubt(tr: Translator, view: View, move: Move) -> str | None:
    """What the tutor says against a move before it stands, if anything."""
    analysis = analysis_of(view)
    loss, serious = analysis.loss(move), analysis.mark(move) in (Mark.MISTAKE, Mark.BLUNDER)
    last_chance = not view.endgame and view.tricks + (0 if view.declaring else 1) == view.spec.stock_tricks
    if not serious and (not last_chance or is_about_equal(view, loss)):
        return None
    comparison = against_best(view, move)
    if not serious and not _lets_last_chance_slip(comparison):
        return None
    if analysis.exact:
        return drawback(tr, comparison)
    total = tr("in all it costs about {points} points.", points=roughly(loss))
    chief = comparison.difference.chief
    said = chief is not None and roughly(chief.points) == roughly(loss)
    return drawback(tr, comparison) if said else f"{drawback(tr, comparison)} {capitalised(total)}"


def _lets_last_chance_slip(comparison: Comparison) -> bool:
    slips = Effect.LOSES_LAST_CHANCE, Effect.PASSES_LAST_CHANCE, Effect.BREAKS_UP
    chief = comparison.difference.chief
    return chief is not None and effect_of(comparison, chief) in slips
