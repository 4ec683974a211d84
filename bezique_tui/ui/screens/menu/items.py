"""What the menu offers."""

from __future__ import annotations

from dataclasses import dataclass

from bezique_rules.records.record import Origin

from ....i18n.current import _, translator
from ....i18n.text import left, right, shortened
from ....launch import Join, NewPad, Practice, SavedPad
from ....reports.unfinished import progress_facts, score_so_far
from ....store.database.connection import Database
from ....store.matches.history import Entry, last_network_match, unfinished
from ...destinations import (
    Destination,
    ToHelp,
    ToHistory,
    ToHouse,
    ToLessons,
    ToNewMatch,
    ToPlayAgain,
    ToSavedMatch,
    ToSettings,
)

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
            _("Three lessons: the game in ten minutes, which card to play, and Rubicon."),
            ToLessons(),
        ),
        MenuItem(
            _("Practice and progress"),
            _("Positions to solve, made from your own mistakes, and a chart of how you improve."),
            Practice(),
        ),
        MenuItem(_("Keep score for real cards"), _("A pad to write on while two of you play at a table."), NewPad()),
        MenuItem(_("Play on phones"), _("This computer hosts, and everyone in the house plays on a phone."), ToHouse()),
        MenuItem(_("Score sheets"), _("All your matches, who leads overall, and the coach's review."), ToHistory()),
        MenuItem(_("Settings"), _("Name, language, colours, pace and the coach."), ToSettings()),
        MenuItem(_("Rules and keys"), _("The rules, the score table and the keys."), ToHelp((), rules_first=True)),
        MenuItem(_("Quit"), _("Every match is saved, move by move."), None),
    ]


def continuations(database: Database) -> list[MenuItem]:
    """What can be taken up again, the likeliest first. The menu shows as many as fit above the standing items."""
    items = [_unfinished_match(entry) for entry in unfinished(database, UNFINISHED_SHOWN)]
    if last := last_network_match(database):
        label = _("Play {name} again", name=shortened(last.sides[1 - (last.seat or 0)].player.name, 30))
        items.append(MenuItem(label, _("A new match, on the same terms as the last."), ToPlayAgain(last.id)))
    return items


def _unfinished_match(entry: Entry) -> MenuItem:
    score, theirs = score_so_far(entry), entry.sides[1 - (entry.seat or 0)]
    what = _("Go on against {name}", name=theirs.player.name)
    if is_pad := entry.origin is Origin.PAD:
        first, second = (shortened(side.player.name, 10) for side in entry.sides)
        what = _("Real cards: {first} and {second}", first=first, second=second)
    label = left(what, 49 - max(11, len(score))) + " " + right(score, max(11, len(score)))
    facts = progress_facts(translator(), entry)
    return MenuItem(label, facts, SavedPad(entry.id) if is_pad else ToSavedMatch(entry.id))
