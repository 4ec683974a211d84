"""The green of the table, with both players' cards, the stock and the trick."""

from collections.abc import Iterable

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widget import Widget

from ....presenter.table.shown import Grade, Layout
from .hand import Hand, OtherHand
from .scene import Scene
from .stock import Stock
from .trick import Trick


class Felt(Widget):
    def __init__(self) -> None:
        super().__init__()
        self._parts = OtherHand(), Stock(), Trick(), Hand()

    def compose(self) -> ComposeResult:
        other, stock, trick, hand = self._parts
        yield from (other, Horizontal(stock, trick, id="middle"), hand)

    def show(
        self,
        layout: Layout,
        chosen: Iterable[str] = (),
        numbered: bool = False,
        grades: Iterable[Grade] = (),
        markable: tuple[str, ...] = (),
        pointed: str | None = None,
    ) -> None:
        scene = Scene(layout, frozenset(chosen), numbered, markable, pointed, tuple(grades))
        for part in self._parts:
            part.show(scene)
