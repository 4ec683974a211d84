"""From the game's own values to messages."""

from collections.abc import Iterator

from bezique_rules.formats.view import EncodedView
from bezique_rules.records.record import Record

from ...table.updates import Update
from . import messages as m


def header_of(record: Record, current: bool) -> m.MatchHeader:
    return m.MatchHeader(record.id, record.date, record.players, record.rules, record.goal, record.aids, current)


def deals_of(record: Record, start: int) -> Iterator[m.DealTranscript]:
    for number, deal in enumerate(record.deals[start:], start):
        if transcript := deal.transcript:
            yield m.DealTranscript(record.id, number, transcript.dealer, transcript.pack, transcript.moves)


def handover_of(record: Record) -> list[m.Handover]:
    """An earlier match, whole."""
    end = m.MatchEnd(record.id, record.resigned, record.assisted)
    return [header_of(record, current=False), *deals_of(record, 0), end]


def update_message(update: Update) -> m.ViewUpdate:
    view, record, encoded = update.view, update.record, EncodedView.of(update.view)
    return m.ViewUpdate(
        revision=update.revision,
        deal=update.deal,
        dealer=encoded.dealer,
        turned=encoded.turned,
        dealt=encoded.dealt,
        drawn=encoded.drawn,
        moves=encoded.moves,
        hand=view.hand,
        legal=view.legal_moves,
        turn=view.turn,
        scores=view.scores,
        resigned=record.resigned,
        assisted=record.assisted,
        rematch=update.asked.rematch,
        totals=record.totals,
        over=record.over,
        shown=encoded.shown or None,
    )
