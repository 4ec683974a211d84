"""The card that a player would ask about, since what is said of the advised one does not rule it out."""

from __future__ import annotations

from collections.abc import Sequence

from bezique_rules import Move, Play, Rank, View
from bezique_rules.melds import Kind

from .facts import Fact, Fault
from .faults import WORTH_NAMING, own_faults
from .hand import freed, points_broken_up, promise_lost, ready, set_back
from .trick import is_sure, scores, should_win, surer, wins

GOES_WITHOUT_SAYING = (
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


def stronger(view: View, advised: Play, worse: Sequence[Play], answered: Sequence[Move]) -> Play | None:
    """The first that would win a trick which the advice lets go or risks, where a player would want that trick.

    Once a winning card is answered, another is a question only if it is an ace or ten: a plain one beside a trump,
    or a sure one that could declare.
    """
    winners = [move for move in worse if surer(view, move.card, than=advised.card) and not points_broken_up(view, move)]
    suits_answered = {move.cards[0].suit for move in answered if wins(view, move.cards[0])}
    if view.led and not suits_answered:
        return next((move for move in winners if move.card.suit is not view.trump or move.card.is_brisque), None)
    plain = [move for move in winners if move.card.suit is not view.trump and scores(view, move.card)]
    if plain and suits_answered == {view.trump}:
        return plain[0]
    sure = [move for move in (*answered, *winners) if move.cards[0].is_brisque and is_sure(view, move.cards[0])]
    first = next((move for move in sure if points_to_declare(view, move)), None)
    return next((move for move in winners if move == first), None)


def lookalikes(view: View, advised: Play, worse: Sequence[Play]) -> list[Play]:
    """The twins of the advised card, and then an idle or cheap one."""
    gain, price = points_to_declare(view, advised), _price(view, advised)
    harmless = [move for move in worse if not points_broken_up(view, move)]
    alike = [move for move in harmless if wins(view, move.card) == wins(view, advised.card)]
    twins = [move for move in alike if points_to_declare(view, move) == gain and _looks_alike(view, advised, move)]
    has_purpose = wins(view, advised.card) and scores(view, advised.card) if view.led else gain
    cheaper = [] if has_purpose else [move for move in alike if _price(view, move) < price]
    is_small_but_useful = not (has_purpose or any(price[:2])) and promise_lost(view, advised)
    as_cheap = [move for move in alike if is_small_but_useful and _price(view, move) == price]
    idlest = sorted([*cheaper, *as_cheap], key=lambda move: promise_lost(view, move))[:1]
    return [*twins, *idlest, *sorted(cheaper, key=lambda move: _price(view, move))[:1]]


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
