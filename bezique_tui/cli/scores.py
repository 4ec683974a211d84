"""The commands about saved matches."""

from __future__ import annotations

import sys
from pathlib import Path

import click

from ..errors import UserError
from ..i18n.current import _, translator
from . import options
from .output import opened_database, say, write

_output = click.option(
    "--output",
    "-o",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help=_("Write to this file instead of the screen."),
)


@click.command(help=_("List all matches with their tallies, or show one MATCH's sheet."))
@click.argument("match", required=False)
@click.option(
    "--format", "form", type=click.Choice(["table", "csv", "json"]), default="table", help=_("Default: table.")
)
@click.option("--opponent", metavar="NAME", help=_("Only the matches of this player or bot level."))
@_output
@options.language
def scores(match: str | None, form: str, opponent: str | None, output: Path | None) -> None:
    from ..reports import data, history, sheet
    from ..store.history import Selection, entries
    from ..store.matches import load_match, short_id
    from ..store.players import find_player

    result: str | bytes
    with opened_database() as database:
        if match is not None:
            record = load_match(database, match)
            short = short_id(database, record.id)
            if form == "csv":
                result = data.sheet_csv(translator(), record)
            else:
                result = (
                    data.sheet_json(record, short) if form == "json" else sheet.sheet_text(translator(), record, short)
                )
        else:
            player = None if opponent is None else find_player(database, opponent)
            if opponent is not None and player is None:
                raise UserError(_("There is no player called {name}.", name=opponent))
            listed = entries(database, Selection(player))
            if form == "csv":
                result = data.history_csv(translator(), listed)
            else:
                result = data.history_json(listed) if form == "json" else history.history_text(translator(), listed)
    if isinstance(result, str) and output is None:
        say(result)
    else:
        write(result if isinstance(result, bytes) else f"{result}\n".encode(), output)


@click.command(
    help=_("Write a match's record; by default the match last played or imported."),
    short_help=_("Write a match's record."),
)
@click.argument("match", required=False)
@_output
@options.language
def export(match: str | None, output: Path | None) -> None:
    from bezique_rules.record_format import write_record

    from ..store.matches import load_match

    with opened_database() as database:
        write(write_record(load_match(database, match)).encode(), output)


@click.command("import", help=_("Check a record move by move, and add it to your matches."))
@click.argument("file")
@options.language
def import_(file: str) -> None:
    from ..store.importing import import_file, outcome_text

    with opened_database() as database:
        say(outcome_text(database, *import_file(database, sys.stdin.buffer if file == "-" else Path(file))))


COMMANDS = scores, export, import_
