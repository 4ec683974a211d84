from contextlib import closing
from pathlib import Path

import pytest

from bezique_rules.formats.record import write_record
from bezique_tui.errors import UserError
from bezique_tui.house.page.screens.saved import backups
from bezique_tui.house.site.thinking import WorkerThinker
from bezique_tui.settings import Settings, load_settings, save_settings
from bezique_tui.store.backups.file import back_up, contents_of
from bezique_tui.store.backups.restoring import restore
from bezique_tui.store.database.connection import Database
from bezique_tui.store.matches.history import entries, unfinished
from bezique_tui.store.matches.importing import import_file
from bezique_tui.store.matches.rows import saved_match
from bezique_tui.store.players import players
from bezique_tui.table.resuming import find_seat
from tests.matches import finished, keep, stopped
from tests.pads import keep_pad, new_pad
from tests.reviews import reviewed
from tests.web.tables import ONE_LOOP
from tools.driving.house import store_served

RELEASED = Path(__file__).parents[2] / "released"


def in_mid_deal(name="Åsa"):
    return stopped(lambda view: view.tricks > 3, players=(name, "Beginner bot"))


def against_the_bot(seed, name="Åsa"):
    return finished(seed, (name, "Club bot"), bot="club")


async def test_a_phone_alone_asks_only_for_a_name_and_offers_nothing_that_needs_another(alone):
    page = await alone(enter=False)
    form = await page.enter(name="")
    assert (form["asks_name"], form["asks_code"]) == (True, False)
    assert (await page.enter(name="Åsa"))["code"] == ""
    assert [way["place"] for way in (await page.shown())["ways"]] == ["bot", "pad", "learn", "matches", "saved"]


@ONE_LOOP
async def test_a_served_phone_cannot_delete_import_or_restore(household):
    record = household.keep(finished(1))
    page = await household.page()
    assert "saved" not in [way["place"] for way in (await page.shown())["ways"]]
    for place in ("saved", "all-matches", f"match/{record.id}", "players", "players/1"):
        await page.go(place)
        assert await page.told() == "There is no such page."


async def test_a_computers_backup_is_played_on_under_its_players_name(alone, database, tmp_path):
    done, solo, pad = keep(database, against_the_bot(1, "Bo")), keep(database, in_mid_deal("Bo")), new_pad()
    served = store_served(database, in_mid_deal("Eva"), "Eva")
    keep_pad(database, pad)
    save_settings(database.home, Settings(name="Bo"))
    back_up(database.home, backup := tmp_path / "computer.sqlite3")
    page = await alone("Bosse")
    assert await page.restore(backup) == ("You now play as Bo.", "4 matches were restored.")
    assert await page.go_on() == {f"table/{solo.id}", f"table/{served.id}", f"pad/{pad.id}"}
    assert {"Against Beginner bot", "As Eva, against Beginner bot"} < {
        way["title"] for way in (await page.open(""))["go_on"]
    }
    assert [line["match"] for line in (await page.open("matches"))["matches"]["lines"]] == [done.id]
    assert (await page.open(f"pad/{pad.id}"))["writing"]
    await page.go(f"table/{solo.id}")
    await page.move(await page.table_with("question"), move := solo.match().deal.legal_moves()[0])
    await page.next("table")
    assert saved_match(page.database, solo.id).in_play.moves[: len(solo.in_play.moves) + 1] == (
        *solo.in_play.moves,
        move,
    )


async def test_the_phones_player_stays_if_the_backup_has_their_matches(alone, database, tmp_path):
    keep(database, finished(1, ("Bo", "Åsa")))
    save_settings(database.home, Settings(name="Bo"))
    back_up(database.home, backup := tmp_path / "computer.sqlite3")
    assert (await (await alone("åsa")).restore(backup))[0] == "You now play as Åsa."


async def test_a_backup_of_the_last_release_is_restored(alone):
    page = await alone()
    await page.restore(RELEASED / "backup-3.sqlite3")
    assert len(entries(page.database)) == contents_of(RELEASED / "backup-3.sqlite3").matches > 0
    assert await page.go_on()


async def test_a_phones_backup_is_played_on_at_a_computer_and_lets_no_device_in(alone, home, tmp_path):
    page = await alone()
    await page.go("bot")
    await page.choose("start")
    match = (await page.table_with("question"))["match"]
    pad = keep_pad(page.database, new_pad())
    await page.open("saved")
    restore(home, await page.save("back-up", tmp_path))
    with closing(Database(home)) as database:
        assert find_seat(database, None)[0] == saved_match(page.database, match)
        assert {entry.id for entry in unfinished(database, 9)} == {match, pad.id}
        with database.reading() as connection:
            assert connection.execute("SELECT id, admitted FROM devices").fetchall() == [("phone alone", 0)]
    assert load_settings(home)[0].name == "Åsa"


async def test_a_restore_asks_first_and_keeps_what_it_replaces(alone, tmp_path):
    page = await alone()
    own = keep(page.database, against_the_bot(1))
    page.database.close()
    await page.open("saved")
    await page.do("restore", "old.sqlite3", (RELEASED / "backup-3.sqlite3").read_bytes())
    await page.confirm(yes=False)
    await page.restore(RELEASED / "backup-3.sqlite3")
    await page.restore(await page.save("replaced", tmp_path))
    assert [entry.id for entry in entries(page.database)] == [own.id]


