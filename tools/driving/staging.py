"""Real seeded games, played by bots up to a chosen moment and saved there, for `bezique resume` to open."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from bezique_rules import Rules, View
from bezique_rules.bots import make_bot
from bezique_rules.goal import Goal
from bezique_rules.records.record import Origin, Record
from bezique_tui.coach.judge import JUDGE
from bezique_tui.coach.review.match import MatchReview
from bezique_tui.store.database.connection import Database
from bezique_tui.store.matches.saved_seat import Role, SavedSeat
from bezique_tui.store.matches.saver import MatchSaver
from bezique_tui.table.table import Table, new_record


def played(
    seed: int,
    until: Callable[[View], object] = lambda _view: False,
    goal: Goal | None = None,
    level: str = "club",
    preset: str = "swedish",
    player: str = "casual",
) -> Table:
    """A solo match, stopped where the player is to move and `until` holds, or else at its end."""
    rules, players = Rules.preset(preset), ("Åsa", f"{level.title()} bot")
    record = new_record(Origin.SOLO, players, rules, goal or rules.spec.default_goal, level, aids=True)
    table, bots = Table(record, SavedSeat(Role.SOLO, seed=seed)), [make_bot(player, seed), make_bot("casual", -seed)]
    table.open()
    while not table.record.over and (deal := table.match.deal) and deal.turn is not None:
        view = deal.view(deal.turn)
        if view.seat == 0 and until(view):
            break
        table.submit(view.seat, table.revision, bots[view.seat].choose(view))
    return table


@cache
def first_with(until: Callable[[View], object], level: str = "club", preset: str = "swedish") -> Table:
    tables = (played(seed, until, level=level, preset=preset) for seed in count())
    return next(table for table in tables if not table.record.over)


def save(home: Path, table: Table, **changes: object) -> Record:
    saver, record, deal = MatchSaver(Database(home)), replace(table.record, **changes), table.match.deal
    if not saver.save(record, table.saved_seat, deal.scores if deal and table.match.in_deal else (0, 0)):
        raise RuntimeError(saver.error)
    saver.database.close()
    return record


@cache
def reviewed_home() -> TemporaryDirectory[str]:
    """Saved data with short matches of a player who improves, all reviewed. The first is the one last opened."""
    folder, players = TemporaryDirectory(), ("beginner", "beginner", "casual", "casual", "club", "club")
    for month, player in reversed(list(enumerate(players, 1))):
        table = played(month, goal=Goal(deals=2 if month == 1 else 1), player=player)
        record = save(Path(folder.name), table, date=f"2026-{month:02}-14T19:30:00+00:00")
        for deal in MatchReview(database := Database(Path(folder.name)), record).deals:
            for piece in deal.work(JUDGE):
                deal.add(piece())
        database.close()
    return folder
