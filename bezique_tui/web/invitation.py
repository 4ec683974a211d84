"""The link that opens a table's page, and its QR code."""

from __future__ import annotations

from typing import TYPE_CHECKING
from urllib.parse import quote

if TYPE_CHECKING:
    from ..net.transport.host_seat import HostSeat

MARGIN = 4
"""Light modules round the code, as its standard asks."""
_HALVES = {(False, False): " ", (True, False): "▀", (False, True): "▄", (True, True): "█"}


def page_link(seat: HostSeat) -> str:
    """With the join code while the seat is free, and then with the key that gives it back to its holder."""
    secret = f"key={seat.return_key}" if seat.greeting.taken else quote(seat.place.code or "")
    return f"http://{seat.addresses[0]}/#{secret}"


def qr_lines(link: str) -> list[str]:
    """Two rows of modules to a line, with the margin. To be drawn dark on light."""
    import segno  # slow to load, and only a host needs it

    code = segno.make_qr(link, error="L")
    rows = [[bool(module) for module in row] for row in code.matrix_iter(border=MARGIN)]
    rows.append([False] * len(rows))  # a code has an odd number of rows
    pairs = zip(rows[::2], rows[1::2], strict=True)
    return ["".join(_HALVES[halves] for halves in zip(upper, lower, strict=True)) for upper, lower in pairs]
