"""The help screen: the keys, the score table and the rules."""

from collections.abc import Sequence

from textual.content import Content
from textual.dom import DOMNode

from bezique_rules import Rules
from bezique_rules.games import GAMES
from bezique_rules.melds import Family
from bezique_rules.rules import PRESETS

from ...i18n import N_
from ...i18n.current import _, translator
from ...i18n.game import family_mark, game_name
from ...i18n.rulebook import rules_sections, score_table
from ...i18n.text import left, width, wrapped
from ..keys import bind, help_rows
from .base import CLOSE, BaseScreen
from .dialogs import Reader

KEYS, SCORE_TABLE, RULES = range(3)
KEY_COLUMN, ROOM = 22, 76
TURN = N_("Turn to the next part of the help, or the one before.")
TURN_TO = N_("Turn to that part of the help.")


class Help(Reader):
    BINDINGS = [
        bind("left", "turn(-1)", help=TURN),
        bind("right,tab,enter", "turn(1)", N_("turn"), TURN, shown="←→"),
        bind("1", f"turn_to({KEYS})", N_("keys"), TURN_TO),
        bind("2", f"turn_to({SCORE_TABLE})", N_("score table"), TURN_TO),
        bind("3", f"turn_to({RULES})", N_("rules"), TURN_TO),
        bind("g", "next_game", N_("game"), N_("Show the rules and the score table of the next game.")),
        bind("?,f1", "close", help=CLOSE),
    ]

    def __init__(
        self,
        keys_of: Sequence[type[DOMNode]],
        table: type[DOMNode],
        rules_first: bool = False,
        rules: Rules = PRESETS["swedish"],
    ) -> None:
        """`keys_of`: the screen that the player comes from, and its widgets. `table`: the game's screen."""
        super().__init__(_("Help"), [])
        self._keys = self._key_sections(keys_of, table)
        self._games = [rules, *(Rules(game=name) for name in GAMES if name != rules.game)]
        """The one on show is the first."""
        self._tab = RULES if rules_first else KEYS

    def _tabs(self) -> dict[str, list[tuple[str, str]]]:
        tr, rules = translator(), self._games[0]
        return {
            _("Keys"): self._keys,
            _("Score table"): [(_("Score table"), "\n".join(score_table(tr, rules)))],
            _("Rules"): [(title, "\n\n".join(paragraphs)) for title, paragraphs in rules_sections(tr, rules)],
        }

    def _key_sections(self, keys_of: Sequence[type[DOMNode]], table: type[DOMNode]) -> list[tuple[str, str]]:
        """The keys that work everywhere are listed once, with the screen that the player comes from."""
        here = help_rows(*keys_of)

        def others(*kinds: type[DOMNode]) -> list[tuple[str, str]]:
            return [row for row in help_rows(*kinds) if row not in here or row not in help_rows(BaseScreen)]

        sections = [] if table in keys_of else [(_("On this screen"), _key_lines(here))]
        at_table = _key_lines(here if table in keys_of else others(table))
        sections.append((_("At the table"), "\n\n".join([at_table, *_table_notes()])))
        sections.append((_("In this help"), _key_lines(others(type(self.scroller), type(self)))))
        return sections

    def on_mount(self) -> None:
        self.action_turn_to(self._tab)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return self._tab != KEYS if action == "next_game" else super().check_action(action, parameters)

    def action_next_game(self) -> None:
        self._games.append(self._games.pop(0))
        self.action_turn_to(self._tab)

    def action_turn(self, step: int) -> None:
        self.action_turn_to((self._tab + step) % len(self._tabs()))

    def action_turn_to(self, tab: int) -> None:
        self._tab, tabs = tab, self._tabs()
        names = [f"[{name}]" if at == tab else f" {name} " for at, name in enumerate(tabs)]
        game = game_name(translator(), self._games[0].spec)
        self.title_bar.show(_("Help") if tab == KEYS else f"{_('Help')} · {game}", " ".join(names))
        self.words.update(_sections(list(tabs.values())[tab]))
        self.scroller.scroll_home(animate=False)
        self.refresh_bindings()


def _key_lines(rows: Sequence[tuple[str, str]]) -> str:
    lines = []
    for keys, meaning in rows:
        if width(keys) > KEY_COLUMN - 2:
            lines += wrapped(keys, ROOM)
            keys = ""
        first, *rest = wrapped(meaning, ROOM - KEY_COLUMN)
        lines += [left(keys, KEY_COLUMN) + first, *(" " * KEY_COLUMN + line for line in rest)]
    return "\n".join(lines)


def _table_notes() -> list[str]:
    marks = _(
        "A tabled card bears a mark for each family it has served in: {marriage} marriage or sequence, {bezique} "
        "bezique, {four} four of a kind, {seven} the seven. × under a card: it may not be played now.",
        **{family.value: family_mark(translator(), family) for family in Family},
    )
    return [marks, _("A hint, an aid, a warning or an undo marks the match as assisted.")]


def _sections(sections: Sequence[tuple[str, str]]) -> Content:
    return Content("\n\n").join(Content.assemble((title, "bold $accent"), "\n", body) for title, body in sections)
