"""The ways from the menu or a command to a table, and back. Each loads its screens when it is taken."""

from __future__ import annotations

from contextlib import suppress
from functools import partial

from bezique_rules.record import Record

from ..launch import Join, Launch, Resume, Review
from ..resuming import find_seat
from ..seating import take_seat
from ..store.history import Entry, suggested_level
from ..table.seat import Seat
from ..words import Trouble
from ..words.game import LEVELS
from .shell import Shell


async def from_menu(shell: Shell, item: str | Entry) -> None:
    show = shell.push_screen_wait
    match item:
        case Entry():
            await start(shell, Resume(*find_seat(shell.database, item.id)))
        case "solo" | "host":
            from .new_match import NewMatch

            levels: tuple[str, str | None] = next(iter(LEVELS)), None
            with suppress(Trouble):
                levels = suggested_level(shell.database)
            if sitting := await show(NewMatch(*levels) if item == "solo" else NewMatch(None)):
                await start(shell, sitting)
        case "join":
            await start(shell, Join())
        case "tutorial":
            from ..coach.tutorial import TutorialSeat

            await play(shell, TutorialSeat(shell.player))
        case "history":
            from .history import History

            await show(History(partial(from_menu, shell)))
        case "settings":
            from .settings import SettingsPage

            await show(SettingsPage())
        case "help":
            from .help import Help

            await show(Help(tab=2))


async def start(shell: Shell, launch: Launch) -> None:
    match launch:
        case Review(record, side):
            from .review import ReviewPage

            await shell.push_screen_wait(ReviewPage(record.public(), 0, side))
        case Join():
            if seat := await _join(shell, launch):
                await play(shell, seat)
        case _:
            seat = await take_seat(shell.database, shell.player, launch)
            await play(shell, seat, launch.record if isinstance(launch, Resume) else None)


async def play(shell: Shell, seat: Seat, record: Record | None = None) -> None:
    """Wait for the other player if need be, play, and get up."""
    from .game.screen import Game

    shell.seats.add(seat)
    try:
        if seat.invitation or (record and seat.whereabouts):
            from ..table.table import TableSeat
            from .lobby import Lobby

            record = seat.table.record if isinstance(seat, TableSeat) else record
            assert record
            went_on = await shell.push_screen_wait(Lobby(seat, record))
            if not went_on:
                return
        await shell.push_screen_wait(Game(seat))
        if seat.failure:
            raise seat.failure
    finally:
        await shell.get_up(seat)


async def _join(shell: Shell, launch: Join) -> Seat | None:
    from ..net.dial import JoinError, Problem, peek
    from ..net.joining import join
    from ..store.friends import own_tokens
    from .sit_down import SitDown

    if launch.address:
        address, greeting = launch.address, await peek(launch.address)
    else:
        from .join import FindTable

        if (found := await shell.push_screen_wait(FindTable())) is None:
            return None
        address, greeting = found
    known = bool(own_tokens(shell.database, greeting.host))
    if greeting.taken and not known:
        raise JoinError(Problem.TABLE_FULL, address)
    if launch.at_once and (known or launch.code):
        try:
            return await join(shell.database, shell.player, address, greeting, launch.code)
        except JoinError as error:
            if error.problem is not Problem.NEEDS_CODE:
                raise
            known = False
    return await shell.push_screen_wait(SitDown(address, greeting, launch.code, known))
