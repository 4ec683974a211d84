"""The one place where the rules run: every move is applied, stored, and only then shown."""

from __future__ import annotations

import secrets
from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import UTC, datetime

from bezique_rules import Deal, IllegalMove, Move, Rules
from bezique_rules.copies import distinct_moves
from bezique_rules.goal import Goal
from bezique_rules.match import Match, Transcript
from bezique_rules.record import Origin, Record, id_from
from bezique_rules.refusals import refusal

from ..store.seats import MatchSaver, SavedSeat
from .packs import Packs
from .seat import Seat, Update


def new_record(
    origin: Origin, players: tuple[str, str], rules: Rules, goal: Goal, bot: str | None, aids: bool
) -> Record:
    now = datetime.now(UTC).isoformat(timespec="seconds")
    return Record(id_from(secrets.token_bytes(32)), now, origin, players, rules, goal, bot, aids)


class Table:
    """A table lasts through rematches. With no saver it is for practice, and saves nothing."""

    def __init__(self, record: Record, seat: SavedSeat, saver: MatchSaver | None = None) -> None:
        self.saver = saver
        self.watchers: list[Callable[[], None]] = []
        """Called after each change has been stored."""
        self._sit(record, seat)

    def _sit(self, record: Record, seat: SavedSeat) -> None:
        if self.saver:
            self.saver.claim(record.id, seat.role.seat)
        try:
            self.match = Match(record.rules, record.goal, record.transcripts)
        except (IllegalMove, ValueError):
            if self.saver is None:
                raise
            raise self.saver.database.damaged() from None
        self.record, self.seat = record, seat
        self._saved = True
        self._rematch = [False, False]
        self._choices = self._choices_made()

    def open(self) -> None:
        """Deal, if no deal is in play, and show everyone the table."""
        if not self._deal_on():
            self._publish()

    @property
    def revision(self) -> int:
        return self.seat.revision

    def update(self, seat: int) -> Update:
        assert self.match.deal, "the table is open"
        can_undo = bool(self.record.bot and self._choices and self.match.in_deal and not self.record.over)
        rematch = self._rematch[0], self._rematch[1]
        return Update(self.revision, self.match.deal.view(seat), self.record.public(), self._saved, rematch, can_undo)

    def submit(self, seat: int, revision: int, move: Move) -> None:
        """One guard covers a resent move, a double key press and a bot's late answer. May raise `IllegalMove`."""
        deal = self.match.deal
        if revision != self.revision or self.record.over or deal is None:
            return
        if seat != deal.turn:
            raise refusal(deal.view(seat), move)
        was_choice, made = _is_choice(deal), len(self.match.transcripts[-1].moves)
        self.match.apply(move)
        if was_choice:
            self._choices.append(made)
        self._advance()
        self._deal_on()

    def undo(self) -> bool:
        if not self.update(0).can_undo:
            return False
        self.match.rewind(self._choices.pop())
        self.record = replace(self.record, assisted=True)
        self._advance()
        return True

    def resign(self, seat: int) -> None:
        if not self.record.over:
            self.record = replace(self.record, resigned=seat)
            self._advance()

    def mark_assisted(self) -> None:
        if self.record.aids and not self.record.assisted:
            self.record = replace(self.record, assisted=True)
            self._publish()

    def ask_rematch(self, seat: int) -> None:
        if not self.record.over or self._rematch[seat]:
            return
        self._rematch[seat] = True
        if not all(self._rematch):
            self._publish()
            return
        old, seed = self.record, self.seat.seed
        record = new_record(old.origin, old.players, old.rules, old.goal, old.bot, old.aids)
        self._sit(record, replace(self.seat, owing=False, seed=None if seed is None else seed + 1))
        self.open()

    def withdraw_rematch(self, seat: int) -> None:
        if self._rematch[seat]:
            self._rematch[seat] = False
            self._publish()

    def catch_up(self, finished: Sequence[Transcript], revision: int) -> None:
        """After resuming behind the guest: take the deals that it has finished, and deal the next afresh."""
        self.match = Match(self.record.rules, self.record.goal, finished)
        self.record = self.record.following(self.match)
        self.seat = replace(self.seat, revision=revision + 1)
        self.open()

    def settle(self, deals: int, over: bool) -> None:
        """The guest says how much of the match it has stored."""
        if self.seat.owing and (deals, over) == (len(self.record.rows), self.record.over):
            self.seat = replace(self.seat, owing=False)
            self._store()

    def _store(self) -> None:
        deal = self.match.deal
        if self.saver:
            self._saved = self.saver.save(
                self.record, self.seat, deal.scores if deal and self.match.in_deal else (0, 0)
            )

    def _deal_on(self) -> bool:
        if self.match.in_deal or self.record.over:
            return False
        packs, dealt = Packs(self.seat.seed), len(self.match.transcripts)
        self.match.start_deal(packs.pack(dealt), None if dealt else packs.first_dealer())
        self._choices = []
        self._advance()
        return True

    def _advance(self) -> None:
        self.record = self.record.following(self.match)
        owing = self.seat.token is not None and (self.seat.owing or self.record.over or not self.match.in_deal)
        self.seat = replace(self.seat, revision=self.revision + 1, owing=owing)
        self._publish()

    def _publish(self) -> None:
        self._store()
        for watcher in self.watchers:
            watcher()

    def _choices_made(self) -> list[int]:
        """Where in the deal in play seat 0 has had a real choice: the places that undo goes back to."""
        if not self.match.in_deal:
            return []
        before_each_move = list(self.match.transcripts[-1].positions(self.record.rules))[:-1]
        return [made for made, deal in enumerate(before_each_move) if _is_choice(deal)]


def _is_choice(deal: Deal) -> bool:
    return deal.turn == 0 and len(distinct_moves(deal.view(0))) > 1


class TableSeat(Seat):
    """A seat in the same program as its table."""

    def __init__(self, number: int, table: Table) -> None:
        super().__init__(number)
        self.table = table
        self.practice = table.saver is None
        table.watchers.append(lambda: self.updates.put(table.update(number)))

    def submit(self, revision: int, move: Move) -> None:
        try:
            self.table.submit(self.number, revision, move)
        except IllegalMove as refused:
            self.notices.put(refused)

    def undo(self) -> bool:
        return self.table.undo()

    def resign(self) -> None:
        self.table.resign(self.number)

    def ask_rematch(self) -> None:
        self.table.ask_rematch(self.number)

    def mark_assisted(self) -> None:
        self.table.mark_assisted()

    async def leave(self) -> None:
        if self.table.saver:
            self.table.saver.close()
