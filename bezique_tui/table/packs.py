"""Where a table's packs come from."""

from dataclasses import dataclass
from random import Random, SystemRandom

from bezique_rules import Card
from bezique_rules.games import TWO_PACK, GameSpec


@dataclass(frozen=True, slots=True)
class Packs:
    """The system's random source, or with a seed the same packs every time."""

    seed: int | None = None

    def pack(self, deal: int, spec: GameSpec = TWO_PACK) -> tuple[Card, ...]:
        return spec.shuffled(self._random(f"pack {deal}"))

    def first_dealer(self) -> int:
        return self._random("lot").randrange(2)

    def bot_seed(self, seat: int) -> int:
        """Drawn apart from the packs, so that it tells a bot nothing about them."""
        return self._random(f"bot {seat}").getrandbits(32)

    def _random(self, purpose: str) -> Random:
        return SystemRandom() if self.seed is None else Random(f"{self.seed} {purpose}")
