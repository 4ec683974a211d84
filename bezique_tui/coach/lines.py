"""An endgame played out, trick by trick."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from bezique_rules import Deal, Move, Play, View
from bezique_rules.bots import endgame
from bezique_rules.events import TrickWon

from ..i18n import N_, Translator
from ..i18n.game import cards_text
from .judge import Judge

BEST, PLAYED, TRIED = N_("Best play"), N_("As played"), N_("After your move")


@dataclass(frozen=True, slots=True)
class Trick:
    moves: tuple[Move, ...]
    """Only the answer, where the line begins after the lead."""
    after: Deal
    won: TrickWon
    heading: str
    tally: str
    """What each has taken since the line began."""


def perfect_line(judge: Judge, view: View, first: Move | None = None) -> list[Move]:
    """The rest of an endgame, after that move or the best. Empty if the analysis cannot solve it."""
    analysis = judge.analysis(view)
    return [*map(Play, endgame.line(view, first or analysis.best))] if analysis.exact else []


def _last_trick(start: Deal, moves: Iterable[Move]) -> TrickWon | None:
    """The trick that ends the line, if it scores a bonus."""
    deal = start.copy()
    for move in moves:
        deal.apply(move)
    won = next((event for event in reversed(deal.view(0).history) if isinstance(event, TrickWon)), None)
    return won if won and won.bonus else None


def played_out(
    tr: Translator, title: str, start: Deal, moves: Iterable[Move], names: tuple[str, str], me: int | None = None
) -> Iterator[Trick]:
    """The seat `me` is spoken to as "you"."""
    names = (tr("You") if me == 0 else names[0], tr("You") if me == 1 else names[1])
    deal, made, before = start.copy(), list[Move](), start.view(0).brisques
    moves = list(moves)
    last = _last_trick(start, moves)
    for move in moves:
        tricks = deal.tricks
        deal.apply(move)
        made.append(move)
        if deal.tricks > tricks:
            view = deal.view(0)
            won = next(event for event in reversed(view.history) if isinstance(event, TrickWon))
            facts = {"title": tr(title), "name": names[won.seat], "cards": cards_text(tr, [won.led, won.reply])}
            if won.seat == me:
                heading = tr("{title}, trick {number}: you take {cards}", number=deal.tricks, **facts)
            else:
                heading = tr("{title}, trick {number}: {name} takes {cards}", number=deal.tricks, **facts)
            taken = " · ".join(f"{name} {view.brisques[seat] - before[seat]}" for seat, name in enumerate(names))
            tally = tr("Aces and tens in this line: {taken}.", taken=taken)
            if won.bonus and won.seat == me:
                tally += " " + tr("You get {points} for the last trick.", points=won.bonus)
            elif won.bonus:
                tally += " " + tr("{name} gets {points} for the last trick.", name=names[won.seat], points=won.bonus)
            elif last and last.seat == me:
                tally += " " + tr("You will take the last trick.")
            elif last:
                tally += " " + tr("{name} will take the last trick.", name=names[last.seat])
            yield Trick(tuple(made), deal.copy(), won, heading, tally)
            made.clear()
