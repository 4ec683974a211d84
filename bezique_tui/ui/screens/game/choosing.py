"""Moves the cursor among what can be chosen: the cards, the declarations, or the answers to a warning."""

from __future__ import annotations

from collections.abc import Sequence

from ....i18n.current import _
from ....presenter.table.presenter import Presenter
from ....presenter.table.shown import Choice, Marking, Question, Shown
from .cursor import Cursor

THINK_AGAIN, PLAY_ANYWAY, SHOW_HINT = "think again", "play anyway", "show hint"


class Choosing:
    def __init__(self, presenter: Presenter) -> None:
        self._presenter = presenter
        self._shown: Shown | None = None
        self._asked: object = None
        self.cursor: Cursor | None = None
        """Set while something is asked."""
        self.refusal = ""
        """Why the card that was last tried may not be played."""

    def follow(self, shown: Shown) -> bool:
        """Whether the keys now mean something new. Whenever they do, nothing is raised."""
        question, self._shown = shown.question, shown
        asked = (question.number, shown.doubt, shown.hint, bool(question.marking)) if question else None
        choices = _answers() if shown.doubt else _choices(question) if question else ()
        if asked == self._asked:
            if self.cursor:
                self.cursor.follow(choices)
            return False
        self._asked, self.cursor, self.refusal = asked, Cursor(choices) if choices else None, ""
        if self.cursor and shown.hint and not shown.doubt:
            self.cursor.first = self.cursor.position_of(shown.hint.move)
        return True

    @property
    def among_cards(self) -> bool:
        shown = self._shown
        return bool(shown and shown.question and not shown.question.declaring and not shown.doubt)

    @property
    def marking(self) -> Marking | None:
        shown = self._shown
        return shown.question.marking if shown and shown.question and not shown.doubt else None

    @property
    def with_other_ways(self) -> Choice | None:
        """The declaration whose cards can be chosen: the raised one, or with none raised the first such."""
        lines = [self.cursor.choice] if self.cursor and self.cursor.choice else self.listed
        return next((line for line in lines if line.other_ways), None)

    @property
    def listed(self) -> Sequence[Choice]:
        """The choices that stand in the panel."""
        return self.cursor.choices if self.cursor and not (self.among_cards or self.marking) else ()

    @property
    def raised_move(self) -> str | None:
        if self._shown and self._shown.doubt:
            return self._shown.doubt.move
        return self.cursor.choice.move if self.cursor and self.cursor.choice else None

    @property
    def raised_cards(self) -> tuple[str, ...]:
        if self.marking:
            return self.marking.marked
        choices = self._shown.question.choices if self._shown and self._shown.question else ()
        return next((choice.cards for choice in choices if choice.move == self.raised_move), ())

    def rest(self, position: int, picked: bool = False) -> None:
        if self.cursor:
            self.cursor.rest(position, picked)
            self._turned_away()

    def step(self, step: int) -> None:
        if self.cursor:
            self.cursor.step(step)
            self._turned_away()

    def pick(self, place: int, in_sight: bool = True) -> None:
        """Raise the card or the choice in that place on screen, or confirm it if it was picked just before.

        In quick play it is confirmed at once, if it is `in_sight`.
        """
        cursor, shown = self.cursor, self._shown
        if not (cursor and shown):
            return
        cards = shown.layout.own.faces
        if self.marking:
            if place < len(cards) and cards[place].id in self.marking.cards:
                cursor.rest(cursor.position_of(cards[place].id))
                self.mark()
            return
        if place >= len(cards if self.among_cards else cursor.choices):
            return
        if self.among_cards:
            if (move := cards[place].move) is None:
                cursor.rest(None)
                self._turned_away()
                self.refusal = cards[place].refusal
                return
            place = cursor.position_of(move)
        if cursor.picked and cursor.position == place:
            self.confirm()
        else:
            self.rest(place, picked=True)
            if in_sight and shown.question and shown.question.at_once:
                self.confirm()

    def open_marking(self, place: int | None = None) -> None:
        """With the place of a card that was clicked, its mark changes at once."""
        shown, line = self._shown, self.with_other_ways
        if shown and shown.question and line:
            self._presenter.open_marking(shown.question.number, line.move)
            if place is not None:
                self._presenter.mark(shown.question.number, shown.layout.own.faces[place].id)

    def mark(self) -> None:
        """Change the mark of the card that the cursor points at."""
        if self.cursor and self.cursor.choice is None:
            self.rest(0)
        elif self.cursor and self.cursor.choice and self._shown and self._shown.question:
            self._presenter.mark(self._shown.question.number, self.cursor.choice.move)

    def confirm(self) -> None:
        """Make the choice that is raised, or raise the first if none is."""
        cursor, shown = self.cursor, self._shown
        if not (cursor and shown and shown.question):
            return
        if self.marking:
            for made in shown.question.choices:
                self._presenter.choose(shown.question.number, made.move)
        elif cursor.choice is None:
            self.rest(cursor.first)
        elif cursor.choice.move == THINK_AGAIN:
            self._presenter.think_again()
        elif cursor.choice.move == SHOW_HINT:
            self._presenter.show_hint()
        else:
            self._presenter.choose(shown.question.number, shown.doubt.move if shown.doubt else cursor.choice.move)

    def _turned_away(self) -> None:
        self.refusal = ""
        if self._shown and not self._shown.doubt:
            self._presenter.think_again()


def _choices(question: Question) -> Sequence[Choice]:
    """While cards are being marked, the cursor goes among those."""
    return [Choice(card, "") for card in question.marking.cards] if question.marking else question.choices


def _answers() -> list[Choice]:
    return [
        Choice(THINK_AGAIN, _("Think again")),
        Choice(PLAY_ANYWAY, _("Play it anyway")),
        Choice(SHOW_HINT, _("Show the hint")),
    ]
