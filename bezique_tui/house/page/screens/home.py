"""The home screen: what can be gone on with, the tables that wait, and the way to everything else."""

from __future__ import annotations

import time
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from bezique_rules.records.record import Origin, State

from ....i18n.game import terms_text
from ....i18n.text import name_key
from ....presenter.history.by_player import outcome_for
from ....presenter.key import Key
from ....reports.dates import local_day
from ....reports.sheet import own_first
from ....reports.unfinished import progress_facts, score_so_far
from ....store.house.seats import rematches_offered_to, seats_elsewhere, seats_of, seats_to_go_on_from
from ....store.matches.history import Entry, entries_from
from ....store.matches.served_pads import pads_to_follow
from ...hosted_table import HostedTable
from ..screen import Screen
from ..sentences import UNBROKEN_HYPHEN
from .waiting import Join, Offered, offered

MOST_TO_GO_ON = 50
MOST_WAITING = 5
"""The rest have a screen of their own, so that this one costs the same however many wait."""
NEED_ANOTHER_DEVICE = "open-table", "invite"
DONE_AT_THE_COMPUTER = ("saved",)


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
    waiting: tuple[Offered, ...] = ()
    all_waiting: Way | None = None
    following_heading: str = ""
    following: tuple[Way, ...] = ()
    ways: tuple[Way, ...] = ()


class HomeScreen(Screen):
    script = "home"
    choices = Join
    _opened: str | None = None
    """The match that the player's waiting table will be."""

    def title(self) -> str:
        return "Bezique"

    def house_changed(self) -> None:
        """When somebody has sat down at the player's own table, this screen leads there."""
        tab, opened = self.tab, self._opened
        if opened and not tab.house.waiting.of(tab.device.id) and tab.holds(opened):
            tab.go(f"table/{opened}")
        tab.changed()

    async def choose(self, choice: Join) -> None:
        tab = self.tab
        if tab.device.served:
            await tab.house.waiting.join(tab.tr, tab.device, choice.match)
            tab.go(f"table/{choice.match}")

    def shown(self) -> Home:
        tab, tr = self.tab, self.tab.tr
        if hosted := tab.house.hosted:
            return self._for_a_guest(hosted)
        seats = seats_to_go_on_from(tab.database, tab.device.id)
        rematches = rematches_offered_to(tab.database, tab.device.id)
        latest = entries_from(tab.database, seats | rematches)[:MOST_TO_GO_ON]
        go_on = [self._way_to(entry, rematch=entry.id in rematches) for entry in latest]
        pads = [entry for entry in pads_to_follow(tab.database, time.time()) if entry.id not in seats]
        table = tab.house.waiting.of(tab.device.id)
        self._opened = table.match if table else None
        if table:
            terms = terms_text(tr, table.goal, table.rules, table.aids)
            go_on.insert(0, Way(f"waiting/{table.match}", tr("Your table is waiting"), terms))
        if tab.house.link and (count := seats_elsewhere(tab.database, tab.device.id)):
            title = tr.plural("{count} match is on another device", "{count} matches are on another device", count)
            go_on.append(Way("move/here", title, tr("See how to move your seats here.")))
        waiting = offered(tab, MOST_WAITING + 1)
        hidden = DONE_AT_THE_COMPUTER if tab.house.link else NEED_ANOTHER_DEVICE
        return self._home(
            go_on,
            waiting=waiting[:MOST_WAITING],
            all_waiting=Way("all-waiting", tr("All waiting tables")) if len(waiting) > MOST_WAITING else None,
            following_heading=tr("Follow the score"),
            following=tuple(replace(self._way_to(entry), figures="") for entry in pads),  # they would soon be stale
            ways=tuple(way for way in self._ways() if way.place not in hidden),
        )

    def _ways(self) -> list[Way]:
        tr = self.tab.tr
        return [
            Way("open-table", tr("Play someone"), tr("Open a table that another player can join.")),
            Way("bot", tr("Play the bot"), tr("A match against the computer, at one of five levels.")),
            Way("pad", tr("Keep score for real cards"), tr("A pad to write on while two of you play at a table.")),
            Way("learn", tr("Learn"), tr("Lessons, and practice from your own mistakes.")),
            Way("matches", tr("My matches"), tr("Score sheets, who leads overall, and the coach's review.")),
            Way("invite", tr("Invite"), tr("Show the code to another phone.")),
            Way("saved", tr("Backups and files"), tr("Save, restore, export, import, delete and rename.")),
        ]

    def _for_a_guest(self, hosted: HostedTable) -> Home:
        """The host's table, and the sheets of what this device has played."""
        tab, tr, record = self.tab, self.tab.tr, hosted.table.record
        played = entries_from(tab.database, seats_of(tab.database, tab.device.id))
        table = [self._way_to(entry) for entry in played if entry.id == record.id and not record.over]
        back = Way(f"table/{record.id}", tr("Against {name}", name=record.players[0]), tr("Back to the table"))
        sheets = [self._way_to_sheet(entry) for entry in played[:MOST_TO_GO_ON] if entry.deals]
        return self._home(table or [back], following_heading=tr("Score sheets"), following=tuple(sheets))

    def _home(self, go_on: list[Way], **parts: Any) -> Home:
        tr = self.tab.tr
        name, show_all = Way("settings", self.tab.name, tr("Settings")), tr("Show all {count}", count=len(go_on))
        return Home(name, tr("Go on"), tuple(go_on), show_all, tr("Waiting for a player"), **parts)

    def _against(self, entry: Entry) -> str:
        own, other = (side.player.name for side in own_first(entry.sides, entry.seat or 0))
        if name_key(own) != name_key(self.tab.name):
            return self.tab.tr("As {own}, against {name}", own=own, name=other)
        return self.tab.tr("Against {name}", name=other)

    def _way_to_sheet(self, entry: Entry) -> Way:
        tr = self.tab.tr
        if entry.state is State.UNFINISHED:
            note = progress_facts(tr, entry)
        else:
            note = f"{outcome_for(tr, entry, entry.seat or 0)} · {local_day(entry.date)}"
        return Way(f"sheet/{entry.id}", self._against(entry), note, figures=score_so_far(entry))

    def _way_to(self, entry: Entry, rematch: bool = False) -> Way:
        tr, seat = self.tab.tr, entry.seat or 0
        own, other = own_first(entry.sides, seat)
        figures, note = score_so_far(entry), progress_facts(tr, entry).replace("-", UNBROKEN_HYPHEN)
        if entry.origin is Origin.PAD:
            title = tr("Real cards: {first} and {second}", first=own.player.name, second=other.player.name)
            return Way(f"pad/{entry.id}", title, note, figures=figures)
        title, table = self._against(entry), self.tab.house.tables.find(entry.id)
        if rematch:
            return Way(f"table/{entry.id}", title, news=tr("{name} asks for a rematch.", name=other.player.name))
        if entry.state is not State.UNFINISHED:
            return Way(f"table/{entry.id}", title, news=tr("The match is over. See the result."))
        news = tr("{name} is at the table.", name=other.player.name) if table and table.is_at(1 - seat) else ""
        return Way(f"table/{entry.id}", title, note, news, figures)
