"""The three games, each as its numbers and its score table. Nothing else in the rules asks for a game by name."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from types import MappingProxyType

from .cards import COPIES, EVERY_CARD, Card, Suit, quoted
from .goal import MAX_DEALS, Goal
from .kinds import Kind, Pattern, patterns_of


@dataclass(frozen=True, slots=True)
class Stakes:
    """How a deal is settled, where the sheet takes a settlement in place of the scores. See settlement.py."""

    rubicon: int
    """A loser under this is rubiconed."""
    brisque_points: int
    """For each brisque, when they are counted."""
    game_bonus: int
    rubicon_bonus: int
    """In place of `game_bonus`, against a rubiconed loser."""
    rounding: int = 100


@dataclass(frozen=True, eq=False, repr=False)
class GameSpec:
    name: str
    packs: int
    packets: tuple[int, ...]
    """The cards dealt to each at a time, the non-dealer first."""
    turn_up: bool
    """Whether a card is turned up for trump. If not, the first marriage or sequence makes it."""
    scores_again: bool
    """Whether a declaration scores again once a card of it has been played and replaced."""
    house_rules: bool
    """Whether the house rules of `Rules` may be used."""
    points: Mapping[Kind, int]
    """The score table: the declarations that this game has."""
    brisque_points: int
    """What each ace and ten taken adds to the score at once."""
    last_trick_points: int
    stakes: Stakes | None
    default_goal: Goal
    max_target: int
    max_recorded_deals: int
    """Far more than the longest match takes, and few enough that any export can be read back."""
    _patterns: dict[Suit | None, tuple[Pattern, ...]] = field(default_factory=dict, init=False)

    @cached_property
    def cards(self) -> tuple[Card, ...]:
        """Sorted."""
        return tuple(card for card in EVERY_CARD if card.copy in COPIES[: self.packs])

    @cached_property
    def _card_set(self) -> frozenset[Card]:
        return frozenset(self.cards)

    @cached_property
    def hand_size(self) -> int:
        return sum(self.packets)

    @cached_property
    def tricks(self) -> int:
        return len(self.cards) // 2

    @cached_property
    def stock_tricks(self) -> int:
        """The tricks that are followed by a draw."""
        return self.tricks - self.hand_size

    @cached_property
    def brisques(self) -> int:
        """How many aces and tens there are."""
        return sum(card.is_brisque for card in self.cards)

    @cached_property
    def to_dealer(self) -> tuple[bool, ...]:
        """For each card dealt from the top of the pack, whether the dealer gets it."""
        return tuple(dealer for packet in self.packets for dealer in (False, True) for _ in range(packet))

    def patterns(self, trump: Suit | None) -> tuple[Pattern, ...]:
        """Every declaration there is under this trump, the most valuable first."""
        if trump not in self._patterns:
            self._patterns[trump] = patterns_of(self.cards, self.points, trump)
        return self._patterns[trump]

    def shuffled(self, rng: Random) -> tuple[Card, ...]:
        return tuple(rng.sample(self.cards, len(self.cards)))

    def checked_pack(self, cards: Iterable[Card]) -> tuple[Card, ...]:
        """The cards as a pack; `ValueError` unless they are each card of the game, once."""
        pack = tuple(cards)
        if len(pack) != len(self.cards):
            raise ValueError(f"a pack has {len(self.cards)} cards, and this one has {len(pack)}")
        if set(map(type, pack)) != {Card}:
            other = next(each for each in pack if type(each) is not Card)
            raise ValueError(f"a pack holds cards, and {quoted(other)} is not a Card")
        if missing := self._card_set.difference(pack):
            if foreign := set(pack).difference(self.cards):
                raise ValueError(f"{min(foreign)} is not a card of a game with {self.packs} packs")
            repeated = Counter(pack).most_common(1)[0][0]
            raise ValueError(f"the pack holds {repeated} more than once, and lacks {min(missing)}")
        return pack

    def allows(self, goal: Goal) -> bool:
        """Whether the goal is within the limits of a match."""
        return (goal.deals or 0) <= MAX_DEALS and (goal.target or 0) <= self.max_target

    def __repr__(self) -> str:
        return f"game_spec({self.name!r})"

    def __reduce__(self) -> tuple[object, ...]:
        return game_spec, (self.name,)


_ORDINARY_FOURS = {Kind.FOUR_ACES: 100, Kind.FOUR_KINGS: 80, Kind.FOUR_QUEENS: 60, Kind.FOUR_JACKS: 40}

TWO_PACK = GameSpec(
    name="two-pack",
    packs=2,
    packets=(3, 2, 3),
    turn_up=True,
    scores_again=False,
    house_rules=True,
    points=MappingProxyType(
        {
            Kind.SEQUENCE: 250,
            Kind.ROYAL_MARRIAGE: 40,
            Kind.MARRIAGE: 20,
            Kind.SEVEN: 10,
            Kind.BEZIQUE: 40,
            Kind.DOUBLE_BEZIQUE: 500,
            **_ORDINARY_FOURS,
        }
    ),
    brisque_points=10,
    last_trick_points=10,
    stakes=None,
    default_goal=Goal(target=1000),
    max_target=20_000,
    max_recorded_deals=1000,
)

RUBICON = GameSpec(
    name="rubicon",
    packs=4,
    packets=(3, 3, 3),
    turn_up=False,
    scores_again=True,
    house_rules=False,
    points=MappingProxyType(
        {
            Kind.SEQUENCE: 250,
            Kind.PLAIN_SEQUENCE: 150,
            Kind.ROYAL_MARRIAGE: 40,
            Kind.MARRIAGE: 20,
            Kind.BEZIQUE: 40,
            Kind.DOUBLE_BEZIQUE: 500,
            Kind.TRIPLE_BEZIQUE: 1500,
            Kind.QUADRUPLE_BEZIQUE: 4500,
            **_ORDINARY_FOURS,
            Kind.CARTE_BLANCHE: 50,
        }
    ),
    brisque_points=0,
    last_trick_points=50,
    stakes=Stakes(rubicon=1000, brisque_points=10, game_bonus=500, rubicon_bonus=1300),
    default_goal=Goal(deals=1),
    max_target=100_000,
    max_recorded_deals=500,
)

SIX_PACK = GameSpec(
    name="six-pack",
    packs=6,
    packets=(3, 3, 3, 3),
    turn_up=False,
    scores_again=True,
    house_rules=False,
    points=MappingProxyType(
        {
            **RUBICON.points,
            Kind.CARTE_BLANCHE: 250,
            Kind.FOUR_TRUMP_ACES: 1000,
            Kind.FOUR_TRUMP_TENS: 900,
            Kind.FOUR_TRUMP_KINGS: 800,
            Kind.FOUR_TRUMP_QUEENS: 600,
            Kind.FOUR_TRUMP_JACKS: 400,
        }
    ),
    brisque_points=0,
    last_trick_points=250,
    stakes=Stakes(rubicon=3000, brisque_points=0, game_bonus=1000, rubicon_bonus=1000),
    default_goal=Goal(deals=1),
    max_target=100_000,
    max_recorded_deals=500,
)

GAMES = {spec.name: spec for spec in (TWO_PACK, RUBICON, SIX_PACK)}


def game_spec(name: str) -> GameSpec:
    if not isinstance(name, str) or name not in GAMES:
        raise ValueError(f"{quoted(name)} is not a game: choose {' or '.join(GAMES)}")
    return GAMES[name]
