"""The player's name, the page's own preferences, and the way to move to another phone."""

from __future__ import annotations

from msgspec import Struct

from ....errors import UserError
from ....i18n.text import clean_name, name_key
from ....net.protocol.messages import NameAnswer
from ....presenter.forms.name_question import NameQuestion, choose_another_name, name_question
from ....presenter.key import Key
from ...names import Question, is_hosts_name, join_players, may_join_players, named, question_about
from ..screen import Screen
from .home import Way


class Rename(Struct, tag="rename"):
    name: Key
    answer: NameAnswer = ""


class Settings(Struct, frozen=True):
    name: Key
    name_note: str
    save: str
    question: NameQuestion | None
    asked_about: Key
    """The name that the question is about."""
    move: Way | None


class SettingsScreen(Screen):
    script = "settings"
    choices = Rename
    _asked: tuple[Question, str] | None = None

    def title(self) -> str:
        return self.tab.tr("Settings")

    def house_changed(self) -> None:
        self.tab.changed()

    def shown(self) -> Settings:
        tr, asked = self.tab.tr, self._asked
        move = Way("move", tr("Move to another phone"), tr("Take your unfinished matches with you."))
        return Settings(
            name=self.tab.name,
            name_note=tr("Mend its spelling, or type another person's to let them play on this phone."),
            save=tr("Change"),
            question=name_question(tr, *asked[0], asked[1]) if asked else None,
            asked_about=asked[1] if asked else "",
            move=move if self.tab.house.link else None,
        )

    async def choose(self, choice: Rename) -> None:
        tab, house, asked, self._asked = self.tab, self.tab.house, self._asked, None
        if not (name := clean_name(choice.name)):
            raise UserError(tab.tr("A name cannot be empty."))
        if is_hosts_name(house, name):
            raise UserError(choose_another_name(tab.tr, name))
        answer = "spelling" if name_key(name) == name_key(tab.name) else choice.answer
        question, changed = question_about(house, tab.device, name, answer), Question("changed", tab.name)
        if answer == "same" and may_join_players(house, tab.device, name):
            question = changed  # the matches under the old name may be this player's too
        elif question and answer and asked == (changed, name):  # that second question is answered
            if answer == "spelling":
                await join_players(house, tab.device, name)
            question, answer = None, "same"
        elif question and answer:
            raise UserError(choose_another_name(tab.tr, name))
        if question:
            self._asked = question, name
        else:
            await tab.play_as((await named(house, tab.device, name, answer)).name)
