"""What a value network foretells of the end of the game, for the player who has just moved."""

from .features import rubicon_of
from .positions import Positions
from .tables import Array, Tables

MARGIN, OTHER_SCORE, BRISQUES, LAST_TRICK, WINS, RUBICONS, RUBICONED, _FIRST_KIND = range(8)
"""The columns: the settlement less the other's, the other's score, the brisques taken, and four chances."""


def counts(tables: Tables) -> slice:
    """The columns for how many more times each kind is declared."""
    return slice(_FIRST_KIND, _FIRST_KIND + len(tables.kinds))


def chances(tables: Tables) -> slice:
    """The columns for whether each kind is declared at least once more."""
    return slice(counts(tables).stop, counts(tables).stop + len(tables.kinds))


def other_chances(tables: Tables) -> slice:
    """The last columns, for whether the other declares each kind at least once more."""
    return slice(chances(tables).stop, chances(tables).stop + len(tables.kinds))


def still_to_come(tables: Tables, last_layer: Array) -> Array:
    """In the network's own units. Amounts cannot be negative, and chances lie between nought and one."""
    xp = tables.xp
    outputs = 0.5 + 0.5 * xp.tanh(last_layer / 2)
    outputs[:, MARGIN] = last_layer[:, MARGIN]
    for amounts in (OTHER_SCORE, BRISQUES, counts(tables)):
        outputs[:, amounts] = xp.exp(last_layer[:, amounts].clip(-30, 4))
    return outputs


def forecasts(positions: Positions, last_layer: Array) -> Array:
    """In points, brisques, declarations and chances. The first three columns include what has been taken so far."""
    outputs = still_to_come(positions.tables, last_layer) * units(positions.tables, last_layer)
    outputs[:, MARGIN] += positions.score - positions.other_score
    outputs[:, OTHER_SCORE] += positions.other_score
    outputs[:, BRISQUES] += positions.brisques
    return outputs


def units(tables: Tables, outputs: Array) -> Array:
    sizes = tables.xp.ones_like(outputs[0])
    sizes[MARGIN] = sizes[OTHER_SCORE] = rubicon_of(tables.spec)
    sizes[BRISQUES] = 16
    return sizes


def with_declaration(tables: Tables, outputs: Array, kinds: Array) -> Array:
    """The forecasts as they stand before a move that declares those kinds, each a one in its column."""
    outputs = tables.xp.asarray(outputs, copy=True)
    outputs[:, counts(tables)] += kinds
    outputs[:, chances(tables)] = tables.xp.where(kinds > 0, 1, outputs[:, chances(tables)])
    return outputs
