"""The commands that review a match and open practice."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

import click

from ..home import home
from ..i18n.current import _, translator
from ..launch import Practice, Review
from ..settings import load_settings
from ..terminal import has_terminal
from . import options
from .output import opened_database, progress, say, write
from .play import open_app

if TYPE_CHECKING:
    from ..coach.review.match import MatchReview

STEPS = 1000


@click.command(
    help=_("Go through a match with the coach; by default the latest that has a deal to review."),
    short_help=_("Go through a match with the coach."),
)
@click.argument("match", required=False)
@click.option(
    "--format",
    "form",
    type=click.Choice(["text", "json"], case_sensitive=False),
    help=_("Print the review instead of opening it on screen."),
)
@click.option("--hints", "with_hints", is_flag=True, help=_("Print the review, with the hint for every move."))
@options.language
def review(match: str | None, form: str | None, with_hints: bool) -> None:
    from ..coach.review.deal import check_reviewable
    from ..coach.review.match import MatchReview
    from ..coach.review.own_matches import own_seat
    from ..coach.review.report import hints_in, review_json, review_text
    from ..event_loop import run_loop
    from ..store.coach.reviews import last_reviewable
    from ..store.matches.rows import load_match

    with opened_database() as database:
        record = load_match(database, last_reviewable(database) if match is None else match)
        check_reviewable(record)
        seat = own_seat(database, record, load_settings(home())[0].name)
        printed = MatchReview(database, record) if form or with_hints or not has_terminal() else None
        if printed:
            run_loop(_analyse(printed))
    if printed is None:
        open_app(Review(record, seat), None)
        return
    hints = None
    if with_hints:
        with progress(STEPS, _("Finding the hints")) as report:
            hints = hints_in(translator(), printed, lambda done: report(round(STEPS * done)))
    if form == "json":
        write(json.dumps(review_json(translator(), printed, hints)).encode() + b"\n", None)
    else:
        say(review_text(translator(), printed, seat, hints))


async def _analyse(review: MatchReview) -> None:
    from ..table.pool import use_every_core

    use_every_core()
    with progress(STEPS, _("Analysing")) as report, review.watched(lambda: report(round(STEPS * review.done))):
        await review.analyse()


@click.command(
    help=_("Solve positions: first your own reviewed mistakes, then new ones. It also charts your progress."),
    short_help=_("Solve positions, and see your progress."),
)
@options.language
def practice() -> None:
    open_app(Practice(), None)


COMMANDS = review, practice
