"""What cannot happen in a deal, as far as that shows without seeing the cards. Each check raises `RecordError`."""

from collections import Counter
from collections.abc import Sequence
from functools import cache

from ..cards import Rank, Suit
from ..games import GameSpec
from ..kinds import BEZIQUES, TRUMP_FOURS, Kind
from ..records.errors import Fault, RecordError
from ..sheet import Declaration, PadDeal

STEP = 10
"""Every score is a multiple of it."""
_MAKE_TRUMP = Kind.ROYAL_MARRIAGE, Kind.SEQUENCE
_NEED_TRUMP = Kind.MARRIAGE, Kind.PLAIN_SEQUENCE, *TRUMP_FOURS.values()


@cache
def most_times(spec: GameSpec, kind: Kind) -> int:
    """How often the cards allow a declaration in one deal, for both players together."""
    if kind is Kind.CARTE_BLANCHE:
        plain_cards = sum(card.rank not in (Rank.KING, Rank.QUEEN, Rank.JACK) for card in spec.cards)
        return 1 + plain_cards - spec.hand_size  # as dealt, and for each such card drawn
    times = 0
    for pattern in spec.patterns(Suit.HEARTS):  # any trump gives the same
        if pattern.kind is kind:
            times += min(len(cards) // needed for cards, needed in pattern.groups)
            if spec.scores_again:  # once more for each card that can be played and replaced
                times += sum(len(cards) - needed for cards, needed in pattern.groups)
    return times


def check_declarations(spec: GameSpec, declarations: Sequence[Declaration]) -> None:
    times = Counter(declaration.kind for declaration in declarations)
    for kind, count in times.items():
        if kind not in spec.points:
            raise RecordError(Fault.NOT_IN_GAME, kind=kind)
        if count > (limit := most_times(spec, kind)):
            raise RecordError(Fault.ONLY_ONCE if limit == 1 else Fault.TOO_OFTEN, kind=kind, limit=limit)
        if kind in _NEED_TRUMP and not spec.turn_up and not any(times[maker] for maker in _MAKE_TRUMP):
            raise RecordError(Fault.NO_TRUMP, kind=kind)
    if len(declarations) - times[Kind.CARTE_BLANCHE] > spec.stock_tricks:
        raise RecordError(Fault.TOO_MANY_DECLARATIONS, limit=spec.stock_tricks)
    _check_pairs(spec, declarations, dict.fromkeys(_MAKE_TRUMP, 1))
    _check_pairs(spec, declarations, {kind: kind.height for kind in BEZIQUES})


def _check_pairs(spec: GameSpec, declarations: Sequence[Declaration], pairs_needed: dict[Kind, int]) -> None:
    """Each pack has one royal pair and one bezique. A pair stays with its player, and serves again only higher up."""
    heights: tuple[list[int], list[int]] = [], []
    for declaration in declarations:
        kind, own = declaration.kind, heights[declaration.seat]
        if kind not in pairs_needed:
            continue
        usable = [height for height in own if height < kind.height or (height == kind.height and spec.scores_again)]
        for height in sorted(usable, reverse=True)[: pairs_needed[kind]]:
            own.remove(height)
        own.extend([kind.height] * pairs_needed[kind])
        if len(heights[0]) + len(heights[1]) > spec.packs:
            raise RecordError(Fault.CARDS_USED, kind=kind)


def check_brisques(spec: GameSpec, count: int) -> None:
    if not 0 <= count <= spec.brisques:
        raise RecordError(Fault.BRISQUES, limit=spec.brisques)


def check_totals(spec: GameSpec, deal: PadDeal, totals: tuple[int, int]) -> None:
    if any(total < 0 or total % STEP for total in totals):
        raise RecordError(Fault.NOT_TENS)
    declared = deal.declared(spec)
    for total, points in zip(totals, declared, strict=True):
        if total < points:
            raise RecordError(Fault.UNDER_DECLARED, total=total, declared=points)
    in_tricks = spec.brisques * spec.brisque_points + spec.last_trick_points
    if sum(totals) < sum(declared) + in_tricks and not deal.part_played:
        raise RecordError(Fault.TOTALS_TOO_LOW, least=sum(declared) + in_tricks, tricks=in_tricks)
    most = in_tricks + sum(points * most_times(spec, kind) for kind, points in spec.points.items())
    if sum(totals) > most:
        raise RecordError(Fault.TOTALS_TOO_HIGH, limit=most)


def check_shares(spec: GameSpec, deal: PadDeal) -> None:
    """That typed totals have room for what each player took in tricks.

    Earlier releases stored deals without this check, so it is made of new entries and imports, not of stored pads.
    """
    if deal.totals is None or deal.part_played:
        return
    taken = (0, 0) if deal.brisques is None else (deal.brisques, spec.brisques - deal.brisques)
    spare = []
    for total, declared, count in zip(deal.totals, deal.declared(spec), taken, strict=True):
        if total < (least := declared + count * spec.brisque_points):
            raise RecordError(Fault.UNDER_COUNTED, total=total, count=count, least=least)
        spare.append(total - least)
    if max(spare) < spec.last_trick_points:
        raise RecordError(Fault.NO_LAST_TRICK, points=spec.last_trick_points)
