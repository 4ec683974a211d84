"""The two failures of the database that callers tell apart from the rest."""

from ...errors import UserError


class Unusable(UserError):
    """The database is damaged or from a newer release, and must be left as it is."""


class Busy(UserError):
    """Another program holds the database for now."""
