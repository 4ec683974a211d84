"""From messages to the game's own values. What comes in is replayed, so only a possible game gets through."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from bezique_rules import Card, IllegalMove, Move, Reason, View, parse_move
from bezique_rules.formats.view import EncodedView
from bezique_rules.goal import Standing
from bezique_rules.match import Transcript
from bezique_rules.records.record import Origin, Record
from bezique_rules.sheet import FinishedDeal, added

from . import messages as m


@contextmanager
def _or_malformed(fault: str) -> Iterator[None]:
    try:
        yield
    except (IllegalMove, ValueError, KeyError):
        raise m.Malformed(fault) from None


def record_of(header: m.MatchHeader) -> Record:
    rules, goal, aids = header.terms.read()
    return Record(header.match, header.date, Origin.LAN, header.players, rules, goal, aids=aids)


def move_of(message: m.MoveRequest) -> Move:
    with _or_malformed("move is not in the notation"):
        return parse_move(message.move)


def refusal_of(message: m.Illegal) -> IllegalMove:
    with _or_malformed("that is no reason to refuse a move"):
        return IllegalMove(Reason[message.reason.upper()], None if message.card is None else Card.parse(message.card))


def with_deal(record: Record, message: m.DealTranscript) -> Record:
    """The record with one more finished deal. One that it has already changes nothing."""
    with _or_malformed("the deal is not in the notation"):
        transcript = Transcript(message.dealer, _cards(message.pack), tuple(map(parse_move, message.moves)))
    ours, finished = message.match == record.id, len(record.deals)
    if ours and message.number < finished and record.deals[message.number].transcript == transcript:
        return record
    if not ours or message.number != finished or record.goal.reached(finished, record.totals):
        raise m.Malformed("that is not the match's next deal")
    with _or_malformed("the deal breaks the rules"):
        deal = transcript.replay(record.rules)
    if deal.turn is not None:
        raise m.Malformed("the deal is not finished")
    return replace(record, deals=(*record.deals, FinishedDeal.of(deal, transcript)))


def view_of(message: m.ViewUpdate, record: Record, seat: int) -> View:
    """The guest's view, rebuilt from the cards and moves that the update tells."""
    totals = added(deal.settlement for deal in record.deals[: message.deal])
    with _or_malformed("no deal can go as the update tells"):
        encoded = EncodedView(
            dealer=message.dealer,
            turned=None if message.turned is None else Card.parse(message.turned),
            dealt=_cards(message.dealt),
            drawn=_cards(message.drawn),
            moves=tuple(map(parse_move, message.moves)),
            shown=_cards(message.shown),
        )
        view, hand = encoded.view(seat, record.rules, Standing(totals, record.goal, message.deal)), _cards(message.hand)
    if (view.turn, view.scores, set(view.hand)) != (message.turn, message.scores, set(hand)):
        raise m.Malformed("the update contradicts its own moves")
    if len(record.deals) != (message.deal + 1 if view.turn is None else message.deal):
        raise m.Malformed("the update is not of the current deal")
    if message.asked.called_off_by is not None and record.deals:
        raise m.Malformed("a match with a finished deal cannot be called off")
    if message.asked.asker is not None and not 0 <= message.asked.back_to < len(message.moves):
        raise m.Malformed("the take-back is of no move that was made")
    return view


def _cards(texts: Iterable[str]) -> tuple[Card, ...]:
    return tuple(map(Card.parse, texts))
