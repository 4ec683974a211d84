"""The game's name over a few cards, on a strip of felt."""

from textual.geometry import Region

from bezique_rules import Card

from .canvas import Canvas, Drawn
from .card import LARGE, MEDIUM, SMALL, draw_face

_NAME = (
    "█▀▀▄ █▀▀▀ ▀▀▀█ ▀█▀ ▄▀▀▄ █  █ █▀▀▀",
    "█▀▀▄ █▀▀   ▄▀   █  █  █ █  █ █▀▀ ",
    "█▄▄▀ █▄▄▄ █▄▄▄ ▄█▄ ▀▄▀▄ ▀▄▄▀ █▄▄▄",
)


class Banner(Drawn):
    GROUND = "felt"

    def paint(self, canvas: Canvas) -> None:
        across, down = LARGE if canvas.rows >= 9 else MEDIUM
        x, top = (canvas.columns - len(_NAME[0]) - 2 * across - 5) // 2, (canvas.rows - down) // 2
        for card in ("QSa", "JDa"):
            draw_face(canvas, Region(x, top, across, down), Card.parse(card))
            x += across + 1
        for y, line in enumerate(["B E Z I Q U E".center(len(_NAME[0]))] if canvas.look.plain else _NAME):
            canvas.put(x + 3, (canvas.rows - 3) // 2 + y + canvas.look.plain, line, "felt-title")


class Sample(Drawn):
    """A card of each suit, to judge the settings by."""

    GROUND = "felt"

    def paint(self, canvas: Canvas) -> None:
        x = (canvas.columns - 4 * (SMALL.width + 1)) // 2
        for at, card in enumerate(("ASa", "KHa", "QCa", "JDa")):
            draw_face(canvas, Region(x + at * (SMALL.width + 1), 1, *SMALL), Card.parse(card))
