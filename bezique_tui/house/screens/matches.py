"""My matches: the finished matches and the tallies of the visitor's name, one tally, and one score sheet."""

from __future__ import annotations

from msgspec import Struct

from bezique_rules.records.record import Origin

from ...errors import UserError
from ...presenter.history.by_player import PlayerHistory
from ...presenter.history.sheet import can_be_reviewed, match_sheet
from ...presenter.history.shown import MatchLines, MatchSheet, TallyLine, TallySheet
from ...presenter.history.tally import tally_sheet
from ...presenter.table.endings import deal_summary
from ...presenter.table.shown import Summary
from ...reports.breakdown import unknown_legend
from ..screen import Screen
from .home import Way

TALLIES_AT_FIRST = 3


class MyMatches(Struct, frozen=True, tag="matches"):
    nothing: str
    """Set if there is no match to list."""
    tallies_heading: str
    tallies: tuple[TallyLine, ...]
    all_tallies: Way | None
    matches: MatchLines | None


class MyTally(Struct, frozen=True, tag="tally"):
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


class ChooseDeal(Struct, tag="deal"):
    index: int


def _number(words: list[str]) -> int:
    """The one that ends a place, or 0."""
    return int(words[-1]) if words and words[-1].isdecimal() and len(words[-1]) < 9 else 0


class MatchesScreen(Screen):
    """`matches`, `matches/PART` for older ones, and `matches/tallies`."""

    script = "matches"
    choices = Turn

    def open(self, words: list[str]) -> None:
        self._history = PlayerHistory(self.tab.database, self.tab.player)
        self._only_tallies, self._part = words == ["tallies"], _number(words)

    def title(self) -> str:
        return self.tab.tr("My matches")

    def shown(self) -> MyMatches:
        tr = self.tab.tr
        heading, tallies = tr("Who leads"), self._history.tally_lines(tr)
        if not tallies:
            nothing = tr("{name} has not finished a match yet. Finished matches are listed here.", name=self.tab.name)
            return MyMatches(nothing, heading, (), None, None)
        if self._only_tallies:
            return MyMatches("", heading, tallies, None, None)
        matches = self._history.match_lines(tr, self._part)
        if len(tallies) <= TALLIES_AT_FIRST + 1:
            return MyMatches("", heading, tallies, None, matches)
        every = Way("matches/tallies", tr("All opponents and games"), figures=str(len(tallies)))
        return MyMatches("", heading, tallies[:TALLIES_AT_FIRST], every, matches)

    async def choose(self, choice: Turn) -> None:
        self._part = choice.part
        self.tab.rename_place(f"matches/{self._history.match_lines(self.tab.tr, choice.part).part}")


class TallyScreen(Screen):
    """`tally/MATCH` is the tally that counts that match, and `tally/MATCH/PART` has its older matches."""

    script = "matches"
    choices = Turn

    def open(self, words: list[str]) -> None:
        self._history = PlayerHistory(self.tab.database, self.tab.player)
        self._match, self._part = "".join(words[:1]), _number(words)
        if not (tally := self._history.tally_with(self._match)):
            raise UserError(self.tab.tr("That match is not one of yours, or it has been deleted."))
        self._tally = tally

    def title(self) -> str:
        return self.tab.tr("Tally")

    def shown(self) -> MyTally:
        tr = self.tab.tr
        return MyTally(tally_sheet(tr, self._tally), self._history.match_lines(tr, self._part, self._tally))

    async def choose(self, choice: Turn) -> None:
        self._part = choice.part
        self.tab.rename_place(f"tally/{self._match}/{self.shown().matches.part}")


class SheetScreen(Screen):
    """`sheet/MATCH`, and `sheet/MATCH/DEAL` with that deal, from 1, in full."""

    script = "matches"
    choices = ChooseDeal

    def open(self, words: list[str]) -> None:
        self._record, self._seat = self.tab.match("".join(words[:1]))
        self._deal = _number(words) - 1 if 0 < _number(words) <= len(self._record.deals) else 0
        self._is_own_pad = self._record.origin is Origin.PAD and self.tab.holds(self._record.id)
        player = self.tab.player  # one who only kept the score has no tally
        self._is_in_tally = self._record.over and player is not None and player.name in self._record.players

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
