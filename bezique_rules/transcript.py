"""A deal written down: all that is needed to replay it."""

from collections.abc import Iterator
from dataclasses import dataclass

from .cards import Card
from .deal import Deal
from .moves import Move
from .rules import Rules


@dataclass(frozen=True, slots=True)
class Transcript:
    dealer: int
    pack: tuple[Card, ...]
    moves: tuple[Move, ...] = ()

    def replay(self, rules: Rules) -> Deal:
        deal = Deal(self.pack, rules, self.dealer)
        for move in self.moves:
            deal.apply(move)
        return deal

    def positions(self, rules: Rules) -> Iterator[Deal]:
        """The deal before each move, and after the last."""
        deal = Deal(self.pack, rules, self.dealer)
        for move in self.moves:
            yield deal.copy()
            deal.apply(move)
        yield deal
