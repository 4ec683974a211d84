from bezique_rules import parse_move
from bezique_tui.i18n import Translator
from bezique_tui.presenter.table.choices import choices_of, offered
from bezique_tui.presenter.table.layout import layout_of
from bezique_tui.presenter.table.marking import MarkedCards
from tests.positions import position

EN = Translator()
FIVE_JACKS = "JCa JCb JDa JHa JSa"


def lines(deal, **options):
    view = deal.view(0)
    return [(each.text, each.other_ways) for each in choices_of(EN, view, offered(view, **options))]


def test_copies_are_another_way_only_if_they_differ_in_worth():
    assert lines(position("KSa KSb QSa")) == [("Marriage K♠ Q♠", 0), ("Draw without declaring", 0)]
    deal = position("KSa QSa QSb JDa", declared="QSb JDa")
    assert lines(deal)[0] == ("Marriage K♠ Q♠(B)", 1)
    assert lines(deal, advised="declare KSa QSa")[0] == ("Marriage K♠ Q♠", 1)


def test_five_jacks_are_one_line_and_the_draw_comes_last():
    (jacks, other_ways), draw = lines(position(FIVE_JACKS))
    assert (jacks.startswith("Four jacks"), other_ways, draw) == (True, 3, ("Draw without declaring", 0))


def test_marking_reaches_another_way_and_says_what_is_lacking():
    view = position(FIVE_JACKS).view(0)
    marked = MarkedCards(view, parse_move("declare JCa JCb JDa JHa"))
    assert sorted(marked.shown(False).cards) == FIVE_JACKS.split()
    marked.toggle("JDa")
    marked.toggle("7Ca")
    assert (marked.move, marked.headline(EN).text) == (None, "Four jacks: mark the 4 cards to use (3 marked).")
    marked.toggle("JSa")
    assert marked.move == parse_move("declare JCa JCb JHa JSa")


def test_marked_cards_that_are_not_the_declaration_make_no_move():
    marked = MarkedCards(position("KSa QSa QSb JDa", declared="QSb JDa").view(0), parse_move("declare KSa QSa"))
    marked.toggle("KSa")
    marked.toggle("QSb")
    assert (marked.move, marked.headline(EN).text) == (None, "Marriage cannot be made with those cards. Mark others.")


def test_the_hand_and_its_moves_are_sorted_by_suit_or_by_rank():
    view = position("7Ha AHa KCa 8Ca ADa 9Da KSa TSa", declaring=False).view(0)
    for by_rank, order in [(False, "AHa 7Ha KCa 8Ca ADa 9Da TSa KSa"), (True, "AHa ADa TSa KCa KSa 9Da 8Ca 7Ha")]:
        assert [card.id for card in layout_of(EN, view, ("You", "Bo"), by_rank=by_rank).own.faces] == order.split()
        assert [str(move.card) for move in offered(view, by_rank)] == order.split()
