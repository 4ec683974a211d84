import pytest

from bezique_rules import Deal, Rules, Suit, parse_move
from bezique_rules.bots.difference import Cause, Chances, Difference
from bezique_rules.melds import Kind, MeldState
from bezique_tui.coach.reasons.comparison import Comparison
from bezique_tui.coach.reasons.effects import Effect
from bezique_tui.coach.reasons.phrases import PHRASES
from bezique_tui.coach.reasons.sentences import advantage, drawback
from bezique_tui.i18n import Translator
from tests.positions import cards, position

tr = Translator()


def own(kind, points, better, worse):
    return Cause(kind.value, points, kind, chances=Chances(better, worse))


def compared(deal, better, worse, *causes, **more):
    return Comparison(deal.view(0), parse_move(better), parse_move(worse), Difference(causes, **more))


def sequence_and_kings():
    deal = position("ADa QDa 7Da KDa KCa KHa KSa JDa", turn_up="9Da", declaring=False, stock=48)
    causes = own(Kind.SEQUENCE, 77, 0.35, 0.04), Cause("tricks", -28)
    return compared(deal, "play 7Da", "play QDa", *causes, wins=Chances(0.85, 0.9))


def test_the_worse_move_is_given_what_it_throws_away_and_what_makes_up_the_loss():
    assert drawback(tr, sequence_and_kings()) == (
        "Q♦ gives up the trump sequence: the chance falls from 35% to 4%, about 75 points. "
        "It wins back about 30 points in aces and tens."
    )


@pytest.mark.parametrize(
    ("tricks", "other", "rest"),
    [
        (-25, -20, "Other things win back about 45 points, chiefly in aces and tens."),
        (-50, 8, "Other things win back about 40 points, chiefly in aces and tens."),
        (35, -15, "Other things cost about 20 points, chiefly in aces and tens."),
    ],
)
def test_the_figures_in_a_reason_make_up_the_loss(tricks, other, rest):
    deal = position("ADa QDa 7Da KDa JDa", turn_up="9Da", declaring=False, stock=48)
    causes = own(Kind.SEQUENCE, 70, 0.35, 0.04), Cause("tricks", tricks), Cause("other", other)
    assert drawback(tr, compared(deal, "play 7Da", "play QDa", *causes)).endswith(f"about 70 points. {rest}")


def test_a_cause_far_above_a_small_loss_is_balanced():
    deal = position("ADa QDa 7Da KDa JDa", turn_up="9Da", declaring=False, stock=48)
    causes = own(Kind.SEQUENCE, 20, 0.12, 0.04), Cause("tricks", -8)
    assert drawback(tr, compared(deal, "play 7Da", "play QDa", *causes)).endswith(
        "about 20 points. It wins back about 8 points in aces and tens."
    )


def test_how_much_better_a_move_is_agrees_with_the_other_moves_loss():
    causes = Cause("tricks", 26), Cause("other", 14)
    comparison = compared(position("ACa 7Da", led="TCa"), "play ACa", "play 7Da", *causes, this_trick=30)
    assert advantage(tr, comparison).endswith("better than 7♦ by about 40 points.")


def test_the_best_move_is_given_its_advantage_and_the_trick_that_it_should_win():
    assert advantage(tr, sequence_and_kings()) == (
        "Keeps the cards for the trump sequence: the chance is 35%, against 4% after Q♦. "
        "It also wins the trick for four kings 85% of the time."
    )


def test_a_reason_says_only_once_that_the_move_wins_the_trick():
    deal = position("KCa KDa KSa KSb 8Ha 7Da", led="9Ca")
    assert advantage(tr, compared(deal, "play 8Ha", "play 7Da", Cause("opponent", 30))) == (
        "Wins the trick, so that the opponent cannot declare: better than 7♦ by about 30 points. "
        "The trick can also score four kings."
    )


def test_playing_the_wrong_card_of_a_meld_that_a_spare_card_could_score_again():
    rules, sequence = Rules.preset("rubicon"), cards("ADa TDa KDa QDa JDa")
    hands = [*sequence, *cards("JDb QHa 7Sa 8Sa")], cards("7Ca 7Cb 7Cc 7Cd 8Ca 8Cb 8Cc 8Cd 9Ca")
    melds = [MeldState(rules.spec, Suit.CLUBS).meld_of(sequence)], []
    deal = Deal.at(hands, cards("7Ha 7Hb 7Hc 7Hd 8Ha 8Hb"), Suit.CLUBS, rules=rules, melds=melds)
    kind = melds[0][0].kind
    causes = Cause(kind.value, 400, kind), Cause("tricks", -150)
    assert drawback(tr, compared(deal, "play QHa", "play KDa", *causes)) == (
        "K♦ parts with a card that is needed to score a plain sequence again: about 400 in the settlement. "
        "It wins back about 150 in aces and tens."
    )


