"""Strategies for what a peer might send."""

from typing import get_args

import msgpack
from hypothesis import strategies as st

from bezique_rules import Reason
from bezique_rules.games import TWO_PACK
from bezique_tui.net.protocol import messages as p
from bezique_tui.table.updates import Request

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
TERMS = {"rules": {}, "goal": {"deals": 2}, "aids": False}
PLAUSIBLE = {
    **dict.fromkeys(("name", "text"), TEXT),
    **dict.fromkeys(("current", "over", "assisted", "code", "served", "can_undo", "unless_others_wait"), st.booleans()),
    **dict.fromkeys(("revision", "deals", "deal", "number", "wait"), SMALL),
    **dict.fromkeys(("dealer", "turn", "resigned", "seat"), st.integers(0, 1)),
    **dict.fromkeys(("turned", "card"), CARD),
    **dict.fromkeys(("dealt", "drawn", "hand", "shown"), st.lists(CARD, max_size=9)),
    **dict.fromkeys(("moves", "legal"), st.lists(MOVE, max_size=5)),
    **dict.fromkeys(("key", "id"), st.just("a" * 16)),
    **dict.fromkeys(("totals", "scores"), st.just([0, 0])),
    "host": st.just("a" * 32),
    "share": st.binary(min_size=33, max_size=33),
    "pack": st.permutations([str(card) for card in TWO_PACK.cards]),
    "move": MOVE,
    "match": st.sampled_from([MATCH, "c" * 24]),
    "protocol": st.just(p.PROTOCOL),
    "terms": st.just(TERMS),
    "tables": st.lists(
        TEXT.map(lambda name: {"match": MATCH, "name": name, "terms": TERMS, "seat": 1, "state": "free"}), max_size=2
    ),
    "date": st.just("2026-01-01T00:00:00+00:00"),
    "players": st.lists(TEXT, min_size=2, max_size=2),
    "asked": st.fixed_dictionaries({}, optional={"asker": SMALL, "back_to": SMALL, "called_off_by": SMALL}),
    "about": st.sampled_from(["in_use", "changed"]),
    "answer": st.sampled_from(get_args(p.NameAnswer)),
    "link": st.sampled_from(["here", "left"]),
    "request": st.sampled_from([request.value for request in Request]),
    "reason": st.sampled_from([each.name.lower() for each in (*Reason, *p.Denial)]),
}
KINDS = {kind.__struct_config__.tag: kind for kind in get_args(p.AnyMessage)}


def _well_formed(name, kind):
    fields = {field: PLAUSIBLE[field] for field in kind.__struct_fields__}
    return st.fixed_dictionaries({"type": st.just(name)} | fields)


WELL_FORMED = st.one_of([_well_formed(name, kind) for name, kind in KINDS.items()])
ONE_FIELD_OFF = WELL_FORMED.flatmap(
    lambda message: st.builds(lambda key, value: message | {key: value}, st.sampled_from(list(message)), ANYTHING)
)
FRAMES = st.one_of(
    (WELL_FORMED | ONE_FIELD_OFF | ANYTHING).map(msgpack.packb), st.binary(max_size=40), st.text(max_size=9)
)
