"""From messages to the game's own values. What comes in is replayed, so only a possible game gets through."""

from dataclasses import replace

from bezique_rules import IllegalMove, View
from bezique_rules.formats.view import EncodedView
from bezique_rules.goal import Standing
from bezique_rules.match import Transcript
from bezique_rules.records.record import Origin, Record
from bezique_rules.sheet import FinishedDeal, added

from . import messages as m


def record_of(header: m.MatchHeader) -> Record:
    return Record(header.match, header.date, Origin.LAN, header.players, header.rules, header.goal, aids=header.aids)


def with_deal(record: Record, message: m.DealTranscript) -> Record:
    """The record with one more finished deal. One that it has already changes nothing."""
    transcript, finished = Transcript(message.dealer, message.pack, message.moves), len(record.deals)
    ours = message.match == record.id
    if ours and message.number < finished and record.deals[message.number].transcript == transcript:
        return record
    if not ours or message.number != finished or record.goal.reached(finished, record.totals):
        raise m.Malformed("that is not the match's next deal")
    try:
        deal = transcript.replay(record.rules)
    except (IllegalMove, ValueError):
        raise m.Malformed("the deal breaks the rules") from None
    if deal.turn is not None:
        raise m.Malformed("the deal is not finished")
    return replace(record, deals=(*record.deals, FinishedDeal.of(deal, transcript)))


def view_of(message: m.ViewUpdate, record: Record) -> View:
    """The guest's view, rebuilt from the cards and moves that the update tells."""
    totals = added(deal.settlement for deal in record.deals[: message.deal])
    encoded = EncodedView(
        dealer=message.dealer,
        turned=message.turned,
        dealt=message.dealt,
        drawn=message.drawn,
        moves=message.moves,
        shown=message.shown or (),
    )
    try:
        view = encoded.view(1, record.rules, Standing(totals, record.goal, message.deal))
    except ValueError:
        raise m.Malformed("no deal can go as the update tells") from None
    if (view.turn, view.scores, set(view.hand)) != (message.turn, message.scores, set(message.hand)):
        raise m.Malformed("the update contradicts its own moves")
    if len(record.deals) != (message.deal + 1 if view.turn is None else message.deal):
        raise m.Malformed("the update is not of the current deal")
    return view
