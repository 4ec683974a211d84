from random import Random

import pytest

from bezique_rules import Deal, Declare, Draw, Rules, Suit, parse_move
from bezique_rules.bots import LEVELS, make_bot
from bezique_rules.bots.analysis import Mark, analyse
from bezique_rules.bots.causes import difference
from bezique_rules.bots.difference import OTHER, Cause
from bezique_rules.melds import Kind, MeldState
from tests.positions import cards

every_game = pytest.mark.parametrize("game", ["rubicon", "six-pack"])
every_level = pytest.mark.parametrize("level", LEVELS)


def position(game, hand, *, declared="", led="", declaring=False, stock=40, trump=Suit.HEARTS, scores=None):
    """Seat 0 to move. Its hand is filled with small cards; the other's and the stock are dealt at random."""
    rules = Rules.preset(game)
    spec, hand, led = rules.spec, cards(hand), cards(led)
    melds = [MeldState(spec, trump).meld_of(cards(declared))] if declared else []
    spare = [card for card in spec.shuffled(Random(0)) if card not in [*hand, *led, *cards(declared)]]
    small = [card for card in spare if card.rank < 3 and card.suit is not Suit.HEARTS]
    hand += small[: spec.hand_size - declaring - len(hand)]
    spare = [card for card in spare if card not in hand]
    other = spare[-(spec.hand_size - (declaring or bool(led))) :]
    halfway = spec.stakes.rubicon * 2 // 3 // 10 * 10
    brisques = (spec.brisques - sum(card.is_brisque for card in [*hand, *other, *led, *spare[:stock]])) // 2
    return Deal.at(
        [hand, other],
        spare[:stock],
        trump,
        rules=rules,
        led=led[0] if led else None,
        declaring=declaring,
        melds=(melds, ()),
        scores=scores or (halfway, halfway),
        brisques=(brisques, brisques),
    )


@every_game
@pytest.mark.parametrize("level", ["club", "expert"])
def test_a_level_plays_a_whole_game_and_outscores_one_who_plays_at_random(game, level):
    rules, rng, bot = Rules.preset(game), Random(1), make_bot(level)
    deal = Deal(rules.spec.shuffled(rng), rules)
    while deal.turn is not None:
        deal.apply(bot.choose(deal.view(0)) if deal.turn == 0 else rng.choice(deal.legal_moves()))
    assert deal.reckoning.winner == 0
    assert deal.reckoning.rubiconed


@every_game
@every_level
@pytest.mark.parametrize("led", ["", "8Ca", "TDa"])
def test_a_triple_bezique_that_is_ready_is_kept(game, level, led):
    triple = "QSa QSb QSc JDa JDb JDc"
    assert make_bot(level).choose(position(game, f"{triple} 8Hb", led=led).view(0)).card not in cards(triple)


@every_game
@every_level
def test_a_quadruple_bezique_is_declared_at_the_last_chance(game, level):
    quadruple = "QSa QSb QSc QSd JDa JDb JDc JDd"
    view = position(game, quadruple, declaring=True, stock=2).view(0)
    assert make_bot(level).choose(view) == Declare(tuple(cards(quadruple)))


@every_game
@every_level
def test_a_player_who_cannot_save_the_rubicon_adds_nothing_to_the_winner(game, level):
    def choice(scores):
        return make_bot(level).choose(position(game, "AHa ASa ADa ACa", declaring=True, stock=2, scores=scores).view(0))

    assert choice((250, 3500)) == Draw()
    assert isinstance(choice((3250, 3500)), Declare)


@every_game
@pytest.mark.parametrize("level", LEVELS[2:])
def test_a_card_of_a_scored_sequence_is_played_so_that_its_twin_scores_it_again(game, level):
    sequence = "AHa THa KHa QHa JHa"
    deal = position(game, f"{sequence} THb", declared=sequence, led="8Ca", stock=4)
    for _ in range(2):
        deal.apply(make_bot(level).choose(deal.view(0)))
    assert [meld.kind for meld in deal.view(0).melds[0]] == [Kind.SEQUENCE, Kind.SEQUENCE]


@pytest.mark.parametrize("level", LEVELS[:3])
def test_of_two_marriages_the_longer_suit_is_made_trump(level):
    view = position("rubicon", "KHa QHa AHa 9Ha 8Ha KCa QCa", declaring=True, trump=None, stock=100).view(0)
    assert make_bot(level).choose(view) == parse_move("declare KHa QHa")


@every_game
def test_breaking_a_double_bezique_is_a_blunder_and_no_points_are_put_on_an_unchecked_cause(game):
    view = position(game, "QSa QSb JDa JDb 8Hb", led="8Ca", stock=12).view(0)
    analysis, bad = analyse(view), parse_move("play JDa")
    assert analysis.mark(bad) is Mark.BLUNDER
    found = difference(view, analysis.best, bad, analysis.loss(bad))
    assert found.causes == (Cause(OTHER, analysis.loss(bad)),)


@every_game
def test_the_analysis_judges_every_legal_move_and_is_exact_in_the_endgame(game):
    rules, bot = Rules.preset(game), make_bot("casual")
    deal, judged = Deal(rules.spec.shuffled(Random(2)), rules), set()
    while deal.turn is not None:
        view = deal.view(deal.turn)
        if view.tricks % 12 == 0 or view.tricks == rules.spec.tricks - 1:
            analysis = analyse(view)
            assert sorted(str(it.move) for it in analysis.worths) == sorted(map(str, view.legal_moves))
            assert analysis.exact == view.endgame
            judged.add((view.declaring, view.endgame))
        deal.apply(bot.choose(view))
    assert len(judged) == 3
    assert analysis.worths[0].lead == deal.settlement[view.seat] - deal.settlement[1 - view.seat]


@every_game
def test_master_plays_as_expert(game):
    view = position(game, "QSa JDa KHa AHa").view(0)
    assert make_bot("master").choose(view) == make_bot("expert").choose(view) == analyse(view).best
