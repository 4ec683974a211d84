"""Where a served pad is listed, and what its form keeps."""

import time
from dataclasses import replace

from bezique_rules.goal import Goal
from bezique_rules.sheet import PadDeal
from bezique_tui.store.matches.history import entries
from bezique_tui.store.matches.served_pads import FOLLOWED_SECONDS, kept_for_others, pads_to_follow
from bezique_tui.store.players import find_player
from tests.matches import until
from tests.pads import declarations, new_pad, written
from tests.web.tables import ONE_LOOP
from tools.driving.house import device_of

pytestmark = ONE_LOOP


async def test_a_pad_can_be_followed_until_its_writer_puts_it_away_or_half_a_day_has_gone(household):
    record = household.keep(written(new_pad(), PadDeal(0, declarations("0 seven"))), "Åsa")
    assert (await (await household.page("Bo")).shown())["following"] == []
    await (await household.page("Åsa", f"pad/{record.id}")).shown()
    await household.restart()  # the writer's phone does not come back
    bo = await household.page("Bo")
    assert [way["place"] for way in (await bo.shown())["following"]] == [f"pad/{record.id}"]
    assert pads_to_follow(household.database, time.time() + FOLLOWED_SECONDS + 5) == []
    asa = await household.page("Åsa", f"pad/{record.id}")
    await asa.shown()
    await asa.go("")
    await bo.shown(lambda home: not home["following"])


async def test_only_the_finished_pads_that_a_phone_wrote_for_two_others_are_kept_for_others(household):
    def keep(letter, players, phone="Åsa", deals=1):
        record = replace(new_pad(goal=Goal(deals=deals), players=players), id=letter * 24)
        return household.keep(written(record, PadDeal(0, totals=(330, 190))), phone)

    theirs, device = keep("b", ("Cia", "Dan")), device_of("Åsa").id
    assert [entry.id for entry in kept_for_others(household.database, device, None)] == [theirs.id]
    keep("c", ("Cia", "Åsa")), keep("d", ("Cia", "Dan"), "Bo"), keep("f", ("Cia", "Dan"), deals=2)
    listed = kept_for_others(household.database, device, find_player(household.database, "Åsa"))
    assert [entry.id for entry in listed] == [theirs.id]


async def test_the_form_keeps_a_name_and_the_date_while_the_other_name_is_empty(household):
    asa = await household.page("Åsa", "pad")
    await asa.shown()
    await asa.choose("set", typed={"first": "Mormor", "second": "", "date": "1998-12-24"}, key="game", value="rubicon")
    await asa.shown(lambda form: form["rows"][4]["value"] == "rubicon")
    form = await (await household.page("Åsa", asa.place)).shown()
    assert [row["value"] for row in form["rows"][:5]] == ["Mormor", "", "lot", "1998-12-24", "rubicon"]


async def test_a_pad_whose_only_deal_was_undone_stays_until_it_is_thrown_away(household):
    record = household.keep(written(new_pad(), PadDeal(0, totals=(330, 190))), "Åsa")
    asa = await household.page("Åsa", f"pad/{record.id}")
    await asa.choose("undo", state=(await asa.shown())["pad"]["state"])
    await asa.shown(lambda page: page["pad"]["redo"])
    await asa.go("")
    assert len((await asa.shown())["go_on"]) == 1
    await asa.go(f"pad/{record.id}")
    await asa.choose("ask", topic="end")
    question = (await asa.shown(lambda page: page["pad"]["question"]))["pad"]["question"]
    await asa.choose("answer", trail=question["trail"], value=str(len(question["answers"]) - 1))
    await until(lambda: not entries(household.database))
