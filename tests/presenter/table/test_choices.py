from bezique_tui.i18n import Translator
from bezique_tui.presenter.table.choices import choice_of, offered
from tests.positions import position


def texts(deal):
    view = deal.view(0)
    return [choice_of(Translator(), view, move).text for move in offered(view)]


def test_copies_are_offered_once_unless_they_differ_in_worth():
    assert texts(position("KSa KSb QSa")) == ["Marriage K♠ Q♠", "Draw without declaring"]
    assert texts(position("KSa QSa QSb JDa", declared="QSb JDa"))[:2] == ["Marriage K♠ Q♠", "Marriage K♠ Q♠(B)"]
