"""The ways from the menu or a command to a table, and back. Each loads its screens when it is taken."""

from __future__ import annotations

from contextlib import suppress
from functools import partial

from bezique_rules.record import Record

from ..errors import UserError
from ..i18n.game import LEVELS
from ..launch import Join, Launch, Resume, Review
from ..open_seat import open_seat
from ..store.history import Entry, suggested_level
from ..table.abilities import CanInvite, CanSeekHost
from ..table.resuming import find_seat
from ..table.seat import Seat
from .base_app import BaseApp


async def from_menu(app: BaseApp, item: str | Entry) -> None:
    show = app.push_screen_wait
    match item:
        case Entry():
            await start(app, Resume(*find_seat(app.database, item.id)))
        case "solo" | "host":
            from .screens.new_match import NewMatch

            levels: tuple[str, str | None] = next(iter(LEVELS)), None
            with suppress(UserError):
                levels = suggested_level(app.database)
            if sitting := await show(NewMatch(*levels) if item == "solo" else NewMatch(None)):
                await start(app, sitting)
        case "join":
            await start(app, Join())
        case "tutorial":
            from ..coach.tutorial import TutorialSeat

            await play(app, TutorialSeat(app.player))
        case "history":
            from .screens.history import History

            await show(History(partial(from_menu, app)))
        case "settings":
            from .screens.settings import SettingsPage

            await show(SettingsPage())
        case "help":
            from .screens.help import Help

            await show(Help(tab=2))


async def start(app: BaseApp, launch: Launch) -> None:
    match launch:
        case Review(record, side):
            from .screens.review import ReviewPage

            await app.push_screen_wait(ReviewPage(record.public(), 0, side))
        case Join():
            if seat := await _join(app, launch):
                await play(app, seat)
        case _:
            seat = await open_seat(app.database, app.player, launch)
            await play(app, seat, launch.record if isinstance(launch, Resume) else None)


async def play(app: BaseApp, seat: Seat, record: Record | None = None) -> None:
    """Wait for the other player if need be, play, and get up."""
    from .screens.game.screen import Game

    app.seats.add(seat)
    try:
        if isinstance(seat, CanInvite) or (record and isinstance(seat, CanSeekHost)):
            from ..table.table_seat import TableSeat
            from .screens.lobby import Lobby

            record = seat.table.record if isinstance(seat, TableSeat) else record
            assert record
            went_on = await app.push_screen_wait(Lobby(seat, record))
            if not went_on:
                return
        await app.push_screen_wait(Game(seat))
        if seat.failure:
            raise seat.failure
    finally:
        await app.get_up(seat)


async def _join(app: BaseApp, launch: Join) -> Seat | None:
    from ..net.dial import JoinError, Problem, peek
    from ..net.joining import join
    from ..store.tokens import own_tokens
    from .screens.sit_down import SitDown

    if launch.address:
        address, greeting = launch.address, await peek(launch.address)
    else:
        from .screens.join import FindTable

        if (found := await app.push_screen_wait(FindTable())) is None:
            return None
        address, greeting = found
    known = bool(own_tokens(app.database, greeting.host))
    if greeting.taken and not known:
        raise JoinError(Problem.TABLE_FULL, address)
    if launch.at_once and (known or launch.code):
        try:
            return await join(app.database, app.player, address, greeting, launch.code)
        except JoinError as error:
            if error.problem is not Problem.NEEDS_CODE:
                raise
            known = False
    return await app.push_screen_wait(SitDown(address, greeting, launch.code, known))
