"""The question that a house asks about a name."""

from msgspec import Struct

from ...i18n import Translator
from ...net.protocol.messages import NameAnswer


class Reply(Struct, frozen=True):
    answer: NameAnswer
    label: str


class NameQuestion(Struct, frozen=True):
    text: str
    answers: tuple[Reply, ...]


def name_question(tr: Translator, about: str, known: str, typed: str) -> NameQuestion:
    """`known` is the player who has the name, or with `changed` the one who has played here until now."""
    answers: dict[NameAnswer, str]
    if about == "in_use":
        text = tr("There is already a player called {name} here. Is that you?", name=known)
        answers = {"same": tr("Yes, I am {name}", name=known), "other": tr("No, I am someone else")}
    else:
        text = tr("You have played here as {old}. Is {new} the same person?", old=known, new=typed)
        answers = {"spelling": tr("Yes, it is a new spelling"), "other": tr("No, it is another person")}
    return NameQuestion(text, tuple(Reply(*each) for each in answers.items()))


def choose_another_name(tr: Translator, taken: str) -> str:
    return tr("The name {name} is taken. Type another, such as with an initial.", name=taken)
