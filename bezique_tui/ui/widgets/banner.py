"""Strips of felt at the top of a page."""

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
    """The game's name, beside a bezique."""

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


class Outcome(Drawn):
    """Who won the match."""

    GROUND = "felt"

    def __init__(self, headline: str, result: str, won: bool) -> None:
        super().__init__()
        self._headline, self._result, self._won = headline, result, won

    def paint(self, canvas: Canvas) -> None:
        top = (canvas.rows - 2) // 2
        headline = f"★  ♠ ♥   {self._headline}   ♦ ♣  ★" if self._won and not canvas.look.plain else self._headline
        canvas.centre(0, top, canvas.columns, headline, "felt-accent")
        canvas.centre(0, top + 1, canvas.columns, self._result, "felt-strong")
