"""The home screen: what can be gone on with, the tables that wait, and the way to everything else."""

from __future__ import annotations

import time

from msgspec import Struct
from msgspec.structs import replace

from bezique_rules.records.record import Origin, State

from ...i18n.game import terms_text
from ...presenter.key import Key
from ...reports.unfinished import progress_facts, score_so_far
from ...store.house.seats import seats_to_go_on_from
from ...store.matches.history import Entry, entries_from
from ...store.matches.served_pads import pads_to_follow
from ..screen import Screen
from ..starting import Join, Offered, join, offered, own_waiting

MOST_TO_GO_ON = 50
UNBROKEN_HYPHEN = "-\u2060"
"""So that a date stays on one line."""


class Way(Struct, frozen=True):
    """A button that opens a place."""

    place: Key
    title: str
    note: str = ""
    news: str = ""
    """What makes it pressing."""
    figures: Key = ""


class Home(Struct, frozen=True):
    name: Way
    go_on_heading: str
    go_on: tuple[Way, ...]
    show_all: str
    waiting_heading: str
    waiting: tuple[Offered, ...]
    following_heading: str
    following: tuple[Way, ...]
    ways: tuple[Way, ...]


class HomeScreen(Screen):
    script = "home"
    choices = Join

    def title(self) -> str:
        return "Bezique"

    def house_changed(self) -> None:
        self.tab.changed()

    async def choose(self, choice: Join) -> None:
        await join(self.tab, choice.match)
        self.tab.go(f"table/{choice.match}")

    def shown(self) -> Home:
        tab, tr = self.tab, self.tab.tr
        seats = seats_to_go_on_from(tab.database, tab.device.id)
        rematches = {
            table.table.record.id: seat
            for table in tab.house.tables
            if (seat := table.rematch_offered_to(tab.device.id)) is not None
        }
        latest = entries_from(tab.database, seats | rematches)[:MOST_TO_GO_ON]
        go_on = [self._way_to(entry, rematch=entry.id in rematches) for entry in latest]
        following = [
            self._way_to(entry) for entry in pads_to_follow(tab.database, time.time()) if entry.id not in seats
        ]
        if table := own_waiting(tab):
            terms = terms_text(tr, table.goal, table.rules, table.aids)
            go_on.insert(0, Way(f"waiting/{table.match}", tr("Your table is waiting"), terms))
        return Home(
            name=Way("settings", tab.name, tr("Settings")),
            go_on_heading=tr("Go on"),
            go_on=tuple(go_on),
            show_all=tr("Show all {count}", count=len(go_on)),
            waiting_heading=tr("Waiting for a player"),
            waiting=offered(tab),
            following_heading=tr("Follow the score"),
            following=tuple(replace(way, figures="") for way in following),  # they would soon be stale
            ways=(
                Way("open-table", tr("Play someone"), tr("Open a table that another phone can join.")),
                Way("bot", tr("Play the bot"), tr("A match against the computer, at one of five levels.")),
                Way("pad", tr("Keep score for real cards"), tr("A pad to write on while two of you play at a table.")),
                Way("learn", tr("Learn"), tr("Lessons, and practice from your own mistakes.")),
                Way("matches", tr("My matches"), tr("Score sheets, who leads overall, and the coach's review.")),
                Way("invite", tr("Invite"), tr("Show the code to another phone.")),
            ),
        )

    def _way_to(self, entry: Entry, rematch: bool = False) -> Way:
        tr, seat = self.tab.tr, entry.seat or 0
        own, other = entry.sides[seat], entry.sides[1 - seat]
        figures, note = score_so_far(entry), progress_facts(tr, entry).replace("-", UNBROKEN_HYPHEN)
        if entry.origin is Origin.PAD:
            title = tr("Real cards: {first} and {second}", first=own.player.name, second=other.player.name)
            return Way(f"pad/{entry.id}", title, note, figures=figures)
        title, table = tr("Against {name}", name=other.player.name), self.tab.house.tables.find(entry.id)
        if rematch:
            return Way(f"table/{entry.id}", title, news=tr("{name} asks for a rematch.", name=other.player.name))
        if entry.state is not State.UNFINISHED:
            return Way(f"table/{entry.id}", title, news=tr("The match is over. See the result."))
        news = tr("{name} is at the table.", name=other.player.name) if table and table.is_at(1 - seat) else ""
        return Way(f"table/{entry.id}", title, note, news, figures)
