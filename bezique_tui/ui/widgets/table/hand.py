"""A player's row: their name, their concealed cards and their melds."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from textual.geometry import Region
from textual.message import Message

from bezique_rules import Card, Play

from ....i18n.current import _
from ....i18n.text import shortened, width
from ....presenter.table import shown
from ...keys import PICK_KEYS
from ..drawing.canvas import Canvas
from ..drawing.card import NARROWEST, draw_back, draw_face
from .scene import OnFelt, Scene

MARGINS = 6
"""The columns of a row that are kept for its two ends and the gaps between its groups."""
FANNED = 2
"""What shows of a card face down, where such cards must overlap."""
POINTER = "▶ "
NAME_KEPT = 14
"""So much of the pointer and the name is kept, and a label gives way to it."""


def fits(cards: int, across: int, columns: int) -> bool:
    return cards * (across + 1) + MARGINS <= columns


def card_width(cards: int, full: int, columns: int) -> int:
    """The widest at which so many cards fit in a row. An odd width has a middle for the pips."""
    widths = [*range(full, NARROWEST + 1, -2), NARROWEST + 1]
    return next((across for across in widths if fits(cards, across, columns)), NARROWEST)


class Row(OnFelt):
    def placed(self, canvas: Canvas, hand: shown.Hand) -> Iterator[tuple[int, int, shown.Face | None]]:
        """Write the name and the labels on the top line, and give each card's column and width."""
        groups = [group for group in hand.groups if group.cards]
        backs = hand.groups[0].cards.count(None)
        fanned = 0 if fits(hand.size, self.card_size.width, canvas.columns) else max(0, backs - 1)
        room = canvas.columns - fanned * FANNED
        across = card_width(hand.size - fanned, self.card_size.width, room)
        spare = room - (across + 1) * (hand.size - fanned) - 1
        # The row starts at the same column however it is grouped, so that cards do not jump about.
        x = start = 2 if fanned else max(2, (spare - 4) // 2)
        gap = max(0, min(2, (spare + 1 - start) // max(1, len(groups) - 1)))
        name_room, label_end = canvas.columns - start, 0
        name_end = start + min(NAME_KEPT, width(POINTER + hand.name)) + 1
        for group in groups:
            if group.labels:
                at = max(x, name_end)
                end = canvas.columns - 1 if group is groups[-1] else x + (across + 1) * len(group.cards) + gap - 1
                if label := next((label for label in group.labels if width(label) <= end - at), ""):
                    name_room = min(name_room, at - start - 1)
                    if label_end == at - 1:
                        canvas.put(label_end, 0, "│", "felt-faint")  # or the two would read as one
                    label_end = canvas.put(at, 0, label, "felt-accent" if group.again else "")
            for position, card in enumerate(group.cards):
                yield x, across, card
                x += FANNED if card is None and position < fanned else across + 1
            x += gap
        self._write_name(canvas, start, name_room, hand)

    @staticmethod
    def _write_name(canvas: Canvas, x: int, room: int, hand: shown.Hand) -> None:
        pointer = POINTER if hand.to_move else ""
        forms = [pointer + hand.full_name, pointer + hand.name, hand.name]
        name = next((form for form in forms if width(form) <= room), shortened(pointer + hand.name, room))
        end = canvas.put(x, 0, name, "felt-accent" if hand.to_move else "felt-strong")
        if hand.dealer and width(name + (dealer := " · " + _("dealer"))) <= room:
            canvas.put(end, 0, dealer)


class OtherHand(Row):
    def relevant(self, scene: Scene) -> object:
        return scene.layout.other, [card.id in scene.chosen for card in scene.layout.other.faces]

    def paint_scene(self, canvas: Canvas, scene: Scene) -> None:
        for x, across, card in self.placed(canvas, scene.layout.other):
            place = Region(x, 1, across, canvas.rows - 1)
            if card is None:
                draw_back(canvas, place)
            else:
                ground = "card-chosen" if card.id in scene.chosen else "card"
                draw_face(canvas, place, Card.parse(card.id), ground, card.marks)


class Hand(Row):
    @dataclass
    class Clicked(Message):
        position: int

    def relevant(self, scene: Scene) -> object:
        return scene.layout.own, scene.chosen, scene.numbered, scene.grades, scene.markable, scene.pointed

    def paint_scene(self, canvas: Canvas, scene: Scene) -> None:
        down, grades = self.card_size.height, {grade.move: grade for grade in scene.grades}
        for position, (x, across, card) in enumerate(self.placed(canvas, scene.layout.own)):
            assert card
            chosen, key = card.id in scene.chosen, PICK_KEYS[position]
            barred = card.id not in scene.markable if scene.markable else card.refusal
            ground = "card-chosen" if chosen else "card-barred" if barred else "card"
            draw_face(canvas, Region(x, 1 if chosen else 2, across, down), Card.parse(card.id), ground, card.marks)
            free_row = down + 1 if chosen else 1
            if grade := grades.get(str(Play(Card.parse(card.id)))):
                canvas.centre(x, free_row, across, grade.text, "plaque" if grade.good else "felt-strong")
            elif card.fresh:
                canvas.centre(x, free_row, across, _("new"), "felt-accent")
            if scene.markable and not barred:
                under = f"▲{key}▲" if card.id == scene.pointed else key
                canvas.centre(x, down + 2, across, under, "felt-accent" if chosen else "")
            elif scene.numbered:
                under = "×" if card.refusal else f"▲{key}▲" if chosen else key
                canvas.centre(x, down + 2, across, under, "felt-accent" if chosen else "")
            canvas.spots.append((Region(x, 1, across, down + 2), partial(self._clicked, position)))

    def _clicked(self, position: int) -> None:
        self.post_message(self.Clicked(position))  # a new one each time, since a message is delivered only once
