"""All matches, a page at a time, and what can be done with them."""

from __future__ import annotations

import os
from functools import partial
from pathlib import Path

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import OptionList

from bezique_rules.record import State
from bezique_rules.record_format import write_record

from ...errors import UserError
from ...i18n import N_
from ...i18n.causes import cause
from ...i18n.current import _, translator
from ...i18n.text import clean
from ...reports.history import legend, match_lines, standing_line, tally_lines
from ...store.history import Entry, Selection, entries, tallies
from ...store.importing import import_file, outcome_text
from ...store.matches import load_match
from ...store.players import Player, players
from ...store.seats import delete_match
from ..destinations import ToReview, ToSavedMatch, ToSheet
from ..keys import bind
from ..widgets.lists import Picker, text
from .dialogs import Ask, Prompt, Reader
from .page import Page
from .players import edit_players

PAGE = 100
TURN = N_("Turn to newer or older matches.")


class History(Page[None]):
    BINDINGS = [
        bind("enter", "confirm", N_("open"), N_("Open the match: its sheet, a review, export or delete.")),
        bind("f", "filter", N_("filter"), N_("Show one player's matches, or everyone's.")),
        bind("t", "tallies", N_("tallies"), N_("Show who leads, over all the matches of two players.")),
        bind("p", "players", N_("players"), N_("Rename a player, or merge two."), spare=True),
        bind("i", "import", N_("import"), N_("Import a match from a file."), spare=True),
        bind("left", "turn(-1)", N_("newer"), TURN),
        bind("right", "turn(1)", N_("older"), TURN),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._heading, self._matches, self._note = text(classes="heading"), Picker(), text(classes="note")
        self._listed: list[Entry] = []
        self._player: Player | None = None
        self._page, self._more, self._news = 0, False, ""

    def body(self) -> ComposeResult:
        yield Vertical(self._heading, self._matches, self._note, classes="listing")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action in ("confirm", "filter", "tallies", "players"):
            return bool(self._listed or self._player)
        if action == "turn":
            return self._more if parameters == (1,) else self._page > 0
        return super().check_action(action, parameters)

    def action_filter(self) -> None:
        self.run_flow(self._filter())

    def action_tallies(self) -> None:
        self.run_flow(self._tallies())

    def action_players(self) -> None:
        self.run_flow(self._players())

    def on_screen_resume(self) -> None:
        self._load()

    def action_turn(self, step: int) -> None:
        self._page += step
        self._matches.highlighted = 0
        self._load()

    def _load(self) -> None:
        try:
            found = entries(self.base_app.database, Selection(self._player), PAGE + 1, PAGE * self._page)
        except UserError as trouble:
            found, self._news = [], str(trouble)
        self._listed, self._more = found[:PAGE], len(found) > PAGE
        heading, *lines = match_lines(translator(), self._listed, self.app.size.width - 4)
        self._heading.update(Content(heading if lines else ""))
        self._matches.show(lines)
        self._note.update(
            Content(self._news or (legend(translator()) if lines else _("No match has been played or imported yet.")))
        )
        facts = [self._player.name] if self._player else []
        if self._more or self._page:
            facts.append(_("page {number}", number=self._page + 1))
        self.title_bar.show(_("Score sheets"), " · ".join(facts))
        self.refresh_bindings()

    def on_option_list_option_selected(self, chosen: OptionList.OptionSelected) -> None:
        if self.on_top:
            self.run_flow(self._act_on(self._listed[chosen.option_index]))

    async def _act_on(self, entry: Entry) -> None:
        self._news = ""
        record, show = load_match(self.base_app.database, entry.id).public(), self.app.push_screen_wait
        actions = {"sheet": _("Show the score sheet")}
        if entry.state is State.UNFINISHED and entry.seat is not None:
            actions["resume"] = _("Go on with the match")
        if record.rows:
            actions["review"] = _("Review with the coach")
        actions |= {"export": _("Export to a file"), "delete": _("Delete")}
        title = _("Match {match}", match=entry.short)
        answer = await show(Ask(title, "", list(actions.values())))
        match None if answer is None else list(actions)[answer]:
            case "sheet":
                self.go(ToSheet(record, entry.seat or 0))
            case "resume":
                self.go(ToSavedMatch(entry.id))
            case "review":
                self.go(ToReview(record, 0, entry.seat or 0))
            case "export":
                export = partial(self._export, write_record(record))
                await show(Prompt(title, _("Export to which file?"), export, f"bezique-{entry.short}.json"))
            case "delete":
                question = _("Delete this match and its score sheet? That cannot be undone.")
                if await show(Ask(title, question, [_("Keep it"), _("Delete")])):
                    delete_match(self.base_app.database, entry.id)
                    self._load()

    def _export(self, record: str, typed: str) -> None:
        path = _path(typed)
        try:
            with path.open("x", encoding="utf-8") as file:
                file.write(record)
        except (OSError, ValueError) as error:
            raise UserError(_("{path} cannot be written: {cause}", path=path, cause=cause(error))) from None
        self._news = _("Exported to {path}", path=path)

    def action_import(self) -> None:
        def accept(typed: str) -> None:
            self._news = outcome_text(self.base_app.database, *import_file(self.base_app.database, _path(typed)))

        self.open(Prompt(_("Import"), _("Import which file?"), accept))

    async def _filter(self) -> None:
        known = players(self.base_app.database)
        names = [_("Everyone"), *(player.name for player in known)]
        answer = await self.app.push_screen_wait(Ask(_("Matches of"), "", names))
        if answer is not None:
            self._player = known[answer - 1] if answer else None
            self.action_turn(-self._page)

    async def _tallies(self) -> None:
        found, show = tallies(entries(self.base_app.database, Selection(self._player))), self.app.push_screen_wait
        answer = 0 if len(found) == 1 else await show(Ask(_("Tally"), "", list(map(standing_line, found))))
        if answer is not None:
            await show(Reader(standing_line(found[answer]), tally_lines(translator(), found[answer])))

    async def _players(self) -> None:
        await edit_players(self.base_app)
        self._player = None
        self._load()


def _path(typed: str) -> Path:
    """A file dragged into a terminal often arrives in quotes."""
    return Path(os.path.expanduser(clean(typed, 1000).strip("'\""))).absolute()  # noqa: PTH111 - it never raises
