"""The keys, the rules and the score table."""

from collections.abc import Sequence
from functools import partial

from textual.content import Content

from bezique_rules.melds import Family

from ...i18n.current import _, translator
from ...i18n.game import family_mark
from ...i18n.rulebook import rules_sections, score_table
from ...i18n.text import left
from ..widgets.bars import Key
from .dialogs import Reader


def _keys() -> list[str]:
    keys = [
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
    marks = _(
        "A tabled card bears a mark for each family it has served in: {marriage} marriage or sequence, {bezique} "
        "bezique, {four} four of a kind, {seven} the seven. × under a card: it may not be played now.",
        **{family.value: family_mark(translator(), family) for family in Family if family is not Family.CARTE_BLANCHE},
    )
    assisted = _("A hint, an aid, the tutor or an undo marks the match as assisted.")
    return [*(left(key, 15) + meaning for key, meaning in keys), "", marks, "", assisted]


def _sections(*sections: tuple[str, str]) -> Content:
    return Content("\n\n").join(Content.assemble((title, "bold $accent"), "\n", body) for title, body in sections)


class Help(Reader):
    def __init__(self, tab: int = 0) -> None:
        rules = [(title, "\n\n".join(paragraphs)) for title, paragraphs in rules_sections(translator())]
        self._tabs = {
            _("Keys"): _sections((_("Keys"), "\n".join(_keys()))),
            _("Score table"): _sections((_("Score table"), "\n".join(score_table(translator())))),
            _("Rules"): _sections(*rules),
        }
        super().__init__(_("Help"), [])
        self._tab = tab

    def on_mount(self) -> None:
        self._turn_to(self._tab)

    def _turn_to(self, tab: int) -> None:
        self._tab = tab % len(self._tabs)
        names = [f"[{name}]" if at == self._tab else f" {name} " for at, name in enumerate(self._tabs)]
        self.title_bar.show(_("Help"), " ".join(names))
        self.words.update(list(self._tabs.values())[self._tab])
        self.scroller.scroll_home(animate=False)

    def keys(self) -> Sequence[Key]:
        tabs = [Key(str(at + 1), name.lower(), partial(self._turn_to, at)) for at, name in enumerate(self._tabs)]
        turns = [
            Key("→", "", partial(self._turn_to, self._tab + 1), also=("right", "tab", "enter")),
            Key("←", "", partial(self._turn_to, self._tab - 1), also=("left",)),
            Key("?", "", self.close),
        ]
        return [Key("←→", _("turn"), turns[0].action), *tabs, *turns, *super().keys()]
