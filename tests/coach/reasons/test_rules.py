"""Each reason in a position where it holds. Hearts are trumps, unless a position of Rubicon names others."""

from dataclasses import replace

import pytest

from bezique_rules import Rank, Suit, parse_move
from bezique_rules.games import RUBICON
from bezique_rules.melds import Kind, OpenKind
from bezique_tui.coach.reasons import declaring, endgame, faults, merits, ranking
from bezique_tui.coach.reasons.choice import Choice
from bezique_tui.coach.reasons.facts import Fact
from bezique_tui.coach.review.habits import HABITS
from bezique_tui.i18n import Translator
from tests import positions
from tests.positions import cards, position, rubicon

MARRIAGE, ROYAL = OpenKind(Kind.MARRIAGE, Suit.CLUBS), OpenKind(Kind.ROYAL_MARRIAGE, Suit.HEARTS)
SEQUENCE, BEZIQUE = OpenKind(Kind.SEQUENCE, Suit.HEARTS), OpenKind(Kind.BEZIQUE)
KINGS, IN_DIAMONDS = OpenKind(Kind.FOUR_KINGS), OpenKind(Kind.SEQUENCE, Suit.DIAMONDS)
MAKING_DIAMONDS = OpenKind(Kind.ROYAL_MARRIAGE, Suit.DIAMONDS)
FIVE = "ADa TDa KDa QDa JDa"


def lead(hand, **more):
    return position(hand, declaring=False, **more)


def with_a_spare_ace():
    return rubicon(f"{FIVE} ADb QHa 7Sa 8Sa", Suit.DIAMONDS, declared=FIVE)


def with_no_spare():
    return rubicon(f"{FIVE} 9Sa 9Sb 7Sa 8Sa", Suit.DIAMONDS, declared=FIVE, stock="ADb ADc")


def long_stock(hand, trump=Suit.HEARTS, **more):
    """A position of Rubicon with nearly every card still to be drawn. The hand is filled with small spades."""
    held = [*cards(hand), *cards("7Sa 7Sb 7Sc 7Sd 8Sa 8Sb 8Sc 8Sd")][:9]
    rest = [card for card in RUBICON.cards if card not in held and card.rank > Rank.NINE]
    return rubicon(" ".join(map(str, held)), trump, stock=" ".join(map(str, rest[len(rest) % 2 :])), **more)


def all_of_use(**more):
    """Every card is a trump, a ten or part of a declaration."""
    return position("KCa AHa THa QHa JHa 8Ha 8Hb TDa", **{"declaring": False, "stock": 48} | more)


def no_trump(rest, **more):
    return rubicon(f"KDa QDa {rest}", None, declaring=True, **{"scores": (900, 0)} | more)


def fact(meld=None, named="", count=0, **more):
    """All but its phrase. Copies of a card are not told apart."""
    return Fact("", meld, tuple(card.face for card in cards(named)), count, **more)


def without_phrase(found):
    return replace(found, phrase="", cards=tuple(card.face for card in found.cards), chance=round(found.chance, 2))


def choice(deal, move, aim=None):
    return Choice(deal.view(0), parse_move(move if move == "draw" or " " in move else f"play {move}"), aim=aim)


