"""From the game's own values to messages."""

from collections.abc import Iterable, Iterator

from bezique_rules import IllegalMove
from bezique_rules.formats.view import EncodedView
from bezique_rules.records.record import Record

from ...table.updates import Update
from . import messages as m


def terms_of(record: Record) -> m.Terms:
    return m.Terms.of(record.rules, record.goal, record.aids)


def header_of(record: Record, seat: int, current: bool) -> m.MatchHeader:
    return m.MatchHeader(record.id, record.date, record.players, terms_of(record), seat, current)


def deals_of(record: Record, start: int) -> Iterator[m.DealTranscript]:
    for number, deal in enumerate(record.deals[start:], start):
        if played := deal.transcript:
            yield m.DealTranscript(record.id, number, played.dealer, _texts(played.pack), _texts(played.moves))


def handover_of(record: Record, seat: int) -> list[m.Handover]:
    """An earlier match, whole."""
    end = m.MatchEnd(record.id, record.resigned, record.assisted)
    return [header_of(record, seat, current=False), *deals_of(record, 0), end]


def update_message(update: Update) -> m.ViewUpdate:
    view, record, encoded = update.view, update.record, EncodedView.of(update.view)
    return m.ViewUpdate(
        revision=update.revision,
        deal=update.deal,
        dealer=encoded.dealer,
        turned=None if encoded.turned is None else str(encoded.turned),
        dealt=_texts(encoded.dealt),
        drawn=_texts(encoded.drawn),
        shown=_texts(encoded.shown),
        moves=_texts(encoded.moves),
        hand=_texts(view.hand),
        legal=_texts(view.legal_moves),
        turn=view.turn,
        scores=view.scores,
        totals=record.totals,
        over=record.over,
        resigned=record.resigned,
        assisted=record.assisted,
        asked=update.asked,
        can_undo=update.can_undo,
    )


def illegal_message(refused: IllegalMove) -> m.Illegal:
    return m.Illegal(refused.reason.name.lower(), None if refused.card is None else str(refused.card), str(refused))


def _texts(values: Iterable[object]) -> tuple[str, ...]:
    return tuple(map(str, values))
