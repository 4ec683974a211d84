"""A move in its position: what it does with the trick and with the hand. The reasons are read off this."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from bezique_rules import Card, Move, Play, Rank, View
from bezique_rules.melds import Kind, Meld, OpenKind
from bezique_rules.tricks import beats, playable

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
    def answers(self) -> Sequence[Card]:
        """The cards that the opponent may put in the trick."""
        view, out = self.view, self.view.known + self.view.unseen
        return [view.led] if view.led else playable(out, self.card, view.trump) if view.endgame else out

    def beaten_by(self, cards: Iterable[Card]) -> list[Card]:
        """Those of the cards that beat it when it is led."""
        return [card for card in cards if beats(card, self.card, self.view.trump)]

    @cached_property
    def higher(self) -> tuple[Card, ...]:
        """One of each card that can beat the lead in its own suit, the highest first."""
        in_suit = {card.face: card for card in self.beaten_by(self.answers) if card.suit is self.card.suit}
        return tuple(sorted(in_suit.values(), reverse=True))

    @property
    def is_sure(self) -> bool:
        """An answer that wins, or a lead that no card can beat."""
        return self.wins if self.view.led else not self.beaten_by(self.answers)

    @property
    def should_win(self) -> bool:
        """An answer that wins, or a lead that only a trump or an ace can beat."""
        return self.wins if self.view.led else self.is_trump or len(self.higher) <= self.card.is_brisque

    def is_surer(self, than: Choice) -> bool:
        """Whether the card should win the trick, and is harder to beat than the other."""
        own, other = ((not each.is_trump, len(each.higher)) for each in (self, than))
        return self.should_win and (than.loses if self.view.led else own < other)

    @property
    def is_exposed(self) -> bool:
        """A lead that the opponent is known to have a card to beat."""
        return not self.view.led and bool(self.beaten_by(self.view.known))

    @property
    def is_too_late(self) -> bool:
        """It loses the last trick of the stock, so nothing that it keeps can be declared."""
        return self.loses and not self.left

    @property
    def takes_brisque(self) -> bool:
        """It is sure to take an ace or a ten of the opponent's."""
        return self.is_sure and all(scores(self.view, card) for card in self.answers)

    @property
    def worth_exchanging(self) -> Card | None:
        """The turn-up, if a seven may fetch it and a declaration can use it."""
        card = self.view.turn_up
        return card if card and card.rank > Rank.NINE and self.view.rules.seven_exchange and self.left else None

    @cached_property
    def meld(self) -> Meld | None:
        """The one that the move declares."""
        return meld_made(self.view, self.move)

    @property
    def points_declared(self) -> int:
        return self.meld.points if self.meld else 0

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
    def is_needed(self) -> bool:
        """For a declaration that is ready or near."""
        return bool(self.needed_for and self.needed_for.near)

    @property
    def promise_lost(self) -> float:
        return max((each.promise for each in self.set_back if not each.hopeless), default=0)

    @property
    def to_declare(self) -> Meld | None:
        """The best declaration that is ready after the card. A mere seven is not counted."""
        return next((meld for meld in self.ready.values() if meld.kind is not Kind.SEVEN), None)

    @property
    def points_to_declare(self) -> int:
        """The points that the card should win the trick for."""
        return self.to_declare.points if isinstance(self.move, Play) and self.to_declare and self.should_win else 0

    @property
    def points_broken_up(self) -> int:
        """Of the ready declarations that it plays a card from. A seven may score as it is played."""
        lost = self.set_back if isinstance(self.move, Play) else []
        return sum(each.points for each in lost if not each.lacking and each.kind is not Kind.SEVEN)

    @cached_property
    def others(self) -> list[Choice]:
        return [Choice(self.view, move) for move in self.view.legal_moves if move != self.move]

    @property
    def worse(self) -> list[Choice]:
        """The other moves that are not graded good."""
        return [each for each in self.others if each.move not in self.good]
