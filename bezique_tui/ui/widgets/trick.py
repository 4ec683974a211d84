"""The middle of the table: the trick, the one before it, and a declaration's plaque."""

from random import Random

from textual.geometry import Region

from bezique_rules import Card
from bezique_rules.events import TrickWon

from ...i18n.current import _, translator
from ...i18n.game import SUIT_SIGNS, card_text
from ...i18n.text import shortened, width
from .canvas import Canvas
from .card import draw_face, draw_slot
from .scene import OnFelt, Scene

LAST_TRICK = 14


class Trick(OnFelt):
    def relevant(self, scene: Scene) -> object:
        return scene.view, scene.names, scene.trick, scene.plaque, scene.confetti

    def paint_scene(self, canvas: Canvas, scene: Scene) -> None:
        if scene.plaque:
            self._plaque(canvas, scene)
            return
        view, (across, down) = scene.view, self.card_size
        top, middle = (canvas.rows - down) // 2, (canvas.columns - LAST_TRICK) // 2
        places = Region(middle - across - 1, top, across, down), Region(middle + 1, top, across, down)
        cards = (scene.trick.led, scene.trick.reply) if scene.trick else (view.led, None)
        for place, card in zip(places, cards, strict=True):
            if card:
                draw_face(canvas, place, card)
            else:
                draw_slot(canvas, place)
        if scene.trick:
            points = scene.trick.brisques + scene.trick.bonus
            taker = "★ " + shortened(scene.names[scene.trick.seat], 2 * middle - 8) + f" +{points}" * bool(points)
            canvas.centre(0, top + down, 2 * middle, taker, "felt-accent")
        earlier = (event for event in reversed(view.history) if isinstance(event, TrickWon) and event != scene.trick)
        if last := next(earlier, None):
            x, y = canvas.columns - LAST_TRICK, top + (down - 3) // 2
            canvas.put(x, y, _("last trick"))
            self._small(canvas, self._small(canvas, x, y + 1, last.led) + 1, y + 1, last.reply)
            canvas.put(x, y + 2, shortened(scene.names[last.seat], LAST_TRICK - 1))

    @staticmethod
    def _small(canvas: Canvas, x: int, y: int, card: Card) -> int:
        canvas.fill(Region(x, y, 3, 1), "card")
        canvas.put(x, y, card_text(translator(), card), f"face-{canvas.look.colour(card.suit)}")
        return x + 3

    @staticmethod
    def _plaque(canvas: Canvas, scene: Scene) -> None:
        sparks = Random(scene.confetti)
        for _spark in range(canvas.columns * canvas.rows // 4 if scene.confetti else 0):
            at = sparks.randrange(canvas.columns), sparks.randrange(canvas.rows)
            canvas.put(*at, sparks.choice(SUIT_SIGNS + "★★··"), sparks.choice(["felt-accent", "felt-strong", ""]))
        across = min(canvas.columns, width(scene.plaque) + 8)
        place = Region((canvas.columns - across) // 2, (canvas.rows - 2) // 2, across, 3)
        canvas.fill(place, "plaque")
        canvas.frame(place, "", "╔═╗║╚╝")
        canvas.centre(place.x + 1, place.y + 1, across - 2, scene.plaque)
