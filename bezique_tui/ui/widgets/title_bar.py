"""The top line, which says where you are."""

from ...i18n.text import width
from .drawing.canvas import Canvas, Drawn


class TitleBar(Drawn):
    GROUND = "bar"
    _shown = "", "", ""

    def show(self, title: str, facts: str = "", warning: str = "") -> None:
        if (title, facts, warning) != self._shown:
            self._shown = title, facts, warning
            self.redraw()

    def paint(self, canvas: Canvas) -> None:
        title, facts, warning = self._shown
        end = canvas.write(1, 0, title, "accent") + 2
        taken = width(warning) + 1 if warning else 0
        canvas.write(end, 0, facts, room=max(0, canvas.columns - end - 1 - taken))
        canvas.right(canvas.columns - 1, 0, warning, "bad")
