"""Rubicon and six-pack: trumps, carte blanche, the score table, and declaring again."""

from dataclasses import replace
from random import Random

import pytest

from bezique_rules import Deal, IllegalMove, Reason, Rules, Suit, parse_move
from bezique_rules.events import CarteBlanche, TrumpMade
from bezique_rules.melds import Kind, OpenKind
from bezique_rules.perspective.copies import distinct_moves
from tests.positions import cards, declarations, make, stacked

RUBICON, SIX_PACK = Rules.preset("rubicon"), Rules.preset("six-pack")
QUEENS, ACES, SPADES = "QCa QDa QHa QHb", "ACa ADa AHa ASa", "ASa JSa KSa QSa TSa"
BEZIQUES = ["QSa JDa", "QSa QSb JDa JDb", "QSa QSb QSc JDa JDb JDc", "QSa QSb QSc QSd JDa JDb JDc JDd"]


class Run:
    """Seat 0 wins every trick, and draws the cards given."""

    def __init__(self, hand, draws="", rules=RUBICON, trump=Suit.HEARTS):
        held, drawn = cards(hand), cards(draws)
        small = [card for card in rules.spec.cards if card.rank <= 2 and card not in (*held, *drawn)]
        losers = [card for card in small if card.rank == 0 and card.suit is not trump]
        self.spare = [card for card in small if card.rank > 0]
        self.other = [losers.pop() for _ in range(rules.spec.hand_size)]
        held += [self.spare.pop() for _ in range(rules.spec.hand_size - len(held))]
        drawn += [self.spare.pop() for _ in range(12 - len(drawn))]
        answers = [card for card in rules.spec.cards if card not in (*held, *drawn, *self.other)]
        answers = sorted((card for card in answers if card.suit is not trump), key=lambda card: card.rank)
        stock = [card for pair in zip(drawn, answers, strict=False) for card in pair]
        self.deal = Deal.at([held, self.other], stock, trump, rules=rules)

    def trick(self, lead=None, declare=None):
        """Lead that card, or else a small one, and win; then declare, if asked, and return the points."""
        deal = self.deal
        if deal.view(0).declaring:
            make(deal, "draw")
        card = cards(lead)[0] if lead else min(deal.hand(0), key=lambda card: card.rank)
        make(deal, f"play {card}", f"play {min(deal.hand(1), key=lambda card: card.rank)}")
        before = deal.scores[0]
        if declare:
            make(deal, f"declare {declare}")
        return deal.scores[0] - before

    def refusal(self, declare, lead=None):
        with pytest.raises(IllegalMove) as refused:
            self.trick(lead, declare)
        return refused.value.reason


@pytest.mark.parametrize(
    ("rules", "packs", "hand", "stock_tricks"), [(RUBICON, 4, 9, 55), (SIX_PACK, 6, 12, 84)], ids=["rubicon", "six"]
)
def test_the_cards_are_dealt_in_threes_and_none_is_turned_up(rules, packs, hand, stock_tricks):
    pack = rules.spec.shuffled(Random(1))
    deal = Deal(pack, rules, dealer=1)
    view = deal.view(0)
    assert len(pack) == 32 * packs
    assert set(view.hand) == {card for at, card in enumerate(pack[: 2 * hand]) if at % 6 < 3}
    assert deal.stock == pack[2 * hand :]
    assert (view.trump, view.turn_up, view.stock, view.endgame) == (None, None, 2 * stock_tricks, False)
    assert deal.settlement is None


@pytest.mark.parametrize(
    ("hand", "rubicon", "six_pack"),
    [
        ("KSa QSa", 20, 20),
        ("KHa QHa", 40, 40),
        (SPADES, 150, 150),
        ("AHa JHa KHa QHa THa", 250, 250),
        *zip(BEZIQUES, (40, 500, 1500, 4500), (40, 500, 1500, 4500), strict=True),
        (ACES, 100, 100),
        ("KCa KCb KCc KCd", 80, 80),
        (QUEENS, 60, 60),
        ("JHa JHb JHc JSa", 40, 40),
        ("AHa AHb AHc AHd", 100, 1000),
        ("THa THb THc THd", None, 900),
        ("KHa KHb KHc KHd", 80, 800),
        ("QHa QHb QHc QHd", 60, 600),
        ("JHa JHb JHc JHd", 40, 400),
        ("TSa TSb TSc TSd", None, None),
        ("7Ha", None, None),
    ],
)
def test_the_score_table(hand, rubicon, six_pack):
    for rules, points in (RUBICON, rubicon), (SIX_PACK, six_pack):
        run = Run(hand, rules=rules)
        if points is None:
            assert run.refusal(hand, lead=str(run.deal.hand(0)[-1]) if hand == "7Ha" else None) is Reason.NOT_A_MELD
        else:
            assert run.trick(declare=hand) == points


