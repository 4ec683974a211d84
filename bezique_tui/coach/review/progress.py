"""A player's standard of play, match by match."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from bezique_rules.games import GameSpec

from ...i18n.text import name_key
from .own_matches import OwnMatch
from .standard import Standard, standard_in

RECENT_DEALS = 10
"""A player's standard is judged by the latest matches that hold so many deals."""


@dataclass(frozen=True, slots=True)
class MatchStandard:
    date: str
    standard: Standard
    assisted: bool


@dataclass(frozen=True, slots=True)
class Progress:
    """Of one player in one game, since the games' points do not compare."""

    player: str
    spec: GameSpec
    matches: tuple[MatchStandard, ...]
    """The oldest first."""

    @property
    def recent(self) -> Standard:
        whole = Standard()
        for match in reversed(self.matches):
            if whole.deals < RECENT_DEALS:
                whole += match.standard
        return whole


def progress_by_game(matches: Sequence[OwnMatch]) -> list[Progress]:
    """Of whoever played the latest of them. The game last played comes first."""
    own = [match for match in matches if name_key(match.player) == name_key(matches[-1].player)]
    return [
        Progress(own[-1].player, spec, tuple(_standard(match) for match in own if match.record.rules.spec is spec))
        for spec in dict.fromkeys(match.record.rules.spec for match in reversed(own))
    ]


def _standard(match: OwnMatch) -> MatchStandard:
    return MatchStandard(match.record.date, standard_in(match.deals, match.seat), match.record.assisted)
