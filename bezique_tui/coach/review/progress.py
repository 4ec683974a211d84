"""The points that a player loses a deal, match by match, beside what the bots lose."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bezique_rules.games import GameSpec

from ...i18n import Translator
from ...i18n.game import level_name
from ...i18n.text import name_key
from .own_matches import OwnMatch

LOST_BY_LEVEL = {
    "two-pack": {"beginner": 246, "casual": 149, "club": 96, "expert": 16},
}
"""Points a deal, from `python -m tools.bench_coach`. `master` is left out: the analysis shares its errors."""
RECENT_DEALS = 10
"""A player's standard is judged by the latest matches that hold so many deals."""


@dataclass(frozen=True, slots=True)
class MatchLoss:
    date: str
    lost: int
    deals: int
    assisted: bool

    @property
    def a_deal(self) -> float:
        return self.lost / self.deals


@dataclass(frozen=True, slots=True)
class Progress:
    """Of one player in one game, since the games' points do not compare."""

    player: str
    spec: GameSpec
    matches: tuple[MatchLoss, ...]
    """The oldest first."""

    @property
    def levels(self) -> Mapping[str, int]:
        return LOST_BY_LEVEL.get(self.spec.name, {})


def progress_by_game(matches: Sequence[OwnMatch], name: str) -> list[Progress]:
    """The game last played comes first. If no match bears that name, it is of whoever played the latest."""
    if matches and all(name_key(match.player) != name_key(name) for match in matches):
        name = matches[-1].player
    own = [match for match in matches if name_key(match.player) == name_key(name)]
    games = dict.fromkeys(match.record.rules.spec for match in reversed(own))
    return [
        Progress(name, spec, tuple(_loss(match) for match in own if match.record.rules.spec is spec)) for spec in games
    ]


def _loss(match: OwnMatch) -> MatchLoss:
    lost = sum(deal.points_lost(match.seat) for deal in match.deals)
    return MatchLoss(match.record.date, lost, len(match.deals), match.record.assisted)


def standard_text(tr: Translator, progress: Progress) -> str:
    lost = deals = 0
    for match in reversed(progress.matches):
        if deals < RECENT_DEALS:
            lost, deals = lost + match.lost, deals + match.deals
    told = tr.plural(
        "In the last deal, {name} lost {lost} points.",
        "In the last {count} deals, {name} lost {lost} points a deal.",
        deals,
        name=progress.player,
        lost=round(lost / deals),
    )
    return f"{told} {level_text(tr, progress.spec, lost / deals)}".rstrip()


def level_text(tr: Translator, spec: GameSpec, lost: float) -> str:
    if not (levels := LOST_BY_LEVEL.get(spec.name)):
        return tr("In this game the coach overstates that sum.") if lost else ""
    nearest = min(levels, key=lambda level: abs(levels[level] - lost))
    facts = {"level": level_name(tr, nearest), "lost": levels[nearest]}
    if lost > 1.25 * max(levels.values()):
        return tr("The {level} bot loses {lost}.", **facts)
    return tr("That is like the {level} bot.", **facts)
