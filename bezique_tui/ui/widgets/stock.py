"""The stock, with the turn-up at its left."""

from textual.geometry import Region

from ...i18n.current import _
from ...i18n.game import SUIT_SIGNS
from .canvas import Canvas
from .card import draw_back, draw_face, draw_slot
from .scene import OnFelt, Scene


class Stock(OnFelt):
    def relevant(self, scene: Scene) -> object:
        return scene.view

    def paint_scene(self, canvas: Canvas, scene: Scene) -> None:
        view, (across, down) = scene.view, self.card_size
        top = (canvas.rows - down) // 2
        pile = Region(canvas.columns - across - 4, top, across, down)
        turn_up = pile.translate((-across - 2, 0))
        canvas.centre(turn_up.x, top + down, across, _("trump"))
        if view.turn_up:
            draw_face(canvas, turn_up, view.turn_up)
            draw_back(canvas, pile)
            canvas.centre(pile.x + 1, top + (down - 1) // 2, across - 2, f"{view.stock:^{across - 2}}", "count")
            canvas.centre(pile.x - 1, top + down, across + 3, _("stock"))
        else:
            draw_slot(canvas, turn_up)
            canvas.centre(turn_up.x, top + (down - 1) // 2, across, SUIT_SIGNS[view.trump], "felt-accent")
            draw_slot(canvas, pile)
            canvas.centre(pile.x - 1, top + down, across + 4, _("endgame"))
