"""A prepared deal on the real table: the player's moves are lessons, and all the others are made for them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from bezique_rules import Card, Move, Play, Rules, View, parse_move
from bezique_rules.goal import Goal
from bezique_rules.records.record import Origin
from bezique_rules.transcript import Transcript
from bezique_rules.tricks import beats

from ...i18n import N_, Translator
from ...i18n.game import card_text
from ...store.matches.saved_seat import Role, SavedSeat
from ...table.table import Table, new_record
from ...table.table_seat import TableSeat
from ...table.updates import Guidance, Remark, Update, guided
from .figures import points_scored, scores_in_a_row, short_score_table

PLAYER = 0

NEEDS_THAT_CARD = N_("That would be allowed, but this lesson needs {card}.")
DECLARE_IT = N_("Drawing now would score nothing. Choose the declaration.")


@dataclass(frozen=True, slots=True)
class Lesson:
    """A move for the player to make. In the texts, `{card}` is the card to play, and `{led}` the card on the table."""

    move: str
    text: str
    otherwise: str
    """Why another move is wrong, where the rules of the trick do not say."""
    on_page: str = ""
    """Stands in place of a text that speaks of the terminal's keys or layout."""


@dataclass(frozen=True, slots=True)
class Reading:
    """A text that waits to be read. `{table}` is the score table, and `{skipped}` the points of the latest skip."""

    text: str
    on_page: str = ""


@dataclass(frozen=True, slots=True)
class Skip:
    """Play on for both, unseen, until so many tricks are over."""

    tricks: int
    endgame: str = ""
    """The cards to play once the stock is gone, in place of the plainest."""


Step = str | Lesson | Reading | Skip
"""A string is a move that is made without asking. After the last step the player plays freely."""


@dataclass(frozen=True, slots=True)
class Script:
    rules: Rules
    dealer: int
    pack: str
    steps: Sequence[Step]
    closing: str
    """The last words of the deal's summary."""
    goal: Goal = field(default_factory=lambda: Goal(deals=1))
    """What the sheet counts towards. The lesson ends with its deal all the same."""


class ScriptedSeat(TableSeat):
    def __init__(self, tr: Translator, name: str, script: Script, on_page: bool = False) -> None:
        record = new_record(Origin.SOLO, (name, tr("Tutor")), script.rules, script.goal, bot=None, aids=False)
        start = Transcript(script.dealer, tuple(map(Card.parse, script.pack.split())))
        super().__init__(PLAYER, Table(replace(record, in_play=start), SavedSeat(Role.SOLO)))
        self._tr, self._closing, self.on_page = tr, tr(script.closing), on_page
        self._steps = list(script.steps)
        """Those still to come."""
        self.done = 0
        """How many lessons and readings lie behind the player."""
        self._skipping_to: int | None = None
        self._skipped_from = 0
        """The number of events before the latest skip."""
        self._endgame: list[Card] = []
        self.table.open()
        self._play_on()

    @property
    def step(self) -> Step | None:
        return self._steps[0] if self._steps else None

    @property
    def finished(self) -> bool:
        return bool(self.table.record.deals)

    def skip(self, done: int) -> None:
        """Go on from there, as if the player had come so far. The last step is never skipped."""
        for _ in range(min(done, sum(isinstance(step, Lesson | Reading) for step in self._steps) - 1)):
            if isinstance(self.step, Lesson):
                self.submit(self.table.revision, parse_move(self.step.move))
            else:
                self.go_on()
        self.updates.keep_latest()

    def free_play_text(self, update: Update) -> str:
        """What stands over the table once the script has ended."""
        return ""

    def show(self, update: Update) -> None:
        if self._skipping_to is not None:
            if update.view.tricks < self._skipping_to or update.view.declaring:
                return
            self._skipping_to = None
        tr, view, step, go_on = self._tr, update.view, self.step, ""
        text = "" if step else self.free_play_text(update)
        if isinstance(step, Lesson | Reading):
            text = step.on_page if self.on_page and step.on_page else step.text
        if isinstance(step, Lesson):
            text = self.filled(text, view)
        elif isinstance(step, Reading):
            table = (scores_in_a_row if self.on_page else short_score_table)(tr, view.rules)
            text, go_on = tr(text, table=table, skipped=points_scored(tr, view, self._skipped_from)), tr("go on")
        super().show(guided(update, Guidance(tr("Learn to play"), text, go_on, closing=self._closing)))

    def filled(self, text: str, view: View) -> str:
        """Translated, with its cards."""
        wanted = parse_move(self.step.move) if isinstance(self.step, Lesson) else None
        card = card_text(self._tr, wanted.card) if isinstance(wanted, Play) else ""
        return self._tr(text, card=card, led=card_text(self._tr, view.led) if view.led else "")

    def go_on(self) -> None:
        if isinstance(self.step, Reading):
            del self._steps[0]
            self.done += 1
            self.show(self.table.update(PLAYER))
            self._play_on()

    def submit(self, revision: int, move: Move) -> None:
        view, step = self.table.update(PLAYER).view, self.step
        if revision != self.table.revision or view.turn != PLAYER or isinstance(step, Reading):
            return
        if isinstance(step, Lesson) and move != parse_move(step.move):
            self.notices.put(Remark(self.filled(_objection(step, view, move), view), refuses=True))
        elif move not in view.legal_moves:
            super().submit(revision, move)
        else:
            if step:
                del self._steps[0]
                self.done += 1
            self.table.submit(PLAYER, revision, move)
            self._play_on()

    def _play_on(self) -> None:
        """Make every move up to the next thing that the player does."""
        while (deal := self.table.match.deal) and deal.turn is not None and not self.table.record.deals:
            step = self.step
            if self._skipping_to is not None or (step is None and deal.turn != PLAYER):
                move = Play(self._endgame.pop(0)) if self._endgame and not deal.stock else _plainest(deal.legal_moves())
                self.table.submit(deal.turn, self.table.revision, move)
            elif isinstance(step, str):
                del self._steps[0]
                self.table.submit(deal.turn, self.table.revision, parse_move(step))
            elif isinstance(step, Skip):
                del self._steps[0]
                self._skipping_to, self._endgame = step.tricks, [*map(Card.parse, step.endgame.split())]
                self._skipped_from = len(deal.events)
            else:
                return


def _objection(lesson: Lesson, view: View, move: Move) -> str:
    if isinstance(move, Play) and view.led and not beats(move.card, view.led, view.trump):
        return N_("That would lose the trick: it takes a higher card of the suit led, or a trump. Try {card}.")
    return lesson.otherwise


def _plainest(moves: Sequence[Move]) -> Move:
    """The smallest card, or the best declaration: the same every time, so that the ending is the one prepared."""
    plays = [move for move in moves if isinstance(move, Play)]
    return min(plays, key=lambda move: move.card.rank) if plays else moves[0]
