"""What the menu offers."""

from __future__ import annotations

from dataclasses import dataclass

from ...i18n.current import _, translator
from ...i18n.game import goal_text
from ...i18n.text import left, right
from ...launch import Join, Practice
from ...reports.sheet import local_time
from ...store.database import Database
from ...store.history import Entry, resumable
from ..destinations import Destination, ToHelp, ToHistory, ToLessons, ToNewMatch, ToSavedMatch, ToSettings

UNFINISHED_SHOWN = 3


@dataclass(frozen=True, slots=True)
class MenuItem:
    label: str
    """At most 50 cells."""
    explanation: str
    """At most two lines of 52."""
    destination: Destination | None
    """`None` quits."""


def standing_items() -> list[MenuItem]:
    """Always there. The window has room for twelve."""
    return [
        MenuItem(_("Play the bot"), _("A match against the computer, at one of five levels."), ToNewMatch(False)),
        MenuItem(_("Host a table"), _("Open a table that someone on your network can join."), ToNewMatch(True)),
        MenuItem(_("Join a table"), _("Sit down at a table that someone on your network has opened."), Join()),
        MenuItem(
            _("Learn to play"),
            _("A guided deal that teaches the game in ten minutes, and a short one on Rubicon."),
            ToLessons(),
        ),
        MenuItem(
            _("Practice and progress"),
            _("Positions to solve, made from your own mistakes, and a chart of how you improve."),
            Practice(),
        ),
        MenuItem(_("Score sheets"), _("All your matches, who leads overall, and the coach's review."), ToHistory()),
        MenuItem(_("Settings"), _("Name, language, colours, pace and the coach."), ToSettings()),
        MenuItem(_("Rules and keys"), _("The rules, the score table and the keys."), ToHelp((), rules_first=True)),
        MenuItem(_("Quit"), _("Every match is saved, move by move."), None),
    ]


def continuations(database: Database) -> list[MenuItem]:
    """What can be taken up again, the likeliest first. The menu shows as many as fit above the standing items."""
    return [_unfinished_match(entry) for entry in resumable(database, UNFINISHED_SHOWN)]


def _unfinished_match(entry: Entry) -> MenuItem:
    mine, theirs = entry.sides[entry.seat or 0], entry.sides[1 - (entry.seat or 0)]
    score = f"{mine.total + mine.running}–{theirs.total + theirs.running}"
    label = left(_("Go on against {name}", name=theirs.player.name), 38) + right(score, 12)
    number = entry.deals + 1
    if entry.goal.deals:
        facts = [_("Deal {number} of {count}", number=number, count=max(number, entry.goal.deals))]
    else:
        facts = [_("Deal {number}", number=number), goal_text(translator(), entry.goal)]
    facts.append(local_time(entry.date)[:10])
    return MenuItem(label, " · ".join(facts), ToSavedMatch(entry.id))
