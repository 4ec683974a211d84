"""A match's review in words, and as JSON."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping

from bezique_rules import View
from bezique_rules.bots.marks import noise

from ...i18n import Translator
from ...i18n.game import move_text, player_names
from ...i18n.text import wrapped
from ..advice import Advice, hint
from ..reasons.comparison import Comparison
from ..reasons.names import capitalised, move_words
from ..reasons.sentences import drawback
from .deal import trick_number
from .habits import FEWEST_ERRORS, Habit
from .match import MarkedMove, MatchReview
from .standard import standard_in, standard_text
from .verdict import Verdict, mark_name

WIDTH = 78
Hints = Mapping[tuple[int, int], Advice]
"""By the number of the deal and the index of the move."""


def standard_of_play(tr: Translator, review: MatchReview, seat: int) -> str:
    name, spec = player_names(tr, review.record)[seat], review.record.rules.spec
    return standard_text(tr, name, spec, standard_in(review.deals, seat))


def costliest_habit(tr: Translator, errors: Iterable[MarkedMove]) -> tuple[str, str] | None:
    """What it is and has cost, and a word of advice."""
    losses: dict[Habit, list[int]] = defaultdict(list)
    for error in errors:
        if error.habit:
            losses[error.habit].append(error.comparison.loss)
    often = [habit for habit, each in losses.items() if len(each) >= FEWEST_ERRORS]
    if not (habit := max(often, key=lambda habit: sum(losses[habit]), default=None)):
        return None
    facts = {"habit": tr(habit.name), "count": len(losses[habit]), "points": sum(losses[habit])}
    told = tr("Costliest habit: {habit}. {count} times, for {points} points.", **facts)
    return told, tr(habit.advice)


def why_and_best(tr: Translator, comparison: Comparison) -> str:
    best = move_words(tr, comparison.view, comparison.better, comparison.worse)
    return drawback(tr, comparison) + " " + tr("Best was {move}.", move=best)


def judgement(tr: Translator, view: View, verdict: Verdict) -> str:
    """In a few words."""
    if not verdict.loss:
        return tr("The best move.")
    best = move_words(tr, view, verdict.best, verdict.played)
    if _about_equal(view, verdict):
        return tr("About equal to the best, {move}.", move=best)
    mark = capitalised(mark_name(tr, verdict.mark)) if verdict.mark else tr("Good enough")
    return f"{mark} −{verdict.loss}. " + tr("Best was {move}.", move=best)


def reason_against(tr: Translator, view: View, verdict: Verdict) -> str:
    """Only a marked move has one."""
    return drawback(tr, comparison) if (comparison := verdict.comparison(view)) else ""


def _about_equal(view: View, verdict: Verdict) -> bool:
    return not view.endgame and verdict.loss < noise(view.spec)


def hints_in(tr: Translator, review: MatchReview, report: Callable[[float], object]) -> Hints:
    """What the mover would have been told at each move that had an alternative. `report` is given the share done."""
    places, hints = [(deal, index) for deal in review.deals for index in deal.verdicts], {}
    for done, (deal, index) in enumerate(places, 1):
        hints[deal.number, index] = hint(tr, deal.view(index))
        report(done / len(places))
    return hints


def review_text(tr: Translator, review: MatchReview, seat: int, hints: Hints | None = None) -> str:
    """What matters most for that seat, and then each deal with both players' marked moves: with hints, all moves."""
    names = player_names(tr, review.record)
    habit = costliest_habit(tr, review.marked_moves(seat)) or ()
    parts = [[line for text in (standard_of_play(tr, review, seat), *habit) for line in wrapped(text, WIDTH)]]
    if costliest := review.costliest(seat):
        parts.append([tr("Costliest moves")])
        for move in costliest:
            parts[-1] += ["  " + move.heading(tr), *_indented(why_and_best(tr, move.comparison))]
    for deal in review.deals:
        finished = review.record.deals[deal.number]
        parts.append([tr("Deal {number}", number=deal.number + 1)])
        for side, name in enumerate(names):
            facts = {"name": name, "points": finished.scores[side], "lost": deal.points_lost(side)}
            parts[-1].append("  " + tr("{name} scored {points}. Errors cost {lost}.", **facts))
        for index, verdict in deal.verdicts.items():
            if verdict.mark or hints:
                view = deal.view(index)
                parts[-1].append("  " + _heading_in_deal(tr, view, verdict, names))
                if comparison := verdict.comparison(view):
                    parts[-1] += _indented(why_and_best(tr, comparison))
                if hints:
                    parts[-1] += _indented(tr("Hint: {why}", why=hints[deal.number, index].why))
    return "\n\n".join("\n".join(part) for part in parts)


def _heading_in_deal(tr: Translator, view: View, verdict: Verdict, names: tuple[str, str]) -> str:
    facts = {"number": trick_number(view), "name": names[verdict.seat], "move": move_text(tr, verdict.played, view)}
    mark = f", {mark_name(tr, verdict.mark)} −{verdict.loss}" if verdict.mark else ""
    return tr("Trick {number}, {name}: {move}", **facts) + mark


def _indented(text: str) -> list[str]:
    return ["    " + line for line in wrapped(text, WIDTH - 4)]


def review_json(tr: Translator, review: MatchReview, hints: Hints | None = None) -> dict[str, object]:
    explained = {(move.deal, move.verdict.index): move.comparison for move in review.marked_moves()}
    moves = []
    for deal in review.deals:
        for verdict in deal.verdicts.values():
            entry: dict[str, object] = {
                "deal": deal.number,
                "index": verdict.index,
                "seat": verdict.seat,
                "played": str(verdict.played),
                "best": str(verdict.best),
                "loss": verdict.loss,
                "mark": verdict.mark.value if verdict.mark else None,
            }
            if comparison := explained.get((deal.number, verdict.index)):
                entry["why"] = drawback(tr, comparison)
                entry["causes"] = [{"cause": each.name, "points": each.points} for each in comparison.difference.causes]
            if hints:
                said = hints[deal.number, verdict.index]
                entry["hint"] = {"move": str(said.move), "against": said.against and str(said.against), "why": said.why}
            moves.append(entry)
    return {"moves": moves}
