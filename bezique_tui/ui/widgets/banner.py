"""The pictures at the top of the menu, the settings and the result."""

from textual.geometry import Region

from bezique_rules import Card

from .drawing.canvas import Canvas, Drawn
from .drawing.card import LARGE, MEDIUM, SMALL, draw_face

_NAME = (
    "█▀▀▄ █▀▀▀ ▀▀▀█ ▀█▀ ▄▀▀▄ █  █ █▀▀▀",
    "█▀▀▄ █▀▀   ▄▀   █  █  █ █  █ █▀▀ ",
    "█▄▄▀ █▄▄▄ █▄▄▄ ▄█▄ ▀▄▀▄ ▀▄▄▀ █▄▄▄",
)
NAME_ROWS = len(_NAME)


class Banner(Drawn):
    """The game's name, beside a bezique where there is room for cards."""

    GROUND = "felt"

    def paint(self, canvas: Canvas) -> None:
        x = (canvas.columns - len(_NAME[0])) // 2
        size = LARGE if canvas.rows >= LARGE.height + 2 else MEDIUM
        if size.height <= canvas.rows:
            x = (canvas.columns - len(_NAME[0]) - 2 * size.width - 5) // 2
            for card in ("QSa", "JDa"):
                draw_face(canvas, Region(x, (canvas.rows - size.height) // 2, *size), Card.parse(card))
                x += size.width + 1
            x += 3
        lines = ("", "B E Z I Q U E".center(len(_NAME[0])), "") if canvas.look.plain else _NAME
        for y, line in enumerate(lines, (canvas.rows - NAME_ROWS) // 2):
            canvas.put(x, y, line, "felt-title")


class Sample(Drawn):
    """A card of each suit, to judge the settings by."""

    GROUND = "felt"

    def paint(self, canvas: Canvas) -> None:
        x = (canvas.columns - 4 * (SMALL.width + 1)) // 2
        for at, card in enumerate(("ASa", "KHa", "QCa", "JDa")):
            draw_face(canvas, Region(x + at * (SMALL.width + 1), 1, *SMALL), Card.parse(card))


class ResultBanner(Drawn):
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
