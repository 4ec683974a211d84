"""The list of all matches: turning and filtering it, and what can be done with a match."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Generic, TypeVar

from bezique_rules.games import GAMES
from bezique_rules.records.record import Origin, Record

from ...errors import UserError
from ...i18n import Translator
from ...i18n.game import game_name, player_names
from ...i18n.text import shortened
from ...reports.dates import local_day
from ...reports.history import legend, match_lines, player_name
from ...reports.tally import tally_title
from ...store.database.connection import Database
from ...store.database.errors import DamagedMatch
from ...store.matches.history import EVERY_MATCH, Entry, Selection, entries
from ...store.matches.periods import ALL, period_named
from ...store.matches.rows import load_match
from ...store.matches.seats import delete_match
from ...store.matches.standings import has_standings
from ...store.matches.tallies import Pairing, tallies
from ...store.players import players
from .periods import period_choices
from .sheet import can_be_reviewed
from .shown import Listing, Menu, PeriodChoice

T = TypeVar("T")

AT_A_TIME = 100


class Action(Enum):
    SHEET = auto()
    RESUME = auto()
    PAD = auto()
    REVIEW = auto()
    EXPORT = auto()
    DELETE = auto()


@dataclass(frozen=True, slots=True)
class Options(Generic[T]):
    """A menu, and what each of its answers means."""

    menu: Menu
    meanings: tuple[T, ...]

    @staticmethod
    def of(title: str, options: list[tuple[str, T]], question: str = "") -> Options[T]:
        menu = Menu(title, question, tuple(text for text, _meaning in options))
        return Options(menu, tuple(meaning for _text, meaning in options))


@dataclass(frozen=True, slots=True)
class Filter:
    name: str = ""
    selection: Selection = EVERY_MATCH


@dataclass(frozen=True, slots=True)
class ChosenMatch:
    record: Record
    """Without the deal in play."""
    seat: int
    short_id: str
    actions: Options[Action]
    deleting: Menu


class MatchList:
    def __init__(self, tr: Translator, database: Database) -> None:
        self._tr, self._database = tr, database
        self.filter, self.period = Filter(), ALL
        self.news = ""
        """What was last done, in place of the legend."""
        self._listed: list[Entry] = []
        self._part = 0

    @property
    def selection(self) -> Selection:
        return replace(self.filter.selection, period=period_named(self.period))

    def shown(self, room: int) -> Listing:
        """Read anew each time, since other windows write too."""
        tr, note = self._tr, self.news
        periods: tuple[PeriodChoice, ...] = ()
        ranked = False
        try:
            while not (found := self._read()) and self._part:
                self._part -= 1  # the last match of this part has been deleted
            if found or entries(self._database, limit=1):
                periods, ranked = period_choices(tr, self._database, self.selection), has_standings(self._database)
        except UserError as error:
            found, note = [], str(error)
        self._listed, has_older = found[:AT_A_TIME], len(found) > AT_A_TIME
        heading, *lines = match_lines(tr, self._listed, room, with_ids=False)
        facts = [self.filter.name] if self.filter.name else []
        nothing = tr("No match is of that kind.") if facts else tr("No match has been played or imported yet.")
        if periods and self.period != ALL:
            nothing = tr("No match was played in this period.")
        if has_older or self._part:
            facts.append(tr("part {number}", number=self._part + 1))
        return Listing(
            facts=" · ".join(facts),
            heading=heading if lines else "",
            lines=tuple(lines),
            note=note or (legend(tr, self._listed) if lines else nothing),
            has_newer=self._part > 0,
            has_older=has_older,
            periods=periods,
            has_standings=ranked,
        )

    def _read(self) -> list[Entry]:
        return entries(self._database, self.selection, AT_A_TIME + 1, AT_A_TIME * self._part)

    def turn(self, step: int) -> None:
        """To older matches, or with -1 to newer."""
        self._part = max(0, self._part + step)

    def filters(self) -> Options[Filter]:
        """A kind or a game is offered only where it tells matches apart."""
        tr, database = self._tr, self._database
        offered = [Filter(player_name(tr, player), Selection(player)) for player in players(database)]
        kinds = [(tr("Only real cards"), Selection(pads=True)), (tr("Without real cards"), Selection(pads=False))]
        games = [(game_name(tr, game), Selection(game=game)) for game in GAMES.values()]
        for group in (kinds, games):
            found = [Filter(name, selection) for name, selection in group if entries(database, selection, limit=1)]
            if len(found) > 1:
                offered += found
        return Options.of(tr("Show"), [(tr("All matches"), Filter()), *((each.name, each) for each in offered)])

    def show_only(self, chosen: Filter) -> None:
        self.filter, self._part = chosen, 0

    def show_period(self, key: str) -> None:
        self.period, self._part, self.news = key, 0, ""

    def tallies(self) -> Options[Pairing]:
        """Those of the matches in the list."""
        found = tallies(entries(self._database, self.selection))
        return Options.of(self._tr("Tally"), [(tally_title(self._tr, tally), tally.pairing) for tally in found])

    def choose(self, index: int) -> ChosenMatch:
        """The match on that line of what was last shown."""
        tr, entry, self.news = self._tr, self._listed[index], ""
        record = load_match(self._database, entry.id).public()
        actions = [(tr("Show the score sheet"), Action.SHEET)]
        if not record.over and entry.seat is not None:
            actions.append((tr("Go on with the match"), Action.RESUME))
        if record.origin is Origin.PAD:
            actions.append((tr("Correct it on the pad") if record.over else tr("Go on with the match"), Action.PAD))
        if can_be_reviewed(record):
            actions.append((tr("Review with the coach"), Action.REVIEW))
        actions += [(tr("Export to a file"), Action.EXPORT), (tr("Delete"), Action.DELETE)]
        title = " : ".join(shortened(name, 16) for name in player_names(tr, record)) + f" · {local_day(record.date)}"
        question = tr("Delete this match and its score sheet? That cannot be undone.")
        deleting = Menu(title, question, (tr("Keep it"), tr("Delete")))
        return ChosenMatch(record, entry.seat or 0, entry.short, Options.of(title, actions), deleting)

    def deleting_damaged(self, damaged: DamagedMatch) -> Menu:
        """What is offered when `choose` has raised that."""
        tr, match = self._tr, damaged.short_id
        question = tr(
            "Match {match} is damaged and cannot be read. Delete it? "
            "That cannot be undone, but a backup may have it whole.",
            match=match,
        )
        return Menu(tr("Match {match}", match=match), question, (tr("Keep it"), tr("Delete")))

    async def delete(self, match_id: str) -> None:
        await self._database.when_free(lambda: delete_match(self._database, match_id))
