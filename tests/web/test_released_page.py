"""A browser that the last release's page has left its storage in."""

import json
from contextlib import closing

from bezique_tui.launch import Resume
from bezique_tui.open_seat import open_seat
from bezique_tui.store.database.connection import Database
from bezique_tui.table.resuming import Overrides, find_seat
from tests.released.pins import RELEASED, install
from tests.web.tables import ONE_LOOP, play_on
from tools.driving.phone import by_name


@ONE_LOOP
async def test_it_gets_its_seat_back_after_a_reload(phones, tmp_path):
    left = json.loads((RELEASED / "browser-2.json").read_text(encoding="utf-8"))
    install("database-2.sqlite3", tmp_path / "host")
    database = phones.stack.enter_context(closing(Database(tmp_path / "host")))
    here = Overrides(port=0, bind="127.0.0.1", announce=False)
    host = await open_seat(database, "", Resume(*find_seat(database, left["match"]), here))
    phones.stack.push_async_callback(host.leave)
    page = await phones.new()
    await page.add_init_script(f"Object.assign(localStorage, {json.dumps(left['localStorage'])})")
    await page.goto(by_name(f"http://{host.addresses[0]}{left['path']}"))
    await page.wait_for_selector("html[lang=sv][data-theme=light] [data-move]")
    moves = await page.locator("[data-move]").evaluate_all("all => all.map((each) => each.dataset.move)")
    assert sorted(moves) == sorted(left["legal_moves"])
    await play_on(page, host)
