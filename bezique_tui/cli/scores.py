"""The commands about saved matches."""

from __future__ import annotations

import sys
from pathlib import PurePath
from typing import TYPE_CHECKING

import click

from bezique_rules.games import GAMES

from ..errors import UserError
from ..i18n.current import _, translator
from . import options
from .output import opened_database, say, write

if TYPE_CHECKING:
    from ..store.database.connection import Database
    from ..store.matches.history import Selection

_output = click.option(
    "--output", "-o", metavar="FILE", help=_("Write to this file instead of the screen; - is standard output.")
)


@click.command(help=_("List all matches with their tallies, or show one MATCH's sheet."))
@click.argument("match", required=False)
@click.option(
    "--format",
    "form",
    type=click.Choice(["table", "csv", "json"], case_sensitive=False),
    help=_("Default: what the name of the output file ends in, or else table."),
)
@click.option("--by-deal", is_flag=True, help=_("One table, with a line for each deal of every match."))
@click.option("--opponent", metavar="NAME", help=_("Only the matches of this player or bot level."))
@click.option("--game", type=click.Choice(list(GAMES), case_sensitive=False), help=_("Only the matches of this game."))
@click.option("--pads/--no-pads", default=None, help=_("Only the matches with real cards, or none of those."))
@_output
@options.language
def scores(
    match: str | None,
    form: str | None,
    by_deal: bool,
    opponent: str | None,
    game: str | None,
    pads: bool | None,
    output: str | None,
) -> None:
    from ..store.matches.history import Selection
    from ..store.players import find_player

    form = form or PurePath(output or "").suffix.lower().removeprefix(".")
    with opened_database() as database:
        if match is not None:
            result = _one_match(database, match, form, by_deal)
        else:
            player = None if opponent is None else find_player(database, opponent)
            if opponent is not None and player is None:
                raise UserError(_("There is no player called {name}.", name=opponent))
            result = _matches(database, Selection(player, GAMES[game] if game else None, pads), form, by_deal)
    if isinstance(result, bytes):
        write(result, output)
    elif output in (None, "-"):
        say(result)
    else:
        write(f"{result}\n".encode(), output)


def _one_match(database: Database, match: str, form: str, by_deal: bool) -> str | bytes:
    from ..reports import as_csv, as_json, sheet
    from ..store.matches.rows import load_match, short_id

    record = load_match(database, match)
    short = short_id(database, record.id)
    if by_deal:
        return _deals(database, {record.id: short}, form)
    if form == "csv":
        return as_csv.sheet_csv(translator(), record)
    return as_json.sheet_json(record, short) if form == "json" else sheet.sheet_text(translator(), record, short)


def _matches(database: Database, selection: Selection, form: str, by_deal: bool) -> str | bytes:
    from ..reports import as_csv, as_json, history
    from ..store.matches.history import entries

    listed = entries(database, selection)
    if by_deal:
        return _deals(database, {entry.id: entry.short for entry in listed}, form)
    if form == "csv":
        return as_csv.history_csv(translator(), listed)
    if form == "json":
        return as_json.history_json(listed)
    if not listed and entries(database, limit=1):
        return _("No match is of that kind.")
    return history.history_text(translator(), listed)


def _deals(database: Database, short_ids: dict[str, str], form: str) -> str | bytes:
    from ..reports import as_csv, as_json, by_deal
    from ..store.matches.rows import sheets

    matches = ((short_ids[record.id], record) for record in sheets(database, short_ids))
    if form == "csv":
        return as_csv.deals_csv(translator(), matches)
    return as_json.deals_json(matches) if form == "json" else by_deal.deals_text(translator(), matches)


@click.command(
    help=_("Write a match's record; by default the match last played or imported."),
    short_help=_("Write a match's record."),
)
@click.argument("match", required=False)
@_output
@options.language
def export(match: str | None, output: str | None) -> None:
    from bezique_rules.formats.record import write_record

    from ..store.matches.rows import load_match

    with opened_database() as database:
        write(write_record(load_match(database, match)).encode(), output)


@click.command("import", help=_("Check a record move by move, and add it to your matches."))
@click.argument("file")
@options.language
def import_(file: str) -> None:
    from ..store.files import named_path
    from ..store.matches.importing import import_file, outcome_text

    if file == "-" and sys.stdin is None:
        raise UserError(_("Standard input is closed."))
    source = sys.stdin.buffer if file == "-" else named_path(file)
    with opened_database() as database:
        say(outcome_text(database, *import_file(database, source)))


COMMANDS = scores, export, import_
