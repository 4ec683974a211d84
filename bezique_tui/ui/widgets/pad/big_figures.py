"""Figures large enough to read across a table."""

from textual.geometry import Region

from ..drawing.canvas import Canvas, Drawn

ROWS = 5
_FONT = (
    "███ ██  ███ ███ █ █ ███ ███ ███ ███ ███",
    "█ █  █    █   █ █ █ █   █     █ █ █ █ █",
    "█ █  █  ███ ███ ███ ███ ███   █ ███ ███",
    "█ █  █  █     █   █   █ █ █   █ █ █   █",
    "███ ███ ███ ███   █ ███ ███   █ ███ ███",
)


def draw_big(canvas: Canvas, region: Region, number: int, ink: str, highest: int) -> None:
    """In the middle of the region, as large as it would allow for `highest`, so that a pair has one size."""
    starts = [4 * int(digit) for digit in str(number)]
    dots = [" ".join(line[start : start + 3] for start in starts) for line in _FONT]
    columns_a_dot = region.width // (4 * len(str(highest)) - 1)
    down = max(1, min(region.height // ROWS, columns_a_dot // 2))
    across = max(1, min(2 * down, columns_a_dot))
    lines = ["".join(dot * across for dot in line) for line in dots for _again in range(down)]
    for y, line in enumerate(lines, region.y + (region.height - len(lines)) // 2):
        canvas.centre(region.x, y, region.width, line, ink)


class BigTotals(Drawn):
    GROUND = "felt"

    def __init__(self, names: tuple[str, str], totals: tuple[int, int], winner: int | None) -> None:
        super().__init__()
        self._names, self._totals, self._winner = names, totals, winner

    def paint(self, canvas: Canvas) -> None:
        half = min(canvas.columns // 2, 56)
        for seat, x in enumerate((canvas.columns // 2 - half, canvas.columns // 2)):
            won = seat == self._winner
            name, ink = (f"★ {self._names[seat]}", "felt-accent") if won else (self._names[seat], "felt-strong")
            canvas.centre(x, 1, half, name, ink)
            draw_big(canvas, Region(x, 3, half, ROWS), self._totals[seat], ink, max(self._totals))
