"""The commands that start or resume a match: solo, host, join and resume."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import click
from click.core import ParameterSource

from ..errors import UserError
from ..home import home
from ..i18n.current import _
from ..launch import Host, Join, Launch, Resume, Sitting, Solo
from ..settings import remember_name
from ..terminal import has_terminal
from . import options
from .output import asked, opened_database

if TYPE_CHECKING:
    from ..net.transport.addresses import Address


def open_app(launch: Launch | None, name: str | None) -> None:
    if not has_terminal():
        raise UserError(_("This needs a terminal, and none is attached. For a match without one, use --autoplay."))
    from ..ui.app import run

    run(home(), launch, name, ascii_only=bool(asked("ascii")), language_asked=bool(asked("lang")))


def _sit(launch: Sitting | Join, name: str | None, autoplay: str | None, wait: float | None) -> None:
    with opened_database() as database:
        if name:
            remember_name(home(), name)
        if autoplay:
            from .autoplay import run

            run(database, launch, name, autoplay, wait)
            return
    open_app(launch, name)


@click.command(help=_("Play against the bot."))
@click.option("--level", type=options.LEVEL, help=_("Default: the level last played, at first beginner."))
@click.option("--seed", type=int, metavar="N", help=_("The same seed gives the same packs."))
@options.terms
@options.player
def solo(
    level: str | None, seed: int | None, name: str | None, autoplay: str | None, wait: float | None, **terms: Any
) -> None:
    from ..store.matches.history import suggested_level

    agreed = options.terms_from(**terms)
    if level is None:
        with opened_database() as database:
            level = suggested_level(database)[0]
    _sit(Solo(agreed, level, seed), name, autoplay, wait)


@click.command(help=_("Open a table on your network, and wait for the other player."))
@options.place
@click.option("--allow-hints", is_flag=True, help=_("Allow hints and aids, for both players."))
@options.terms
@options.player
def host(allow_hints: bool, name: str | None, autoplay: str | None, wait: float | None, **given: Any) -> None:
    from ..net.protocol.codes import LASTING_LENGTH, bare
    from ..store.matches.saved_seat import ListenOptions
    from ..table.resuming import Overrides

    listening = {name: given.pop(name) for name in ("port", "bind", "code", "announce", "url")}
    if listening["url"] and listening["code"] and len(bare(listening["code"])) < LASTING_LENGTH:
        told = _("With --url anyone can guess, so a code needs at least {least} letters and digits.")
        raise click.UsageError(told.format(least=LASTING_LENGTH))
    place = Overrides(**listening).place(ListenOptions())
    _sit(Host(options.terms_from(**given), allow_hints, place), name, autoplay, wait)


@click.command(help=_("Join a table: by its ADDRESS or link, or from those found on the network."))
@click.argument("invitation", metavar="[ADDRESS]", required=False, callback=options.checked(options.invitation))
@options.code
@options.terms
@options.player
def join(
    invitation: tuple[Address, str | None] | None,
    code: str | None,
    name: str | None,
    autoplay: str | None,
    wait: float | None,
    **terms: Any,
) -> None:
    address, code_in_link = invitation or (None, None)
    source, is_named = click.get_current_context().get_parameter_source, name is not None
    given = options.terms_from(**terms) if any(source(each) is ParameterSource.COMMANDLINE for each in terms) else None
    _sit(Join(address, code or code_in_link, is_named, is_named, given), name, autoplay, wait)


@click.command(help=_("Go on with an unfinished match; by default the latest."))
@click.argument("match", required=False)
@options.place
@click.option("--address", callback=options.checked(options.address), help=_("As the guest: where the host is now."))
@options.player
def resume(
    match: str | None, address: Address | None, name: str | None, autoplay: str | None, wait: float | None, **place: Any
) -> None:
    from ..table.resuming import Overrides, find_seat

    overrides = Overrides(**place, address=str(address) if address else None)
    with opened_database() as database:
        record, seat = find_seat(database, match, overrides, name)
    _sit(Resume(record, seat, overrides), name, autoplay, wait)


COMMANDS = solo, host, join, resume
