"""The hint and the tutor. Both take seconds at worst, so screens call them through `think`."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING

from bezique_rules import Draw, Move, View
from bezique_rules.bots.marks import Mark, noise
from bezique_rules.perspective.copies import alike

from ..i18n import Translator
from .reasons.comparison import Comparison
from .reasons.effects import Effect, effect_of, main_cause
from .reasons.names import listed, move_words, roughly
from .reasons.sentences import about, advantage, can_wait, drawback, stands_out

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
    analysis, (best, *others) = analysis_of(view), _worth_listing(view)
    if not others:
        return [Advice(best, 0, tr("There is no other choice."))]
    shown = others[: HINTS - 1]
    worse = [move for move in others if not is_about_equal(view, analysis.loss(move))]
    to_compare = [move for move in shown if move in worse] or _to_outshine(view, worse)
    # Of a draw there is something to say even when it is about equal: that the declaration can come later.
    waiting = shown[:1] if isinstance(best, Draw) else [move for move in shown if isinstance(move, Draw)]
    comparisons = compared(view, best, tuple({move: analysis.loss(move) for move in to_compare + waiting}.items()))

    good = _advantage(tr, [comparisons[move] for move in to_compare]) if worse else ""
    if isinstance(best, Draw) and shown[0] not in worse:
        good = can_wait(tr, comparisons[shown[0]], best)
    found = [Advice(best, 0, good or _equal_to(tr, view, shown, best))]
    for move in shown:
        if move in worse:
            found.append(Advice(move, analysis.loss(move), drawback(tr, comparisons[move], named=False)))
        else:
            later = can_wait(tr, comparisons[move], move) if move in comparisons else ""
            found.append(Advice(move, 0, f"{_equal_to(tr, view, [best], move)} {later}".rstrip()))
    return found


def _worth_listing(view: View) -> list[Move]:
    """Of the moves with the same faces: the best, and one with other copies if that is clearly worse."""
    analysis, by_faces = analysis_of(view), dict[object, list[Move]]()
    for move in (ranked := ranked_moves(view)):
        kept = by_faces.setdefault((type(move), *sorted(card.face for card in move.cards)), [])
        if not kept or (len(kept) == 1 and not is_about_equal(view, analysis.loss(move) - analysis.loss(kept[0]))):
            kept.append(move)
    listed_moves = {move for kept in by_faces.values() for move in kept}
    return [move for move in ranked if move in listed_moves]


def _to_outshine(view: View, worse: list[Move]) -> list[Move]:
    """The moves over which an advantage is sought. Where each takes playouts or a solution, only the first."""
    return worse if view.spec.stakes and not view.endgame else worse[:1]


def _advantage(tr: Translator, comparisons: list[Comparison]) -> str:
    """Over the first of these moves against which there is a cause to name."""
    return advantage(tr, next(filter(stands_out, comparisons), comparisons[0]))


def _equal_to(tr: Translator, view: View, moves: list[Move], beside: Move) -> str:
    others = listed(tr, [move_words(tr, view, move, beside) for move in moves])
    if analysis_of(view).exact:
        return tr("Just as good as {others}.", others=others)
    return tr("About equal to {others}.", others=others)


def praise(tr: Translator, view: View, move: Move) -> str:
    """For the best move, or one about equal to it: its main advantage over the first that is clearly worse."""
    analysis = analysis_of(view)
    gains = {each: analysis.loss(each) - analysis.loss(move) for each in ranked_moves(view)}
    worse = [each for each, gain in gains.items() if gain > 0 and not is_about_equal(view, gain)]
    if not worse:
        return tr("All the moves are just as good.") if analysis.exact else tr("All the moves are about equal.")
    losses = tuple((each, gains[each]) for each in _to_outshine(view, worse))
    return _advantage(tr, list(compared(view, move, losses).values()))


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
    total = tr("In all it costs {points}.", points=about(tr, comparison, loss))
    chief = main_cause(comparison)
    said = chief is not None and roughly(chief.points) == roughly(loss)
    return drawback(tr, comparison) if said else f"{drawback(tr, comparison)} {total}"


def _lets_last_chance_slip(comparison: Comparison) -> bool:
    slips = Effect.LOSES_LAST_CHANCE, Effect.PASSES_LAST_CHANCE, Effect.BREAKS_UP
    chief = main_cause(comparison)
    return chief is not None and effect_of(comparison, chief) in slips
