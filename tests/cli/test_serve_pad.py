"""A phone's pad when the serving program is killed."""

from contextlib import closing

import pytest

from bezique_rules.pad import entries as pad
from bezique_tui.store.matches.rows import load_match
from tests.cli.test_serve import served
from tests.pads import declarations, new_pad
from tools.driving.house import HousePage, store_served


@pytest.mark.slow
async def test_a_kill_in_a_burst_of_entries_loses_none_and_makes_none_twice(home, database):
    with closing(database):
        record = store_served(database, new_pad("six-pack"), "Åsa")
    made = declarations(", ".join(["0 four_aces, 1 four_kings"] * 8))
    for shown_before_the_kill in (3, len(made)):
        with served(home, "--port", "0") as (process, port, code):
            async with HousePage(port, "Åsa") as page:
                await page.enter(f"pad/{record.id}", code=code)
                for at, each in enumerate(made):
                    await page.choose("declare", seat=each.seat, kind=each.kind.value, deal=1, before=at // 2)
                await page.shown(lambda shown, least=shown_before_the_kill: shown["choices"] >= least)
                process.kill()
        with closing(database):
            stored = pad.in_play(load_match(database, record.id)).declarations
        assert (len(stored) >= shown_before_the_kill, stored) == (True, made[: len(stored)])
