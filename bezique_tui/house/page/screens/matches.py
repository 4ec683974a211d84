"""My matches: the finished matches and the tallies of the tab's player, one tally, and one score sheet."""

from __future__ import annotations

from msgspec import Struct
from msgspec.structs import replace

from bezique_rules.records.record import Origin, State

from ....errors import UserError
from ....presenter.history.by_player import PlayerHistory, kept_lines, match_lines
from ....presenter.history.periods import period_choices
from ....presenter.history.sheet import can_be_reviewed
from ....presenter.history.shown import MatchLines, PeriodChoice, TallyLine
from ....presenter.history.tally import PairHistory, best_deal_index
from ....presenter.key import Key
from ....presenter.table.endings import deal_summary
from ....presenter.table.shown import Summary
from ....reports.breakdown import unknown_legend
from ....reports.sheet import MatchSheet, match_sheet
from ....reports.tally import TallySheet
from ....store.matches.history import Selection, entries, entries_from
from ....store.matches.periods import ALL, period_named
from ....store.matches.served_pads import kept_for_others
from ....store.matches.standings import has_standings
from ....store.matches.tallies import Pairing
from ..screen import Screen
from ..tab import PageTab
from .home import Way

TALLIES_AT_FIRST = 3
TALLIES, KEPT = "tallies", "kept"


class MyMatches(Struct, frozen=True, tag="matches"):
    period: Key
    periods: tuple[PeriodChoice, ...]
    ways: tuple[Way, ...]
    """To the standings, and to the pads that were kept for others."""
    nothing: str = ""
    """Set if there is no match to list."""
    tallies_heading: str = ""
    tallies: tuple[TallyLine, ...] = ()
    all_tallies: Way | None = None
    matches: MatchLines | None = None


class MyTally(Struct, frozen=True, tag="tally"):
    periods: tuple[PeriodChoice, ...]
    tally: TallySheet
    matches: MatchLines


class MySheet(Struct, frozen=True, tag="sheet"):
    sheet: MatchSheet
    chosen: Summary | None
    legend: str
    """Set if the chosen deal has figures that were not written down."""
    ways: tuple[Way, ...]
    review: Way | None


class Turn(Struct, tag="turn"):
    part: int


class ChoosePeriod(Struct, tag="period"):
    key: Key


class ChooseDeal(Struct, tag="deal"):
    index: int


def _number(words: list[str]) -> int:
    """The one that ends a place, or 0."""
    return int(words[-1]) if words and words[-1].isdecimal() and len(words[-1]) < 9 else 0


def _period(words: list[str]) -> str:
    """The key of the one that the words name, or else of all time."""
    return next((key for word in words if (key := period_named(word).key) != ALL), ALL)


def _place(*words: object) -> str:
    """Without what goes without saying: all time, and the first part."""
    return "/".join(str(word) for word in words if word and word != ALL)


def _own_pairing(tab: PageTab, match_id: str) -> Pairing | None:
    """Of a finished match that the tab's player played in. One who only kept the score has none."""
    player = tab.player
    for entry in entries_from(tab.database, {match_id: 0}):
        if player and entry.state is not State.UNFINISHED and player in (side.player for side in entry.sides):
            return Pairing.of(entry, entry.seat_of(player))
    return None


class MatchesScreen(Screen):
    """`matches`, which may be followed by a period, by `tallies` or `kept` for only those, and by an older part."""

    script = "matches"
    choices = Turn | ChoosePeriod

    def open(self, words: list[str]) -> None:
        self._only = next((word for word in words if word in (TALLIES, KEPT)), "")
        self._has_standings = has_standings(self.tab.database)
        self._kept_ids = [entry.id for entry in kept_for_others(self.tab.database, self.tab.device.id, self.tab.player)]
        self._read(_period(words), _number(words))

    def _read(self, period: str, part: int = 0) -> None:
        database, player = self.tab.database, self.tab.player
        self._period, self._part = period, part
        self._kept_pads = Selection(period=period_named(period), among=self._kept_ids)
        self._kept = entries(database, self._kept_pads)
        self._history = PlayerHistory(database, player, period) if player and self._only != KEPT else None

    def title(self) -> str:
        return self.tab.tr("My matches")

    def shown(self) -> MyMatches:
        tr, history, period = self.tab.tr, self._history, self._period
        none_then = tr("No match was finished in this period.")
        if self._only == KEPT:
            periods = period_choices(tr, self.tab.database, self._kept_pads)
            kept = kept_lines(tr, self._kept, self._part)
            return MyMatches(period, periods, (), "" if kept.lines else none_then, matches=kept)
        tallies, ways = history.tally_lines(tr) if history else (), () if self._only else self._ways()
        if history is None or (not tallies and period == ALL):
            nothing = tr("{name} has not finished a match yet. Finished matches are listed here.", name=self.tab.name)
            return MyMatches(period, (), ways, "" if self._kept else nothing)
        shown = MyMatches(period, history.periods(tr), ways, "" if tallies else none_then, tr("Who leads"), tallies)
        if self._only or not tallies:
            return shown
        if len(tallies) > TALLIES_AT_FIRST + 1:
            every = Way(_place("matches", period, TALLIES), tr("All opponents and games"), figures=str(len(tallies)))
            shown = replace(shown, tallies=tallies[:TALLIES_AT_FIRST], all_tallies=every)
        return replace(shown, matches=history.match_lines(tr, self._part))

    def _ways(self) -> tuple[Way, ...]:
        tr, ways = self.tab.tr, []
        if self._has_standings:
            told = tr("Everyone ranked, and who has met whom.")
            ways.append(Way(_place("standings", self._period), tr("Standings"), told))
        if self._kept:
            ways.append(Way(_place("matches", self._period, KEPT), tr("Kept for others"), figures=str(len(self._kept))))
        return tuple(ways)

    async def choose(self, choice: Turn | ChoosePeriod) -> None:
        if isinstance(choice, ChoosePeriod):
            self._read(_period([choice.key]))
        else:
            self._part = choice.part
            self._part = listed.part if (listed := self.shown().matches) else 0
        self.tab.rename_place(_place("matches", self._period, self._only, self._part))


