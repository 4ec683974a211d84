from bezique_tui.reports.result import tallies_after


def tally_of(database, match_id, seat):
    """Over all time, as a match's result has it."""
    return tallies_after(database, match_id, seat).all_time