# The position, a move that has the merit, its fact, and a move that does not have it.
MERITS = {
    merits.goes_for_declaration: (position("KCa QCa ASa 7Da", led="9Sa"), "ASa", fact(MARRIAGE), "7Da"),
    merits.frees_repeat: (with_a_spare_ace(), "ADa", fact(IN_DIAMONDS, count=250), "ADb"),
    merits.scores_as_played: (lead("7Ha 8Ha", played_seven_scores=True), "7Ha", fact(count=10), "8Ha"),
    merits.takes_brisque: (position("8Ha 7Da", led="TSa"), "8Ha", fact(named="TSa"), "7Da"),
    merits.brings_brisque_home: (position("TSa KSa", led="9Sa"), "TSa", fact(), "KSa"),
    merits.shuts_out: (lead("AHa ASa", other="AHb"), "AHa", fact(), "ASa"),
    merits.wins_lead: (position("KSa 7Da", led="9Sa"), "KSa", fact(), "7Da"),
    merits.costs_a_trump: (lead("TSa KSa ASa", other="ASb"), "TSa", fact(named="ASb"), "KSa"),
    merits.draws_turn_up: (position("KSa 7Da", led="9Sa", stock=2), "7Da", fact(named="9Ha"), "KSa"),
    merits.keeps_ready: (lead("KCa QCa 7Da"), "7Da", fact(MARRIAGE, count=9), "KCa"),
    merits.empties_suit: (lead("JSa 8Ha 7Ca 7Cb 8Ca 8Cb 9Ca 9Cb", other="ASa TSa", stock=4), "JSa", fact(), "7Ca"),
    merits.opens_repeat: (with_no_spare(), "ADa", fact(IN_DIAMONDS, "ADb"), "7Sa"),
    merits.makes_sacrifice: (all_of_use(), "KCa", fact(MARRIAGE, kept=(SEQUENCE,)), "JHa"),
    merits.has_served: (lead("KCa QCa 7Da", declared="KCa QCa"), "QCa", fact(MARRIAGE), "7Da"),
    merits.is_idle: (lead("JDa 7Da", stock=48), "7Da", fact(), "JDa"),
    merits.gives_up_little: (long_stock("KSa KCa KHa KDa"), "KSa", fact(KINGS), "7Sa"),
    declaring.takes_turn_up: (position("7Ha", seven_exchange=True), "exchange 7Ha", fact(None, "9Ha", 10), "draw"),
    declaring.comes_first: (
        position("AHa THa KHa QHa JHa"),
        "declare KHa QHa",
        fact(SEQUENCE, count=40),
        "declare AHa THa KHa QHa JHa",
    ),
    declaring.makes_trump: (
        no_trump("7Da 8Da 9Ha 9Hb 7Sa 8Sa"),
        "declare KDa QDa",
        fact(MAKING_DIAMONDS, count=4),
        "draw",
    ),
    declaring.leaves_other: (position("KCa QCa QSa JDa"), "declare QSa JDa", fact(MARRIAGE, count=40), "draw"),
    declaring.scores_now: (position("KCa QCa"), "declare KCa QCa", fact(count=20), "draw"),
    declaring.denies_winner: (no_trump("7Sa 8Sa 9Sa 9Ha 9Hb 9Sb", scores=(0, 2000)), "draw", fact(), "declare KDa QDa"),
    declaring.can_wait: (position("KCa QCa"), "draw", fact(MARRIAGE, "KCa QCa"), "declare KCa QCa"),
    endgame.cashes_brisque: (positions.endgame("ASa 7Sa", "ASb TSa"), "ASa", fact(count=2), "7Sa"),
    endgame.draws_trump: (positions.endgame("AHa ACa", "9Ha 7Ca"), "AHa", fact(), "ACa"),
    endgame.saves_higher: (positions.endgame("ASa KSa", "7Ca", led="9Sa"), "KSa", fact(named="ASa"), "ASa"),
    endgame.gives_up_trick: (positions.endgame("KSa 7Ca", "9Sa 8Ca"), "7Ca", fact(), "KSa"),
}

# The position, the worse move, the better one, and the fact.
FAULTS = {
    faults.breaks_up_ready: (lead("KCa QCa 7Da"), "KCa", "7Da", fact(MARRIAGE)),
    faults.misses_repeat: (with_a_spare_ace(), "7Sa", "ADa", fact(IN_DIAMONDS)),
    faults.gives_up_exchange: (lead("7Ha 7Da", turn_up="KHa", seven_exchange=True), "7Ha", "7Da", fact(named="KHa")),
    faults.loses_turn_up: (position("KSa 7Da", led="9Sa", stock=2), "KSa", "7Da", fact(named="9Ha")),
    faults.misses_trick_to_declare: (position("KCa QCa ASa 7Da", led="9Sa"), "7Da", "ASa", fact(MARRIAGE)),
    faults.leaves_brisque: (position("8Ha 7Da", led="TSa"), "7Da", "8Ha", fact(named="TSa")),
    faults.gives_brisque: (position("TDa 7Da", led="9Sa"), "TDa", "7Da", fact()),
    faults.gives_up_near: (lead("JDa 7Da", stock=48), "JDa", "7Da", fact(BEZIQUE, "QSa")),
    faults.spoils_repeat: (
        long_stock(FIVE, Suit.DIAMONDS, declared=FIVE),
        "TDa",
        "7Sa",
        fact(IN_DIAMONDS),
    ),
    faults.spends_trump: (lead("8Ha 7Da"), "8Ha", "7Da", fact()),
    # Both A♠ and 15 trumps are among 55 unseen cards, of which the opponent holds 8: 1 − C(38, 8) / C(55, 8).
    faults.risks_brisque: (lead("TSa 7Da", stock=48), "TSa", "7Da", fact(chance=0.96)),
    faults.keeps_brisque: (position("TSa KSa", led="9Sa"), "KSa", "TSa", fact(named="TSa")),
    faults.gives_up_far: (lead("ASa ADa 7Da", stock=48), "ASa", "7Da", fact(OpenKind(Kind.FOUR_ACES), "ACa ACb")),
    faults.lets_opponent_declare: (position("KSa 7Da", led="9Sa"), "7Da", "KSa", fact()),
    faults.feeds_brisque: (lead("7Sa 7Ca ACa ACb TCa", stock=48), "7Sa", "7Ca", fact(named="TSa")),
    faults.is_beaten_cheaply: (lead("9Sa ACa", other="KSa ASa", stock=2), "9Sa", "ACa", fact(named="KSa")),
    faults.spends_winner: (lead("ASa 7Da"), "ASa", "7Da", fact()),
    declaring.adds_to_winner: (
        no_trump("7Sa 8Sa 9Sa 9Ha 9Hb 9Sb", scores=(0, 2000)),
        "declare KDa QDa",
        "draw",
        fact(),
    ),
    declaring.leaves_turn_up: (position("7Ha", seven_exchange=True), "declare 7Ha", "exchange 7Ha", fact(named="9Ha")),
    declaring.rules_out: (
        position("AHa THa KHa QHa JHa"),
        "declare AHa THa KHa QHa JHa",
        "declare KHa QHa",
        fact(ROYAL),
    ),
    declaring.puts_off: (position("KCa QCa"), "draw", "declare KCa QCa", fact(MARRIAGE)),
}


