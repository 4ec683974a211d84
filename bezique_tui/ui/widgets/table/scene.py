"""Everything that the felt shows at one moment."""

from __future__ import annotations

from dataclasses import dataclass

from textual.geometry import Size

from ....presenter.table.shown import Grade, Layout
from ..drawing.canvas import Canvas, Drawn
from ..drawing.card import size_for


@dataclass(frozen=True, slots=True)
class Scene:
    layout: Layout
    chosen: frozenset[str] = frozenset()
    """The ids of the cards that are raised."""
    numbered: bool = False
    """A card is to be played, so each shows its key."""
    markable: tuple[str, ...] = ()
    """While the cards of a declaration are being marked: those that can be."""
    pointed: str | None = None
    """The one of them that the cursor is at."""
    grades: tuple[Grade, ...] = ()
    """The hint's, to stand over the cards."""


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
        raise NotImplementedError

    @property
    def card_size(self) -> Size:
        return size_for(*self.screen.size)

    def paint(self, canvas: Canvas) -> None:
        if self.scene:
            self.paint_scene(canvas, self.scene)

    def paint_scene(self, canvas: Canvas, scene: Scene) -> None:
        raise NotImplementedError
