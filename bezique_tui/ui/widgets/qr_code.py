"""Draws a link as a QR code."""

from __future__ import annotations

from collections.abc import Sequence

from textual.content import Content
from textual.filter import LineFilter
from textual.widgets import Static

from ...web.qr_code import BLACK, WHITE, painted, qr_cells
from .drawing.look import Look

_COLOURS = {BLACK: "#000000", WHITE: "#ffffff"}


class QrCode(Static):
    """Black on white in every theme. It is left out where it cannot be drawn: in ASCII, or if it would be cut."""

    DEFAULT_CSS = "QrCode { width: auto; height: auto; text-wrap: nowrap; }"

    _link, _rows = "", 0

    def show(self, link: str, rows: int, look: Look) -> None:
        if link != self._link:  # it is asked again at each resize and each look at the address
            lines = [
                Content.assemble(
                    *((text, f"{_COLOURS[ink]} on {_COLOURS[ground]}") for text, ink, ground in painted(line))
                )
                for line in qr_cells(link)
            ]
            self._link, self._rows = link, len(lines)
            self.update(Content("\n").join(lines))
        self.display = self._rows <= rows and not look.plain

    def get_line_filters(self) -> Sequence[LineFilter]:
        """None, since the one for NO_COLOR would take the code away."""
        return ()
