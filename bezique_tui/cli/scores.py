"""The commands about saved matches."""

from __future__ import annotations

import sys
from datetime import datetime
from pathlib import PurePath
from typing import TYPE_CHECKING

import click

from bezique_rules.games import GAMES

from ..errors import UserError
from ..home import home
from ..i18n.current import _, translator
from ..i18n.text import clean
from . import options
from .output import opened_database, say, write

if TYPE_CHECKING:
    from ..store.database.connection import Database
    from ..store.database.errors import DamagedMatch
    from ..store.matches.history import Selection

DAY = click.DateTime(["%Y-%m-%d"])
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
@click.option("--since", type=DAY, metavar="YYYY-MM-DD", help=_("Only the matches from this day on."))
@click.option("--until", type=DAY, metavar="YYYY-MM-DD", help=_("Only the matches up to and including this day."))
@click.option("--standings", is_flag=True, help=_("Rank all the players, and show who has met whom."))
@click.option("--bots", is_flag=True, help=_("With --standings: count the matches against bots too."))
@_output
@options.language
def scores(
    match: str | None,
    form: str | None,
    by_deal: bool,
    opponent: str | None,
    game: str | None,
    pads: bool | None,
    since: datetime | None,
    until: datetime | None,
    standings: bool,
    bots: bool,
    output: str | None,
) -> None:
    from ..store.files import ending_of, refuse_other_format
    from ..store.matches.history import ALL_TIME, Selection
    from ..store.matches.periods import days
    from ..store.players import find_player

    if since and until and since > until:
        raise click.UsageError(_("--since is a later day than --until."))
    if standings and (match is not None or by_deal):
        raise click.UsageError(_("--standings cannot be combined with a MATCH or with --by-deal."))
    if bots and not standings:
        raise click.UsageError(_("--bots is only for --standings."))
    period = days(since.date() if since else None, until.date() if until else None) if since or until else ALL_TIME
    refuse_other_format(output or "", ".json" if form == "json" else ".csv", home())
    promised = ending_of(output or "").removeprefix(".")
    form = form or promised
    with opened_database() as database:
        if match is not None:
            result = _one_match(database, match, form, by_deal)
        else:
            player = None if opponent is None else find_player(database, opponent)
            if opponent is not None and player is None:
                raise UserError(_("There is no player called {name}.", name=opponent))
            selection = Selection(player, GAMES[game] if game else None, pads, period)
            if standings:
                result = _standings(database, selection, form, bots or bool(player and player.bot))
            else:
                result = _matches(database, selection, form, by_deal)
    if isinstance(result, bytes):
        write(result, output)
    elif output in (None, "-"):
        say(result)
    else:
        write(f"{result}\n".encode(), output)
    if output and promised in ("csv", "json") and form != promised:
        told = _("{path} does not hold {named}, since --format {asked} was given.")
        say(told.format(path=clean(output, 200), named=promised.upper(), asked=form), error=True)


def _one_match(database: Database, match: str, form: str, by_deal: bool) -> str | bytes:
    from ..reports import as_csv, as_json, sheet_text
    from ..store.matches.rows import load_match, short_id

    record = load_match(database, match)
    short = short_id(database, record.id)
    if by_deal:
        return _deals(database, {record.id: short}, form)
    if form == "csv":
        return as_csv.sheet_csv(translator(), record)
    return as_json.sheet_json(record, short) if form == "json" else sheet_text.sheet_text(translator(), record, short)


def _matches(database: Database, selection: Selection, form: str, by_deal: bool) -> str | bytes:
    from ..reports import as_csv, as_json, tally_text
    from ..store.matches.history import ALL_TIME, entries

    listed = entries(database, selection)
    if by_deal:
        return _deals(database, {entry.id: entry.short for entry in listed}, form)
    if form == "csv":
        return as_csv.history_csv(translator(), listed)
    if form == "json":
        return as_json.history_json(listed)
    if not listed and entries(database, limit=1):
        return _("No match is of that kind.") if selection.period == ALL_TIME else _("No match is from those days.")
    return tally_text.history_text(translator(), listed)


def _standings(database: Database, selection: Selection, form: str, bots: bool) -> str | bytes:
    from ..reports import as_csv, as_json
    from ..reports.standings import standings_sheets, standings_text
    from ..store.matches.standings import standings

    found = standings(database, selection, bots)
    if form == "csv":
        return as_csv.standings_csv(translator(), found)
    if form == "json":
        return as_json.standings_json(found)
    if text := standings_text(standings_sheets(translator(), found)):
        return text
    return (
        _("No match is of that kind.")
        if bots
        else _("No finished match between two people. --bots counts the bots too.")
    )


def _deals(database: Database, short_ids: dict[str, str], form: str) -> str | bytes:
    from ..reports import as_csv, as_json, by_deal
    from ..store.matches.rows import sheets

    left_out: list[DamagedMatch] = []
    matches = ((short_ids[record.id], record) for record in sheets(database, short_ids, left_out))
    try:
        if form == "csv":
            return as_csv.deals_csv(translator(), matches)
        return as_json.deals_json(matches) if form == "json" else by_deal.deals_text(translator(), matches)
    finally:
        for damaged in left_out:
            say(str(damaged), error=True)


@click.command(
    help=_("Write a match's record; by default the match last played or imported."),
    short_help=_("Write a match's record."),
)
@click.argument("match", required=False)
@_output
@options.language
def export(match: str | None, output: str | None) -> None:
    from bezique_rules.formats.record import write_record

    from ..store.files import ending_of, refuse_other_format
    from ..store.matches.rows import load_match, short_id

    with opened_database() as database:
        record = load_match(database, match)
        short = short_id(database, record.id)
    advice = _("For a spreadsheet, use 'bezique scores {match} -o {match}.csv'.", match=short)
    if output and ending_of(output) == ".csv":
        name = clean(PurePath(output.strip()).stem, 100) + ".json"
        told = _("A record is JSON, and not CSV. Use a name such as {name}.", name=name)
        raise UserError(f"{told} {advice}")
    try:
        refuse_other_format(output or "", ".json", home())
    except UserError as refusal:
        raise UserError(f"{refusal} {advice}") from None
    write(write_record(record).encode(), output)


@click.command("import", help=_("Check a record move by move, and add it to your matches."))
@click.argument("file")
@options.language
def import_(file: str) -> None:
    from ..event_loop import run_loop
    from ..store.files import named_path
    from ..store.matches.importing import import_file, outcome_text, read_file

    if file == "-" and sys.stdin is None:
        raise UserError(_("Standard input is closed."))
    source = sys.stdin.buffer if file == "-" else named_path(file)
    with opened_database() as database:
        say(outcome_text(database, *run_loop(import_file(database, *read_file(source)))))


COMMANDS = scores, export, import_
