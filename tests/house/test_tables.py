import gc
import sqlite3
import time
import weakref
from contextlib import closing
from dataclasses import replace

import pytest

from bezique_rules.goal import Goal
from bezique_tui.errors import UserError
from bezique_tui.house import limits
from bezique_tui.house.computer import report_line, who_is_here
from bezique_tui.house.page.screens import SCREENS
from bezique_tui.i18n import Translator
from bezique_tui.store.database.connection import Database
from bezique_tui.store.matches.history import suggested_level
from bezique_tui.store.matches.locks import SeatLock, SeatOpen
from bezique_tui.store.matches.rows import load_match
from bezique_tui.store.matches.seats import delete_match
from bezique_tui.table.resuming import find_seat
from bezique_tui.web.link import channel
from tests.matches import finished, stopped, until
from tests.web.tables import ONE_LOOP, leading

pytestmark = ONE_LOOP


async def open_table(page):
    await page.go("open-table")
    await page.choose("start")
    return (await page.next("moved"))["place"].removeprefix("waiting/")


async def play_first(page, table):
    await page.move(table, table["shown"]["question"]["choices"][0]["move"])


async def test_a_table_is_opened_joined_and_reported(household):
    asa, bo = await household.page("Åsa"), await household.page("Bo", language="sv")
    match = await open_table(asa)
    assert [each["title"] for each in (await bo.shown(lambda home: home["waiting"]))["waiting"]] == ["Spela med Åsa"]
    assert who_is_here(Translator(), household.house) == ["Åsa waits for a player", "Not at a table: Bo"]
    await bo.choose("join", match=match)
    for page, other in ((asa, "Bo"), (bo, "Åsa")):
        table = await page.next("table", where=lambda table: table["shown"]["allowed"]["chat"])
        assert (table["match"], table["shown"]["layout"]["other"]["full_name"]) == (match, other)
    assert who_is_here(Translator(), household.house) == ["Åsa against Bo  0–0"]
    await bo.send("resign", match=match)
    lines = [report_line(Translator(), household.database, await household.house.reports.get()) for _ in range(2)]
    assert lines[0].startswith(f"Match {match[:4]} has begun: Åsa against Bo")
    assert lines[1].endswith("Bo resigned, so Åsa wins.")


async def test_of_two_who_tap_one_table_the_second_is_told(household):
    asa, bo, eva = [await household.page(name) for name in ("Åsa", "Bo", "Eva")]
    match = await open_table(asa)
    await bo.choose("join", match=match)
    await bo.next("table")
    await eva.choose("join", match=match)
    assert await eva.told() == "That table is taken, or has been closed."


async def test_a_table_waits_through_a_restart_says_when_its_opener_is_away_and_closes_only_when_asked(
    household, quick
):
    match = await open_table(await household.page("Åsa"))
    await household.restart()
    bo = await household.page("Bo")

    async def sees(*marks):
        await bo.shown(lambda home: tuple(table["away"] for table in home["waiting"]) == marks)

    await sees("Åsa is away just now.")
    asa = await household.page("Åsa", f"waiting/{match}")
    await sees("")
    await asa.go("")
    assert [way["place"] for way in (await asa.shown())["go_on"]] == [f"waiting/{match}"]
    await asa.sleep()
    await sees("Åsa is away just now.")
    asa.wake()
    await sees("")
    await asa.go(f"waiting/{match}")
    await asa.choose("close")
    await sees()


async def test_a_table_is_offered_for_an_hour_after_its_opener_has_gone_and_behind_those_who_are_here(
    household, monkeypatch
):
    await open_table(await household.page("Åsa"))
    await household.restart()
    await open_table(await household.page("Eva"))

    async def offered():
        return [table["title"] for table in (await (await household.page("Bo")).shown())["waiting"]]

    assert await offered() == ["Play with Eva", "Play with Åsa"]
    monkeypatch.setattr(time, "time", lambda now=time.time: now() + 3601)
    assert await offered() == ["Play with Eva"]


@pytest.mark.parametrize("place", ["", "settings"])
async def test_an_opener_who_has_gone_back_is_led_to_the_match_or_told_of_it(household, place):
    asa, bo = await household.page("Åsa"), await household.page("Bo")
    match = await open_table(asa)
    await asa.go(place)
    await asa.shown()
    await bo.choose("join", match=match)
    if place:
        assert (await asa.told()).startswith("Bo has sat down at your table.")
    else:
        assert (await asa.next("table"))["match"] == match


async def test_whoever_was_away_when_joined_comes_back_to_the_match(household):
    match = await open_table(await household.page("Åsa"))
    await household.restart()
    bo = await household.page("Bo")
    await bo.choose("join", match=match)
    await bo.next("table")
    assert (await (await household.page("Åsa", f"waiting/{match}")).next("table"))["match"] == match


