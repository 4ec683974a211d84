"""A stock phrase is not said where the position belies it. Hearts are trumps, unless a position names others."""

from bezique_rules import Deal, Rules, Suit
from bezique_rules.games import SIX_PACK, TWO_PACK
from bezique_rules.melds import Kind, MeldState, OpenKind
from bezique_tui.coach.reasons import declaring, faults, merits
from bezique_tui.coach.reasons.hand import opponent_may_declare
from bezique_tui.coach.reasons.ranking import faults_of, merit_of
from bezique_tui.coach.reasons.sentences import beside_grade, what_it_does, without_a_cause
from bezique_tui.i18n import Translator
from tests import positions
from tests.coach.reasons.test_ranking import compared
from tests.coach.reasons.test_rules import FIVE, IN_DIAMONDS, all_of_use, choice, lead, long_stock, with_a_spare_ace
from tests.positions import cards, position, rubicon

tr = Translator()
ACES, SEVEN = OpenKind(Kind.FOUR_ACES), OpenKind(Kind.SEVEN)


def facts(rule, deal, worse, better):
    return [fault.fact for fault in rule(choice(deal, worse), choice(deal, better))]


def said(*args, **grades):
    comparison = compared(*args, **grades)
    return beside_grade(tr, comparison) or without_a_cause(tr, comparison)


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


def test_a_ten_is_not_said_to_come_home_past_a_trump():
    assert facts(faults.keeps_brisque, position("TSa ASa 7Da", led="9Sa"), "7Da", "TSa")
    assert not facts(faults.keeps_brisque, lead("TSa ASa 7Da", stock=48), "7Da", "TSa")
    assert not facts(faults.keeps_brisque, against_a_sequence("TSa ASa 7Da", "ASb 9Sa KDa"), "7Da", "TSa")


def test_a_ten_is_never_safer_than_the_ace_of_its_suit():
    deal = lead("TSa ASa 7Da", stock=48)
    (ten,), (ace,) = (facts(faults.risks_brisque, deal, card, "7Da") for card in ("TSa", "ASa"))
    assert ten.chance > ace.chance > 0.9


def test_a_fifth_queen_is_not_said_to_be_of_no_use():
    queens = "QHa QHb QDa QDb"
    deal = rubicon(f"{queens} QCa 7Sa 7Sb 8Sa 8Sb", Suit.HEARTS, declared=queens)
    assert merits.is_idle(choice(deal, "QCa")).meld == OpenKind(Kind.FOUR_QUEENS)


def test_a_declaration_that_leaves_its_player_short_of_the_rubicon_is_said_to():
    def said_of_waiting(scores):
        hand = "QSa QSb JDa JDb KHa QHa AHa THa"
        fact = declaring.denies_winner(choice(rubicon(hand, Suit.HEARTS, declaring=True, scores=scores), "draw"))
        return fact and fact.phrase

    assert "unless you reach the rubicon" in said_of_waiting((400, 1400))
    assert said_of_waiting((600, 1400)) is None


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


def test_a_lone_queen_of_spades_is_kept_for_double_bezique_in_a_long_game():
    assert "double bezique" in said(long_stock("QSa"), "QSa", "7Sa", 400)


def test_no_card_is_led_for_the_sake_of_a_mere_seven():
    deal = lead("7Ha ASa 7Da")
    assert not merits.goes_for_declaration(choice(deal, "ASa", SEVEN))
    assert not facts(faults.misses_trick_to_declare, deal, "7Da", "ASa")
    assert merits.goes_for_declaration(choice(position("7Ha ASa 7Da", led="9Sa"), "ASa", SEVEN)).meld == SEVEN


def test_taking_an_ace_goes_before_declaring_a_seven():
    assert merit_of(choice(position("7Ha THa", led="ASa"), "THa", SEVEN)).cards == tuple(cards("ASa"))


def test_no_sacrifice_is_said_to_keep_what_a_free_card_keeps_too():
    assert merits.makes_sacrifice(choice(all_of_use(), "KCa"))
    assert not merits.makes_sacrifice(choice(lead("KCa AHa THa QHa JHa 7Da", stock=48), "KCa"))


def test_a_spare_card_that_wins_is_not_denied():
    def is_said_to_be_unwinnable(hand):
        return "every card that would win" in merit_of(choice(position(hand, led="9Sa"), "7Da")).phrase

    assert [is_said_to_be_unwinnable(hand) for hand in ("KSa QSa 7Da", "KSa KSb QSa 7Da")] == [True, False]


def test_a_trick_that_cannot_be_won_is_not_lost_on_purpose():
    can, cannot = (positions.endgame(hand, "9Sa ACa") for hand in ("KSa 7Ca", "8Sa 7Ca"))
    assert ["purpose" in merit_of(choice(deal, "7Ca")).phrase for deal in (can, cannot)] == [True, False]


def test_a_fault_costs_no_more_than_the_cheapest_card_that_has_it():
    deal = position("AHa ADa ASa 7Ca", led="9Sa", stock=48)

    def rules(**grades):
        return list(faults_of(compared(deal, "AHa", "7Ca", 45, **grades)).values())

    assert rules(ASa=40) == [faults.gives_up_near]
    assert rules(ASa=9) == [faults.gives_up_near, faults.spends_trump]


def test_a_card_with_two_uses_is_kept_for_both():
    assert "both for" in said(lead("QSa KHa", stock=48), "QSa", "7Ca", 70)


def test_a_card_that_could_score_now_has_that_weighed_against_its_fault():
    assert "would win the trick, but spends a trump" in said(position("QSa JDa 8Ha 7Ca", led="9Sa"), "8Ha", "7Ca", 15)


