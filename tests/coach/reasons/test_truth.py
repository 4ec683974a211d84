"""A stock phrase is not said where the position belies it. Hearts are trumps, unless a position names others."""

from bezique_rules import Deal, Rules, Suit
from bezique_rules.games import SIX_PACK, TWO_PACK
from bezique_rules.melds import Kind, MeldState, OpenKind
from bezique_tui.coach.reasons import faults, merits
from bezique_tui.coach.reasons.choice import Choice
from bezique_tui.coach.reasons.hand import opponent_may_declare
from bezique_tui.coach.reasons.ranking import faults_of, merit_of
from bezique_tui.coach.reasons.sentences import beside_grade
from bezique_tui.i18n import Translator
from tests.coach.reasons.test_ranking import compared
from tests.coach.reasons.test_rules import FIVE, IN_DIAMONDS, choice, lead, long_stock, with_a_spare_ace
from tests.positions import cards, position, rubicon

tr = Translator()
ACES, SEVEN = OpenKind(Kind.FOUR_ACES), OpenKind(Kind.SEVEN)


def facts(rule, deal, worse, better):
    return [fault.fact for fault in rule(choice(deal, worse), choice(deal, better))]


def said(*args, **grades):
    return beside_grade(tr, compared(*args, **grades))


def against_a_sequence(hand, hidden):
    """The last trick of the stock, with the trump sequence on the other side of the table."""
    sequence = cards("AHb THb KHb QHb JHb")
    melds = [], [MeldState(TWO_PACK, Suit.HEARTS).meld_of(sequence)]
    hands = cards(f"{hand} 7Ca 7Cb 8Ca 8Cb 9Ca"), [*sequence, *cards(hidden)]
    return Deal.at(hands, cards("7Sb 9Ha"), Suit.HEARTS, melds=melds)


def test_the_opponent_is_not_shut_out_of_a_declaration_that_no_holding_has():
    deal, could = (against_a_sequence("AHa KSa 7Da", hidden) for hidden in ("ASa 9Sa KDa", "ASa QDa KDa"))
    assert (opponent_may_declare(deal.view(0)), opponent_may_declare(could.view(0))) == (False, True)
    assert [bool(facts(faults.lets_opponent_declare, each, "KSa", "AHa")) for each in (deal, could)] == [False, True]
    assert ["declar" in merit_of(choice(each, "AHa")).phrase for each in (deal, could)] == [False, True]


def test_a_ten_is_not_said_to_come_home_past_a_tabled_trump():
    assert facts(faults.keeps_brisque, lead("TSa ASa 7Da"), "7Da", "TSa")
    assert not facts(faults.keeps_brisque, against_a_sequence("TSa ASa 7Da", "ASb 9Sa KDa"), "7Da", "TSa")


def test_a_ten_is_never_safer_than_the_ace_of_its_suit():
    deal = lead("TSa ASa 7Da", stock=48)
    (ten,), (ace,) = (facts(faults.risks_brisque, deal, card, "7Da") for card in ("TSa", "ASa"))
    assert ten.chance > ace.chance > 0.9


def test_a_fifth_ace_breaks_up_nothing():
    aces = "ACa ADa AHa ASa"
    deal = long_stock(f"{aces} AHb", declared=aces)
    assert not facts(faults.breaks_up_ready, deal, "AHb", "ADa")
    assert [fact.meld for fact in facts(faults.misses_repeat, deal, "AHb", "ADa")] == [ACES]


def test_a_repeat_is_only_put_off_while_a_spare_is_left():
    two_spares = rubicon(f"{FIVE} ADb TDb 7Sa 8Sa", Suit.DIAMONDS, declared=FIVE)
    assert "puts off" in said(with_a_spare_ace(), "7Sa", "ADa", 100)
    assert "puts off" in said(two_spares, "ADb", "ADa", 100)
    assert "is needed to score" in said(with_a_spare_ace(), "ADb", "ADa", 100)


def test_no_card_is_kept_for_a_repeat_that_the_better_card_gives_up_too():
    deal = long_stock(FIVE, Suit.DIAMONDS, declared=FIVE)
    assert IN_DIAMONDS in [fact.meld for fact in facts(faults.spoils_repeat, deal, "ADa", "7Sa")]
    assert IN_DIAMONDS not in [fact.meld for fact in facts(faults.spoils_repeat, deal, "ADa", "TDa")]


def test_the_scarcer_half_of_a_bezique_is_told_from_the_other():
    bezique = "QSa JDa"
    deal = rubicon(f"{bezique} 7Sa 7Sb 7Sc 8Sa 8Sb 8Sc 9Sa", Suit.HEARTS, declared=bezique, stock="QSb QSc QSd JDb")
    assert ["harder" in said(deal, card, "7Sa", 30) for card in ("JDa", "QSa")] == [True, False]


def test_a_lone_queen_of_spades_is_kept_for_double_bezique_in_a_long_game():
    assert "double bezique" in said(long_stock("QSa"), "QSa", "7Sa", 400)


def test_no_trick_is_sought_for_a_seven_that_scores_by_being_played():
    for english in (False, True):
        deal = lead("7Ha ASa 7Da", played_seven_scores=english)
        assert bool(merits.goes_for_declaration(choice(deal, "ASa", SEVEN))) != english
        assert bool(facts(faults.misses_trick_to_declare, deal, "7Da", "ASa")) != english


def test_taking_an_ace_goes_before_declaring_a_seven():
    assert merit_of(choice(position("7Ha THa", led="ASa"), "THa", SEVEN)).cards == tuple(cards("ASa"))


def test_no_sacrifice_is_said_to_keep_what_a_free_card_keeps_too():
    deal = lead("KCa AHa THa QHa JHa 7Da", stock=48)
    king, free = choice(deal, "KCa"), choice(deal, "7Da")
    assert merits.keeps_better_chance(king)
    assert not merits.keeps_better_chance(Choice(king.view, king.move, good=(king.move, free.move)))


def test_a_fault_costs_no_more_than_the_cheapest_card_that_has_it():
    deal = position("AHa ADa ASa 7Ca", led="9Sa", stock=48)

    def named(**grades):
        return list(faults_of(compared(deal, "AHa", "7Ca", 45, **grades)).values())

    assert named(ASa=40) == [faults.gives_up_near]
    assert named(ASa=9) == [faults.gives_up_near, faults.spends_trump]


def test_a_card_with_two_uses_is_kept_for_both():
    assert "both for" in said(lead("QSa KHa", stock=48), "QSa", "7Ca", 70)


def test_a_card_that_could_score_now_has_that_weighed_against_its_fault():
    assert "could score 40 now, but spends a trump" in said(position("QSa JDa 8Ha 7Ca", led="9Sa"), "8Ha", "7Ca", 15)


def test_the_rubicon_is_named_only_for_a_player_who_is_short_of_it():
    short, safe = (rubicon(f"{FIVE} 7Sa 8Sa 9Sa 9Sb", Suit.DIAMONDS, scores=(score, 900)) for score in (700, 1100))
    assert ["rubicon" in said(deal, "ADa", "7Sa", 2000) for deal in (short, safe)] == [True, False]


def test_a_hundred_points_behind_is_not_nearly_as_good():
    small = [card for card in SIX_PACK.cards if card.rank.name in ("SEVEN", "EIGHT") and card.suit is not Suit.HEARTS]
    deal = Deal.at((small[:12], small[12:24]), small[24:], Suit.HEARTS, rules=Rules.preset("six-pack"))
    assert said(deal, small[0], small[11], 109).endswith("costs about 109 in the settlement.")
