from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bezique_rules import Deal, Declare, Draw, Exchange, IllegalMove, Play, Rules
from bezique_rules.account import Account
from bezique_rules.cards import CARDS
from bezique_rules.events import Played
from bezique_rules.sheet import FinishedDeal
from tests.positions import random_transcript

RULES = st.builds(Rules, st.booleans(), st.booleans(), st.booleans(), st.sampled_from([24, 32]))


def seeded(examples):
    return lambda test: settings(max_examples=examples, derandomize=True, deadline=None)(
        given(seed=st.integers(0, 2**32), rules=RULES)(test)
    )


@seeded(150)
def test_all_cards_are_accounted_for_and_tricks_give_170(seed, rules):
    for deal in random_transcript(seed, rules).positions(rules):
        played = [event.card for event in deal.events if isinstance(event, Played)]
        assert sorted([*deal.hand(0), *deal.hand(1), *deal.stock, *played], key=lambda card: card.index) == list(CARDS)
    row = FinishedDeal.of(deal)
    assert sum(points.brisques + points.last_trick for points in row.points) == 170
    assert row.scores == deal.scores


@seeded(4)
def test_listed_moves_are_accepted_and_all_others_refused(seed, rules):
    for deal in random_transcript(seed, rules).positions(rules):
        hand = deal.hand(deal.turn or 0)
        groups = [group for size in range(1, 6) for group in combinations(hand, size)]
        legal, before = deal.legal_moves(), deal.view(0)
        for move in [Draw(), *map(Play, CARDS), *map(Exchange, hand), *map(Declare, groups)]:
            if move in legal:
                deal.copy().apply(move)
            else:
                with pytest.raises(IllegalMove):
                    deal.apply(move)
        assert deal.view(0) == before


@seeded(30)
def test_an_imagined_deal_gives_the_same_view(seed, rules):
    rng = Random(seed)
    for deal in random_transcript(seed, rules).positions(rules):
        for seat in (0, 1):
            view = deal.view(seat)
            assert Deal.imagine(view, rng).view(seat) == view
            assert (view.stock, view.hidden + len(view.known)) == (len(deal.stock), len(deal.hand(1 - seat)))


@seeded(30)
def test_shuffling_the_unseen_cards_within_the_pack_leaves_the_view_equal(seed, rules):
    rng, transcript = Random(seed), random_transcript(seed, rules)
    for made, deal in list(enumerate(transcript.positions(rules)))[::7]:
        view = deal.view(seed % 2)
        swap = dict(zip(view.unseen, rng.sample(view.unseen, len(view.unseen)), strict=True))
        twin = Deal([swap.get(card, card) for card in transcript.pack], rules, transcript.dealer)
        for move in transcript.moves[:made]:
            twin.apply(move)
        assert twin.view(view.seat) == view


@seeded(60)
def test_a_view_can_be_rebuilt_from_its_account(seed, rules):
    for deal in list(random_transcript(seed, rules, seed % 2).positions(rules))[seed % 3 :: 3]:
        for seat in (0, 1):
            assert Account.of(deal.view(seat)).view(seat, rules) == deal.view(seat)
