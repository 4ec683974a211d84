"""The keys, the score table and the rules."""

from collections.abc import Sequence

from textual.content import Content
from textual.dom import DOMNode

from bezique_rules.melds import Family

from ...i18n import N_
from ...i18n.current import _, translator
from ...i18n.game import family_mark
from ...i18n.rulebook import rules_sections, score_table
from ...i18n.text import left, width, wrapped
from ..keys import bind, help_rows
from .dialogs import Reader
from .page import CLOSE

KEYS, SCORE_TABLE, RULES = range(3)
KEY_COLUMN, ROOM = 19, 76
TURN = N_("Turn to the next page of the help, or the one before.")
TURN_TO = N_("Turn to that page of the help.")


class Help(Reader):
    BINDINGS = [
        bind("left", "turn(-1)", help=TURN),
        bind("right,tab,enter", "turn(1)", N_("turn"), TURN, shown="←→"),
        bind("1", f"turn_to({KEYS})", N_("keys"), TURN_TO),
        bind("2", f"turn_to({SCORE_TABLE})", N_("score table"), TURN_TO),
        bind("3", f"turn_to({RULES})", N_("rules"), TURN_TO),
        bind("?,f1", "close", help=CLOSE),
    ]

    def __init__(
        self, keys_of: Sequence[type[DOMNode]] = (), table: type[DOMNode] | None = None, rules_first: bool = False
    ) -> None:
        """`keys_of`: the screen that the player comes from, and its widgets. `table`: the game's screen."""
        super().__init__(_("Help"), [])
        rules = [(title, "\n\n".join(paragraphs)) for title, paragraphs in rules_sections(translator())]
        self._tabs = {
            _("Keys"): _sections(self._key_sections(keys_of, table)),
            _("Score table"): _sections([(_("Score table"), "\n".join(score_table(translator())))]),
            _("Rules"): _sections(rules),
        }
        self._tab = RULES if rules_first else KEYS

    def _key_sections(self, keys_of: Sequence[type[DOMNode]], table: type[DOMNode] | None) -> list[tuple[str, str]]:
        sections = []
        if keys_of and table not in keys_of:
            sections.append((_("On this screen"), _key_lines(help_rows(*keys_of))))
        at_table = _key_lines(help_rows(*keys_of) if table in keys_of else help_rows(table) if table else _old_keys())
        sections.append((_("At the table"), "\n\n".join([at_table, *_table_notes()])))
        sections.append((_("In this help"), _key_lines(help_rows(type(self.scroller), type(self)))))
        return sections

    def on_mount(self) -> None:
        self.action_turn_to(self._tab)

    def action_turn(self, step: int) -> None:
        self.action_turn_to((self._tab + step) % len(self._tabs))

    def action_turn_to(self, tab: int) -> None:
        self._tab = tab
        names = [f"[{name}]" if at == tab else f" {name} " for at, name in enumerate(self._tabs)]
        self.title_bar.show(_("Help"), " ".join(names))
        self.words.update(list(self._tabs.values())[tab])
        self.scroller.scroll_home(animate=False)


def _old_keys() -> list[tuple[str, str]]:
    return [
        ("← →  1–9", _("choose a card or a declaration; so does a click")),
        ("Enter", _("play it; so does the same digit or click again")),
        ("h", _("hint: the best moves, and why")),
        ("a", _("aids: possible declarations, unseen cards, or neither")),
        ("u", _("undo your last choice, against the bot")),
        ("s", _("the score sheet")),
        ("l  PgUp PgDn", _("the log of this deal")),
        ("c", _("chat, over the network")),
        ("q", _("leave for now, resign, or change settings")),
    ]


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
        **{family.value: family_mark(translator(), family) for family in Family if family is not Family.CARTE_BLANCHE},
    )
    return [marks, _("A hint, an aid, the tutor or an undo marks the match as assisted.")]


def _sections(sections: Sequence[tuple[str, str]]) -> Content:
    return Content("\n\n").join(Content.assemble((title, "bold $accent"), "\n", body) for title, body in sections)
