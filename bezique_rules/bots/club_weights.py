"""What `club` thinks each consideration is worth in playing a card.

`python -m tools.train.club GAME` makes them. Only their ratios matter. The considerations overlap, so one weight by
itself may have the sign that is not expected.
"""

from ..games import RUBICON, SIX_PACK, TWO_PACK, GameSpec

_TWO_PACK = {
    "meld points at stake": -0.407,
    "root of points at stake": -0.432,
    "trump": -8.56,
    "trump, late": 1.03,
    "high trump": -13.7,
    "high trump, late": 2.32,
    "rank": -0.594,
    "ace, late": -10.1,
    "tabled": 0.142,
    "brisque taken": 8.18,
    "plain ace": -2.61,
    "brisque led": 1.25,
    "brisques or seven scored": 10.8,
    "trick": -2.74,
    "trick to declare": 0.751,
    "last tricks to declare": 0.466,
    "last tricks to deny": 3.72,
    "seven to exchange": -30.0,
}
_RUBICON = {
    "points soon": 0.574,
    "root of points soon": -2.46,
    "root of points later": 2.32,
    "trump": -30.0,
    "trump, late": 15.0,
    "rank of trump": -12.7,
    "rank": -3.54,
    "plain ace": -21.8,
    "court card": -10.6,
    "tabled": -27.9,
    "brisques won": 5.6,
    "trick": 26.8,
    "trick to declare": 2.67,
    "last tricks to declare": 3.39,
    "trick to deny": -1.22,
    "last tricks to deny": 17.8,
}
_SIX_PACK = {
    "points soon": 0.0485,
    "root of points soon": -0.163,
    "root of points later": 1.41,
    "trump": -15.4,
    "trump, late": 30.0,
    "rank of trump": -4.79,
    "rank": -1.26,
    "plain ace": -4.34,
    "court card": -3.44,
    "tabled": -13.2,
    "brisques won": 3.75,
    "trick": 5.89,
    "trick to declare": 0.651,
    "last tricks to declare": 0.645,
    "trick to deny": -0.0353,
    "last tricks to deny": 1.83,
}

WEIGHTS: dict[GameSpec, dict[str, float]] = {TWO_PACK: _TWO_PACK, RUBICON: _RUBICON, SIX_PACK: _SIX_PACK}
