"""The commands for learning: the coach's review, the bots' arena and the rules."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Any

import click

from ..errors import UserError
from ..i18n.current import _, plural, translator
from ..i18n.game import LEVELS, move_text, player_names
from ..i18n.text import wrapped
from ..launch import Review
from ..terminal import has_terminal
from . import options
from .output import opened_database, progress, say, write
from .play import open_app

if TYPE_CHECKING:
    from bezique_rules.record import Record

    from ..coach.review import Verdict
    from ..store.database import Database


@click.command(
    help=_("Go through a match with the coach; by default the match last played or imported."),
    short_help=_("Go through a match with the coach."),
)
@click.argument("match", required=False)
@click.option(
    "--format", "form", type=click.Choice(["text", "json"]), help=_("Print the review instead of opening it on screen.")
)
@options.language
def review(match: str | None, form: str | None) -> None:
    from ..store.matches import load_match
    from ..store.seats import saved_seats

    with opened_database() as database:
        record = load_match(database, match)
        if not record.rows:
            raise UserError(_("That match has no finished deal to review."))
        seat = next((saved.role.seat for saved in saved_seats(database, record.id)), 0)
        reviews = None if form is None and has_terminal() else _reviews(database, record)
    if reviews is None:
        open_app(Review(record, seat), None)
    elif form == "json":
        moves = [
            {"deal": number, "index": each.index, "seat": each.seat, "played": str(each.played), "best": str(each.best)}
            | {"loss": each.loss, "mark": each.mark}
            for number, verdicts in enumerate(reviews)
            for each in verdicts
        ]
        write(json.dumps({"moves": moves}).encode() + b"\n", None)
    else:
        say("\n\n".join(_review_text(record, number, verdicts) for number, verdicts in enumerate(reviews)))


def _reviews(database: Database, record: Record) -> list[list[Verdict]]:
    from ..coach.review import store_review, stored_review, verdicts

    reviews, done = [], 0
    lengths = [len(transcript.moves) for transcript in record.public().transcripts]
    with progress(sum(lengths), _("Analysing")) as report:
        for number, length in enumerate(lengths):
            if (found := stored_review(database, record, number)) is None:
                found = []
                for verdict in verdicts(record, number):
                    found.append(verdict)
                    report(done + verdict.index)
                store_review(database, record, number, found)
            reviews.append(found)
            report(done := done + length)
    return reviews


def _review_text(record: Record, number: int, verdicts: list[Verdict]) -> str:
    from ..coach.review import points_lost

    names, row = player_names(translator(), record), record.rows[number]
    lines = [_("Deal {number}", number=number + 1)]
    for seat, name in enumerate(names):
        told = _("{name} scored {points}, and lost {lost} in play.")
        lines.append("  " + told.format(name=name, points=row.scores[seat], lost=points_lost(verdicts, seat)))
    for each in verdicts:
        if each.mark:
            played, best = (
                move_text(translator(), each.played, row.trump),
                move_text(translator(), each.best, row.trump),
            )
            told = _("Move {move}, {name}: {played}, {mark} −{loss}. Best: {best}")
            facts = {"played": played, "mark": each.mark_text, "loss": each.loss, "best": best}
            lines.append("  " + told.format(move=each.index + 1, name=names[each.seat], **facts))
    return "\n".join(lines)


@click.command(
    help=_("Let two bots play each pack from both seats. A and B are levels, or package.module:factory."),
    short_help=_("Measure two bots against each other."),
)
@click.argument("a")
@click.argument("b")
@click.option("--packs", type=click.IntRange(2, 1_000_000), default=200, metavar="N", help=_("Default: 200."))
@click.option("--seed", type=int, default=0, metavar="N", help=_("The same seed gives the same packs."))
@options.house_rules
@options.language
def arena(a: str, b: str, packs: int, seed: int, **rules: Any) -> None:
    from .. import arena

    try:
        with progress(packs, f"{a} : {b}") as report:
            result = arena.run(a, b, packs, seed, options.rules_from(**rules), report)
    except arena.ArenaError as error:
        causes = {
            arena.Problem.UNKNOWN_BOT: _("{name} is neither a level ({levels}) nor package.module:factory."),
            arena.Problem.CANNOT_LOAD: _("{name} cannot be loaded: {detail}"),
            arena.Problem.BOT_FAILED: _("{name} failed: {detail}"),
            arena.Problem.ILLEGAL_MOVE: _("{name} made an illegal move: {detail}"),
        }
        cause = causes[error.problem].format(name=error.name, detail=error.detail, levels=", ".join(LEVELS))
        raise (click.UsageError if error.problem is arena.Problem.UNKNOWN_BOT else UserError)(cause) from None
    told = _("{a} against {b}: {lead:+.1f} ±{interval:.1f} points a deal (95% interval)")
    say(told.format(a=a, b=b, lead=result.lead, interval=result.interval))
    played = plural("{count} deal", "{count} deals", 2 * packs)
    say(_("{deals}, of which {a} won {share:.0%}.", deals=played, a=a, share=result.won))
    say(
        _("Slowest move: {a} {one:.3f} s, {b} {other:.3f} s.", a=a, b=b, one=result.slowest[0], other=result.slowest[1])
    )


@click.command(help=_("Show the rules and the score table."))
@options.house_rules
@options.language
def rules(**given: Any) -> None:
    from ..i18n.rulebook import rules_sections, score_table

    chosen = options.rules_from(**given)
    parts = [
        heading.upper() + "\n" + "\n\n".join("\n".join(wrapped(paragraph, 78)) for paragraph in paragraphs)
        for heading, paragraphs in rules_sections(translator(), chosen)
    ]
    say("\n\n".join([*parts, "\n".join([_("Score table").upper(), *score_table(translator(), chosen)])]))


COMMANDS = review, arena, rules
