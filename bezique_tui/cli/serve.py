"""`bezique serve`: the computer hosts, and everyone plays on a phone or in a terminal."""

from __future__ import annotations

from datetime import datetime
from typing import TYPE_CHECKING

import click

from ..errors import UserError
from ..i18n.current import _, translator
from ..i18n.text import clean_name, name_key
from . import options
from .output import for_a_phone, opened_database, say

if TYPE_CHECKING:
    from ..house.house import House
    from ..store.database.connection import Database
    from ..web.listener import Listener
    from ..web.serving import Asked


def _lasting_code(text: str) -> str:
    from ..net.protocol.codes import LASTING_LENGTH, checked_code

    return checked_code(text, LASTING_LENGTH)


@click.command(help=_("Open the whole game to the phones and terminals in the house, until Ctrl+C."))
@click.option("--port", type=click.IntRange(0, 65535), metavar="N", help=_("Listen on this port, from now on."))
@click.option("--bind", metavar="ADDRESS", help=_("Listen on this address only."))
@click.option("--code", callback=options.checked(_lasting_code), help=_("Use this code from now on."))
@click.option("--new-code", is_flag=True, help=_("Make a new code, which shuts everyone out until they give it."))
@click.option(
    "--move-seats", metavar="NAME", help=_("Only print a link that moves that player's seats to a new phone.")
)
@options.announce
@options.url
@options.language
def serve(
    port: int | None,
    bind: str | None,
    code: str | None,
    new_code: bool,
    move_seats: str | None,
    announce: bool | None,
    url: str | None,
) -> None:
    if code and new_code:
        raise click.UsageError(_("Give either --code or --new-code, not both."))
    if move_seats is not None and (port is not None or bind or code or new_code or url or announce is not None):
        raise click.UsageError(_("--move-seats serves nothing, so it takes no other option."))
    from ..event_loop import run_loop
    from ..web.serving import Asked

    with opened_database() as database:
        if move_seats is None:
            _serve_until_stopped(database, Asked(port, bind, code, new_code, announce is not False, url))
        else:
            run_loop(_print_moving_links(database, clean_name(move_seats)))


def _serve_until_stopped(database: Database, asked: Asked) -> None:
    """If anything is unsaved then, it fails: a service manager counts the status of a signal as success."""
    from ..event_loop import run_loop
    from ..house.computer import unsaved_lines
    from .unblocked import unblocked_output

    try:
        with unblocked_output():
            run_loop(_serve(database, asked))
    except SystemExit:
        if not (cause := database.unsaved.cause):
            raise
        raise UserError(_("The latest moves are lost.") + f" {cause}") from None
    finally:
        for line in unsaved_lines(translator(), database):
            say(line, error=True)


async def _serve(database: Database, asked: Asked) -> None:
    import gc
    from functools import partial

    from ..awake import keep_awake
    from ..event_loop import allow_many_connections, until_one_ends
    from ..house.computer import is_anybody_playing
    from ..web.serving import serving

    gc.freeze()
    gc.set_threshold(2000)  # `main` has put off collecting, for a quick start
    allow_many_connections()
    async with serving(database, asked) as listener:
        house = listener.house
        await until_one_ends(
            partial(_invite, listener),
            partial(_report, house),
            partial(_report_saving, database),
            partial(keep_awake, partial(is_anybody_playing, house)),
        )


async def _invite(listener: Listener) -> None:
    """And again whenever the computer's address changes, as when it has started before its network."""
    import asyncio

    from ..web.serving import LOOK_AGAIN

    told = ""
    while True:
        if (link := listener.link(listener.place.code)) != told:
            told = link
            stays = _("The code is {code}. It and the link stay the same. Ctrl+C stops.", code=listener.place.code)
            say(f"{for_a_phone(link)}\n{_('In a terminal:')}\n  {listener.invitation}\n{stays}")
        await asyncio.sleep(LOOK_AGAIN)


async def _report(house: House) -> None:
    from ..house.computer import report_line

    while True:
        record = await house.reports.get()
        _log(report_line(translator(), house.database, record))


async def _report_saving(database: Database) -> None:
    import asyncio

    from ..house.computer import saving_line

    changed = asyncio.Event()
    database.unsaved.on_change = changed.set
    while True:
        await changed.wait()
        changed.clear()
        _log(saving_line(translator(), database), error=True)


def _log(line: str, error: bool = False) -> None:
    say(f"{datetime.now():%Y-%m-%d %H:%M}  {line}", error)


async def _print_moving_links(database: Database, name: str) -> None:
    from ..house.computer import seats_line
    from ..net.transport.addresses import moving_command
    from ..store.house.devices import MOVING_MINUTES, devices_with_seats
    from ..store.house.listening import last_served
    from ..web.serving import moving_link

    place, everyone = last_served(database), devices_with_seats(database)
    named = [device for device in everyone if name_key(device.name) == name_key(name)]
    if not (place and named):
        told = _("Nobody called {name} has an unfinished match in the house.", name=name)
        names = ", ".join(dict.fromkeys(device.name for device in everyone))
        raise UserError(f"{told} " + _("Those who have one: {names}.", names=names) if names else told)
    for device in named:
        link = await moving_link(database, place, device.id)
        say(seats_line(translator(), database, device))
        say(
            for_a_phone(link)
            if device.may_move_to_a_browser(link)
            else f"{_('In a terminal:')}\n  {moving_command(link)}"
        )
    told = _("A link works once, within {count} minutes, while the house is served. Whoever opens it sees the cards.")
    say(told.format(count=MOVING_MINUTES))


COMMANDS = (serve,)
