"""A link for a phone's camera."""

from __future__ import annotations

from textual.content import Content
from textual.widgets import Static

from ...web.qr_code import qr_lines
from .drawing.look import Look


class QrCode(Static):
    """Black on white in every theme. It is left out where it cannot be drawn: in ASCII, or if it would be cut."""

    DEFAULT_CSS = """
    QrCode { width: auto; height: auto; color: #000000; background: #ffffff; text-wrap: nowrap; }
    QrCode:nocolor { text-style: reverse; }
    """

    def show(self, link: str, rows: int, look: Look) -> None:
        lines = qr_lines(link)
        self.display = len(lines) <= rows and not look.plain
        self.update(Content("\n".join(lines)))
