"""The one kind of error that is shown to a player."""


class UserError(Exception):
    """A failure that the player can understand. Its text is one line, in their language, and names the cause."""
