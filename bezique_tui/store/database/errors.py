"""The failures of the database that callers tell apart from the rest."""

from ...errors import UserError
from ...i18n.current import _
from ...i18n.text import clean


class Unusable(UserError):
    """The database is damaged or from a newer release, and must be left as it is."""


class DamagedMatch(UserError):
    """One match cannot be read. All the others can, and saving goes on."""

    def __init__(self, match_id: str, short_id: str) -> None:
        self.match_id, self.short_id = match_id, clean(short_id, 40)
        told = _(
            "Match {match} is damaged and cannot be read. "
            "It can be deleted under Score sheets on the computer, or under Backups and files on a phone alone."
        )
        super().__init__(told.format(match=self.short_id))


class Busy(UserError):
    """Another program holds the database for now."""
