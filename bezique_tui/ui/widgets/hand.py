"""A player's row: their name, their concealed cards and their melds."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from textual.geometry import Region
from textual.message import Message

from bezique_rules import Card, Play
from bezique_rules.rules import HAND_SIZE

from ...i18n.current import _
from ...i18n.text import shortened, width
from .canvas import Canvas
from .card import draw_back, draw_face
from .melds import Group, groups, marks
from .scene import OnFelt, Scene


class Row(OnFelt):
    def placed(self, canvas: Canvas, scene: Scene, seat: int, row: list[Group]) -> Iterator[tuple[int, Card | None]]:
        """Write the labels on the top line, and give each card's column."""
        step = self.card_size.width + 1
        spare = canvas.columns - step * HAND_SIZE - 1
        # The row starts at the same column however it is grouped, so that cards do not jump about.
        x = start = max(2, (spare - 4) // 2)
        gap = min(2, (spare + 1 - start) // max(1, len(row) - 1))
        name_room = canvas.columns - start
        for group in filter(lambda group: group.cards, row):
            if group.meld:
                name_room = min(name_room, x - start - 2)
                canvas.put(x, 0, group.label(step * len(group.cards) - 1))
            for card in group.cards:
                yield x, card
                x += step
            x += gap
        to_move, dealer = scene.view.turn == seat, (" · " + _("dealer")) * (scene.view.dealer == seat)
        in_full = scene.other_in_full if seat != scene.view.seat else ""
        name = "▶ " * to_move + (in_full if 0 < width(in_full) <= name_room - 2 else scene.names[seat])
        name = name.removeprefix("▶ ") if width(name) > name_room else name
        end = canvas.put(start, 0, shortened(name, name_room), "felt-accent" if to_move else "felt-strong")
        if width(name + dealer) <= name_room:
            canvas.put(end, 0, dealer)


class OtherHand(Row):
    def relevant(self, scene: Scene) -> object:
        return scene.view, scene.names, scene.other_hand, scene.other_hand and scene.chosen

    def paint_scene(self, canvas: Canvas, scene: Scene) -> None:
        view, seat = scene.view, 1 - scene.view.seat
        # In the endgame tabled cards have been taken back into the hand.
        seen = scene.other_hand or (() if view.endgame else view.known)
        row = groups(view, seat, seen, view.hidden + len(view.known) - len(seen))
        for x, card in self.placed(canvas, scene, seat, row):
            place = Region(x, 1, self.card_size.width, canvas.rows - 1)
            if card is None:
                draw_back(canvas, place)
            else:
                draw_face(canvas, place, card, "card-chosen" if card in scene.chosen else "card", marks(view, card))


class Hand(Row):
    @dataclass
    class Clicked(Message):
        position: int

    def paint_scene(self, canvas: Canvas, scene: Scene) -> None:
        view, (across, down) = scene.view, self.card_size
        for position, (x, card) in enumerate(self.placed(canvas, scene, view.seat, groups(view, view.seat, view.hand))):
            assert card
            chosen, barred = card in scene.chosen, scene.numbered and Play(card) not in view.legal_moves
            ground = "card-chosen" if chosen else "card-barred" if barred else "card"
            draw_face(canvas, Region(x, 2 - chosen, across, down), card, ground, marks(view, card))
            if card is scene.fresh:
                canvas.centre(x, down + 1 if chosen else 1, across, _("new"), "felt-accent")
            if scene.numbered:
                digit = "×" if barred else f"▲{position + 1}▲" if chosen else str(position + 1)
                canvas.centre(x, down + 2, across, digit, "felt-accent" if chosen else "")
            canvas.spots.append((Region(x, 1, across, down + 2), partial(self.post_message, self.Clicked(position))))
