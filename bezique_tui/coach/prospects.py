"""What a hand could yet declare, what each declaration lacks, and the chance of drawing that."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from itertools import product
from math import comb

from bezique_rules import Card, Rank, View
from bezique_rules.melds import Kind, OpenKind, Pattern

HOPELESS = 0.03
ROOM, ROOM_FOR_GREAT, GREAT = 0.4, 0.6, 250
"""About the chance that a hand finds room to wait for one more card. It finds more for a great declaration."""


@dataclass(frozen=True, slots=True)
class Prospect:
    kind: Kind
    points: int
    held: tuple[Card, ...]
    lacking: tuple[Card, ...]
    """One example of each card that is missing."""
    chance: float
    """Of drawing all that is lacking while it can still be declared."""

    @property
    def hopeless(self) -> bool:
        """Unlikely, or so far off that no hand has room to wait for it."""
        return self.chance < HOPELESS or len(self.lacking) > len(self.held) + 1

    @property
    def near(self) -> bool:
        """It lacks one card, or two of five or more."""
        return len(self.lacking) <= (2 if len(self.held) > 2 else 1)

    @property
    def room(self) -> float:
        """About the chance that the hand finds room to wait for all that it lacks."""
        return (ROOM_FOR_GREAT if self.points >= GREAT else ROOM) ** len(self.lacking)

    @property
    def promise(self) -> float:
        """Roughly the points that it will bring. It only orders the coach's facts, and is never shown."""
        return self.points * self.chance * self.room

    @property
    def key(self) -> OpenKind:
        return OpenKind.of(self.kind, (self.held or self.lacking)[0])


def prospects(view: View) -> list[Prospect]:
    """What the hand could yet declare in this deal, by its points times its chance."""
    may_declare_now = view.declaring and view.turn == view.seat and (view.rules.several_melds or not view.declared)
    if view.tricks >= view.spec.stock_tricks and not may_declare_now:
        return []
    found = (_prospect(view, pattern) for pattern in view.meld_state.patterns)
    return sorted((each for each in found if each and each.chance), key=lambda each: -each.points * each.chance)


def _prospect(view: View, pattern: Pattern) -> Prospect | None:
    state, unseen = view.meld_state, set(view.unseen)
    held: list[Card] = []
    lacking: list[Card] = []
    ways, spoken_for = Counter({0: 1}), 0
    for group, count in sorted(pattern.groups, key=lambda group: -min(group[0]).rank):
        fit = [card for card in view.hand if card in group and state.may_serve(card, pattern.kind)]
        have = sorted(fit, key=lambda card: card in pattern.not_only)[:count]
        outs, need = sorted(group & unseen), count - len(have)
        if pattern.not_only.issuperset(have) and (need == 1 or pattern.not_only.issuperset(outs)):
            outs = [card for card in outs if card not in pattern.not_only]
        sevens = _sevens_to_exchange(view) if view.turn_up in group else []
        to_come = [*outs, view.turn_up] if sevens and view.turn_up else outs
        if len(to_come) < need:
            return None
        held += have
        lacking += to_come[:need]
        if set(sevens) & set(view.hand):
            need, sevens = need - 1, []
        ways = _both(ways, _ways_to_draw(need, len(outs), len(sevens)))
        spoken_for += len(outs) + len(sevens)
    if not lacking and pattern.not_only.issuperset(held):
        return None
    draws, rest = max(0, view.stock // 2 - 1), len(unseen) - spoken_for
    hands = sum(number * comb(rest, draws - cards) for cards, number in ways.items() if cards <= draws)
    return Prospect(pattern.kind, pattern.points, tuple(held), tuple(lacking), hands / comb(len(unseen), draws))


def _ways_to_draw(need: int, outs: int, sevens: int) -> Counter[int]:
    """By how many cards are drawn: the ways to get enough of them. Any one of the sevens fetches the turn-up."""
    ways = Counter[int]()
    for drawn, drawn_sevens in product(range(outs + 1), range(sevens + 1)):
        if drawn + min(drawn_sevens, 1) >= need:
            ways[drawn + drawn_sevens] += comb(outs, drawn) * comb(sevens, drawn_sevens)
    return ways


def _both(first: Counter[int], second: Counter[int]) -> Counter[int]:
    ways = Counter[int]()
    for one, other in product(first, second):
        ways[one + other] += first[one] * second[other]
    return ways


def _sevens_to_exchange(view: View) -> list[Card]:
    """The turn-up is drawn too late to be declared, unless a seven can fetch it first."""
    if not view.rules.seven_exchange or view.turn_up is None or view.turn_up.rank is Rank.SEVEN:
        return []
    if view.tricks == view.spec.stock_tricks and not view.rules.several_melds:
        return []
    trumps = (card for card in (*view.hand, *view.unseen) if card.suit is view.trump)
    return [card for card in trumps if card.rank is Rank.SEVEN and card not in view.served]
