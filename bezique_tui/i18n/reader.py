"""Lets the task that serves a page have its errors worded in that page's language, and not in the terminal's."""

from collections.abc import Callable
from contextvars import ContextVar

from . import Translator

reader: ContextVar[Callable[[], Translator] | None] = ContextVar("reader", default=None)
"""Gives the page's language as it is now. Tasks inherit it from the one that starts them."""
