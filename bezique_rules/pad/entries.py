"""Keeping score for real cards. Each entry gives a new `Record`, or raises `RecordError` if it cannot happen."""

from dataclasses import replace

from ..games import GameSpec
from ..melds import Meld
from ..records.errors import Fault, RecordError
from ..records.record import Record
from ..settlement import Settlement, settle
from ..sheet import Declaration, FinishedDeal, PadDeal, Points
from .limits import check_brisques, check_declarations, check_shares, check_totals


def counted(spec: GameSpec, deal: PadDeal) -> FinishedDeal:
    """The deal as the sheet has it."""
    check_declarations(spec, deal.declarations)
    if deal.part_played and spec.stakes:
        raise RecordError(Fault.NOT_SETTLED)
    if deal.brisques is not None:
        check_brisques(spec, deal.brisques)
    if deal.totals is None:
        points = _points(spec, deal, 0), _points(spec, deal, 1)
        scores = points[0].total, points[1].total
    else:
        check_totals(spec, deal, deal.totals)
        points, scores = None, deal.totals
    settlement, reckoning = _settled(spec, deal, scores) if spec.stakes else (scores, None)
    return FinishedDeal(deal.dealer, scores, settlement, points=points, reckoning=reckoning, written=deal)


def cut_short(spec: GameSpec, deal: PadDeal, scores: tuple[int, int] | None = None) -> PadDeal:
    """The deal as part-played, with its declarations' points unless `scores` has more."""
    totals = None if scores == deal.declared(spec) else scores
    return PadDeal(deal.dealer, deal.declarations, totals=totals, part_played=True)


def _newly_counted(spec: GameSpec, deal: PadDeal) -> FinishedDeal:
    finished = counted(spec, deal)
    check_shares(spec, deal)
    return finished


def _points(spec: GameSpec, deal: PadDeal, seat: int) -> Points:
    melds = tuple(Meld(kind, (), spec.points[kind]) for kind in deal.kinds(seat))
    if deal.part_played:
        return Points(melds, brisques=0, last_trick=0)
    if deal.brisques is None and spec.brisque_points:
        raise RecordError(Fault.BRISQUES_NEEDED)
    taken = deal.brisques or 0
    return Points(
        melds=melds,
        brisques=spec.brisque_points * (taken if seat == 0 else spec.brisques - taken),
        last_trick=spec.last_trick_points if seat == deal.last_trick else 0,
    )


def _settled(spec: GameSpec, deal: PadDeal, scores: tuple[int, int]) -> tuple[tuple[int, int], Settlement | None]:
    """As at the table, the brisques need be counted only where they can change the settlement."""
    possible = _settlements(spec, scores, deal.brisques)
    if deal.settlement is not None:
        possible = [each for each in possible if each.points == deal.settlement]
        if not possible:
            raise RecordError(Fault.NO_SUCH_SETTLEMENT, given=str(list(deal.settlement))[:40])
    if len({each.points for each in possible}) > 1:
        raise RecordError(Fault.BRISQUES_NEEDED)
    first = possible[0]
    explains = all((each.rounded, each.rubiconed) == (first.rounded, first.rubiconed) for each in possible)
    return first.points, first if explains else None


def _settlements(spec: GameSpec, scores: tuple[int, int], brisques: int | None) -> list[Settlement]:
    shares = range(spec.brisques + 1) if brisques is None else [brisques]
    return [settle(spec, scores, (taken, spec.brisques - taken)) for taken in shares]


def possible_settlements(spec: GameSpec, deal: PadDeal) -> list[tuple[int, int]]:
    """What the deal can be worth on the sheet, however the brisques fell. The best for seat 0 is first."""
    scores = deal.totals or (_points(spec, deal, 0).total, _points(spec, deal, 1).total)
    return sorted({each.points for each in _settlements(spec, scores, None)}, key=lambda pair: pair[1] - pair[0])


def deal_at(record: Record, index: int) -> PadDeal:
    """A finished deal, or with the index after the last, the one in play. The deal alternates."""
    if index < len(record.deals):
        deal = record.deals[index]
        return deal.written or PadDeal(deal.dealer, totals=deal.scores)
    return record.pad_in_play or PadDeal(1 - record.deals[-1].dealer if record.deals else 1)


def in_play(record: Record) -> PadDeal:
    return deal_at(record, len(record.deals))


def rewritten(record: Record, index: int, deal: PadDeal) -> Record:
    """With `deal` in place of `deal_at(record, index)`. A part-played deal ends the match for as long as it is one."""
    spec = record.rules.spec
    if index < len(record.deals):
        if deal.part_played and (index < len(record.deals) - 1 or in_play(record).declarations):
            raise RecordError(Fault.NOT_LAST)
        deals = (*record.deals[:index], _newly_counted(spec, deal), *record.deals[index + 1 :])
        stopped = deal.part_played or (record.stopped and not record.deals[index].part_played)
        return replace(record, deals=deals, stopped=stopped)
    if record.over:
        raise RecordError(Fault.MATCH_OVER)
    if deal.totals is None and deal.last_trick is None and not deal.part_played:
        check_declarations(spec, deal.declarations)
        return replace(record, pad_in_play=deal)
    if len(record.deals) >= spec.max_recorded_deals:
        raise RecordError(Fault.TOO_MANY_DEALS, limit=spec.max_recorded_deals)
    deals = (*record.deals, _newly_counted(spec, deal))
    return replace(record, deals=deals, pad_in_play=None, stopped=deal.part_played)


def declared(record: Record, declaration: Declaration) -> Record:
    deal = in_play(record)
    return rewritten(record, len(record.deals), replace(deal, declarations=(*deal.declarations, declaration)))


def is_blank(record: Record) -> bool:
    """Whether nothing has been written."""
    return not record.deals and not in_play(record).declarations and record.resigned is None


def without_deal(record: Record, index: int) -> Record:
    deals = (*record.deals[:index], *record.deals[index + 1 :])
    following = record.pad_in_play if deals else record.pad_in_play or PadDeal(record.deals[index].dealer)
    stopped = record.stopped and bool(deals) and not record.deals[index].part_played
    return replace(record, deals=deals, pad_in_play=following, stopped=stopped)


def played_on(record: Record) -> Record:
    """Without the early end of the match. A part-played deal is in play again."""
    if record.deals and record.deals[-1].part_played:
        record = _last_deal_reopened(record)
    return replace(record, stopped=False, resigned=None)


def without_last_entry(record: Record) -> Record | None:
    """One step back: the early end of the match, a declaration, or a deal's count. `None` if the pad is empty."""
    if record.stopped or record.resigned is not None:
        return played_on(record)
    deal = in_play(record)
    if deal.declarations:
        return replace(record, pad_in_play=replace(deal, declarations=deal.declarations[:-1]))
    return _last_deal_reopened(record) if record.deals else None


def _last_deal_reopened(record: Record) -> Record:
    last = deal_at(record, len(record.deals) - 1)
    return replace(record, deals=record.deals[:-1], pad_in_play=PadDeal(last.dealer, last.declarations))
