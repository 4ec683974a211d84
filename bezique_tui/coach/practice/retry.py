"""Trying a position from a finished deal again, against the bot."""

from dataclasses import replace

from bezique_rules import Rules
from bezique_rules.goal import Goal
from bezique_rules.records.record import Origin, Record
from bezique_rules.transcript import Transcript

from ...i18n import Translator
from ...i18n.game import player_names
from ...store.matches.saved_seat import Role, SavedSeat
from ...table.solo import SoloSeat
from ...table.table import Table, new_record

LEVEL = "expert"


def before_move(transcript: Transcript, rules: Rules, index: int) -> Transcript:
    """The deal as it stood before that move, turned so that seat 0 is to make it."""
    start = replace(transcript, moves=transcript.moves[:index])
    mover = start.replay(rules).turn
    return replace(start, dealer=1 - start.dealer) if mover else start


def try_again(tr: Translator, record: Record, number: int, index: int) -> SoloSeat:
    """The player takes the place of whoever made that move. Nothing is saved."""
    transcript = record.deals[number].transcript
    assert transcript, "only a deal with its moves is reviewed"
    start = before_move(transcript, record.rules, index)
    name = player_names(tr, record)[0 if start.dealer == transcript.dealer else 1]
    practice = new_record(Origin.SOLO, (name, ""), record.rules, Goal(deals=1), record.bot or LEVEL, aids=True)
    return SoloSeat(Table(replace(practice, in_play=start), SavedSeat(Role.SOLO)))
