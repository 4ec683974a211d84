"""A link as a QR code in characters."""

MARGIN, LEAST_MARGIN = 4, 2
"""Light modules round the code. Its standard asks for four; a long link gets fewer, to fit the smallest terminal."""
ROOM = 41
_HALVES = {(False, False): " ", (True, False): "▀", (False, True): "▄", (True, True): "█"}


def qr_lines(link: str) -> list[str]:
    """Two rows of modules to a line, with the margin. To be drawn dark on light."""
    import segno  # slow to load, and only a host needs it

    code = segno.make_qr(link, error="L")
    margin = max(LEAST_MARGIN, min(MARGIN, (ROOM - len(code.matrix)) // 2))
    rows = [[bool(module) for module in row] for row in code.matrix_iter(border=margin)]
    rows.append([False] * len(rows))  # a code has an odd number of rows
    pairs = zip(rows[::2], rows[1::2], strict=True)
    return ["".join(_HALVES[halves] for halves in zip(upper, lower, strict=True)) for upper, lower in pairs]
