"""The columns of a forecast: what is foretold of the end of the game, for the player who has just moved."""

from .tables import Array, Tables

MARGIN, WINS, RUBICONS, RUBICONED, OTHER_SCORE, BRISQUES, LAST_TRICK, _FIRST_KIND = range(8)
"""The settlement less the other's, three chances, the other's score, the brisques taken in all, and a chance."""


def other_chances(tables: Tables) -> slice:
    """By kind: whether the other declares it at least once more."""
    return slice(_FIRST_KIND, _FIRST_KIND + len(tables.kinds))


def points(tables: Tables) -> slice:
    """By pattern: the points that it will yet bring."""
    return slice(other_chances(tables).stop, other_chances(tables).stop + len(tables.patterns))


def chances(tables: Tables) -> slice:
    """The last columns, by pattern: whether it is declared at least once more."""
    return slice(points(tables).stop, points(tables).stop + len(tables.patterns))


def with_declaration(tables: Tables, forecasts: Array, scored: Array) -> Array:
    """The forecasts as they stand before a move that scores so much for each pattern."""
    forecasts = tables.xp.asarray(forecasts, copy=True)
    forecasts[:, points(tables)] += scored
    forecasts[:, chances(tables)] = tables.xp.where(scored > 0, 1, forecasts[:, chances(tables)])
    return forecasts