def test_in_swedish():
    assert drawback(Translator("sv"), sequence_and_kings()).replace("\N{NO-BREAK SPACE}", " ") == (
        "D♦ ger upp trumf-följden: chansen sjunker från 35 % till 4 %, cirka 75 poäng. "
        "Det ger tillbaka cirka 30 poäng på äss och tior."
    )


@pytest.mark.parametrize(
    ("deal", "better", "worse", "cause", "more", "said"),
    [
        (
            position("KCa KDa KSa KSb 8Ha 7Da", led="9Ca"),
            *("play 8Ha", "play 7Da", own(Kind.FOUR_KINGS, 24, 1, 0.7), {}),
            "7♦ loses the trick that would score four kings: the chance falls from 100% to 70%, about 25 points.",
        ),
        (
            position("AHa THa KHa QHa JHa"),
            *("declare KHa QHa", "declare AHa THa KHa QHa JHa", own(Kind.ROYAL_MARRIAGE, 40, 1, 0), {}),
            "Declaring the trump sequence rules out the royal marriage, which the same cards could have scored first: "
            "about 40 points.",
        ),
        (
            position("ACa 7Da", led="TCa"),
            *("play ACa", "play 7Da", Cause("tricks", 26), {"this_trick": 30}),
            "7♦ lets the opponent bring home 10♣: about 25 points.",
        ),
        (
            position("TDa 7Da", declaring=False),
            *("play 7Da", "play TDa", Cause("tricks", 14), {"this_trick": 14, "wins": Chances(0.2, 0.25)}),
            "10♦ falls to the opponent 75% of the time: about 14 points.",
        ),
        (
            position("TSa 7Da", led="8Sa", stock=2),
            *("play 7Da", "play TSa", Cause("tricks", 30), {"endgame": 40, "turn_up": Chances(1, 0)}),
            "10♠ wins the trick, so the opponent draws the turn-up, one more trump for the endgame: about 30 points.",
        ),
        (
            position("8Ha 7Da", led="8Sa", stock=4),
            *("play 8Ha", "play 7Da", Cause("opponent", 30, Kind.FOUR_ACES, chances=Chances(0.1, 0.4)), {}),
            "7♦ gives the opponent the trick, and so a turn to declare: "
            "their chance of four aces rises from 10% to 40%, about 30 points.",
        ),
        (
            position("QSa QSb JDa", declared="QSa JDa", declaring=False),
            *("play QSa", "play QSb", own(Kind.BEZIQUE, 12, 0.3, 0), {}),
            "The concealed Q♠ gives up bezique: the chance falls from 30% to 0%, about 12 points.",
        ),
        (
            position("ACa 7Da", led="QCa", stock=2),
            *("play ACa", "play 7Da", Cause("tricks", 50), {"endgame": 40, "this_trick": 10}),
            "7♦ gives the opponent the first lead of the endgame, and so more aces and tens: about 50 points.",
        ),
        (
            position("QSa JDa JDb 8Ha 7Sa", led="JCa", stock=4),
            *("play 8Ha", "play 7Sa", own(Kind.DOUBLE_BEZIQUE, 90, 0.18, 0), {}),
            "7♠ lets the opponent lead to the next trick, the last chance for double bezique: "
            "the chance falls from 18% to 0%, about 90 points.",
        ),
        (
            position("AHa 8Ha", led="JCa"),
            *("play 8Ha", "play AHa", Cause("tricks", 12), {}),
            "A♥ spends a high trump that would take aces and tens later: about 12 points.",
        ),
        (
            position("7Ca 7Da", declaring=False),
            *("play 7Ca", "play 7Da", own(Kind.DOUBLE_BEZIQUE, 6, 0.02, 0.01), {}),
            "7♦ comes out a little worse, for no single reason.",
        ),
    ],
)
def test_the_way_in_which_the_points_go_is_read_off_the_position(deal, better, worse, cause, more, said):
    assert drawback(tr, compared(deal, better, worse, cause, **more)) == said


def test_every_effect_has_its_words():
    assert set(PHRASES) == set(Effect)