async def test_the_form_outlasts_a_reload_and_starts_as_it_last_was(household):
    page = await household.page("Åsa", "bot")
    assert [row["value"] for row in (await page.shown())["form"]["rows"]][:2] == ["two-pack", "beginner"]
    for key, value in (("game", "rubicon"), ("goal", "deals-3"), ("level", "club"), ("level", "nonsense")):
        await page.choose("set", key=key, value=value)
    form = await page.shown(lambda shown: shown["form"]["rows"][1]["value"] == "club")
    reloaded = await household.page("Åsa", page.place)
    assert await reloaded.shown() == form
    await reloaded.choose("start")
    record = load_match(household.database, (await reloaded.next("table"))["match"])
    assert (record.rules.game, record.goal, record.bot) == ("rubicon", Goal(deals=3), "club")
    await reloaded.go("bot")
    assert await reloaded.shown() == form
    assert suggested_level(household.database)[0] == "beginner", "the terminal keeps its own level"


async def test_against_the_bot_there_is_a_reply_a_hint_and_undo(household):
    match = household.keep(stopped(lambda view: view.endgame and not view.led and len(view.hand) == 4))
    page = await household.page("Åsa", f"table/{match.id}")
    first = await page.table_with("question")
    await page.send("hint")
    await page.table_with("hint")
    await play_first(page, first)
    await page.next("table", where=lambda each: each["shown"]["revision"] > first["shown"]["revision"] + 1)
    await page.send("undo")
    await until(lambda: load_match(household.database, match.id).in_play == match.in_play)
    assert load_match(household.database, match.id).assisted


@pytest.mark.parametrize("name", ["Åsa", "Eva"])
async def test_a_name_alone_never_shows_a_hand_or_makes_a_move(household, name):
    match = household.match_at(leading)
    table = await (await household.page("Åsa", f"table/{match.id}")).table_with("question")
    other = await household.page("another phone", f"table/{match.id}", name=name)
    assert "You have no seat" in await other.told()
    await play_first(other, table)
    await other.go("")
    assert [way["place"] for way in (await other.shown())["go_on"]] == ["move/here"] * (name == "Åsa")
    assert load_match(household.database, match.id).in_play == match.in_play
    assert not any('"layout"' in frame for frame in other.frames)


async def test_a_name_sees_its_finished_matches_and_only_a_seat_the_unfinished(household):
    over, playing = household.keep(finished(1)), household.match_at(leading)
    bots = household.keep(finished(2, players=("Bo", "Master bot"), bot="master"))
    for phone, name in (("Åsa", "Åsa"), ("second", "ÅSA"), ("third", "master"), ("fourth", "Master bot")):
        await household.page(phone, name=name)
    seen = []
    for tab in household.house.tabs:
        for match in (over, playing, bots):
            try:
                record, seat = tab.match(match.id)
                seen.append((tab.name, match, seat, record.in_play))
            except UserError:
                pass
    assert seen == [("Åsa", over, 0, None), ("Åsa", playing, 1, None), ("Åsa", over, 0, None)]


async def test_the_terminal_cannot_sit_down_or_delete_but_reads_meanwhile(household, home):
    match = household.match_at(leading)
    page = await household.page("Åsa", f"table/{match.id}")
    await page.table_with("question")
    with closing(Database(home)) as terminal:
        with pytest.raises(UserError, match="played on phones"):
            find_seat(terminal, match.id)
        with pytest.raises(UserError, match="already open"):
            delete_match(terminal, match.id)
        await page.go("")
        await page.shown()
        delete_match(terminal, match.id)
    await page.go(f"table/{match.id}")
    assert "the match is deleted" in await page.told()


async def test_a_table_that_nobody_is_at_is_gone_from_memory(household):
    match = household.keep(stopped(leading))
    page = await household.page("Åsa", f"table/{match.id}")
    await page.table_with("question")
    table = weakref.ref(household.house.tables.find(match.id).table)
    await page.go("")
    assert [way["place"] for way in (await page.shown())["go_on"]] == [f"table/{match.id}"]
    gc.collect()
    assert table() is None


async def test_so_is_one_whose_pages_have_fallen_silent(household, quick, monkeypatch):
    monkeypatch.setattr(channel, "KEEP", 0.1)
    await household.restart()
    page = await household.page("Åsa", f"table/{household.match_at(leading).id}")
    await page.table_with("question")
    await page.sleep()
    await until(lambda: not (list(household.house.tables) or household.house.tabs))


