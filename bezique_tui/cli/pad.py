"""The command that keeps score for real cards."""

from __future__ import annotations

from typing import Any

import click
from click.core import ParameterSource

from ..errors import UserError
from ..i18n.current import _, translator
from ..i18n.text import clean_name, name_key
from ..launch import NewPad, SavedPad
from ..terminal import has_terminal
from . import options
from .output import opened_database
from .play import open_app


def _players(_context: click.Context, _option: click.Parameter, given: tuple[str, str] | None) -> object:
    if not given:
        return None
    first, second = map(clean_name, given)
    if not first or not second:
        raise click.BadParameter(_("A name cannot be empty."))
    if name_key(first) == name_key(second):
        raise click.BadParameter(_("The two players need different names."))
    return first, second


def _day(typed: str) -> object:
    from ..presenter.typed import typed_day

    return typed_day(translator(), typed)


@click.command(
    help=_("Keep score for real cards: a new match, or go on with or correct MATCH."),
    short_help=_("Keep score for real cards."),
)
@click.argument("match", required=False)
@click.option("--players", nargs=2, metavar="A B", callback=_players, help=_("Begin at once, with these two."))
@click.option(
    "--date",
    metavar="YYYY-MM-DD",
    callback=options.checked(_day),
    help=_("The day of an old paper sheet. Default: today."),
)
@options.terms
@options.language
@click.pass_context
def pad(
    context: click.Context, /, match: str | None, players: tuple[str, str] | None, date: str | None, **terms: Any
) -> None:
    from ..store.matches.open_pad import OpenPad

    terms_given = any(context.get_parameter_source(name) is not ParameterSource.DEFAULT for name in terms)
    if match is not None and (players or date or terms_given):
        raise click.UsageError(_("A saved match keeps its own players, date, goal and rules."))
    launch = NewPad(options.terms_from(**terms) if terms_given else None, players, date)
    with opened_database() as database:
        if match is not None:
            OpenPad.saved(database, match).close()
    if not has_terminal():
        raise UserError(_("The pad needs a terminal, and none is attached."))
    open_app(launch if match is None else SavedPad(match), None)


COMMANDS = (pad,)
