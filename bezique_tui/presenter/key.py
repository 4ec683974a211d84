"""The type of a shown value that is no sentence."""

from typing import Annotated

from msgspec import Meta

Key = Annotated[str, Meta(title="Key")]
"""An id, a move or the like, which reaches the page as a string. Any other `str` may hold cards, and come in parts."""
