"""Between messages and the game's own values. What comes in is replayed, so only a possible game gets through."""

from collections.abc import Iterator
from dataclasses import replace

from bezique_rules import IllegalMove, View
from bezique_rules.account import Account
from bezique_rules.goal import Standing
from bezique_rules.match import Transcript
from bezique_rules.record import Origin, Record
from bezique_rules.sheet import FinishedDeal, added

from ..table.seat import Update
from . import protocol as p


def header_of(record: Record, current: bool) -> p.Match:
    return p.Match(record.id, record.date, record.players, record.rules, record.goal, record.aids, current)


def record_of(header: p.Match) -> Record:
    return Record(header.match, header.date, Origin.LAN, header.players, header.rules, header.goal, aids=header.aids)


def deals_of(record: Record, start: int) -> Iterator[p.Deal]:
    for number in range(start, len(record.rows)):
        transcript = record.transcripts[number]
        yield p.Deal(record.id, number, transcript.dealer, transcript.pack, transcript.moves)


def with_deal(record: Record, message: p.Deal) -> Record:
    """The record with one more finished deal. One that it has already changes nothing."""
    transcript = Transcript(message.dealer, message.pack, message.moves)
    if message.match == record.id and record.transcripts[message.number : message.number + 1] == (transcript,):
        return record
    complete = record.goal.reached(len(record.rows), record.totals)
    if message.match != record.id or message.number != len(record.rows) or complete:
        raise p.Malformed("that is not the match's next deal")
    try:
        deal = transcript.replay(record.rules)
    except (IllegalMove, ValueError):
        raise p.Malformed("the deal breaks the rules") from None
    if deal.turn is not None:
        raise p.Malformed("the deal is not finished")
    return replace(record, deals=(*record.deals, FinishedDeal.of(deal, transcript)))


def update_message(update: Update) -> p.Update:
    view, record, told = update.view, update.record, Account.of(update.view)
    assert told.turned, "protocol 1 is for two packs"
    return p.Update(
        *(update.revision, update.deal, told.dealer, told.turned, told.dealt, told.drawn, told.moves),
        *(view.hand, view.legal_moves, view.turn, view.scores, record.resigned, record.assisted, update.rematch),
    )


def view_of(message: p.Update, record: Record) -> View:
    """The guest's view, rebuilt from the cards and moves that the update tells."""
    standing = Standing(added(row.scores for row in record.rows[: message.deal]), record.goal, message.deal)
    account = Account(message.dealer, message.turned, message.dealt, message.drawn, message.moves)
    try:
        view = account.view(1, record.rules, standing)
    except ValueError:
        raise p.Malformed("no deal can go as the update tells") from None
    if (view.turn, view.scores, set(view.hand)) != (message.turn, message.scores, set(message.hand)):
        raise p.Malformed("the update contradicts its own moves")
    if message.deal != len(record.rows) - (view.turn is None):
        raise p.Malformed("the update is not of the current deal")
    return view
