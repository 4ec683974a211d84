"""One card, face up or down, at three sizes."""

from textual.geometry import Region, Size

from bezique_rules import Card, Rank

from ....i18n.current import translator
from ....i18n.game import SUIT_SIGNS, card_text, rank_text
from .canvas import Canvas

SMALL, MEDIUM, LARGE = Size(5, 4), Size(7, 5), Size(9, 7)

NARROWEST = 3
"""A card can be drawn narrower than its size, down to the width of its index."""

_SIDES = [(side, y) for side in (-1, 1) for y in (1, 3, 5)]
_FOURS = [(side, y) for side in (-1, 1) for y in (1, 2, 4, 5)]
_PIPS = {
    Rank.SEVEN: [*_SIDES, (0, 2)],
    Rank.EIGHT: [*_SIDES, (0, 2), (0, 4)],
    Rank.NINE: [*_FOURS, (0, 3)],
    Rank.TEN: [*_FOURS, (0, 2), (0, 4)],
    Rank.ACE: [(0, 3)],
}
"""On a large card: the column, to the left or right of the middle, and the row."""


def size_for(columns: int, rows: int) -> Size:
    """The cards that suit a terminal."""
    return LARGE if columns >= 120 and rows >= 36 else MEDIUM if columns >= 100 and rows >= 30 else SMALL


def draw_face(canvas: Canvas, place: Region, card: Card, ground: str = "card", marks: str = "") -> None:
    """`marks` are the letters of the families that the card has served in."""
    canvas.fill(place, ground)
    x, y, across, down = place
    shares_a_row = down >= SMALL.height and across < MEDIUM.width  # with the lower index, and it would cover that
    badge = Region(x, y + down - (2 if shares_a_row else 1), len(marks), 1)
    if canvas.look.outlined:
        canvas.frame(place, "", "╔═╗║╚╝" if ground == "card-chosen" else "╭─╮│╰╯")
        side = 1 if across >= SMALL.width else 0  # on a narrow card the index takes the edges' place
        badge = Region(x + side, y + down - 1, len(marks), 1)
        x, y, across, down = place.shrink((1, side, 1, side))
        canvas.fill(Region(x, y, across, 1), ground)
    ink, index, sign = f"face-{canvas.look.colour(card.suit)}", card_text(translator(), card), SUIT_SIGNS[card.suit]
    canvas.put(x, y, index, ink)
    if down >= SMALL.height:
        canvas.right(x + across, y + down - 1, index, ink)
    middle, pictured = x + across // 2, down == LARGE.height and across >= MEDIUM.width
    if pictured and card.rank in _PIPS:
        for column, row in _PIPS[card.rank]:
            canvas.put(middle + 2 * column, y + row, sign, ink)
    elif pictured:
        canvas.frame(Region(middle - 2, y + 1, 5, 5), ink)
        for row, text in enumerate((sign, rank_text(translator(), card.rank), sign), y + 2):
            canvas.centre(middle - 1, row, 3, text, ink)
    elif down >= MEDIUM.height:
        canvas.put(middle, y + down // 2, sign, ink)
    canvas.fill(badge, "card-mark")
    canvas.put(badge.x, badge.y, marks)


def draw_back(canvas: Canvas, place: Region) -> None:
    canvas.fill(place, "back", "░" if canvas.look.outlined else " ")
    canvas.frame(place, "")
    for row in range(place.y + 1, place.bottom - 1) if not canvas.look.outlined else ():
        canvas.put(place.x + 1, row, ("◆·" * place.width)[(row - place.y) % 2 :][: place.width - 2])


def draw_slot(canvas: Canvas, place: Region) -> None:
    """Where a card will lie."""
    canvas.frame(place, "felt-faint")
