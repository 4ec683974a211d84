"""The one place where the rules run: every move is applied, stored, and only then shown."""

from __future__ import annotations

import secrets
from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from typing import Protocol

from bezique_rules import Deal, IllegalMove, Move, Rules
from bezique_rules.goal import Goal
from bezique_rules.match import Match
from bezique_rules.perspective.copies import distinct_moves
from bezique_rules.perspective.refusals import refusal
from bezique_rules.records.record import Origin, Record, id_from

from ..i18n.text import told_apart
from ..store.matches.saved_seat import ListenOptions, SavedSeat
from .packs import Packs
from .updates import Update


class Saver(Protocol):
    """What stores a seat. `store.matches.saver.MatchSaver` is one, and says what each of these does."""

    @property
    def error(self) -> str | None: ...

    def claim(self, match_id: str, seat: int) -> None: ...

    def save_then(
        self, record: Record, seat: SavedSeat, running: tuple[int, int], then: Callable[[str | None], None] | None
    ) -> None: ...

    def damaged(self) -> Exception: ...

    async def finish(self) -> None: ...

    def close(self) -> None: ...


def new_id() -> str:
    return id_from(secrets.token_bytes(32))


def new_record(
    origin: Origin, players: tuple[str, str], rules: Rules, goal: Goal, bot: str | None, aids: bool
) -> Record:
    now = datetime.now(UTC).isoformat(timespec="seconds")
    return Record(new_id(), now, origin, players, rules, goal, bot, aids)


