"""How long each thing stays on the table, so that a person can follow the play."""

from __future__ import annotations

import asyncio
from contextlib import suppress

from bezique_rules.events import CarteBlanche, Declared, Event, Exchanged, Played, TrickWon
from bezique_rules.games import GameSpec
from bezique_rules.melds import Kind

from ...i18n import Translator
from ...i18n.game import kind_name
from ...table.updates import Update
from .shown import Plaque

BEFORE_OTHERS_CARD, TRICK, DECLARATION, CELEBRATION = 0.6, 1.3, 1.4, 3.1
"""Seconds at the normal pace."""
A_WAIT = 2.0
"""Seconds spent waiting for the other player, after which the bell is worth ringing."""
MAX_BEHIND = 12
"""With more updates than this waiting, pauses are dropped in order to catch up."""
_CELEBRATED = {Kind.DOUBLE_BEZIQUE: 1, Kind.TRIPLE_BEZIQUE: 2, Kind.QUADRUPLE_BEZIQUE: 3}


class Pause:
    """A wait that the player can cut short."""

    def __init__(self) -> None:
        self._over = asyncio.Event()

    async def wait(self, seconds: float) -> None:
        self._over.clear()
        with suppress(TimeoutError):
            await asyncio.wait_for(self._over.wait(), seconds)

    def end(self) -> None:
        self._over.set()


def time_for(event: Event | None, choosing: bool) -> float:
    """A trick that stays on the table while the player is choosing a declaration needs none."""
    match event:
        case TrickWon() if not choosing:
            return TRICK
        case Declared(meld=meld) if meld.kind in _CELEBRATED:
            return CELEBRATION * _CELEBRATED[meld.kind]
        case CarteBlanche(cards=cards) if len(cards) > 1:
            return CELEBRATION
        case Declared() | Exchanged() | CarteBlanche():
            return DECLARATION
    return 0.0


def plaque_for(tr: Translator, spec: GameSpec, event: Event | None) -> Plaque | None:
    match event:
        case Declared(meld=meld) if meld.kind in _CELEBRATED:
            return Plaque(f"{kind_name(tr, meld.kind).upper()}! +{meld.points}", _CELEBRATED[meld.kind])
        case Declared(meld=meld):
            return Plaque(f"{kind_name(tr, meld.kind)} +{meld.points}")
        case Exchanged():
            return Plaque(tr("Seven exchanged") + f" +{spec.points[Kind.SEVEN]}")
        case CarteBlanche(points=points):
            return Plaque(f"{kind_name(tr, Kind.CARTE_BLANCHE)} +{points}")
    return None


def news(before: Update | None, update: Update) -> Event | None:
    """What has just happened, if the update follows on from the one before; not after an undo or a jump."""
    history = update.view.history
    if before is None or before.deal != update.deal:
        dealt = history and all(isinstance(event, CarteBlanche) for event in history)
        return history[-1] if dealt else None
    earlier = before.view.history
    new = history[len(earlier) :]
    if history[: len(earlier)] != earlier or sum(isinstance(event, Played | Declared | Exchanged) for event in new) > 1:
        return None
    told = (
        event for event in reversed(new) if isinstance(event, Played | TrickWon | Declared | Exchanged | CarteBlanche)
    )
    return next(told, None)


def owes_summary(update: Update) -> bool:
    """On sitting down: whether the last deal ended so recently that the player may not have seen its summary."""
    view = update.view
    if update.record.resigned is not None or update.asked.rematch[view.seat]:
        return False
    has_played = any(isinstance(event, Played) and event.seat == view.seat for event in view.history)
    return bool(update.record.deals) and (view.turn is None or not has_played)