@pytest.mark.parametrize(("rules", "points"), [(RUBICON, 50), (SIX_PACK, 250)], ids=["rubicon", "six"])
def test_the_last_trick_scores_and_brisques_do_not(rules, points):
    deal = make(Deal.at([cards("ASa"), cards("TSa")], [], None, rules=rules), "play ASa", "play TSa")
    assert (deal.scores, deal.brisques, deal.turn) == ((points, 0), (2, 0), None)


@pytest.mark.parametrize(("declared", "points"), [("KSa QSa", 40), (SPADES, 250)])
def test_the_first_marriage_or_sequence_makes_trumps_and_scores_as_a_trump_one(declared, points):
    run = Run(f"{SPADES} KCa QCa JDa", trump=None)
    assert run.trick(declare="QSa JDa") == 40
    assert run.deal.view(1).trump is None
    assert run.trick(declare=declared) == points
    assert (run.deal.view(1).trump, run.deal.events[-1]) == (Suit.SPADES, TrumpMade(0, Suit.SPADES))
    assert run.deal.view(1).meld_state.meld_of(cards("KCb QCb")).points == 20


def test_a_view_says_what_a_marriage_would_make_trump():
    run = Run("KCa QCa QSa JDa", trump=None)
    run.trick()
    view = run.deal.view(0)
    assert [view.trump_made_by(meld) for meld in view.meld_state.declarable(view.hand)] == [Suit.CLUBS, None]


def test_with_no_trump_only_a_higher_card_of_the_suit_wins_and_a_void_may_play_anything():
    deal = make(Deal.at([cards("7Sa 8Sa"), cards("ACa AHa")], [], None, rules=RUBICON), "play 7Sa")
    assert len(deal.legal_moves()) == 2
    assert make(deal, "play ACa").turn == 0


def test_four_queens_score_again_once_one_is_played_and_replaced():
    run = Run(QUEENS, draws="QCb")
    assert run.trick(declare=QUEENS) == 60
    assert run.trick("QCa") == 0
    assert run.deal.view(1).open_kinds == ({OpenKind(Kind.FOUR_QUEENS)}, set())
    assert run.trick(declare="QCb QDa QHa QHb") == 60
    assert run.deal.view(0).melds[0][-1].repeat
    assert run.deal.view(1).open_kinds == (set(), set())


def test_a_fifth_ace_with_none_played_is_refused():
    run = Run(f"{ACES} ACb")
    run.trick(declare=ACES)
    assert run.refusal("ACb ADa AHa ASa") is Reason.NOT_OPEN


def test_two_aces_played_and_two_added_score_once_more_and_no_third_time():
    run = Run(f"{ACES} ACb ADb AHb")
    assert [run.trick(declare=ACES), run.trick("ACa"), run.trick("ADa", "ACb ADb AHa ASa")] == [100, 0, 100]
    assert run.refusal("ACb AHb AHa ASa") is Reason.NOT_OPEN


def test_two_marriages_score_four_times():
    run = Run("KSa QSa KSb QSb", draws="8Ca 8Cb KSc")
    scores = [run.trick(declare="KSa QSa"), run.trick(declare="KSb QSb"), run.trick("KSa", "KSb QSa")]
    assert [*scores, run.trick("QSa", "KSb QSb")] == [20, 20, 20, 20]


def test_a_marriage_opens_only_its_own_suit():
    run = Run("KSa QSa KCa QCa KCb")
    run.trick(declare="KSa QSa")
    run.trick(declare="KCa QCa")
    assert run.refusal("KCb QCa", lead="KSa") is Reason.NOT_OPEN


def test_a_sequences_king_marries_no_queen_but_a_wholly_new_pair_scores():
    run = Run(f"{SPADES} KSb QSb")
    run.trick(declare=SPADES)
    assert run.refusal("KSa QSb") is Reason.SERVED_HIGHER
    assert declarations(run.deal) == ["KSb QSb"]


def test_the_four_beziques_in_turn_score_6540():
    run = Run(BEZIQUES[3])
    assert sum(run.trick(declare=bezique) for bezique in BEZIQUES) == 6540


def test_a_double_bezique_scores_again_and_what_is_left_never_scores_40():
    run = Run(f"{BEZIQUES[1]} QSc")
    assert [run.trick(declare=BEZIQUES[1]), run.trick("QSa", "QSb QSc JDa JDb")] == [500, 500]
    assert run.refusal("QSb JDa", lead="QSc") is Reason.SERVED_HIGHER


