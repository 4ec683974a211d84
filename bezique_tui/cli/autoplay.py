"""A match with a bot in the player's seat and no screen."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress

from ..errors import UserError
from ..event_loop import in_background, run_loop
from ..home import home
from ..i18n.current import _, translator
from ..launch import Join, Resume, Sitting, Solo, Terms
from ..open_seat import open_seat
from ..reports.sheet_text import sheet_text
from ..settings import load_settings
from ..store.database.connection import Database
from ..store.matches.rows import saved_match, short_id
from ..table.abilities import CanHandOver, CanInvite
from ..table.packs import Packs
from ..table.seat import Seat
from ..table.solo import play
from ..table.updates import Link, Remark, Update
from .output import for_a_phone, say

DEFAULT_WAIT = 60.0


def run(database: Database, launch: Sitting | Join, name: str | None, level: str, wait: float | None) -> None:
    name = name or load_settings(home())[0].name or _("Player")
    run_loop(_sit(database, launch, name, level, DEFAULT_WAIT if wait is None else wait))


async def _sit(database: Database, launch: Sitting | Join, name: str, level: str, wait: float) -> None:
    if isinstance(launch, Join):
        seat = await _join(database, launch, name, wait)
    else:
        seat = await open_seat(database, name, launch)
    inviting = None
    try:
        if isinstance(seat, CanInvite):
            _invite(seat)
            inviting = in_background(_invite_again(seat, lambda: guest_needs_key(seat)))
        seed = launch.seed if isinstance(launch, Solo) else launch.seat.seed if isinstance(launch, Resume) else None
        last = await _play_out(seat, level, Packs(seed).bot_seed(seat.number), wait)
    finally:
        if inviting:
            inviting.cancel()
        await seat.leave()
        if seat.save_error:
            say(_("The match is not saved. {cause}", cause=seat.save_error), error=True)
    record = last.record if last else saved_match(database, launch.record.id) if isinstance(launch, Resume) else None
    if last and last.called_off:
        raise UserError(_("That match has been called off."))
    if record is None or not record.over:
        saved = not seat.save_error and (isinstance(launch, Resume) or seat.updates.newest is not None)
        if seat.link is Link.CLOSED:
            raise seat.failure or UserError(_("The match cannot go on from here."))
        gone = _("The opponent did not come in time.")
        raise UserError(gone + " " + _("The match is saved: go on with 'bezique resume'.") if saved else gone)
    say(sheet_text(translator(), record, short_id(database, record.id)))


def _invite(seat: CanInvite) -> None:
    phone = f"\n{for_a_phone(seat.page_link)}" if seat.page_link else ""
    say(_("The other player types:") + f"\n  {seat.invitation}{phone}")


def guest_needs_key(seat: Seat) -> bool:
    """Not after the match, unless the link broke before the guest had stored its end."""
    if isinstance(seat, CanHandOver) and (last := seat.updates.newest) and last.record.over:
        return seat.link is Link.LOST and not seat.is_settled
    return seat.link in (Link.LOST, Link.LEFT)


async def _invite_again(seat: CanInvite, is_away: Callable[[], bool]) -> None:
    """Whenever this machine's address changes, and the first time that the guest may need the key to its seat."""
    told, told_link = seat.invitation, seat.page_link
    while True:
        await asyncio.sleep(1)
        if seat.invitation != told:
            told, told_link = seat.invitation, seat.page_link
            _invite(seat)
        elif is_away() and seat.page_link not in ("", told_link):
            told_link = seat.page_link
            say(for_a_phone(told_link))


async def _play_out(seat: Seat, level: str, seed: int, wait: float) -> Update | None:
    """The match's last update, or `None` if the opponent stayed away too long before that."""
    playing, away = asyncio.create_task(play(seat, level, seed)), in_background(_absence(seat, wait))
    settling = None
    try:
        await asyncio.wait([playing, away], return_when=asyncio.FIRST_COMPLETED)
        if not playing.done():
            return None
        last = playing.result()
        if isinstance(seat, CanHandOver) and not last.called_off:
            settling = in_background(seat.settled())
            await asyncio.wait([settling, away], return_when=asyncio.FIRST_COMPLETED)
        return last
    finally:
        for task in filter(None, (playing, away, settling)):
            task.cancel()


async def _absence(seat: Seat, wait: float) -> None:
    """Returns when the other player has been away for that long at a stretch."""
    with suppress(TimeoutError):
        async with asyncio.timeout(None) as limit:
            while seat.link is not Link.CLOSED:
                if seat.link in (Link.HERE, Link.REVIEWING):
                    limit.reschedule(None)
                elif limit.when() is None:
                    limit.reschedule(asyncio.get_running_loop().time() + wait)
                if isinstance(notice := await seat.notices.get(), Remark):
                    say(notice.text)


async def _join(database: Database, launch: Join, name: str, wait: float) -> Seat:
    from ..net.transport.client import RETRY, JoinError, Problem
    from ..net.transport.joining import first_table, join

    deadline, address = time.monotonic() + wait, launch.address or await first_table(database, wait)
    terms = launch.terms or Terms()
    while True:
        try:
            return await join(database, name, address, launch.code, terms.rules, terms.goal)
        except JoinError as error:
            if error.problem not in (Problem.NOBODY, Problem.CUT) or time.monotonic() >= deadline:
                raise
            await asyncio.sleep(RETRY)
