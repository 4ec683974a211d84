import pytest

from bezique_tui.store.matches.history import entries
from bezique_tui.store.matches.tallies import tallies
from tests.cli.test_scores import bezique  # noqa: F401
from tests.matches import finished, keep, until
from tests.ui.player import opened

# ruff: noqa: F811


def one_of_two_damaged(database, fault):
    good, bad = (
        keep(database, finished(1, date="2026-01-01T12:00:00+00:00")),
        keep(database, finished(2, date="2026-01-02T12:00:00+00:00")),
    )
    with database.writing() as connection:
        connection.execute(fault, [bad.id])
    return good, bad


async def test_a_damaged_match_is_named_in_the_list_and_can_be_deleted(home, database):
    good, bad = one_of_two_damaged(database, "UPDATE matches SET origin = 'sole' WHERE id = ?")
    async with opened(home) as player:
        await player.click("Score sheets")
        await player.sees("unfinished", "2026-01-01")
        await player.press("enter")
        await player.sees(f"Match {bad.id[:4]} is damaged")
        await player.press("down", "enter")
        await until(lambda: "unfinished" not in player.text and "2026-01-01" in player.text)
    assert [entry.id for entry in entries(database)] == [good.id]


@pytest.mark.parametrize("change", ["origin = 'sole'", "date = 'r027'", "state = 'einished'", "goal_deals = 0"])
def test_a_damaged_row_stops_no_list_and_counts_in_no_tally(bezique, database, change):
    good, bad = one_of_two_damaged(database, f"UPDATE matches SET {change} WHERE id = ?")
    status, out, _err = bezique("scores")
    assert (status, good.id[:4] in out, bad.id[:4] in out) == (0, True, True)
    assert [match.id for tally in tallies(entries(database)) for match in tally.finished] == [good.id]


def test_the_table_of_deals_names_the_match_that_it_leaves_out(bezique, database):
    good, bad = one_of_two_damaged(database, "UPDATE deals SET row = '[' WHERE match = ?")
    status, out, err = bezique("scores", "--by-deal")
    assert (status, good.id[:4] in out, bad.id[:4] in out) == (0, True, False)
    assert err.startswith(f"Match {bad.id[:4]} is damaged")