def test_no_triple_bezique_after_the_quadruple():
    run = Run(BEZIQUES[3])
    assert run.trick(declare=BEZIQUES[3]) == 4500
    assert run.refusal(BEZIQUES[2], lead="QSd") is Reason.SERVED_HIGHER


def test_a_kind_that_no_card_remembers_is_closed():
    run = Run("KSa QSa")
    run.trick(declare="KSa QSa")
    run.trick("KSa")
    assert run.deal.view(0).open_kinds[0] == {OpenKind(Kind.MARRIAGE, Suit.SPADES)}
    run.trick("QSa")
    assert run.deal.view(0).open_kinds[0] == set()


def test_an_ordinary_four_grows_into_a_trump_four_once_its_suit_is_trump():
    aces = "AHa AHb AHc AHd"
    run = Run(f"{aces} KHa QHa", rules=SIX_PACK, trump=None)
    assert [run.trick(declare=each) for each in (aces, "KHa QHa", aces)] == [100, 40, 1000]


def test_hundreds_of_physical_choices_come_down_to_the_few_that_differ():
    run = Run("KCa KCb KCc KCd KCe KCf KSa KSb KSc KSd KSe", rules=SIX_PACK)
    run.trick()
    view = run.deal.view(0)
    assert len(view.legal_moves) == 330 + 1
    assert len(distinct_moves(view)) == 5 + 1


BLANK = "7Ca 8Ca 9Ca TCa ACa 7Da 8Da 9Da TDa"


def test_carte_blanche_scores_for_the_hand_and_each_card_drawn_until_the_first_court_card():
    deal = Deal(stacked(RUBICON, BLANK, "7Sa 7Sb 7Sc 7Sd KSa", "ADa 8Sa QHa 8Sb AHa"), RUBICON)
    assert (deal.scores, deal.view(1).history) == ((50, 0), (CarteBlanche(0, tuple(sorted(cards(BLANK))), 50),))
    assert (deal.view(1).known, deal.view(1).melds) == (deal.hand(0), ((), ()))
    make(deal, "play 7Ca", "play 7Sa", "draw")
    assert (deal.scores, deal.view(1).known, deal.view(1).carte_blanche) == ((100, 0), deal.hand(0), (True, False))
    make(deal, "play 8Ca", "play 7Sb", "draw", "play 9Ca", "play 7Sc", "draw")
    assert deal.scores == (100, 0)
    assert set(cards("QHa AHa")) <= set(deal.view(1).unseen)


def test_both_can_have_carte_blanche():
    deal = Deal(stacked(SIX_PACK, f"{BLANK} 7Ha 8Ha 9Ha", f"{BLANK} 7Ha 8Ha 9Ha".replace("a", "b")), SIX_PACK)
    assert deal.scores == (250, 250)


def test_the_card_that_ended_a_carte_blanche_is_imagined_as_a_court_card():
    deal = Deal(stacked(RUBICON, BLANK, "7Sa KSa", "QHa"), RUBICON)
    view = make(deal, "play 7Ca", "play 7Sa", "draw").view(1)
    drawn = {(set(Deal.imagine(view, Random(seed)).hand(0)) - set(view.known)).pop() for seed in range(30)}
    assert len(drawn) > 10
    assert all(card.is_court for card in drawn)


def test_the_distance_from_the_rubicon_counts_brisques_only_in_rubicon():
    def distances(rules):
        view = Deal.at([cards("ASa"), cards("TSa")], [], None, rules=rules, scores=(860, 3100), brisques=(5, 0)).view(0)
        return view.to_rubicon(0), view.to_rubicon(1)

    assert [distances(rules) for rules in (RUBICON, SIX_PACK, Rules())] == [(90, 0), (2140, 0), (None, None)]


@pytest.mark.parametrize(
    "house_rule",
    [
        {"seven_exchange": True},
        {"turned_seven_scores": True},
        {"several_melds": True},
        {"played_seven_scores": True},
        {"bonus_trick": 24},
    ],
)
def test_a_house_rule_in_another_game_is_an_error(house_rule):
    with pytest.raises(ValueError, match=f"{next(iter(house_rule))} is a house rule of the two-pack game"):
        replace(RUBICON, **house_rule)


def test_a_card_of_another_game_is_refused():
    with pytest.raises(ValueError, match="7Cc is not a card of a game with 2 packs"):
        Deal([*cards("7Cc"), *Rules().spec.cards[1:]])
    with pytest.raises(IllegalMove, match="you do not hold KSf"):
        Deal(Rules().spec.cards).apply(parse_move("play KSf"))


@pytest.mark.parametrize("game", ["Rubicon", "", None, ["rubicon"]])
def test_an_unknown_game_is_an_error(game):
    with pytest.raises(ValueError, match="is not a game: choose two-pack or rubicon or six-pack"):
        Rules(game=game)
