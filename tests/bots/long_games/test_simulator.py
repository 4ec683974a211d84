"""The simulator of Rubicon and six-pack is held to `Deal`, move for move."""

from dataclasses import fields
from random import Random

import numpy as np
import pytest

from bezique_rules import Deal, Declare, Draw, Rules
from bezique_rules.bots.long_games.features import features
from bezique_rules.bots.long_games.from_view import position_of, positions_after
from bezique_rules.bots.long_games.positions import Positions
from bezique_rules.bots.long_games.tables import FACES, tables_for
from bezique_rules.events import CarteBlanche, Declared
from bezique_rules.melds import Family, Kind
from tools.train.long_games.deals import Deals

ARRAYS = [field.name for field in fields(Positions) if field.name not in ("tables", "tricks", "stage", "led")]
KEPT = np.array([4 if str(card)[:2] in "QS JD AH TH KH QH JH" else card.rank / 4 for card in FACES])


def stacked(spec, seed):
    """Courts and aces come early in some packs, so that the great declarations occur; in one they come late."""
    rng = Random(seed)
    cards = spec.shuffled(rng)
    if seed == 0:
        return sorted(cards, key=lambda card: rng.random() + (0.3 if card.is_court else 0))
    favoured = ("AH TH KH QH JH", "QS JD")[seed % 2].split()
    return sorted(cards, key=lambda card: rng.random() * (0.15 if str(card)[:2] in favoured else 1))


def row(positions, number):
    return tuple(getattr(positions, name)[number].tobytes() for name in ARRAYS)


@pytest.mark.parametrize("game", ["rubicon", "six-pack"])
def test_the_simulator_plays_as_deals_do(game):
    rules, rng = Rules.preset(game), np.random.default_rng(0)
    real = [Deal(stacked(rules.spec, seed), rules) for seed in range(3)]
    packs = [[card.face for card in (*deal.hand(0), *deal.hand(1), *deal.stock)] for deal in real]
    deals = Deals(tables_for(rules.spec), np.array(packs))
    while not deals.over:
        before, moves, made = deals.positions(), deals.moves(), []
        faces = moves.after.hand @ deals.tables.faces_of_states
        worths = moves.after.score + faces @ KEPT + moves.after.leads + rng.gumbel(size=len(faces)) / 3
        for number, deal in enumerate(real):
            view = deal.view(deal.turn)
            assert deal.turn == deals.turn[number]
            assert row(position_of(view), 0) == row(before, number)

            # Of two copies, the simulator takes the one that the other has seen: here that comes last, and counts.
            choices = sorted(view.legal_moves, key=lambda move: len(set(move.cards) & set(view.shown)))
            after, scored = positions_after(view, choices)
            legal = {row(after, place): place for place in range(len(choices))}
            offered = np.flatnonzero(moves.deals == number)
            assert {row(moves.after, it) for it in offered} <= set(legal)
            if not view.declaring:
                assert len({row(moves.after, it) for it in offered}) == len(legal)
            elif game == "rubicon":
                assert np.array_equal(moves.scored[offered].any(axis=0), scored.any(axis=0))
            made.append(offered[worths[offered].argmax()])
            place = legal[row(moves.after, made[-1])]
            assert np.array_equal(scored[place], moves.scored[made[-1]])
            deal.apply(choices[place])
            if isinstance(choices[place], Declare):
                deal.apply(Draw())
        deals.make(moves.after.take(np.array(made)))

    assert [deal.scores for deal in real] == list(map(tuple, deals.scores))
    assert [deal.brisques for deal in real] == list(map(tuple, deals.brisques))
    events = [event for deal in real for event in deal.events]
    melds = [event.meld for event in events if isinstance(event, Declared)]
    assert sum(isinstance(event, CarteBlanche) for event in events) > 1
    assert any(meld.repeat for meld in melds)
    assert {Kind.SEQUENCE, Kind.MARRIAGE, Kind.DOUBLE_BEZIQUE, Kind.TRIPLE_BEZIQUE} <= {meld.kind for meld in melds}
    assert any(meld.kind.family is Family.FOUR for meld in melds)
    assert game == "rubicon" or any(meld.kind.name.startswith("FOUR_TRUMP") for meld in melds)


@pytest.mark.parametrize("game", ["rubicon", "six-pack"])
def test_the_network_is_told_nothing_of_where_the_unseen_cards_lie(game):
    spec, rng = Rules.preset(game).spec, np.random.default_rng(0)
    faces = np.array([card.face for card in spec.shuffled(Random(1))])
    hand, rest = faces[: spec.hand_size], faces[spec.hand_size :]
    deals = Deals(tables_for(spec), np.array([[*hand, *rng.permutation(rest)] for _ in range(3)]))
    assert not np.array_equal(deals.hands[0, 1], deals.hands[1, 1])
    for told in features(deals.moves().after):
        first, *others = np.split(told, 3)
        assert all(np.allclose(first, other, atol=1e-5) for other in others)
