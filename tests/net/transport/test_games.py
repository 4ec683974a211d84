import pytest

from bezique_rules import Rules
from bezique_rules.goal import Goal
from bezique_tui.web.hosting import new_table
from tests.lan import make_moves, shown
from tools.trials.soak import HERE


@pytest.mark.parametrize("name", ["english", "rubicon", "six-pack"])
async def test_a_new_game_is_played_resumed_and_stored_alike(lan, name):
    rules = Rules.preset(name)
    host = await new_table(lan.database("north"), "North", rules, Goal(deals=1), False, HERE)
    guest = await lan.guest(host)
    await make_moves(host, guest, 30)
    await guest.leave()
    await host.leave()
    host, guest = await lan.resume("north"), await lan.resume("south")
    guest.updates.put(await shown(guest, lambda update: update.view == host.table.update(1).view))
    await make_moves(host, guest)
    await host.settled()
    assert lan.stored("north") == lan.stored("south")
    assert (lan.stored("south").rules, lan.stored("south").over) == (rules, True)
