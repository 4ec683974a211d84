"""A table remembers: its chat, an offer of a rematch and the way to the rematch, and that it was called off."""

from bezique_rules.goal import Goal
from bezique_tui.store.house.seats import rematches_offered_to
from bezique_tui.store.matches.rows import saved_match
from bezique_tui.table.updates import Request, Said
from tests.house.either import Served
from tests.matches import until
from tests.web.tables import ONE_LOOP, leading
from tools.driving.house import device_of

pytestmark = ONE_LOOP


async def chat_of(page):
    return [(line["own"], line["text"]) for line in (await page.next("chat", where=lambda it: it["lines"]))["lines"]]


async def ended(either):
    match, bo = await either.match_at(leading), await either.other()
    asa = await either.page("Åsa", f"table/{match.id}")
    bo.resign()
    await asa.table_with("result")
    return match.id, asa, bo


async def test_the_chat_outlasts_a_restart_and_a_line_waits_for_one_who_is_away(either):
    place = f"table/{(await either.match_at(leading)).id}"
    (await either.other()).say("Är du där?")
    await either.restart()
    asa = await either.page("Åsa", place)
    assert await chat_of(asa) == [(False, "Är du där?")]
    await asa.send("say", text="Ja", id="0" * 16)
    await chat_of(asa)
    await either.restart()
    asa = await either.page("Åsa", place)
    await asa.send("say", text="Ja", id="0" * 16)  # its page had not heard that it had arrived
    await asa.send("open", panel="rules")
    await asa.next("rules")
    assert (await either.other()).chat == [Said(0, "Är du där?"), Said(1, "Ja")]


async def test_an_offer_of_a_rematch_outlasts_its_maker_and_a_restart(either):
    match, asa, bo = await ended(either)
    await asa.send("rematch", match=match)
    await until(lambda: bo.table.asked.rematch[1])
    await asa.go("")
    await asa.shown()
    await either.restart()
    bo = await either.other()
    bo.ask(Request.REMATCH, bo.table.revision)
    assert bo.table.record.id != match


async def test_rematch_can_be_asked_for_when_the_other_has_left(household):
    match = household.match_at(leading)
    asa, bo = [await household.page(name, f"table/{match.id}") for name in ("Åsa", "Bo")]
    await bo.table_with("allowed")
    await bo.send("resign", match=match.id)
    await bo.table_with("result")
    await bo.go("")
    table = await asa.next("table", where=lambda it: "has left" in str((it["shown"]["result"] or {}).get("status")))
    assert table["shown"]["allowed"]["rematch"]
    await asa.send("rematch", match=match.id)
    await asa.next("table", where=lambda it: any("rematch" in line for line in it["shown"]["result"]["status"]))


async def test_the_home_screen_tells_of_an_offer_for_a_week(household):
    match, asa, bo = await ended(Served(household))
    await asa.go("")
    bo.ask(Request.REMATCH, bo.table.revision)
    await asa.shown(lambda home: [way["news"] for way in home["go_on"]] == ["Bo asks for a rematch."])
    offered = []
    for days in (6, 8):
        with household.database.writing() as connection:
            connection.execute("UPDATE matches SET ended = datetime('now', ?)", [f"-{days} days"])
        offered.append(list(rematches_offered_to(household.database, device_of("Åsa").id)))
    assert offered == [[match], []]


async def test_after_a_restart_the_old_match_leads_to_its_rematch_with_the_chat(either):
    match, asa, bo = await ended(either)
    bo.say("En till?")
    await asa.send("rematch", match=match)
    await until(lambda: bo.table.asked.rematch[1])
    await asa.sleep()
    bo.ask(Request.REMATCH, bo.table.revision)
    await either.restart()
    asa = await either.page("Åsa", f"table/{match}")
    assert await chat_of(asa) == [(False, "En till?")]
    rematch = (await asa.next("table"))["match"]
    assert match != rematch == (await either.other()).table.record.id
    assert asa.place == f"table/{rematch}"


async def test_a_match_without_a_move_is_called_off_and_counts_for_nobody(either):
    match = await either.match_at(lambda view: view.tricks == 0, goal=Goal(deals=1))
    bo, asa = await either.other(), await either.page("Åsa", f"table/{match.id}")
    shown = (await asa.table_with("question"))["shown"]
    assert shown["allowed"]["call_off"]
    await asa.send("ask", request="call_off", revision=shown["revision"])
    await asa.table_with("called_off")
    assert (bo.table.update(0).called_off, saved_match(either.database, match.id)) == (True, None)
    await asa.go("")
    assert not any(way["news"] for way in (await asa.shown())["go_on"])


async def test_a_match_in_which_both_have_moved_cannot_be_called_off(either):
    match = await either.match_at(leading)
    asa = await either.page("Åsa", f"table/{match.id}")
    shown = (await asa.table_with("question"))["shown"]
    await asa.send("ask", request="call_off", revision=shown["revision"])
    await asa.send("open", panel="rules")
    await asa.next("rules")
    assert (shown["allowed"]["call_off"], saved_match(either.database, match.id).in_play) == (False, match.in_play)


async def test_one_who_was_away_is_told_that_the_match_was_called_off(either):
    match = await either.match_at(lambda view: view.tricks == 0)
    bo = await either.other()
    bo.ask(Request.CALL_OFF, bo.table.revision)
    await bo.leave()
    await (either.restart() if either.served else either.empty())
    page = await either.stranger("Åsa")
    answer = await page.enter(f"table/{match.id}", name="")
    assert (await page.told() if either.served else answer["refusal"]) == "That match has been called off."
