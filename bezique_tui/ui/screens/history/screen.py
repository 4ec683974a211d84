"""The list of all matches, and the dialogs that act on them."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar

from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import OptionList

from ....errors import UserError
from ....i18n import N_
from ....i18n.current import _, translator
from ....launch import SavedPad
from ....presenter.history.files import Export, import_question, import_typed, match_export, spreadsheets
from ....presenter.history.listing import Action, Filter, MatchList, Options
from ....presenter.history.players import PlayerEditor
from ....presenter.history.shown import Listing, Menu, TextQuestion
from ....presenter.history.standings import StandingsPresenter
from ....store.database.errors import DamagedMatch
from ...destinations import ToReview, ToSavedMatch, ToSheet
from ...keys import bind
from ...widgets.field import one_line
from ...widgets.lists import Picker, text
from ..dialogs import Ask, Prompt
from .by_period import PeriodScreen
from .standings import StandingsScreen
from .tally import TallyScreen

T = TypeVar("T")

TURN = N_("Turn to newer or older matches.")


class History(PeriodScreen):
    BINDINGS = [
        bind("enter", "confirm", N_("open"), N_("Open the match: its sheet, a review, export or delete.")),
        bind("f", "filter", N_("filter"), N_("Show only some matches: by player, by game, or without real cards.")),
        bind("t", "tallies", N_("tallies"), N_("Show who leads, over all the matches of two players.")),
        bind("s", "standings", N_("standings"), N_("Rank all the players, and show who has met whom.")),
        bind("p", "players", N_("players"), N_("Rename a player, or merge two."), spare=True),
        bind("i", "import", N_("import"), N_("Import a match from a file."), spare=True),
        bind("e", "export", N_("export"), N_("Save the matches in the list as a spreadsheet."), spare=True),
        bind("left", "turn(-1)", N_("newer"), TURN),
        bind("right", "turn(1)", N_("older"), TURN),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._heading, self._matches, self._note = text(classes="heading"), Picker(), text(classes="note")
        self._list = MatchList(translator(), self.base_app.database)
        self._shown = Listing("", "", (), "", has_newer=False, has_older=False)

    def body(self) -> ComposeResult:
        yield self.periods
        yield Vertical(self._heading, self._matches, self._note, classes="listing")

    def on_screen_resume(self) -> None:
        self._show()

    def on_resize(self) -> None:
        self._show()

    def _show(self) -> None:
        self._shown = shown = self._list.shown(self.app.size.width - 4)
        self.periods.show(shown.periods)
        self._heading.update(Content(shown.heading))
        self._matches.show(shown.lines)
        self._note.update(Content(shown.note))
        self.title_bar.show(_("Score sheets"), shown.facts)
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        shown = self._shown
        if action in ("confirm", "tallies", "export"):
            return bool(shown.lines)
        if action in ("filter", "players"):
            return bool(shown.periods)
        if action == "standings":
            return shown.has_standings
        if action == "turn":
            return shown.has_older if parameters == (1,) else shown.has_newer
        return super().check_action(action, parameters)

    def action_turn(self, step: int) -> None:
        self._list.turn(step)
        self._matches.highlighted = 0
        self._show()

    def show_period(self, key: str) -> None:
        self._list.show_period(key)
        self.action_turn(0)

    def action_standings(self) -> None:
        self.open(StandingsScreen(StandingsPresenter(self.base_app.database, self._list.period)))

    def action_filter(self) -> None:
        self.run_flow(self._filter())

    def action_tallies(self) -> None:
        self.run_flow(self._tallies())

    def action_players(self) -> None:
        self.run_flow(self._players())

    def action_export(self) -> None:
        self.run_flow(self._spreadsheet())

    def action_import(self) -> None:
        self.run_flow(self._import())

    def on_paste(self, paste: events.Paste) -> None:
        """A file that is dragged onto the terminal comes as its name, pasted."""
        self.run_flow(self._import(one_line(paste.text)))

    def on_option_list_option_selected(self, chosen: OptionList.OptionSelected) -> None:
        if self.on_top:
            self.run_flow(self._act_on(chosen.option_index))

    async def _act_on(self, index: int) -> None:
        try:
            chosen = self._list.choose(index)
        except DamagedMatch as damaged:
            if await self._ask(self._list.deleting_damaged(damaged)):
                await self._list.delete(damaged.match_id)
                self._show()
            return
        match await self._pick(chosen.actions):
            case Action.SHEET:
                self.go(ToSheet(chosen.record, chosen.seat))
            case Action.RESUME:
                self.go(ToSavedMatch(chosen.record.id))
            case Action.PAD:
                self.go(SavedPad(chosen.record.id))
            case Action.REVIEW:
                self.go(ToReview(chosen.record, 0, chosen.seat))
            case Action.EXPORT:
                await self._export(match_export(translator(), self.base_app.home, chosen))
            case Action.DELETE if await self._ask(chosen.deleting):
                await self._list.delete(chosen.record.id)
                self._show()

    async def _filter(self) -> None:
        if chosen := await self._pick(self._list.filters()):
            self._list.show_only(chosen)
            self.action_turn(0)

    async def _tallies(self) -> None:
        found = self._list.tallies()
        if pairing := found.meanings[0] if len(found.meanings) == 1 else await self._pick(found):
            self.open(TallyScreen(pairing, self._list.period, self._list.selection))

    async def _players(self) -> None:
        app = self.base_app
        editor = PlayerEditor(translator(), app.database, app.settings.name, self._take_name)
        if (player := await self._pick(editor.people())) and (into := await self._pick(editor.changes(player))):
            if into == player:
                await self._prompt(editor.renaming(player), partial(editor.rename, player))
            elif await self._ask(editor.merging(player, into)):
                await editor.merge(player, into)
        self._list.show_only(Filter())
        self._show()

    async def _take_name(self, name: str) -> None:
        with suppress(UserError):
            self.base_app.change(name=name)

    async def _spreadsheet(self) -> None:
        if export := await self._pick(spreadsheets(translator(), self.base_app.database, self._list.selection)):
            await self._export(export)

    async def _export(self, export: Export) -> None:
        await self._prompt(export.question, export.name)
        if export.replacing and await self._ask(export.replacing):
            export.write()
        self._list.news = export.news
        self._show()

    async def _import(self, dragged: str = "") -> None:
        async def accept(typed: str) -> None:
            self._list.news = await import_typed(self.base_app.database, typed)

        self._list.news = ""
        await self._prompt(import_question(translator(), dragged), accept)
        self._show()

    async def _ask(self, menu: Menu) -> int | None:
        return await self.app.push_screen_wait(Ask(menu.title, menu.question, menu.answers))

    async def _pick(self, options: Options[T]) -> T | None:
        answer = await self._ask(options.menu)
        return None if answer is None else options.meanings[answer]

    async def _prompt(self, asked: TextQuestion, accept: Callable[[str], object]) -> None:
        await self.app.push_screen_wait(Prompt(asked.title, asked.question, accept, asked.value, asked.limit))
