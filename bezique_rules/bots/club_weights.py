"""What `club` thinks each consideration is worth in playing a card, roughly in points.

They were fitted to lose the fewest points in the eyes of the learned networks.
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
    "points soon": 0.2,
    "root of points soon": 2,
    "root of points later": 2,
    "trump": -6,
    "trump, late": -8,
    "rank of trump": -1,
    "rank": -0.5,
    "plain ace": -5,
    "court card": 0,
    "tabled": 2,
    "brisques won": 3,
    "trick": 0,
    "trick to declare": 2,
    "last tricks to declare": 0.8,
    "trick to deny": 0.3,
    "last tricks to deny": 3,
}
_SIX_PACK = _RUBICON | {"brisques won": 0, "trump, late": -25}

WEIGHTS: dict[GameSpec, dict[str, float]] = {TWO_PACK: _TWO_PACK, RUBICON: _RUBICON, SIX_PACK: _SIX_PACK}
