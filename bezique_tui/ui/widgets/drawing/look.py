"""How things are drawn just now: the theme's inks, the pack's colours, and ASCII."""

from __future__ import annotations

from functools import cache

from msgspec import Struct
from rich.segment import Segment
from rich.style import Style
from textual.color import Color
from textual.filter import LineFilter

from bezique_rules import Suit

from ....i18n.current import translator
from ....i18n.plain import plain
from .themes import INKS


class Look(Struct, frozen=True):
    theme: str = "dark"
    four_colours: bool = False
    plain: bool = False
    """ASCII only."""
    wording: tuple[str, bool] = "en", False
    """The language and the card letters, so that a change of them repaints too."""

    @property
    def outlined(self) -> bool:
        """With no colour to fill them with, cards are drawn by their edges."""
        return self.theme == "no-colour"

    def colour(self, suit: Suit) -> str:
        return (("green", "blue", "red", "black") if self.four_colours else ("black", "red", "red", "black"))[suit]

    def style(self, *inks: str) -> Style:
        return _style(self.theme, inks)


@cache
def _style(theme: str, inks: tuple[str, ...]) -> Style:
    return Style.combine(Style.parse(INKS[theme].get(ink, "")) for ink in inks)


class AsciiFilter(LineFilter):
    """Last in line before the terminal, so that it also catches Textual's own borders and scrollbars."""

    def __init__(self, encoding: str) -> None:
        super().__init__()
        self._encoding = encoding

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(plain(translator(), text, self._encoding), style, control) for text, style, control in segments]
