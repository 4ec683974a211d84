"""The middle of the table: the trick, the one before it, and a declaration's plaque."""

from random import Random

from textual.geometry import Region
from textual.timer import Timer

from bezique_rules import Card

from ....i18n.current import _, translator
from ....i18n.game import SUIT_SIGNS, card_text
from ....i18n.text import shortened, width
from ....presenter.table.shown import Plaque
from ..drawing.canvas import Canvas
from ..drawing.card import draw_face, draw_slot
from .scene import OnFelt, Scene

LAST_TRICK = 14
CONFETTI_FRAME = 0.13


class Trick(OnFelt):
    _frame = 0
    _confetti: Timer | None = None

    def relevant(self, scene: Scene) -> object:
        return scene.layout.trick, scene.layout.last_trick, scene.layout.plaque

    def show(self, scene: Scene) -> None:
        celebrating = scene.layout.plaque and scene.layout.plaque.celebration
        if celebrating and not self._confetti:
            self._confetti = self.set_interval(CONFETTI_FRAME, self._next_frame)
        elif self._confetti and not celebrating:
            self._confetti.stop()
            self._confetti = None
        super().show(scene)

    def _next_frame(self) -> None:
        self._frame += 1
        self.redraw()

    def paint_scene(self, canvas: Canvas, scene: Scene) -> None:
        if scene.layout.plaque:
            self._plaque(canvas, scene.layout.plaque)
            return
        trick, last, (across, down) = scene.layout.trick, scene.layout.last_trick, self.card_size
        top, middle = (canvas.rows - down) // 2, (canvas.columns - LAST_TRICK) // 2
        for x, card in ((middle - across - 1, trick.led), (middle + 1, trick.reply)):
            if card:
                draw_face(canvas, Region(x, top, across, down), Card.parse(card.id))
            else:
                draw_slot(canvas, Region(x, top, across, down))
        if trick.taker:
            taker = "★ " + shortened(trick.taker, 2 * middle - 8)
            canvas.centre(
                0, top + down, 2 * middle, f"{taker} +{trick.points}" if trick.points else taker, "felt-accent"
            )
        if last and last.led and last.reply:
            x, y = canvas.columns - LAST_TRICK, top + (down - 3) // 2
            canvas.put(x, y, _("last trick"))
            self._small(canvas, x, y + 1, Card.parse(last.led.id))
            self._small(canvas, x + 4, y + 1, Card.parse(last.reply.id))
            canvas.put(x, y + 2, shortened(last.taker, LAST_TRICK - 1))

    @staticmethod
    def _small(canvas: Canvas, x: int, y: int, card: Card) -> None:
        canvas.fill(Region(x, y, 3, 1), "card")
        canvas.put(x, y, card_text(translator(), card), f"face-{canvas.look.colour(card.suit)}")

    def _plaque(self, canvas: Canvas, plaque: Plaque) -> None:
        sparks = Random(self._frame)
        for _spark in range(canvas.columns * canvas.rows * plaque.celebration // 4):
            at = sparks.randrange(canvas.columns), sparks.randrange(canvas.rows)
            canvas.put(*at, sparks.choice(SUIT_SIGNS + "★★··"), sparks.choice(["felt-accent", "felt-strong", ""]))
        across = min(canvas.columns, width(plaque.text) + 8)
        place = Region((canvas.columns - across) // 2, (canvas.rows - 2) // 2, across, 3)
        canvas.fill(place, "plaque")
        canvas.frame(place, "", "╔═╗║╚╝")
        canvas.centre(place.x + 1, place.y + 1, across - 2, plaque.text)
