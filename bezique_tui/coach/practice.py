"""Trying a position from a finished deal again, against the bot."""

from dataclasses import replace

from bezique_rules.goal import Goal
from bezique_rules.record import Origin, Record

from ..i18n.current import translator
from ..i18n.game import player_names
from ..store.saved_seat import Role, SavedSeat
from ..table.solo import SoloSeat
from ..table.table import Table, new_record

LEVEL = "expert"


def try_again(record: Record, number: int, index: int, seat: int) -> SoloSeat:
    """The deal as it stood before that move, with the player in that seat's place. Nothing is saved."""
    transcript = record.transcripts[number]
    start = replace(transcript, dealer=transcript.dealer ^ seat, moves=transcript.moves[:index])
    players = player_names(translator(), record)[seat], ""
    practice = new_record(Origin.SOLO, players, record.rules, Goal(deals=1), record.bot or LEVEL, aids=True)
    return SoloSeat(Table(replace(practice, in_play=start), SavedSeat(Role.SOLO)))
