"""Strategies for what a peer might send."""

import msgpack
from hypothesis import strategies as st

from bezique_rules import Reason
from bezique_rules.games import TWO_PACK
from bezique_tui.net.protocol import codec
from bezique_tui.net.protocol import messages as p

MATCH = "b" * 24
CARD = st.sampled_from([str(card) for card in TWO_PACK.cards])
MOVE = st.just("draw") | st.builds("{} {}".format, st.sampled_from(["play", "declare", "exchange"]), CARD)
SMALL = st.integers(0, 3)
ANYTHING = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-(2**63), 2**64 - 1)
    | st.floats()
    | st.text(max_size=9)
    | st.binary(max_size=9),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=6), inner, max_size=3),
    max_leaves=5,
)
TEXT = st.text(min_size=1, max_size=30) | st.just("\x1b]0;x\x07[/]\x9b2J\u202e")
PLAUSIBLE = {
    **dict.fromkeys(("host", "nonce", "token"), st.just("a" * 32)),
    **dict.fromkeys(("name", "text", "code"), TEXT),
    **dict.fromkeys(("aids", "taken", "current", "over", "assisted"), st.booleans()),
    **dict.fromkeys(("revision", "deals", "deal", "number", "wait"), SMALL),
    **dict.fromkeys(("dealer", "turn", "resigned"), st.integers(0, 1)),
    **dict.fromkeys(("turned", "card"), CARD),
    **dict.fromkeys(("dealt", "drawn", "hand"), st.lists(CARD, max_size=9)),
    **dict.fromkeys(("moves", "legal"), st.lists(MOVE, max_size=5)),
    "pack": st.permutations([str(card) for card in TWO_PACK.cards]),
    "move": MOVE,
    "match": st.sampled_from([MATCH, "c" * 24]),
    "protocol": st.just(1),
    "proofs": st.just([]),
    "key": st.just("a" * 16),
    "rules": st.just({}),
    "goal": st.just({"deals": 2}),
    "date": st.just("2026-01-01T00:00:00+00:00"),
    "players": st.lists(TEXT, min_size=2, max_size=2),
    **dict.fromkeys(("totals", "latest", "shown"), st.none()),
    "scores": st.just([0, 0]),
    "rematch": st.lists(st.booleans(), min_size=2, max_size=2),
    "reason": st.sampled_from([each.name.lower() for each in (*Reason, *p.Denial)]),
}


def _well_formed(name, kind):
    return st.fixed_dictionaries({"type": st.just(name)} | {field: PLAUSIBLE[field] for field in kind.__slots__})


WELL_FORMED = st.one_of([_well_formed(name, kind) for name, kind in codec.TYPES.items()])
ONE_FIELD_OFF = WELL_FORMED.flatmap(
    lambda message: st.builds(lambda key, value: message | {key: value}, st.sampled_from(list(message)), ANYTHING)
)
FRAMES = st.one_of(
    (WELL_FORMED | ONE_FIELD_OFF | ANYTHING).map(msgpack.packb), st.binary(max_size=40), st.text(max_size=9)
)
