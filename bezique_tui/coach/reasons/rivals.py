"""The card that a player would ask about, since what is said of the advised one does not rule it out."""

from __future__ import annotations

from collections.abc import Sequence

from bezique_rules import Move, Play, Rank, View
from bezique_rules.melds import Kind

from .facts import Fact, Fault
from .faults import WORTH_NAMING, own_faults
from .hand import freed, points_broken_up, promise_lost, ready, set_back
from .trick import scores, should_win, wins

_GOES_WITHOUT_SAYING = (
    Fault.BREAKS_UP,
    Fault.DROPS_SEVEN,
    Fault.HURRIES,
    Fault.KEEPS_BRISQUE,
    Fault.KEEPS_CLOSED,
    Fault.RISKS_TRICK,
    Fault.SPENDS_TRUMP,
)


def plain_fault(view: View, better: Move, worse: Move, as_good: Sequence[Move]) -> Fact | None:
    """The weightiest that can be seen on the table. It is told without points."""
    found = own_faults(view, better, worse, as_good)
    return next((each.fact for each in found if each.weight >= WORTH_NAMING), None)


def rival(view: View, advised: Play, worse: Sequence[Play], as_good: Sequence[Move]) -> tuple[Play, Fact] | None:
    """With what sets it apart: a twin, else an idle or cheap one."""
    gain, price = points_to_declare(view, advised), _price(view, advised)
    harmless = [move for move in worse if not points_broken_up(view, move)]
    alike = [move for move in harmless if wins(view, move.card) == wins(view, advised.card)]
    twins = [move for move in alike if points_to_declare(view, move) == gain and _looks_alike(view, advised, move)]
    has_purpose = wins(view, advised.card) and scores(view, advised.card) if view.led else gain
    cheaper = [] if has_purpose else [move for move in alike if _price(view, move) < price]
    is_small_but_useful = not (has_purpose or any(price[:2])) and promise_lost(view, advised)
    as_cheap = [move for move in alike if is_small_but_useful and _price(view, move) == price]
    idlest = sorted([*cheaper, *as_cheap], key=lambda move: promise_lost(view, move))[:1]
    for move in [*twins, *idlest, *sorted(cheaper, key=lambda move: _price(view, move))[:1]]:
        if (fault := plain_fault(view, advised, move, as_good)) and fault.phrase not in _GOES_WITHOUT_SAYING:
            return move, fault
    return None


def _price(view: View, move: Play) -> tuple[bool, bool, bool]:
    return move.card.suit is view.trump, move.card.is_brisque, move.card.rank > Rank.NINE


def points_to_declare(view: View, move: Move) -> int:
    """The points that it should win the trick for. A seven is worth no question."""
    melds = ready(view, move) if isinstance(move, Play) and should_win(view, move.card) else []
    return next((meld.points for meld in melds if meld.kind is not Kind.SEVEN), 0)


def _looks_alike(view: View, advised: Play, move: Play) -> bool:
    """Both let a declaration score again. Or they cost the same, and share a rank, have served, or seem idle."""
    if freed(view, advised):
        return bool(freed(view, move))
    have_served = advised.card in view.served and move.card in view.served
    is_alike = move.card.rank is advised.card.rank or have_served or not any(it.near for it in set_back(view, move))
    return is_alike and _price(view, move) == _price(view, advised)
