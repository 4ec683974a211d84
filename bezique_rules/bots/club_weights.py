"""What `club` thinks each consideration is worth in playing a card.

They were fitted to lose the fewest points in the eyes of the learned networks. Those for two packs are roughly in
points. In the long games they overlap, so one by itself may have the sign that is not expected;
`python -m tools.train.club GAME` fits those.
"""

from ..games import RUBICON, SIX_PACK, TWO_PACK, GameSpec

_TWO_PACK = {
    "meld points at stake": -0.38,
    "root of points at stake": -0.48,
    "trump": -7.3,
    "trump, late": 5.2,
    "high trump": -25,
    "high trump, late": 11,
    "rank": -0.5,
    "ace, late": 3.6,
    "tabled": 1.4,
    "brisque taken": 8.2,
    "plain ace": -10,
    "brisque led": 6.2,
    "brisques won": 10,
    "trick": -2.6,
    "trick to declare": 0.54,
    "last tricks to declare": 0.54,
    "last tricks to deny": 2.8,
    "seven that scores": 6,
}
_RUBICON = {
    "points soon": 0.24,
    "root of points soon": -0.56,
    "root of points later": 2.1,
    "trump": -15.0,
    "trump, late": -8.3,
    "rank of trump": -2.5,
    "rank": -1.7,
    "plain ace": 1.5,
    "court card": 4.3,
    "tabled": -31.0,
    "brisques won": 1.8,
    "trick": 4.7,
    "trick to declare": 1.3,
    "last tricks to declare": 0.5,
    "trick to deny": 0.42,
    "last tricks to deny": 12.0,
}
_SIX_PACK = {
    "points soon": 0.047,
    "root of points soon": -0.52,
    "root of points later": 2.2,
    "trump": -16.0,
    "trump, late": 9.9,
    "rank of trump": -2.8,
    "rank": -1.3,
    "plain ace": -3.7,
    "court card": 4.3,
    "tabled": -29.0,
    "brisques won": 2.1,
    "trick": 1.7,
    "trick to declare": 0.43,
    "last tricks to declare": 0.5,
    "trick to deny": 0.18,
    "last tricks to deny": 5.5,
}

WEIGHTS: dict[GameSpec, dict[str, float]] = {TWO_PACK: _TWO_PACK, RUBICON: _RUBICON, SIX_PACK: _SIX_PACK}