async def test_the_other_is_told_of_a_lost_link_and_of_leaving_also_after_a_reload(household, quick):
    place = f"table/{household.match_at(leading).id}"
    bo = await household.page("Bo", place)

    async def is_told(words):
        await bo.next("table", where=lambda table: words in table["shown"]["headline"]["text"])

    before_reloading = await household.page("Åsa", place)
    await before_reloading.next("table")
    await before_reloading.sleep()
    await is_told("The connection to Åsa is lost")
    asa = await household.page("Åsa", place)
    await asa.next("table")
    await asa.go("")
    await is_told("Åsa has left for now")


async def test_a_move_made_while_the_terminal_writes_is_kept_though_the_player_leaves(household):
    match = household.match_at(leading)
    page = await household.page("Åsa", f"table/{match.id}")
    table = await page.table_with("question")
    with closing(sqlite3.connect(household.database.path, isolation_level=None)) as terminal:
        terminal.execute("BEGIN IMMEDIATE")
        await play_first(page, table)
        await page.go("")
        await page.shown()
        assert household.house.tables.find(match.id)
    await until(lambda: not household.house.tables.find(match.id))
    assert len(load_match(household.database, match.id).in_play.moves) == len(match.in_play.moves) + 1


async def test_chat_and_rematch_and_the_way_back_to_the_new_match(household):
    match = household.match_at(leading)
    asa, bo = [await household.page(name, f"table/{match.id}") for name in ("Åsa", "Bo")]
    await asa.send("say", text="Hej\x1b!")
    assert [line["text"] for line in (await bo.next("chat", where=lambda chat: chat["lines"]))["lines"]] == ["Hej!"]
    await asa.send("resign", match=match.id)
    await bo.table_with("result")
    await bo.go("")
    await asa.table_with("result")
    await asa.send("rematch", match=match.id)
    await bo.shown(lambda home: [way["news"] for way in home["go_on"]] == ["Åsa asks for a rematch."])
    await bo.go(f"table/{match.id}")
    await bo.table_with("result")
    await bo.send("rematch", match=match.id)
    rematch = (await asa.next("table", where=lambda table: table["match"] != match.id))["match"]
    assert (await (await household.page("Bo", f"table/{match.id}")).next("moved"))["place"] == f"table/{rematch}"
    await household.restart()
    assert [way["place"] for way in (await (await household.page("Bo")).shown())["go_on"]] == [f"table/{rematch}"]


async def test_a_result_that_was_missed_is_offered_once(household):
    match = household.keep(replace(household.match_at(leading), resigned=0))
    page = await household.page("Åsa")
    assert [way["news"] for way in (await page.shown())["go_on"]] == ["The match is over. See the result."]
    await page.go(f"table/{match.id}")
    assert (await page.table_with("result"))["shown"]["result"]["won"]
    await page.send("open", panel="rules")
    await page.next("rules")
    await page.go("")
    assert (await page.shown())["go_on"] == []


async def test_past_the_limit_no_table_is_opened(household, monkeypatch):
    monkeypatch.setattr(limits, "MAX_TABLES", 1)
    match = household.match_at(leading)
    await (await household.page("Åsa", f"table/{match.id}")).next("table")
    eva = await household.page("Eva", "bot")
    await eva.choose("start")
    assert await eva.told() == "All 1 tables are taken. Try again when someone has finished."
    await (await household.page("Bo", f"table/{match.id}")).next("table")


@pytest.mark.parametrize("place", ["nowhere", "table", "table/x/y", "waiting/", "/"])
async def test_a_place_that_is_none_leads_back_or_home(household, place):
    page = await household.page("Åsa", place)
    await page.send("choose", place=place, choice=[1, {"type": "join"}])
    assert (await page.next("moved", "showing")).get("how", "back") == "back"
    await page.go("")
    await page.shown()


async def test_the_stores_errors_come_in_the_pages_language(household):
    match = household.match_at(leading)
    with SeatLock(household.database.home, match.id, 0):
        told = [await (await household.page("Åsa", f"table/{match.id}", language=each)).told() for each in ("sv", "en")]
    assert told == [Translator("sv")(str(SeatOpen())), "That match is already open in another window."]
    assert told[0] != told[1]


async def test_a_screen_that_fails_ends_no_other_table(household, monkeypatch, caplog):
    monkeypatch.setattr(SCREENS["invite"], "shown", lambda _screen: 1 / 0)
    asa = await household.page("Åsa", f"table/{household.match_at(leading).id}")
    table, bo = await asa.table_with("question"), await household.page("Bo", "invite")
    assert "Something went wrong" in await bo.told()
    assert "ZeroDivisionError" in caplog.text
    caplog.get_records("call").clear()
    await play_first(asa, table)
    await asa.next("table", where=lambda later: later["shown"]["revision"] > table["shown"]["revision"])
