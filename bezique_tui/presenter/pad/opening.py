"""The record that a new pad starts with, and the match that follows a finished one."""

import secrets
from dataclasses import replace

from bezique_rules.pad import entries as pad
from bezique_rules.records.record import Origin, Record
from bezique_rules.sheet import PadDeal

from ...launch import NewPad, Terms
from ...table.table import new_record


def blank_pad(asked: NewPad, players: tuple[str, str]) -> Record:
    terms = asked.terms or Terms()
    record = new_record(Origin.PAD, players, terms.rules, terms.goal, bot=None, aids=False)
    dealer = secrets.randbelow(2) if asked.dealer is None else asked.dealer
    return replace(record, date=asked.date or record.date, pad_in_play=PadDeal(dealer))


def next_match(record: Record, date: str | None = None) -> NewPad:
    """On the same terms. The deal goes on alternating."""
    return NewPad(Terms(record.rules, record.goal), record.players, date, dealer=pad.in_play(record).dealer)
