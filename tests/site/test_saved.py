from contextlib import closing

import pytest

from bezique_rules.formats.record import write_record
from bezique_tui.store.backups.file import back_up, contents_of
from bezique_tui.store.backups.restoring import restore
from bezique_tui.store.database.connection import FILE_NAME, Database
from bezique_tui.store.matches.importing import import_file
from bezique_tui.table.resuming import find_seat
from tests.matches import finished, keep, stopped
from tests.web.tables import ONE_LOOP, holds, shows
from tools.driving.site import come_in, kill, play_a_move, tap

pytestmark = [ONE_LOOP, pytest.mark.slow]


async def choose_file(page, action, path):
    async with page.expect_file_chooser() as chooser:
        await tap(page, action)
    await (await chooser.value).set_files(path)


async def saved_by(page, action):
    async with page.expect_download() as download:
        await tap(page, action)
    return await (await download.value).path()


async def test_files_go_both_ways_and_a_restore_outlasts_a_kill(phone, host, database, tmp_path):
    solo = keep(database, stopped(lambda view: view.tricks > 3))
    back_up(database.home, backup := tmp_path / "computer.sqlite3")
    (record := tmp_path / "match.json").write_text(write_record(match := finished(1)), encoding="utf-8")
    page = await phone.start()
    await come_in(page, host.link, "Bo")
    await tap(page, "saved")
    await choose_file(page, "restore", backup)
    await tap(page, "confirm")
    await shows(page, ".notice", "1 match was restored.")
    await shows(page, "#told", "You now play as Åsa.")
    await kill(page, phone.profile)

    page = await phone.start()
    await page.goto(host.link)
    await tap(page, "go-on")
    assert await play_a_move(page)
    await page.go_back()
    await tap(page, "saved")
    assert contents_of(await saved_by(page, "replaced")).matches == 0
    await choose_file(page, "import", record)
    await shows(page, ".notice", "Imported as match")
    restore(tmp_path / "other", await saved_by(page, "back-up"))
    with closing(Database(tmp_path / "other")) as other:
        assert len(find_seat(other, None)[0].in_play.moves) > len(solo.in_play.moves)
    await tap(page, "all-matches")
    await page.locator("[data-action=match]", has_text="Åsa : Bo").tap()
    exported = (await saved_by(page, "export")).read_bytes()
    assert (await import_file(database, "match.json", exported))[0].deals == match.deals
    await tap(page, "delete", "confirm")
    await holds(page, "document.querySelectorAll('[data-action=match]').length === 1")
    await tap(page, "back", "players")
    await page.locator("[data-action=players]", has_text="Åsa").tap()
    await page.locator("[name=new-name]").fill("Åse")
    await tap(page, "rename")
    await shows(page, "[data-action=players]", "Åse")


async def test_a_full_phone_says_so_and_a_damaged_database_is_left_until_the_player_starts_anew(phone, host):
    page = await phone.start()
    await come_in(page, host.link, "Åsa")
    await tap(page, "pad", "start", "declare-0-bezique")
    await shows(page, ".big", "40")
    browser, origin = await page.context.new_cdp_session(page), f"http://127.0.0.1:{host.server_port}"
    await browser.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    await page.reload()  # a file that is open has been granted room ahead
    await tap(page, "declare-0-marriage")
    await shows(page, "#screen", "Nothing can be saved in Bezique")
    await browser.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 10**10})
    await holds(page, "!document.getElementById('screen').innerText.includes('Nothing can be saved')")
    await page.reload()
    await shows(page, ".big", "60")
    await page.context.close()

    stored = phone.stored()
    for path in stored.values():
        path.write_bytes(b"")
    stored[FILE_NAME].write_bytes(damaged := bytes(range(256)) * 20)
    page = await phone.start()
    await page.goto(host.link)
    assert (await saved_by(page, "save_files")).read_bytes() == damaged
    await tap(page, "start_anew", "erase", "sit")
    await page.wait_for_selector("[data-action=bot]")
