"""A bot at a seat: the opponent in a solo match, and `--autoplay`."""

from __future__ import annotations

import asyncio
from functools import partial

from bezique_rules import Move, Rules, View
from bezique_rules.bots import make_bot
from bezique_rules.goal import Goal
from bezique_rules.records.record import Origin, Record

from ..errors import UserError
from ..event_loop import in_background
from ..i18n.causes import cause
from ..i18n.current import _
from ..store.database.connection import Database
from ..store.matches.saved_seat import Role, SavedSeat
from ..store.matches.saver import MatchSaver
from .packs import Packs
from .seat import Seat
from .table import Table, new_record
from .table_seat import TableSeat
from .thinking import think
from .updates import Link, Request, Update

FIRST_PICTURE = 0.25
"""Seconds that the opponent leaves for drawing the table, which loading NumPy would hold up."""


async def play(seat: Seat, level: str, seed: int) -> Update:
    """Make that seat's moves until the match is over or called off, and give its last update."""
    while not ((update := await seat.updates.latest()).record.over or update.called_off):
        if update.my_turn:
            moves = update.view.legal_moves
            move = moves[0] if len(moves) == 1 else await think(partial(_choose, level, seed, update.view))
            seat.submit(update.revision, move)
            await asyncio.sleep(0)
    return update


def _choose(level: str, seed: int, view: View) -> Move:
    # The bot is made in the thread too, since making one may load NumPy.
    try:
        return make_bot(level, seed=seed).choose(view)
    except Exception as error:
        raise UserError(_("The bot has failed: {cause}. Install Bezique again.", cause=cause(error))) from error


async def oppose(seat: TableSeat) -> None:
    """Be the table's bot, through every rematch. `UserError` if it fails."""
    while True:
        last = await play(seat, seat.table.record.bot or "", Packs(seat.table.saved_seat.seed).bot_seed(1))
        seat.ask(Request.REMATCH, last.revision)


class SoloSeat(TableSeat):
    def __init__(self, table: Table) -> None:
        super().__init__(0, table)
        self._bot = in_background(self._oppose(TableSeat(1, table)))
        table.open()

    async def _oppose(self, seat: TableSeat) -> None:
        await asyncio.sleep(FIRST_PICTURE)
        try:
            await oppose(seat)
        except UserError as error:
            self.failure = error
            self.linked(Link.CLOSED)

    def undo(self) -> bool:
        return self.table.undo()

    async def leave(self) -> None:
        self._bot.cancel()
        await super().leave()


def solo_record(name: str, level: str, rules: Rules, goal: Goal) -> Record:
    return new_record(Origin.SOLO, (name, f"{level.title()} bot"), rules, goal, level, aids=True)


def new_solo(database: Database, name: str, level: str, rules: Rules, goal: Goal, seed: int | None = None) -> SoloSeat:
    return resume_solo(database, solo_record(name, level, rules, goal), SavedSeat(Role.SOLO, seed=seed))


def resume_solo(database: Database, record: Record, seat: SavedSeat) -> SoloSeat:
    return SoloSeat(Table(record, seat, MatchSaver(database)))
