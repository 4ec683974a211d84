"""A table between two people, with no screen and no network."""

from dataclasses import replace

from bezique_rules import Rules
from bezique_rules.goal import Goal
from bezique_rules.records.record import Origin
from bezique_tui.store.matches.rows import load_match
from bezique_tui.store.matches.saved_seat import Role, SavedSeat
from bezique_tui.store.matches.saver import MatchSaver
from bezique_tui.store.matches.seats import saved_seats
from bezique_tui.table.table import Table, new_record


def table_for_two(database=None, rules=None, seed=1, **changes):
    record = new_record(Origin.LAN, ("Bo", "Åsa"), rules or Rules(), Goal(deals=2), None, aids=False)
    table = Table(replace(record, **changes), SavedSeat(Role.HOST, seed=seed), database and MatchSaver(database))
    table.open()
    return table


def restarted(table, database):
    table.saver.close()
    match = table.record.id
    again = Table(load_match(database, match), saved_seats(database, match)[0], MatchSaver(database))
    again.open()
    return again


def step(table, moves=1):
    """Gives the seat that made the last of them."""
    for _move in range(moves):
        seat = table.match.deal.turn
        table.submit(seat, table.revision, table.match.deal.legal_moves()[0])
    return seat


def play_until(table, moment):
    while not moment(table.match.deal.view(table.match.deal.turn)):
        step(table)


def finish_deal(table):
    deals = len(table.record.deals)
    while len(table.record.deals) == deals:
        step(table)


def ask(table, seat, request):
    table.ask(seat, request, table.revision)