def check_words(found, deal):
    for language in ("en", "sv"):
        said = found.words(Translator(language), deal.view(0))
        assert said == said.strip() and not any(gap in said for gap in ("{", "  ", " ,"))


@pytest.mark.parametrize("rule", MERITS, ids=lambda rule: rule.__name__)
def test_a_merit_holds_of_one_move_and_not_of_another(rule):
    deal, move, expected, other = MERITS[rule]
    aim = MARRIAGE if rule is merits.goes_for_declaration else None
    found = rule(choice(deal, move, aim))
    assert without_phrase(found) == expected
    assert rule(choice(deal, other, aim)) is None
    check_words(found, deal)


@pytest.mark.parametrize("rule", FAULTS, ids=lambda rule: rule.__name__)
def test_a_fault_holds_of_the_worse_move_and_not_the_other_way_round(rule):
    deal, worse, better, expected = FAULTS[rule]
    found = next(rule(choice(deal, worse), choice(deal, better)))
    assert (without_phrase(found.fact), found.most > 0) == (expected, True)
    assert not list(rule(choice(deal, better), choice(deal, worse)))
    check_words(found.fact, deal)


# Other cases of a merit: the rule, the position, the move, words of its phrase, and its fact.
OTHER_CASES = [
    (merits.shuts_out, lead("8Ha 8Sa", other="AHa"), "8Ha", "unless they spend a higher trump", fact()),
    (merits.makes_sacrifice, all_of_use(led="AHb"), "TDa", "gives away a brisque", fact(kept=(SEQUENCE, MARRIAGE))),
    (merits.gives_up_little, lead("JDa 7Da", stock=48), "JDa", "would score only", fact(BEZIQUE, count=40)),
    (endgame.draws_trump, positions.endgame("7Sa 7Ca", "9Ha 8Ca"), "7Sa", "spend a trump", fact()),
    (endgame.gives_up_trick, positions.endgame("TSa 7Sa", "7Ca", led="ASa"), "7Sa", "cannot be won", fact()),
]


@pytest.mark.parametrize(("rule", "deal", "move", "words", "expected"), OTHER_CASES)
def test_a_merit_has_its_other_cases(rule, deal, move, words, expected):
    found = rule(choice(deal, move))
    assert words in found.phrase and without_phrase(replace(found, chance=0)) == expected
    check_words(found, deal)


def test_the_higher_of_two_trumps_is_the_one_to_keep():
    deal = lead("KHa 8Ha")
    king, eight = choice(deal, "KHa"), choice(deal, "8Ha")
    assert [len(list(faults.spends_winner(*pair))) for pair in ((king, eight), (eight, king))] == [1, 0]


def test_every_rule_that_is_ranked_has_its_position():
    assert [*MERITS] == [*dict.fromkeys((*ranking.CARD_MERITS, *ranking.DECLARING_MERITS, *ranking.ENDGAME_MERITS))]
    assert [*FAULTS] == [*ranking.CARD_FAULTS, *ranking.DECLARING_FAULTS]


def test_every_fault_in_playing_a_card_belongs_to_one_habit():
    in_habits = [rule for habit in HABITS for rule in habit.rules]
    assert all(in_habits.count(rule) == 1 for rule in ranking.CARD_FAULTS)


def test_a_card_that_breaks_up_a_declaration_is_never_said_to_be_free():
    deal = lead("JCa JSa JDa JHa QSa QSb", declared="QSa JDa", stock=48)
    jack = choice(deal, "JDa")
    assert (merits.has_served(jack), merits.is_idle(jack)) == (None, None)
    assert merits.gives_up_little(jack).phrase.startswith("breaks up")
