"""What holds in every position of every game."""

from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bezique_rules import Deal, Declare, Draw, Exchange, IllegalMove, Play, Rules
from bezique_rules.events import Played
from bezique_rules.formats.view import EncodedView
from bezique_rules.games import GAMES, TWO_PACK
from bezique_rules.perspective.copies import alike
from bezique_rules.sheet import FinishedDeal
from bezique_rules.transcript import Transcript

HOUSE_RULES = st.builds(Rules, st.booleans(), st.booleans(), st.booleans(), st.sampled_from([24, 32]), st.booleans())


def in_every_game(examples, long_examples):
    def decorate(test):
        @pytest.mark.parametrize("game", GAMES)
        def run(game):
            rules, count = (HOUSE_RULES, examples) if game == "two-pack" else (st.just(Rules(game=game)), long_examples)
            seeded = given(seed=st.integers(0, 2**32), rules=rules)(test)
            settings(max_examples=count, derandomize=True, deadline=None)(seeded)()

        return run

    return decorate


def played(seed, rules):
    """Random play. In the long games the court cards often lie late and together, for carte blanche and great melds."""
    rng = Random(seed)
    pack = list(rules.spec.shuffled(rng))
    if rules.spec is not TWO_PACK and seed % 3:
        top = rng.randrange(40, len(pack))
        pack[:top] = sorted(pack[:top], key=lambda card: rng.random() + (0.9 if card.is_court else 0))
    deal, moves = Deal(pack, rules, seed % 2), []
    while deal.turn is not None:
        moves.append(rng.choice(deal.legal_moves()))
        deal.apply(moves[-1])
    return Transcript(seed % 2, tuple(pack), tuple(moves))


@in_every_game(150, 15)
def test_all_cards_are_accounted_for_and_the_points_add_up(seed, rules):
    spec = rules.spec
    for deal in played(seed, rules).positions(rules):
        gone = [event.card for event in deal.events if isinstance(event, Played)]
        assert sorted(card.index for card in (*deal.hand(0), *deal.hand(1), *deal.stock, *gone)) == [
            *range(32 * spec.packs)
        ]
    finished = FinishedDeal.of(deal)
    from_tricks = {"two-pack": 170, "rubicon": 50, "six-pack": 250}[spec.name]
    assert sum(points.brisques + points.last_trick for points in finished.points) == from_tricks
    assert sum(deal.brisques) == 8 * spec.packs
    assert tuple(points.total for points in finished.points) == deal.scores


def is_refused(deal, move):
    """For so many moves, `pytest.raises` would take longer than the rules do."""
    try:
        deal.apply(move)
    except IllegalMove:
        return True
    return False


@pytest.mark.slow
@in_every_game(4, 2)
def test_listed_moves_are_accepted_and_all_others_refused(seed, rules):
    positions = list(played(seed, rules).positions(rules))
    for deal in positions if rules.spec is TWO_PACK else [deal for deal in positions if deal.view(0).declaring][::9]:
        hand = deal.hand(deal.turn or 0)
        groups = [group for size in range(1, 6) for group in combinations(hand, size)]
        legal, before = deal.legal_moves(), deal.view(0)
        for move in [Draw(), *map(Play, rules.spec.cards), *map(Exchange, hand), *map(Declare, groups)]:
            if move in legal:
                deal.copy().apply(move)
            else:
                assert is_refused(deal, move), move
        assert deal.view(0) == before


@in_every_game(30, 4)
def test_an_imagined_deal_gives_the_same_view(seed, rules):
    rng = Random(seed)
    for deal in played(seed, rules).positions(rules):
        for seat in (0, 1):
            view = deal.view(seat)
            assert Deal.imagine(view, rng).view(seat) == view
            assert (view.stock, view.hidden + len(view.known)) == (len(deal.stock), len(deal.hand(1 - seat)))


@in_every_game(30, 6)
def test_shuffling_the_unseen_cards_within_the_pack_leaves_the_view_equal(seed, rules):
    rng, transcript = Random(seed), played(seed, rules)
    for made, deal in list(enumerate(transcript.positions(rules)))[::7]:
        view = deal.view(seed // 2 % 2)
        # Carte blanche, or the want of it, rightly tells whether a card is a court card.
        courts = [card for card in view.unseen if card.is_court and rules.spec is not TWO_PACK]
        swap = {}
        for cards in courts, [card for card in view.unseen if card not in courts]:
            swap |= zip(cards, rng.sample(cards, len(cards)), strict=True)
        twin = Deal([swap.get(card, card) for card in transcript.pack], rules, transcript.dealer)
        for move in transcript.moves[:made]:
            twin.apply(move)
        assert twin.view(view.seat) == view


@in_every_game(60, 12)
def test_a_view_can_be_rebuilt_from_its_encoding(seed, rules):
    positions = list(played(seed, rules).positions(rules))
    for deal in positions[seed % 3 :: 3] if rules.spec is TWO_PACK else [*positions[:40:2], *positions[::-25]]:
        for seat in (0, 1):
            assert EncodedView.of(deal.view(seat)).view(seat, rules) == deal.view(seat)


@in_every_game(6, 3)
def test_moves_that_are_alike_score_alike_and_leave_the_same_declarations(seed, rules):
    def outcome(deal, move):
        seat, after = deal.turn, deal.copy()
        after.apply(move)
        view = after.view(seat)
        ready = [] if view.endgame else sorted(meld.kind.value for meld in view.meld_state.declarable(view.hand))
        return after.scores, after.turn, ready, None if view.endgame else view.open_kinds

    for deal in list(played(seed, rules).positions(rules))[:-1]:
        for move, standing_for_it in alike(deal.view(deal.turn)).items():
            if move != standing_for_it:
                assert outcome(deal, move) == outcome(deal, standing_for_it)
