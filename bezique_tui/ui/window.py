"""The smallest window that the screens are made for. In a smaller one a notice covers them."""

from textual.geometry import Size

MIN_COLUMNS, MIN_ROWS = 80, 24


def is_cramped(size: Size) -> bool:
    return size.width < MIN_COLUMNS or size.height < MIN_ROWS
