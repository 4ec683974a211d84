"""The pad in a served house, by bare pages."""

from dataclasses import replace

from bezique_rules.goal import Goal
from bezique_rules.pad import entries as pad
from bezique_rules.rules import PRESETS
from bezique_rules.sheet import PadDeal
from bezique_tui.store.database import waiting
from bezique_tui.store.database.connection import Database
from bezique_tui.store.matches.history import entries
from bezique_tui.store.matches.open_pad import OpenPad
from bezique_tui.store.matches.rows import load_match
from tests.matches import until
from tests.pads import declarations, keep_pad, new_pad, written
from tests.web.tables import ONE_LOOP, leading

pytestmark = ONE_LOOP

NONCE = "n" * 16
TYPED = {"first": "Åsa", "second": "B/o 100%", "date": "1998-12-24"}
BEZIQUE = {"seat": 1, "kind": "bezique", "deal": 1, "before": 0}


async def at(household, record, phone="Åsa", **options):
    page = await household.page(phone, f"pad/{record.id}", **options)
    await page.shown()
    return page


def held(household, record):
    return household.keep(record, "Åsa")


async def test_the_form_outlasts_a_restart_and_begins_one_pad_however_often_it_is_confirmed(household):
    await household.page("Bo")
    asa = await household.page("Åsa", "pad")
    assert [row["value"] for row in (await asa.shown())["rows"][:2]] == ["Åsa", "Bo"]
    await asa.choose("start", typed=TYPED | {"second": "åsa"}, nonce=NONCE)
    assert await asa.told() == "The two players need different names."
    await asa.choose("set", typed=TYPED, key="game", value="rubicon")
    form = await asa.shown(lambda form: form["rows"][4]["value"] == "rubicon")
    place = asa.place
    for _try in range(2):
        await household.restart()
        asa = await household.page("Åsa", place)
        assert [row["value"] for row in (await asa.shown())["rows"]] == [row["value"] for row in form["rows"]]
        await asa.choose("start", typed=TYPED, nonce=NONCE)
        assert (await asa.shown(lambda page: "pad" in page))["pad"]["question"]["title"] == "Deal 1 · 1998-12-24"
    (entry,) = entries(household.database)
    record = load_match(household.database, entry.id)
    assert (record.players, record.rules) == (("Åsa", "B/o 100%"), PRESETS["rubicon"])


async def test_another_phone_follows_in_its_own_language_and_cannot_write(household):
    record = held(household, new_pad(goal=Goal(deals=1)))
    asa, other = await at(household, record), await household.page("Åsa's name", name="Åsa", language="sv")
    home = await other.shown(lambda home: home["following"])
    places = [[way["place"] for way in home[ways]] for ways in ("go_on", "following")]
    assert places == [["move/here"], [f"pad/{record.id}"]]
    await other.go(f"pad/{record.id}")
    await other.choose("declare", **BEZIQUE | {"seat": 0})
    assert not (await other.shown(lambda page: page["choices"]))["writing"]
    await asa.choose("declare", **BEZIQUE)
    seen = (await other.shown())["pad"]
    assert (seen["news"], [side["big"] for side in seen["sides"]]) == ("Bezique: 40 till Bo.", [0, 40])
    await asa.choose("answer", trail=[seen["state"], "count", "9"], value="0")
    assert (await other.shown(lambda page: page["pad"]["over"]))["summary"]["other"]["deal"]["points"] == 110
    assert (await household.house.reports.get()).totals == (100, 110)
    await asa.choose("again", nonce=NONCE)
    await other.shown(lambda page: not page["pad"]["over"])
    assert (await asa.shown(lambda page: asa.place == other.place))["writing"]


async def test_an_entry_that_comes_again_after_a_restart_is_written_once_and_the_pad_is_under_go_on(household):
    record = held(household, new_pad())
    for _try in range(2):
        asa = await at(household, record)
        await asa.choose("declare", **BEZIQUE)
        await asa.shown(lambda page: page["choices"])
        await household.restart()
    assert pad.in_play(load_match(household.database, None)).declarations == declarations("1 bezique")
    home = await (await household.page("Åsa")).shown()
    assert [(way["place"], way["figures"]) for way in home["go_on"]] == [(f"pad/{record.id}", "0–40")]


async def test_a_blank_pad_outlasts_a_restart_but_is_not_kept_when_it_is_left(household):
    record = held(household, written(new_pad(), PadDeal(0, declarations("0 seven"))))
    asa = await household.page("Åsa", f"pad/{record.id}")
    await asa.choose("undo", state=(await asa.shown())["pad"]["state"])
    await asa.shown(lambda page: not page["pad"]["undo"])
    await household.restart()
    asa, bo = await at(household, record), await at(household, record, "Bo")
    await asa.go("")
    assert (await bo.told(), entries(household.database)) == ("That pad is no longer there.", [])


async def test_an_unsaved_entry_is_shown_so_and_saved_later_although_the_pad_was_left(household, home, monkeypatch):
    monkeypatch.setattr(waiting, "WHILE_FAILING", 0.02)
    record, other = held(household, new_pad()), Database(home)
    asa = await at(household, record)
    with other.writing():
        await asa.choose("declare", **BEZIQUE)
        assert (await asa.shown())["words"]["not_saved"].startswith("Not saved: ")
        await asa.go("")
        await asa.shown()
    await until(lambda: pad.in_play(load_match(other, None)).declarations)
    OpenPad.saved(other, record.id).close()  # the house has let go of it
    other.close()


async def test_only_a_pad_of_the_house_opens_and_not_while_the_terminal_has_it(household):
    for record in (household.match_at(leading), keep_pad(household.database, replace(new_pad(), id="b" * 24))):
        assert await (await household.page("Åsa", f"pad/{record.id}")).told() == "That pad is no longer there."
    opened = OpenPad(household.database, held(household, new_pad()))
    assert "another window" in await (await household.page("Åsa", f"pad/{opened.record.id}")).told()
    opened.close()
