"""The batched simulator is held to `Deal`, move for move."""

from dataclasses import fields
from itertools import product
from random import Random

import numpy as np
import pytest

from bezique_rules import Deal, Draw, Play, Rules
from bezique_rules.bots.two_pack.batch import PASS, Batch
from bezique_rules.bots.two_pack.features import critic_prospects, luck_features, policy_features
from bezique_rules.bots.two_pack.from_view import batch_for, choice_of, mask_of_move, unseen_cards
from bezique_rules.bots.two_pack.masks import BIT, cards_in, mask, place
from bezique_rules.bots.two_pack.network import shipped_network
from bezique_rules.bots.two_pack.playout import PolicyPlayer
from bezique_rules.events import PlayedSeven
from bezique_rules.games import TWO_PACK
from tests.positions import position

RULES = [Rules(swap, False, several, bonus) for swap, several, bonus in product((False, True), (False, True), (24, 32))]
RULES += [Rules(seven_exchange=True, played_seven_scores=True), Rules(played_seven_scores=True)]


def batch_of(deals):
    cards = [[place(card, deal.trump) for card in (*deal.hand(0), *deal.hand(1), *deal.stock)] for deal in deals]
    rules = [[it.rules.seven_exchange, it.rules.several_melds, it.rules.bonus_trick == 24] for it in deals]
    batch = Batch.dealt(np.array(cards), np.array([deal.trump for deal in deals]), *np.array(rules).T)
    batch.played_seven = np.array([deal.rules.played_seven_scores for deal in deals])
    return batch


def assert_same(batch, row, deal):
    """The row is what the mover's view gives, once the unseen cards are put where they really lie."""
    view = deal.view(deal.turn)
    hidden = [card for card in deal.hand(1 - view.seat) if card not in view.known]
    truth = batch_for(view, np.array([[place(card, deal.trump) for card in (*hidden, *deal.stock[:-1])]]))
    ours = batch.take(np.array([row]))
    assert ours.sign[0] == 1 - 2 * view.seat
    assert ours.lead[0] == deal.scores[0] - deal.scores[1]
    assert np.array_equal(ours.stock[:, -view.stock :], truth.stock[:, -view.stock :])
    for name in {field.name for field in fields(Batch)} - {"sign", "lead", "stock", "melded"}:
        assert np.array_equal(getattr(ours, name), getattr(truth, name)), name


class Mirror(PolicyPlayer):
    """The policy, or now and then chance, picks a move for each row, and the row's `Deal` makes it too."""

    def __init__(self, deals):
        super().__init__(shipped_network())
        self.deals, self.rng, self.choices = deals, Random(0), set()

    def pick_cards(self, batch, cards):
        picks = super().pick_cards(batch, cards)
        for row, deal in enumerate(self.deals):
            assert_same(batch, row, deal)
            picks[row] = self.rng.randrange(8) if self.rng.random() < 0.1 else picks[row]
            (card,) = (it for it in deal.hand(deal.turn) if place(it, deal.trump) == cards[row, picks[row]])
            deal.apply(Play(card))
        return picks

    def pick_choices(self, batch, rows, offers):
        picks = super().pick_choices(batch, rows, offers)
        for index, row in enumerate(rows):
            deal, offered = self.deals[row], np.flatnonzero(offers[index]).tolist()
            view = deal.view(deal.turn)
            assert set(offered) == {choice_of(move, view) for move in view.legal_moves}
            choice = picks[index] = self.rng.choice(offered) if self.rng.random() < 0.3 else picks[index]
            self.choices.add(choice)
            if choice != PASS:
                terms = choice, batch.cards_for(np.array([row]), np.array([choice]))[0]
                (move,) = (it for it in view.legal_moves if (choice_of(it, view), mask_of_move(it, view)) == terms)
                deal.apply(move)
            else:
                self.passed.add(row)
        return picks


def test_a_batch_plays_as_deals_do_under_every_house_rule():
    deals = [Deal(TWO_PACK.shuffled(Random(seed)), RULES[seed % len(RULES)]) for seed in range(48)]
    batch, mirror = batch_of(deals), Mirror(deals)
    for _ in range(24):
        mirror.passed = set()
        mirror.finish_trick(batch)
        for row, deal in enumerate(deals):
            assert row in mirror.passed or deal.legal_moves() == [Draw()]
            deal.apply(Draw())
        batch.draw()
    for row, deal in enumerate(deals):
        assert batch.lead[row] == deal.scores[0] - deal.scores[1]
        assert list(batch.hands[row]) == [mask(deal.hand(seat), deal.trump) for seat in (deal.turn, 1 - deal.turn)]
    assert any(isinstance(event, PlayedSeven) for deal in deals for event in deal.events)
    assert mirror.choices == set(range(PASS + 1))


@pytest.mark.parametrize("declaring", [False, True])
def test_the_policy_is_told_nothing_of_where_the_unseen_cards_lie(declaring):
    view = position("KSa QSa AHa", other="ADa THa KCb", declaring=declaring).view(0)
    batch = batch_for(view, np.random.default_rng(0).permuted(np.tile(unseen_cards(view), (20, 1)), axis=1))
    assert len(set(batch.hands[:, 1])) == 20
    for told in policy_features(batch, None if declaring else cards_in(batch.hands[:, 0])):
        assert (told == told[0]).all()


def test_the_luck_of_a_draw_averages_nought():
    view = position("KHa QHa AHa THa QSa", stock=30).view(0)
    unseen = unseen_cards(view)
    hidden, stock = unseen[: view.hidden], unseen[view.hidden :]
    batch = batch_for(view, np.array([[*hidden, *np.roll(stock, turn)] for turn in range(len(stock))]))
    assert len(set(BIT[batch.next_cards()[:, 0]])) == len(stock)
    surprises = luck_features(batch, critic_prospects(batch, False))
    assert surprises.std(axis=0).max() > 0.05
    assert np.abs(surprises.mean(axis=0)).max() < 1e-5
