"""Everything that the felt shows at one moment."""

from __future__ import annotations

from dataclasses import dataclass

from textual.geometry import Size

from bezique_rules import Card, View
from bezique_rules.events import TrickWon

from .canvas import Canvas, Drawn
from .card import size_for


@dataclass(frozen=True, slots=True)
class Scene:
    view: View
    names: tuple[str, str]
    """By seat."""
    chosen: frozenset[Card] = frozenset()
    numbered: bool = False
    """A card is to be played, so each shows its digit."""
    trick: TrickWon | None = None
    """A finished trick that still lies on the table."""
    fresh: Card | None = None
    plaque: str = ""
    confetti: int = 0
    """The frame of a celebration, from 1."""
    other_in_full: str = ""
    """The other player's name, for where there is room."""
    other_hand: tuple[Card, ...] | None = None
    """In a review, with both hands open."""


class OnFelt(Drawn):
    GROUND = "felt"
    scene: Scene | None = None

    def show(self, scene: Scene) -> None:
        changed = self.scene is None or self.relevant(scene) != self.relevant(self.scene)
        self.scene = scene
        if changed:
            self.redraw()

    def relevant(self, scene: Scene) -> object:
        """The part of a scene that this widget draws, so that a key press repaints no more than it must."""
        return scene

    @property
    def card_size(self) -> Size:
        return size_for(*self.screen.size)

    def paint(self, canvas: Canvas) -> None:
        if self.scene:
            self.paint_scene(canvas, self.scene)

    def paint_scene(self, canvas: Canvas, scene: Scene) -> None:
        raise NotImplementedError
