"""What a pair who play every week use: the sheet, spreadsheets, and playing again."""

import csv
import json
from pathlib import Path

import pytest
from textual import events

from bezique_rules import Rules
from bezique_rules.formats.record import write_record
from bezique_rules.goal import Goal
from bezique_tui.launch import Host, Join, Terms
from bezique_tui.store.database.connection import Database
from bezique_tui.store.matches.history import entries
from bezique_tui.store.matches.importing import import_file
from bezique_tui.store.matches.saved_seat import ListenOptions, Role, SavedSeat
from bezique_tui.store.matches.saver import MatchSaver
from bezique_tui.ui import navigation
from bezique_tui.ui.destinations import ToPlayAgain
from tests.matches import encoded, finished, keep, until
from tests.pads import bare
from tests.ui.player import opened
from tools.driving.house import store_served


def rows(name):
    with Path(name).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


async def test_spreadsheets_come_from_the_menu_and_a_file_is_replaced_only_if_meant(home, database):
    keep(database, finished(1, deals=2))
    await import_file(database, "pad.json", encoded(bare([330, 190]) | {"date": "1998-12-24"}))
    Path("old.CSV").write_text("precious")
    async with opened(home) as player:

        async def export(name):
            await player.click("Bo")
            await player.click("Export to a file")
            await player.sees("which file")
            await player.press(*name, "enter")

        await player.click("Score sheets")
        await export("old.CSV")
        await player.click("Keep it")
        assert Path("old.CSV").read_text() == "precious"
        await export("old.CSV")
        await player.click("Replace it")
        await player.sees("Exported to")
        assert [row[0] for row in rows("old.CSV")] == ["Deal", "1", "2"]
        await export("m.json")
        await player.sees("Exported to")
        assert json.loads(Path("m.json").read_bytes())["format"] == 1
        await player.press("f")
        await player.click("Without real cards")
        await until(lambda: "North" not in player.text)
        await player.press("e")
        await player.click("each deal")
        await player.sees("bezique-deals.csv")
        await player.press("enter")
        await until(Path("bezique-deals.csv").exists)
    assert [row[4] for row in rows("bezique-deals.csv")] == ["Kind", "LAN", "LAN"]


@pytest.fixture
def launches(monkeypatch):
    """What the menu would open, in place of opening it."""
    asked, visit = [], navigation.visit

    async def note(app, destination):
        await visit(app, destination) if isinstance(destination, ToPlayAgain) else asked.append(destination)

    monkeypatch.setattr(navigation, "visit", note)
    return asked


async def test_a_host_plays_the_last_opponent_again_on_the_same_terms(home, database, launches):
    keep(database, finished(1, ("Åsa", "Cia")), Role.HOST)
    place = ListenOptions("OLD", 4567, bind="127.0.0.1", announce=False)
    MatchSaver(database).save(finished(2, deals=2), SavedSeat(Role.HOST, place=place))
    keep(database, finished(3, bot="club"))
    async with opened(home) as player:
        await player.click("Play Bo again")
        await player.sees("2 deals · Swedish rules · hints allowed")
        await player.press("enter")
        await until(lambda: launches)
    assert launches == [Host(Terms(Rules(), Goal(deals=2)), True, ListenOptions(bind="127.0.0.1", announce=False))]


async def test_a_guest_who_played_on_a_phone_has_no_table_to_join(home, database):
    MatchSaver(database).save(store_served(database, finished(2)), SavedSeat(Role.HOST))
    async with opened(home) as player:
        await player.click("Play Bo again")
        await player.sees("Open a table, and wait for Bo")
        assert "Join the table" not in player.text


@pytest.mark.parametrize("same_host", [True, False])
async def test_a_guest_goes_to_where_the_host_was_if_it_is_there(home, lan, launches, same_host):
    host = await lan.host()
    (address,) = host.addresses
    house = host.at.house_id if same_host else "another"
    seat = SavedSeat(Role.GUEST, number=1, host=house, address=str(address))
    MatchSaver(database := Database(home)).save(finished(1, ("North", "Åsa")), seat)
    database.close()
    async with opened(home) as player:
        await player.click("Play North again")
        await player.sees("Join the table that North has opened")
        await player.press("enter")
        await until(lambda: launches)
    assert launches == [Join(address if same_host else None)]


async def test_a_file_dragged_onto_the_score_sheets_is_offered_for_import(home, database, tmp_path):
    (file := tmp_path / "min match.json").write_text(write_record(finished(1)), encoding="utf-8")
    async with opened(home) as player:
        await player.click("Score sheets")
        await player.sees("No match has been played")
        player.app.post_message(events.Paste(f"'{file}' "))
        await player.sees("Import which file?")
        await player.press("enter")
        await player.sees("Imported")
    assert len(entries(database)) == 1
