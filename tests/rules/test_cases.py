import json

import pytest

from bezique_rules import Card, Deal, Rules, parse_move
from bezique_rules.sheet import FinishedDeal
from tests.positions import EVERY_CASE


@pytest.mark.parametrize("path", EVERY_CASE, ids=lambda path: path.stem)
def test_recorded_deals_agree_at_every_step(path):
    record = json.loads(path.read_text(encoding="utf-8"))
    for written in record["deals"]:
        deal = Deal(map(Card.parse, written["pack"]), Rules(**record["rules"]), written["dealer"])
        for move, step in zip(written["moves"], written["steps"], strict=True):
            assert (deal.turn, sorted(map(str, deal.legal_moves()))) == (step["seat"], step["legal"])
            deal.apply(parse_move(move))
            assert list(deal.scores) == step["scores"]
        assert deal.turn is None
        assert [points.total for points in FinishedDeal.of(deal).points] == written["scores"]
        assert list(deal.settlement) == written.get("settlement", written["scores"])
