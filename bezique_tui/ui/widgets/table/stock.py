"""The stock, with the turn-up or the trump at its left."""

from textual.geometry import Region

from bezique_rules import Card, Suit

from ....i18n.current import _
from ....i18n.game import SUIT_SIGNS
from ....i18n.text import wrapped
from ..drawing.canvas import Canvas
from ..drawing.card import draw_back, draw_face, draw_slot
from .scene import OnFelt, Scene


class Stock(OnFelt):
    def relevant(self, scene: Scene) -> object:
        return scene.layout.stock

    def paint_scene(self, canvas: Canvas, scene: Scene) -> None:
        stock, (across, down) = scene.layout.stock, self.card_size
        top = (canvas.rows - down) // 2
        middle = top + (down - 1) // 2
        pile = Region(canvas.columns - across - 4, top, across, down)
        beside = pile.translate((-across - 2, 0))
        if stock.turn_up:
            draw_face(canvas, beside, Card.parse(stock.turn_up.id))
        elif stock.trump:
            draw_slot(canvas, beside)
            canvas.centre(beside.x, middle, across, SUIT_SIGNS[Suit[stock.trump.upper()]], "felt-accent")
        if stock.trump:
            canvas.centre(beside.x, top + down, across, _("trump"))
        else:
            words = _("no trump yet") if stock.count else _("no trump")
            for y, line in enumerate(wrapped(words, across + 2), middle - 1):
                canvas.centre(beside.x - 1, y, across + 2, line, "felt-accent")
        if stock.count:
            draw_back(canvas, pile)
            canvas.centre(pile.x + 1, middle, across - 2, f"{stock.count:^{across - 2}}", "count")
            canvas.centre(pile.x - 1, top + down, across + 3, _("stock"))
        else:
            draw_slot(canvas, pile)
            canvas.centre(pile.x - 1, top + down, across + 4, _("endgame"))
