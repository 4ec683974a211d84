"""What a player's errors cost a deal, and which bot plays like that. Moves made with a hint on show do not count."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from bezique_rules.games import GameSpec

from ...i18n import Translator
from ...i18n.game import level_name
from .deal import DealReview

LOST_BY_LEVEL = {
    "two-pack": {"beginner": 246, "casual": 149, "club": 86, "expert": 16},
}
"""Points a deal, from `python -m tools.bench.coach`. `master` is left out: the analysis shares its errors."""
FEWEST_MOVES = 10
"""With fewer than this made without a hint, no standard is given."""


@dataclass(frozen=True, slots=True)
class Standard:
    lost: int = 0
    """By the moves made without a hint."""
    deals: int = 0
    moves: int = 0
    """All that had an alternative."""
    hinted: int = 0

    def __add__(self, other: Standard) -> Standard:
        return Standard(
            self.lost + other.lost, self.deals + other.deals, self.moves + other.moves, self.hinted + other.hinted
        )

    @property
    def known(self) -> bool:
        return self.moves - self.hinted >= FEWEST_MOVES

    @property
    def a_deal(self) -> int:
        """As if the hinted moves had been played as well as the others."""
        return round(self.lost / self.deals * self.moves / (self.moves - self.hinted))


def standard_in(deals: Iterable[DealReview], seat: int) -> Standard:
    whole = Standard()
    for deal in deals:
        own = [verdict for verdict in deal.verdicts.values() if verdict.seat == seat]
        unhinted = [verdict.loss for verdict in own if verdict.index not in deal.hinted]
        whole += Standard(sum(unhinted), 1, len(own), len(own) - len(unhinted))
    return whole


def standard_text(tr: Translator, name: str, spec: GameSpec, standard: Standard) -> str:
    if not standard.known:
        return tr("{name} made too few moves without a hint for the coach to judge the play.", name=name)
    told = [
        tr.plural(
            "Errors cost {name} {count} point a deal, compared with the best play.",
            "Errors cost {name} {count} points a deal, compared with the best play.",
            standard.a_deal,
            name=name,
        ),
        _level_text(tr, spec, standard.a_deal),
    ]
    if hinted := standard.hinted:
        told.append(tr.plural("One move with a hint is left out.", "{count} moves with a hint are left out.", hinted))
    return " ".join(filter(None, told))


def _level_text(tr: Translator, spec: GameSpec, lost: int) -> str:
    if not (levels := LOST_BY_LEVEL.get(spec.name)):
        return ""
    nearest = min(levels, key=lambda level: abs(levels[level] - lost))
    facts = {"level": level_name(tr, nearest), "lost": levels[nearest]}
    if lost > 1.25 * max(levels.values()):
        return tr("For the {level} bot it is {lost}.", **facts)
    return tr("The {level} bot plays like that.", **facts)