@pytest.mark.parametrize(
    ("key", "data", "told"),
    [
        ("restore", b"", "x.db is damaged, or is not a backup of Bezique. Nothing was restored."),
        ("restore", b"{}", "x.db is damaged, or is not a backup of Bezique. Nothing was restored."),
        ("restore", (RELEASED / "backup-3.sqlite3").read_bytes()[:9000], "x.db is damaged, or is not a backup"),
        ("restore", bytes(1_000_001), "x.db is larger than the 1 MB that can be restored here."),
        ("import", (RELEASED / "backup-3.sqlite3").read_bytes(), "x.db is a backup, and not a match."),
        ("import", b"\xff", "x.db was not imported: "),
    ],
    ids=range(6),
)
async def test_a_wrong_file_is_named_and_changes_nothing(alone, monkeypatch, key, data, told):
    monkeypatch.setattr(backups, "LARGEST_BACKUP", 1_000_000)
    page = await alone()
    own = keep(page.database, against_the_bot(1))
    await page.open("saved")
    assert (await page.do(key, "x.db", data))["text"].startswith(told)
    assert [entry.id for entry in entries(page.database)] == [own.id]


async def test_a_match_goes_to_the_phone_and_back_and_is_deleted(alone, database, tmp_path):
    page, record = await alone(), against_the_bot(1)
    await page.open("saved")
    assert (await page.do("import", "a.json", write_record(record).encode()))["text"].startswith("Imported as match")
    assert [way["place"] for way in (await page.open("all-matches"))["ways"]] == [f"match/{record.id}"]
    await page.open(f"match/{record.id}")
    exported = (await page.save("export", tmp_path)).read_bytes()
    assert (await import_file(database, "a.json", exported))[0].deals == record.deals
    assert "Åsa" in (await page.save("spreadsheet", tmp_path)).read_text(encoding="utf-8")
    await page.do("delete")
    await page.confirm(yes=False)
    assert entries(page.database)
    await page.do("delete")
    await page.choose("confirm", yes=True)
    await page.next("moved")
    assert not entries(page.database)


async def test_an_imported_match_that_is_unfinished_can_be_played_on(alone):
    page, record = await alone(), finished(1, ("Åsa", "Club bot"), bot="club", goal=in_mid_deal().goal)
    await page.open("saved")
    await page.do("import", "a.json", write_record(record).encode())
    assert await page.go_on() == {f"table/{record.id}"}


async def test_a_damaged_match_can_only_be_deleted(alone):
    page = await alone()
    record = keep(page.database, against_the_bot(1))
    with page.database.writing() as connection:
        connection.execute("UPDATE deals SET pack = 'x'")
    assert [deed["key"] for deed in (await page.open(f"match/{record.id}"))["deeds"]] == ["delete"]
    assert "is damaged" in (await page.do("delete"))["question"]["question"]


async def test_players_are_renamed_and_merged_and_the_phone_follows_its_own(alone):
    page = await alone()
    for seed, name in enumerate(("Åsa", "Asa")):
        keep(page.database, against_the_bot(seed, name))
    places = {way["title"]: way["place"] for way in (await page.open("players"))["ways"]}
    await page.open(places["Åsa"])
    assert "already a player" in (await page.do("rename", "asa"))["text"]
    await page.choose("do", key="rename", text="<b>Åsa</b>")
    assert await page.told() == "You now play as <b>Åsa</b>."
    await page.next("moved")
    assert (await page.open(""))["name"]["title"] == "<b>Åsa</b>"
    (merge,) = (await page.open(places["Åsa"]))["deeds"]
    await page.do(merge["key"])
    await page.choose("confirm", yes=True)
    await page.next("moved")
    assert (await page.open(""))["name"]["title"] == "Asa"
    assert [player.name for player in players(page.database) if not player.bot] == ["Asa"]


async def test_a_browser_that_has_lost_its_token_is_asked_nothing_and_has_its_matches(alone):
    pad = keep_pad((await alone()).database, new_pad())
    page = await alone(token="second", enter=False)
    assert (await page.enter(name=""))["name"] == "Åsa"
    assert await page.go_on() == {f"pad/{pad.id}"}


async def test_practice_reads_the_players_mistakes_from_a_copy_of_the_database(alone):
    page = await alone()
    reviewed(page.database, keep(page.database, against_the_bot(1)))
    await page.go("learn")
    await page.shown(lambda shown: shown["practice"]["progress"]["standard"])
    assert Path("copy/bezique.sqlite3").is_file()


async def test_a_damaged_database_stops_the_house_and_is_left_untouched(alone, tmp_path):
    (tmp_path / "phone").mkdir()
    (path := tmp_path / "phone/bezique.sqlite3").write_bytes(damaged := b"SQLite format 3\0" + bytes(range(250)))
    assert await (await alone(enter=False)).running is None
    assert path.read_bytes() == damaged


async def test_a_worker_that_dies_is_tried_once_more_and_then_the_player_is_told(database):
    tries = []

    async def dead(work, _urgent):
        tries.append(work)

    with pytest.raises(UserError, match="short of memory"):
        await WorkerThinker(dead, database).think(int, urgent=True)
    assert len(tries) == 2
