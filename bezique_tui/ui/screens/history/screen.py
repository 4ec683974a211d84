"""All matches, a page at a time, and what can be done with them."""

from __future__ import annotations

from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import OptionList

from bezique_rules.formats.record import write_record
from bezique_rules.games import GAMES
from bezique_rules.records.record import Origin, Record, State

from ....errors import UserError
from ....i18n import N_
from ....i18n.current import _, translator
from ....i18n.game import game_name
from ....launch import SavedPad
from ....reports.as_csv import deals_csv, history_csv, sheet_csv
from ....reports.as_json import deals_json, history_json
from ....reports.history import legend, match_lines, tally_lines, tally_title
from ....store.matches.history import EVERY_MATCH, Entry, Selection, entries, tallies
from ....store.matches.rows import load_match, sheets
from ....store.matches.seats import delete_match
from ....store.players import players
from ...destinations import ToReview, ToSavedMatch, ToSheet
from ...keys import bind
from ...widgets.field import one_line
from ...widgets.lists import Picker, text
from ..base import BaseScreen
from ..dialogs import Ask, Reader
from .file_dialogs import export, import_match
from .players import edit_players

PAGE = 100
TURN = N_("Turn to newer or older matches.")


class History(BaseScreen[None]):
    BINDINGS = [
        bind("enter", "confirm", N_("open"), N_("Open the match: its sheet, a review, export or delete.")),
        bind("f", "filter", N_("filter"), N_("Show only some matches: by player, by game, or without real cards.")),
        bind("t", "tallies", N_("tallies"), N_("Show who leads, over all the matches of two players.")),
        bind("p", "players", N_("players"), N_("Rename a player, or merge two."), spare=True),
        bind("e", "export", N_("export"), N_("Save the matches in the list as a spreadsheet.")),
        bind("i", "import", N_("import"), N_("Import a match from a file."), spare=True),
        bind("left", "turn(-1)", N_("newer"), TURN),
        bind("right", "turn(1)", N_("older"), TURN),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._heading, self._matches, self._note = text(classes="heading"), Picker(), text(classes="note")
        self._listed: list[Entry] = []
        self._selection, self._selection_name = EVERY_MATCH, ""
        self._page, self._more, self._news = 0, False, ""

    def body(self) -> ComposeResult:
        yield Vertical(self._heading, self._matches, self._note, classes="listing")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action in ("confirm", "tallies", "export"):
            return bool(self._listed)
        if action in ("filter", "players"):
            return bool(self._listed or self._selection_name)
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
            found = entries(self.base_app.database, self._selection, PAGE + 1, PAGE * self._page)
        except UserError as error:
            found, self._news = [], str(error)
        self._listed, self._more = found[:PAGE], len(found) > PAGE
        heading, *lines = match_lines(translator(), self._listed, self.app.size.width - 4)
        self._heading.update(Content(heading if lines else ""))
        self._matches.show(lines)
        nothing = (
            _("No match is of that kind.") if self._selection_name else _("No match has been played or imported yet.")
        )
        self._note.update(Content(self._news or (legend(translator(), self._listed) if lines else nothing)))
        facts = [self._selection_name] if self._selection_name else []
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
        if record.origin is Origin.PAD:
            actions["pad"] = _("Correct it on the pad") if record.over else _("Go on with the match")
        if record.deals and record.origin is not Origin.PAD:
            actions["review"] = _("Review with the coach")
        actions |= {"export": _("Export to a file"), "delete": _("Delete")}
        title = _("Match {match}", match=entry.short)
        answer = await show(Ask(title, "", list(actions.values())))
        match None if answer is None else list(actions)[answer]:
            case "sheet":
                self.go(ToSheet(record, entry.seat or 0))
            case "resume":
                self.go(ToSavedMatch(entry.id))
            case "pad":
                self.go(SavedPad(entry.id))
            case "review":
                self.go(ToReview(record, 0, entry.seat or 0))
            case "export":
                question = _("Export to which file? A name that ends in .csv gives a spreadsheet.")
                name = f"bezique-{entry.short}.json"
                self._tell(await export(self.base_app, title, question, name, partial(_match_file, record)))
            case "delete":
                question = _("Delete this match and its score sheet? That cannot be undone.")
                if await show(Ask(title, question, [_("Keep it"), _("Delete")])):
                    delete_match(self.base_app.database, entry.id)
                    self._load()

    def _tell(self, news: str) -> None:
        self._news = news
        self._load()

    def action_export(self) -> None:
        self.run_flow(self._export())

    async def _export(self) -> None:
        tr, database, title = translator(), self.base_app.database, _("Spreadsheet")
        answers = [_("A line for each match"), _("A line for each deal")]
        if (by_deal := await self.app.push_screen_wait(Ask(title, "", answers))) is None:
            return

        def content(ending: str) -> bytes:
            listed = entries(database, self._selection)
            if not by_deal:
                return history_json(listed) if ending == ".json" else history_csv(tr, listed)
            short_ids = {entry.id: entry.short for entry in listed}
            matches = ((short_ids[record.id], record) for record in sheets(database, short_ids))
            return deals_json(matches) if ending == ".json" else deals_csv(tr, matches)

        name = _("bezique-deals.csv") if by_deal else _("bezique-matches.csv")
        self._tell(await export(self.base_app, title, _("Export to which file?"), name, content))

    def action_import(self) -> None:
        self.run_flow(self._import())

    def on_paste(self, paste: events.Paste) -> None:
        """A file that is dragged onto the terminal comes as its name, pasted."""
        self.run_flow(self._import(one_line(paste.text)))

    async def _import(self, dragged: str = "") -> None:
        self._tell(await import_match(self.base_app, dragged))

    async def _filter(self) -> None:
        database = self.base_app.database
        choices = [(_("All matches"), EVERY_MATCH)]
        choices += [(player.name, Selection(player)) for player in players(database)]
        kinds = [(_("Only real cards"), Selection(pads=True)), (_("Without real cards"), Selection(pads=False))]
        games = [(game_name(translator(), game), Selection(game=game)) for game in GAMES.values()]
        for group in (kinds, games):
            found = [(name, selection) for name, selection in group if entries(database, selection, limit=1)]
            if len(found) > 1:
                choices += found
        answer = await self.app.push_screen_wait(Ask(_("Show"), "", [name for name, _selection in choices]))
        if answer is not None:
            name, self._selection = choices[answer]
            self._selection_name = name if answer else ""
            self.action_turn(-self._page)

    async def _tallies(self) -> None:
        tr, show = translator(), self.app.push_screen_wait
        found = tallies(entries(self.base_app.database, self._selection))
        titles = [tally_title(tr, tally) for tally in found]
        answer = 0 if len(found) == 1 else await show(Ask(_("Tally"), "", titles))
        if answer is not None:
            await show(Reader(titles[answer], tally_lines(tr, found[answer])))

    async def _players(self) -> None:
        await edit_players(self.base_app)
        self._selection, self._selection_name = EVERY_MATCH, ""
        self._load()


def _match_file(record: Record, ending: str) -> bytes:
    return sheet_csv(translator(), record) if ending == ".csv" else write_record(record).encode()
