"""A link as a QR code in characters."""

from collections.abc import Iterator
from itertools import groupby

import click

MARGIN, LEAST_MARGIN = 4, 2
"""Light modules round the code. Its standard asks for four; a long link gets fewer, to fit the smallest terminal."""
ROOM = 41
BLACK, WHITE = 16, 231
"""Of the 256 colours, since a terminal's theme changes the first sixteen."""
_HALVES = {(False, False): " ", (True, False): "▀", (False, True): "▄", (True, True): "█"}

Cell = tuple[bool, bool]
"""Whether its upper module is dark, and its lower."""


def qr_cells(link: str) -> list[list[Cell]]:
    """With the margin."""
    import segno  # slow to load, and only a host needs it

    code = segno.make_qr(link, error="L")
    margin = max(LEAST_MARGIN, min(MARGIN, (ROOM - len(code.matrix)) // 2))
    rows = [[bool(module) for module in row] for row in code.matrix_iter(border=margin)]
    rows.append([False] * len(rows))  # a code has an odd number of rows
    return [list(zip(upper, lower, strict=True)) for upper, lower in zip(rows[::2], rows[1::2], strict=True)]


def painted(line: list[Cell]) -> Iterator[tuple[str, int, int]]:
    """Runs of text, each with its ink and its background.

    Where lines are spaced, a glyph leaves a gap above it, but a background does not. So the upper module is always the
    background. The colours are given even under NO_COLOR: a terminal's own may be either way round.
    """
    for (upper, lower), cells in groupby(line):
        text = (" " if upper == lower else "▄") * len(list(cells))
        yield text, WHITE if upper else BLACK, BLACK if upper else WHITE


def qr_lines(link: str, terminal: bool = False) -> list[str]:
    """To be printed. A file or a pipe keeps no colours, so it gets blocks that read dark on light."""
    if not terminal:
        return ["".join(_HALVES[cell] for cell in line) for line in qr_cells(link)]
    return ["".join(click.style(*run) for run in painted(line)) for line in qr_cells(link)]