def test_the_rubicon_is_named_only_for_a_player_who_is_short_of_it():
    short, safe = (rubicon(f"{FIVE} 7Sa 8Sa 9Sa 9Sb", Suit.DIAMONDS, scores=(score, 900)) for score in (700, 1100))
    assert ["rubicon" in said(deal, "ADa", "7Sa", 2000) for deal in (short, safe)] == [True, False]


def test_a_hundred_points_behind_is_not_nearly_as_good():
    small = [card for card in SIX_PACK.cards if card.rank.name in ("SEVEN", "EIGHT") and card.suit is not Suit.HEARTS]
    deal = Deal.at((small[:12], small[12:24]), small[24:], Suit.HEARTS, rules=Rules.preset("six-pack"))
    assert said(deal, small[0], small[11], 109).endswith("with no single cause to name.")


def test_nothing_is_kept_to_score_again_with_no_card_left_to_replace_one():
    aces, small = "ACa ADa AHa ASa", "7Sa 7Sb 7Sc 8Sa 8Sb"
    for last, may_repeat in (("ACb", True), ("9Cb", False)):
        deal = rubicon(f"{aces} {small}", Suit.HEARTS, declared=aces, stock=f"{last} 7Da 7Db 7Dc 7Dd 8Da")
        assert (ACES in [fact.meld for fact in facts(faults.spoils_repeat, deal, "ADa", "7Sa")]) == may_repeat


def named(*args, **grades):
    return [fault.fact.meld.kind for fault in faults_of(compared(*args, **grades)) if fault.fact.meld]


def test_a_greater_declaration_is_named_where_a_trump_explains_only_a_part():
    deal = position("AHa ADa 7Ca", led="8Sa", stock=48)
    assert [named(deal, "AHa", "7Ca", loss) for loss in (15, 35)] == [[], [Kind.FOUR_ACES]]


def test_a_single_bezique_gives_way_to_the_double_that_it_leads_to():
    assert named(long_stock("JDa"), "JDa", "7Sa", 186) == [Kind.DOUBLE_BEZIQUE]


def test_breaking_up_a_ready_sequence_is_told_even_of_the_costliest_card():
    deal = long_stock(FIVE, Suit.DIAMONDS)
    assert named(deal, "ADa", "7Sa", 78, JDa=38)[0] is Kind.SEQUENCE


def test_no_card_is_kept_for_less_than_the_advice_breaks_up():
    deal = long_stock("QCa QCb QDa QHa JCa JCb JSa", Suit.DIAMONDS)
    assert named(deal, "JSa", "7Sa", 30) == [Kind.FOUR_JACKS]
    assert Kind.FOUR_JACKS not in named(deal, "JSa", "QHa", 30)


def test_a_fault_that_explains_little_is_told_as_a_part():
    assert "partly because it gives the opponent a brisque" in said(position("TDa 7Da", led="9Sa"), "TDa", "7Da", 90)


def test_a_great_declaration_in_hand_is_not_left_out():
    deal = position("AHa THa KHa QHa JHa 8Ha", led="JSa")
    assert "keeps the trump sequence ready" in what_it_does(tr, choice(deal, "8Ha"))


def test_a_lesser_declaration_that_goes_first_says_what_follows():
    deal = position("QSa QSb JDa JDb 8Ha", led="JSa")
    assert "bezique, with double bezique to follow" in what_it_does(tr, choice(deal, "8Ha", OpenKind(Kind.BEZIQUE)))


def test_a_great_declaration_that_a_good_card_sets_back_is_admitted():
    deal = long_stock("AHa THa KHa QHa")
    assert "though it sets back the trump sequence" in what_it_does(tr, choice(deal, "AHa"))


def test_a_brisque_that_is_given_away_is_admitted():
    for deal in (position("TDa 7Da", led="9Sa"), position("TDa KCa QCa", led="9Sa"), all_of_use(led="AHb")):
        assert what_it_does(tr, choice(deal, "TDa")).count("gives away a brisque") == 1


def test_a_trick_is_sought_to_exchange_the_seven():
    deal = lead("7Ha ASa 7Da", turn_up="QHa", seven_exchange=True, played_seven_scores=True)
    assert merits.goes_for_declaration(choice(deal, "ASa", SEVEN)).cards == tuple(cards("QHa"))


def test_no_ace_is_a_reserve_for_four_aces_with_no_fourth_left():
    aces = "ACa ADa AHa ASa"
    deal = rubicon("ACa ADa ASb 7Sa 7Sb 8Sa 8Sb 9Sa 9Sb", Suit.HEARTS, declared=aces)
    assert merits.is_idle(choice(deal, "ASb")).meld is None


def test_a_declaration_is_said_to_wait_for_a_trump_only_if_one_can_be_spared():
    hands = ("KCa QCa 7Da 8Ha", "KCa QCa 7Da KHa")
    said = [merit_of(choice(position(hand, led="9Sa", stock=48), "7Da")).phrase for hand in hands]
    assert ["trump" in each for each in said] == [True, False]


def test_a_declaration_that_is_broken_up_is_not_said_to_wait():
    deal = position("ACa ADa ASa AHa 8Ha 7Da", led="9Sa")
    assert [bool(facts(faults.misses_trick_to_declare, deal, card, "8Ha")) for card in ("7Da", "ADa")] == [True, False]


def test_a_high_trump_is_no_cheap_card():
    assert "cheap" not in merit_of(choice(positions.endgame("KHa QHa", "7Ca", led="AHa"), "KHa")).phrase


def test_a_last_trick_that_cannot_be_won_is_not_lost_for_a_purpose():
    ace = choice(position("ACa QSa JDa", led="AHa", stock=2), "ACa")
    assert not merits.draws_turn_up(ace) and not merit_of(ace).kept
