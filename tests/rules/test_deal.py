import pytest

from bezique_rules import Card, Deal, IllegalMove, Reason, Rules, Suit
from bezique_rules.events import Drew
from bezique_rules.games import TWO_PACK
from tests.positions import cards, declarations, endgame, make, position


def refused(deal, move):
    before = deal.view(0), deal.view(1)
    with pytest.raises(IllegalMove) as error:
        make(deal, move)
    assert (deal.view(0), deal.view(1)) == before
    return error.value.reason


def test_cards_are_dealt_three_two_three_and_the_non_dealer_leads():
    deal = Deal(TWO_PACK.cards, dealer=0)
    assert [card.index for card in deal.hand(1)] == [0, 1, 2, 6, 7, 10, 11, 12]
    assert (deal.turn, deal.view(0).turn_up, deal.trump) == (1, TWO_PACK.cards[16], Suit.DIAMONDS)
    assert deal.stock == (*TWO_PACK.cards[17:], TWO_PACK.cards[16])


@pytest.mark.parametrize(
    ("led", "reply", "winner"),
    [("KSa", "TSa", 0), ("TSa", "KSa", 1), ("KSa", "KSb", 1), ("ASa", "7Ha", 0), ("7Sa", "ACa", 1), ("7Ha", "ASa", 1)],
)
def test_who_wins_a_trick(led, reply, winner):
    assert make(position(reply, led=led), f"play {reply}").turn == winner


def test_nobody_must_follow_while_the_stock_lasts():
    assert len(position("ASa 7Ha", led="KSa").legal_moves()) == 8


def test_aces_and_tens_score_as_they_are_taken():
    assert make(position("ASa", led="TSa"), "play ASa").scores == (20, 0)


def test_the_winner_draws_first_and_leads():
    deal = position("KSa")
    first, second = deal.stock[:2]
    make(deal, "draw")
    assert first in deal.hand(0)
    assert second in deal.hand(1)
    assert deal.turn == 0


def test_drawing_is_explicit_and_only_after_a_trick():
    assert refused(position("KSa"), "play KSa") is Reason.MUST_DRAW
    assert refused(position("KSa", declaring=False), "draw") is Reason.MUST_PLAY


def test_one_declaration_a_trick_unless_the_house_allows_several():
    assert refused(make(position("KSa QSa 7Ha"), "declare 7Ha"), "declare KSa QSa") is Reason.ONE_DECLARATION
    assert make(position("KSa QSa 7Ha", several_melds=True), "declare 7Ha", "declare KSa QSa").scores == (30, 0)


def test_a_tabled_card_is_known_to_the_other_and_may_be_played():
    deal = make(position("KSa QSa"), "declare KSa QSa", "draw")
    assert list(deal.view(1).known) == cards("QSa KSa")
    assert list(make(deal, "play KSa").view(1).known) == cards("QSa")


def test_the_winner_of_trick_24_may_declare_and_the_loser_draws_the_turn_up():
    deal = position("KSa QSa", stock=2)
    assert (deal.tricks, declarations(deal)) == (24, ["KSa QSa"])
    make(deal, "draw")
    assert deal.view(0).known == (Card.parse("9Ha"),)
    assert refused(deal, "declare KSa QSa") is Reason.STOCK_GONE


@pytest.mark.parametrize(
    ("hand", "legal", "wrong", "reason"),
    [
        ("ASa 7Sa 7Ha", ["ASa"], "7Sa", Reason.MUST_BEAT),
        ("KSb 7Sa 7Ha", ["7Sa", "KSb"], "7Ha", Reason.MUST_FOLLOW),
        ("ACa 7Ha 8Ha", ["7Ha", "8Ha"], "ACa", Reason.MUST_TRUMP),
        ("ACa 7Ca 7Da", ["7Ca", "7Da", "ACa"], "ASa", Reason.NOT_HELD),
    ],
)
def test_the_duties_of_the_endgame(hand, legal, wrong, reason):
    deal = endgame(hand, "9Ca 9Cb", led="KSa")
    assert sorted(str(move.card) for move in deal.legal_moves()) == legal
    assert refused(deal, f"play {wrong}") is reason


def test_a_refusal_reads_as_a_sentence():
    with pytest.raises(IllegalMove, match=r"^hearts were led, and you must follow suit$"):
        make(endgame("7Ha 7Ca", "9Ca", led="KHa"), "play 7Ca")


def test_the_last_trick_scores_ten_and_ends_the_deal():
    deal = make(endgame("KSa", "9Sa"), "play KSa", "play 9Sa")
    assert (deal.scores, deal.turn, deal.legal_moves()) == ((10, 0), None, [])
    assert refused(deal, "draw") is Reason.DEAL_OVER


def test_the_bonus_may_go_to_trick_24_instead():
    assert make(position("KSa", led="9Sa", stock=2, bonus_trick=24), "play KSa").scores == (10, 0)
    assert make(endgame("KSa", "9Sa", bonus_trick=24), "play KSa", "play 9Sa").scores == (0, 0)


def test_a_turned_seven_scores_for_the_dealer_in_the_classic_rules():
    assert Deal(TWO_PACK.cards, Rules.preset("classic"), dealer=1).scores == (0, 10)
    assert Deal(TWO_PACK.cards, Rules.preset("swedish"), dealer=1).scores == (0, 0)


@pytest.mark.parametrize("stock", [20, 2])
def test_an_exchange_is_the_tricks_declaration_and_its_card_is_known_but_not_tabled(stock):
    deal = make(position("7Ha KSa QSa", turn_up="AHa", seven_exchange=True, stock=stock), "exchange 7Ha")
    view = deal.view(1)
    assert (view.scores, str(view.turn_up), list(view.known), view.melds) == ((10, 0), "7Ha", cards("AHa"), ((), ()))
    assert refused(deal, "declare KSa QSa") is Reason.ONE_DECLARATION


def test_when_a_seven_may_not_be_exchanged():
    assert refused(position("7Ha"), "exchange 7Ha") is Reason.NO_EXCHANGE
    assert refused(position("7Ca", seven_exchange=True), "exchange 7Ca") is Reason.NOT_TRUMP_SEVEN
    assert refused(position("7Ha", turn_up="7Hb", seven_exchange=True), "exchange 7Ha") is Reason.TURN_UP_IS_SEVEN
    assert refused(position("7Ha", declared="7Ha", seven_exchange=True), "exchange 7Ha") is Reason.SEVEN_DECLARED


def test_a_copy_goes_its_own_way():
    deal = position("KSa QSa")
    before = deal.view(0)
    assert make(deal.copy(), "declare KSa QSa", "draw", "play KSa").scores == (20, 0)
    assert deal.view(0) == before


def test_an_exchanged_seven_that_is_drawn_last_does_not_reveal_when_it_was_first_drawn():
    hands = [cards("ASa ASb 7Da 7Db 8Da 8Db 9Da 9Db"), cards("8Ca 8Cb 7Sa 7Sb 8Sa 8Sb 9Sa 9Sb")]
    deal = Deal.at(hands, cards("7Ha 9Ca 9Cb AHa"), Suit.HEARTS, rules=Rules(seven_exchange=True))
    make(deal, "play ASa", "play 8Ca", "draw", "play ASb", "play 8Cb", "exchange 7Ha", "draw")
    drawn = [event.card for event in deal.view(1).history if isinstance(event, Drew)]
    assert drawn == [None, *cards("9Ca"), None, *cards("7Ha")]
