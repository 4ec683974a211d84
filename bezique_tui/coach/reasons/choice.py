"""A move in its position: what it does with the trick and with the hand. The reasons are read off this."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from bezique_rules import Card, Move, Play, Rank, View
from bezique_rules.melds import Kind, Meld, OpenKind
from bezique_rules.tricks import beats

from ..prospects import Prospect
from .hand import after, key_of, meld_made, set_back

LATE = 4
"""With so few tricks of the stock left, the hand is made ready for the endgame."""


def scores(view: View, card: Card) -> bool:
    """An ace or a ten, in a game where taking one counts."""
    spec = view.spec
    return card.is_brisque and bool(spec.brisque_points or (spec.stakes and spec.stakes.brisque_points))


@dataclass(frozen=True)
class Choice:
    view: View
    move: Move
    good: tuple[Move, ...] = ()
    """The moves that are graded good. No reason may speak against one of them."""
    aim: OpenKind | None = None
    """What the hint will advise declaring once the trick is won."""

    @property
    def card(self) -> Card:
        return self.move.cards[0]

    @property
    def left(self) -> int:
        """How many more tricks give a chance to declare, after the one that is being played or was just won."""
        return self.view.spec.stock_tricks - self.view.tricks - (0 if self.view.declaring else 1)

    @property
    def is_trump(self) -> bool:
        return self.card.suit is self.view.trump

    @property
    def is_brisque(self) -> bool:
        return scores(self.view, self.card)

    @property
    def wins(self) -> bool:
        return self.view.led is not None and beats(self.card, self.view.led, self.view.trump)

    @property
    def loses(self) -> bool:
        return self.view.led is not None and not self.wins

    @cached_property
    def still_out(self) -> list[Card]:
        """The cards of its suit that the opponent may hold."""
        return [each for each in (*self.view.known, *self.view.unseen) if each.suit is self.card.suit]

    @cached_property
    def higher(self) -> tuple[Card, ...]:
        """One of each of those that is higher, the highest first."""
        return tuple(sorted({it.face: it for it in self.still_out if it.rank > self.card.rank}.values(), reverse=True))

    @property
    def should_win(self) -> bool:
        """An answer that wins, or a lead that only a trump or an ace can beat."""
        return self.wins if self.view.led else self.is_trump or len(self.higher) <= self.card.is_brisque

    @property
    def is_sure(self) -> bool:
        """An answer that wins, or a lead that no card can beat."""
        return self.wins if self.view.led else not self.beaten_by(self.view.known + self.view.unseen)

    @property
    def is_exposed(self) -> bool:
        """A lead that the opponent is known to have a card to beat."""
        return not self.view.led and bool(self.beaten_by(self.view.known))

    @property
    def is_too_late(self) -> bool:
        """It loses the last trick of the stock, so nothing that it keeps can be declared."""
        return self.loses and not self.left

    def beaten_by(self, cards: Iterable[Card]) -> list[Card]:
        """Those of the cards that beat it when it is led."""
        return [card for card in cards if beats(card, self.card, self.view.trump)]

    def needs_a_trick(self, meld: Meld) -> bool:
        """Under the English rules a seven scores by being played too, and needs a trick only to be exchanged."""
        return meld.kind is not Kind.SEVEN or not self.view.rules.played_seven_scores or bool(self.worth_exchanging)

    @property
    def worth_exchanging(self) -> Card | None:
        """The turn-up, if a seven may fetch it and a declaration can use it."""
        turn_up = self.view.turn_up
        return (
            turn_up if self.view.rules.seven_exchange and self.left and turn_up and turn_up.rank > Rank.NINE else None
        )

    def is_surer(self, than: Choice) -> bool:
        """Whether the card should win the trick, and is harder to beat than the other."""
        own, other = ((not each.is_trump, len(each.higher)) for each in (self, than))
        return self.should_win and (than.loses if self.view.led else own < other)

    @cached_property
    def meld(self) -> Meld | None:
        """The one that the move declares."""
        return meld_made(self.view, self.move)

    @cached_property
    def ready(self) -> dict[OpenKind, Meld]:
        """What could be declared after the move, the most valuable first."""
        then = after(self.view, self.move)
        return {} if self.view.endgame else {key_of(meld): meld for meld in then.meld_state.declarable(then.hand)}

    @cached_property
    def freed(self) -> dict[OpenKind, Meld]:
        """What playing the card makes ready to score again."""
        already = set(map(key_of, self.view.meld_state.declarable(self.view.hand)))
        return {key: meld for key, meld in self.ready.items() if key not in already}

    @cached_property
    def set_back(self) -> list[Prospect]:
        return set_back(self.view, self.move)

    @property
    def needed_for(self) -> Prospect | None:
        """The declaration within reach that suffers most by the move: a ready one, else a near one, else any."""
        within_reach = (each for each in self.set_back if not each.hopeless)
        return min(within_reach, key=lambda each: (bool(each.lacking), not each.near), default=None)

    @property
    def points_to_declare(self) -> int:
        """The points that a card should win the trick for. A seven is worth no question."""
        melds = self.ready.values() if isinstance(self.move, Play) and self.should_win else ()
        return next((meld.points for meld in melds if meld.kind is not Kind.SEVEN), 0)

    @property
    def points_broken_up(self) -> int:
        """Of the ready declarations that it plays a card from. A seven may score as it is played."""
        lost = self.set_back if isinstance(self.move, Play) else []
        return sum(each.points for each in lost if not each.lacking and each.kind is not Kind.SEVEN)

    @cached_property
    def worse(self) -> list[Choice]:
        """The moves that are not graded good."""
        return [Choice(self.view, move) for move in self.view.legal_moves if move not in (self.move, *self.good)]
