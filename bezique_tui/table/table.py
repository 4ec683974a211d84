"""The one place where the rules run: every move is applied, stored, and only then shown."""

from __future__ import annotations

import secrets
from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from typing import Protocol

from msgspec import structs

from bezique_rules import IllegalMove, Move, Rules
from bezique_rules.goal import Goal
from bezique_rules.match import Match
from bezique_rules.perspective.refusals import refusal
from bezique_rules.records.record import Origin, Record, id_from

from ..i18n.text import told_apart
from ..store.matches.asked import Asked
from ..store.matches.saved_seat import SavedSeat
from .packs import Packs
from .requests import after_request, closed
from .take_back import Choices
from .updates import Request, Update


class Saver(Protocol):
    """What stores a seat. `MatchSaver`, in `store/matches/saver.py`, is the real one."""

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
            self.saver.claim(record.id, saved_seat.lock)
        try:
            self._match = record.match()
        except (IllegalMove, ValueError):
            if self.saver is None:
                raise
            raise self.saver.damaged() from None
        self._record, self._saved_seat = record, saved_seat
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
    def asked(self) -> Asked:
        return self._saved_seat.asked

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
        if revision != self.revision or self._ended or deal is None:
            return
        if seat != deal.turn:
            raise refusal(deal.view(seat), move)
        chooser, made = self._choices.chooser(deal), len(self._match.transcripts[-1].moves)
        self._match.apply(move)
        self._choices.add(chooser, made)
        if not self._match.in_deal:
            self._end_deal()
        self._advance()
        self._deal_on()

    def undo(self) -> bool:
        """Against a bot: go back to before seat 0's last choice, if there was one."""
        back_to = self._back_to(0) if self._record.bot else None
        if back_to is not None:
            self._rewind(back_to)
            self._advance()
        return back_to is not None

    def resign(self, seat: int) -> None:
        if not self._ended:
            self._record = replace(self._record, resigned=seat)
            self._keep(closed(self.asked, "", self.revision + 1))
            self._advance()

    def mark_assisted(self) -> None:
        if self._record.aids and not self._record.assisted:
            self._record = replace(self._record, assisted=True)
            self._publish()

    def ask(self, seat: int, request: Request, revision: int) -> None:
        """`revision` is the one that the player saw. A request that is repeated, stale or out of place does nothing."""
        if (deal := self._match.deal) is None:
            return
        before = self.asked
        now = Update(self.revision, deal.view(seat), self._record, asked=before)
        self._keep(asked := after_request(now, request, revision, self._back_to(seat)))
        if asked == before:
            return
        is_answered = before.asker is not None and asked.asker is None
        if is_answered and asked.outcome == "allowed":
            self._rewind(before.back_to)
        if all(asked.rematch):
            self._begin_rematch()
        elif is_answered or asked.called_off_by is not None:
            self._advance()  # so that no revision has two questions
        else:
            self._publish()

    def name_guest(self, name: str) -> None:
        """A host's table is set up before it is known who sits in seat 1."""
        self._record = replace(self._record, players=told_apart(self._record.players[0], name))

    def name_players(self, names: tuple[str, str]) -> None:
        """A player's spelling has been mended."""
        if names != self._record.players:
            self._record = replace(self._record, players=names)
            if self.is_shown:
                self._publish()

    def store(self) -> None:
        """For what the saver keeps beside the match, such as the chat. Nobody is shown anything."""
        self._store(None)

    def catch_up(self, ahead: Record, revision: int) -> None:
        """The save is older than what a guest has seen: take the match as it has it, and deal the next deal afresh."""
        self._match = ahead.match()
        self._record = replace(self._record.following(self._match), assisted=self._record.assisted or ahead.assisted)
        self._saved_seat = replace(self._saved_seat, revision=max(revision, self.revision) + 1)
        self._end_deal()
        resigned, self._record = self._record.resigned, replace(self._record, resigned=None)
        if not self._record.over:
            self._deal()
            self._record = replace(self._record, resigned=ahead.resigned if resigned is None else resigned)
        self._advance()

    @property
    def _ended(self) -> bool:
        return self._record.over or self.asked.called_off_by is not None

    def _keep(self, asked: Asked) -> None:
        self._saved_seat = replace(self._saved_seat, asked=asked)

    def _begin_rematch(self) -> None:
        old, seed = self._record, self._saved_seat.seed
        record = new_record(old.origin, old.players, old.rules, old.goal, old.bot, old.aids)
        self._keep(structs.replace(self.asked, rematch=(False, False), next_match=record.id))
        self._store(None)
        self._keep(Asked(since=self.revision + 1))
        self._begin(record, replace(self._saved_seat, seed=None if seed is None else seed + 1))
        self.open()

    def _back_to(self, seat: int) -> int | None:
        """How many moves would be left if that seat took back its last choice, if it may ask for that now."""
        is_open = self._match.in_deal and not self._ended and self.asked.asker is None
        return self._choices.last(seat) if is_open else None

    def _rewind(self, moves: int) -> None:
        self._match.rewind(moves)
        self._choices.rewind(moves)
        self._record = replace(self._record, assisted=True)

    def _end_deal(self) -> None:
        self._keep(Asked(review=self.asked.review, since=self.revision + 1))

    def _deal_on(self) -> bool:
        if self._match.in_deal or self._record.over:
            return False
        self._deal()
        self._advance()
        return True

    def _deal(self) -> None:
        packs, dealt = Packs(self._saved_seat.seed), len(self._match.transcripts)
        self._match.start_deal(packs.pack(dealt, self._record.rules.spec), None if dealt else packs.first_dealer())
        self._choices = self._choices_made()

    def _advance(self) -> None:
        self._record = self._record.following(self._match)
        self._saved_seat = replace(self._saved_seat, revision=self.revision + 1)
        self._publish()

    def _publish(self) -> None:
        deal, record = self._match.deal, self._record.public()
        assert deal, "the table is open"
        updates = [
            Update(self.revision, deal.view(seat), record, asked=self.asked, can_undo=self._back_to(seat) is not None)
            for seat in (0, 1)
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

    def _choices_made(self) -> Choices:
        """A bot takes nothing back, and nor does a lesson."""
        seats = (0, 1) if self._record.origin is Origin.LAN else (0,) if self._record.bot else ()
        return Choices(self._match, seats)