class TallyScreen(Screen):
    """`tally/MATCH` is the tally that counts that match. A period may follow, and the number of an older part."""

    script = "matches"
    choices = Turn | ChoosePeriod

    def open(self, words: list[str]) -> None:
        self._match = "".join(words[:1])
        if not (pairing := _own_pairing(self.tab, self._match)):
            raise UserError(self.tab.tr("That match is not one of yours, or it has been deleted."))
        self._pairing = pairing
        self._read(_period(words), _number(words))

    def _read(self, period: str, part: int = 0) -> None:
        self._history = PairHistory(self.tab.database, self._pairing, period)
        self._period, self._part = period, part

    def title(self) -> str:
        return self.tab.tr("Tally")

    def shown(self) -> MyTally:
        shown = self._history.shown(self.tab.tr)
        return MyTally(shown.periods, shown.sheet, self._matches(self._part))

    def _matches(self, part: int) -> MatchLines:
        return match_lines(self.tab.tr, self._history.finished, self._pairing.first, part)

    async def choose(self, choice: Turn | ChoosePeriod) -> None:
        if isinstance(choice, ChoosePeriod):
            self._read(_period([choice.key]))
        else:
            self._part = self._matches(choice.part).part
        self.tab.rename_place(_place("tally", self._match, self._period, self._part))


class SheetScreen(Screen):
    """`sheet/MATCH`, and `sheet/MATCH/DEAL` with that deal, from 1, in full. `best-SEAT` is that seat's best deal."""

    script = "matches"
    choices = ChooseDeal

    def open(self, words: list[str]) -> None:
        self._record, self._seat = self.tab.match("".join(words[:1]))
        self._deal = _number(words) - 1 if 0 < _number(words) <= len(self._record.deals) else 0
        for seat in (0, 1):
            if f"best-{seat}" in words:
                self._deal = best_deal_index(self._record, seat)
        self._is_own_pad = self._record.origin is Origin.PAD and self.tab.holds(self._record.id)
        self._is_in_tally = self.tab.device.served and _own_pairing(self.tab, self._record.id) is not None

    def title(self) -> str:
        return self.tab.tr("Score sheet")

    def shown(self) -> MySheet:
        tr, record, ways, review = self.tab.tr, self._record, [], None
        if can_be_reviewed(record):
            review = Way(f"review/{record.id}", tr("Review with the coach"))
            if len(record.deals) > 1:
                ways.append(
                    Way(f"review/{record.id}/{self._deal + 1}", tr("Review deal {number}", number=self._deal + 1))
                )
        if self._is_own_pad:
            ways.append(Way(f"pad/{record.id}", tr("Correct it on the pad")))
        if self._is_in_tally:
            ways.append(Way(f"tally/{record.id}", tr("Who leads"), tr("All your matches against each other.")))
        chosen = deal_summary(tr, record, self._deal, self._seat) if record.deals else None
        legend = unknown_legend(tr) if record.deals and record.deals[self._deal].points is None else ""
        return MySheet(match_sheet(tr, record, self._seat), chosen, legend, tuple(ways), review)

    async def choose(self, choice: ChooseDeal) -> None:
        if 0 <= choice.index < len(self._record.deals):
            self._deal = choice.index
            self.tab.rename_place(f"sheet/{self._record.id}/{choice.index + 1}")