class Table:
    """A table lasts through rematches. With no saver it is for practice, and saves nothing."""

    def __init__(self, record: Record, saved_seat: SavedSeat, saver: Saver | None = None) -> None:
        self.saver = saver
        self._watchers: list[Callable[[], None]] = []
        self._shown: list[Update] = []
        self._begin(record, saved_seat)

    def _begin(self, record: Record, saved_seat: SavedSeat) -> None:
        if self.saver:
            self.saver.claim(record.id, saved_seat.role.seat)
        try:
            self._match = record.match()
        except (IllegalMove, ValueError):
            if self.saver is None:
                raise
            raise self.saver.damaged() from None
        self._record, self._saved_seat = record, saved_seat
        self._rematch = [False, False]
        self._choices = self._choices_made()

    @property
    def match(self) -> Match:
        return self._match

    @property
    def record(self) -> Record:
        return self._record

    @property
    def saved_seat(self) -> SavedSeat:
        return self._saved_seat

    @property
    def revision(self) -> int:
        return self._saved_seat.revision

    @property
    def is_shown(self) -> bool:
        """Whether there is an update of this match yet."""
        return bool(self._shown) and self._shown[0].record.id == self._record.id

    def update(self, seat: int) -> Update:
        """The latest that has been shown. While a write waits for the database, the table itself is further on."""
        return self._shown[seat]

    def watch(self, watcher: Callable[[], None]) -> Callable[[], None]:
        """Have it called after each change has been stored. Gives the function that ends this."""
        self._watchers.append(watcher)

        def stop() -> None:
            self._watchers = [each for each in self._watchers if each is not watcher]

        return stop

    def open(self) -> None:
        """Deal, if no deal is in play, and show everyone the table."""
        if not self._deal_on():
            self._publish()

    def submit(self, seat: int, revision: int, move: Move) -> None:
        """One guard covers a resent move, a double key press and a bot's late answer. May raise `IllegalMove`."""
        deal = self._match.deal
        if revision != self.revision or self._record.over or deal is None:
            return
        if seat != deal.turn:
            raise refusal(deal.view(seat), move)
        was_choice, made = _is_choice(deal), len(self._match.transcripts[-1].moves)
        self._match.apply(move)
        if was_choice:
            self._choices.append(made)
        self._advance()
        self._deal_on()

    def undo(self) -> bool:
        if not self._can_undo:
            return False
        self._match.rewind(self._choices.pop())
        self._record = replace(self._record, assisted=True)
        self._advance()
        return True

    def resign(self, seat: int) -> None:
        if not self._record.over:
            self._record = replace(self._record, resigned=seat)
            self._advance()

    def mark_assisted(self) -> None:
        if self._record.aids and not self._record.assisted:
            self._record = replace(self._record, assisted=True)
            self._publish()

    def ask_rematch(self, seat: int) -> None:
        if not self._record.over or self._rematch[seat]:
            return
        self._rematch[seat] = True
        if not all(self._rematch):
            self._publish()
            return
        old, seed = self._record, self._saved_seat.seed
        record = new_record(old.origin, old.players, old.rules, old.goal, old.bot, old.aids)
        self._begin(record, replace(self._saved_seat, owing=False, seed=None if seed is None else seed + 1))
        self.open()

    def withdraw_rematch(self, seat: int) -> None:
        if self._rematch[seat]:
            self._rematch[seat] = False
            self._publish()

    def listen_with(self, place: ListenOptions) -> None:
        """Where the host listens, which is saved with the match."""
        self._saved_seat = replace(self._saved_seat, place=place)

    def seat_guest(self, name: str, token: str) -> None:
        """Give seat 1 to the holder of that token, unless it has a holder."""
        if self._saved_seat.token is None:
            self._record = replace(self._record, players=told_apart(self._record.players[0], name))
            self._saved_seat = replace(self._saved_seat, token=token)

    def catch_up(self, ahead: Record, revision: int) -> None:
        """After resuming behind the guest: take the match as it has it, and deal the next deal afresh."""
        self._match = ahead.match()
        self._record = replace(self._record.following(self._match), assisted=self._record.assisted or ahead.assisted)
        self._saved_seat = replace(self._saved_seat, revision=max(revision, self.revision) + 1, owing=True)
        resigned, self._record = self._record.resigned, replace(self._record, resigned=None)
        if not self._record.over:
            self._deal()
            self._record = replace(self._record, resigned=ahead.resigned if resigned is None else resigned)
        self._advance()

    def settle(self, deals: int, over: bool) -> None:
        """The guest says how much of the match it has stored."""
        if self._saved_seat.owing and (deals, over) == (len(self._record.deals), self._record.over):
            self._saved_seat = replace(self._saved_seat, owing=False)
            self._store(None)

    @property
    def _can_undo(self) -> bool:
        return bool(self._record.bot and self._choices and self._match.in_deal and not self._record.over)

    def _deal_on(self) -> bool:
        if self._match.in_deal or self._record.over:
            return False
        self._deal()
        self._advance()
        return True

    def _deal(self) -> None:
        packs, dealt = Packs(self._saved_seat.seed), len(self._match.transcripts)
        self._match.start_deal(packs.pack(dealt, self._record.rules.spec), None if dealt else packs.first_dealer())
        self._choices = []

    def _advance(self) -> None:
        self._record, seat = self._record.following(self._match), self._saved_seat
        owing = seat.token is not None and (seat.owing or self._record.over or not self._match.in_deal)
        self._saved_seat = replace(seat, revision=self.revision + 1, owing=owing)
        self._publish()

    def _publish(self) -> None:
        deal, record, rematch = self._match.deal, self._record.public(), (self._rematch[0], self._rematch[1])
        assert deal, "the table is open"
        updates = [
            Update(self.revision, deal.view(seat), record, rematch=rematch, can_undo=self._can_undo) for seat in (0, 1)
        ]
        self._store(partial(self._show, updates))

    def _store(self, then: Callable[[str | None], None] | None) -> None:
        deal = self._match.deal
        if self.saver:
            running = deal.scores if deal and self._match.in_deal else (0, 0)
            self.saver.save_then(self._record, self._saved_seat, running, then)
        elif then:
            then(None)

    def _show(self, updates: list[Update], error: str | None) -> None:
        self._shown = [replace(update, save_error=error) for update in updates] if error else updates
        for watcher in self._watchers:
            watcher()

    def _choices_made(self) -> list[int]:
        """Where in the deal in play seat 0 has had a real choice: the places that undo goes back to."""
        if not self._match.in_deal:
            return []
        before_each_move = list(self._match.transcripts[-1].positions(self._record.rules))[:-1]
        return [made for made, deal in enumerate(before_each_move) if _is_choice(deal)]


def _is_choice(deal: Deal) -> bool:
    return deal.turn == 0 and len(distinct_moves(deal.view(0))) > 1
