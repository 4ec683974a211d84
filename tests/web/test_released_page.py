"""Browsers that a released page has left its storage in, at a house that the same release has left its database in."""

import json
import time
from contextlib import closing

import pytest

from bezique_rules.pad import entries
from bezique_tui.launch import Resume
from bezique_tui.open_seat import open_seat
from bezique_tui.store.database.connection import Database
from bezique_tui.store.matches.rows import load_match
from bezique_tui.table.resuming import Overrides, find_seat
from bezique_tui.web.serving import Asked, serving
from tests.matches import until
from tests.released.pins import RELEASED, install
from tests.web.tables import ONE_LOOP, shows, tap
from tools.driving.phone import by_name, make_move

pytestmark = ONE_LOOP
SECOND, THIRD = (json.loads((RELEASED / f"browser-{number}.json").read_bytes()) for number in (2, 3))
IVARS_TABLE_OPENED = 1798889473
RESTORE = """left => {
    Object.assign(localStorage, left.localStorage);
    Object.assign(sessionStorage, left.sessionStorage);
    history.replaceState(left.history_state ?? null, "", left.path);
}"""


def released(phones, tmp_path, number):
    install(f"database-{number}.sqlite3", tmp_path / "host")
    return phones.stack.enter_context(closing(Database(tmp_path / "host")))


async def reloaded(phones, address, left):
    page = await phones.new()
    await page.goto(by_name(f"http://{address}/icon.svg"))
    await page.evaluate(RESTORE, left)
    await page.reload()
    return page


async def plays_on(page, database, left):
    await page.wait_for_selector("[data-move]")
    offered = await page.locator("[data-move]").evaluate_all("all => all.map((each) => each.dataset.move)")
    assert sorted(offered) == sorted(left["legal_moves"])
    made = len(load_match(database, left["match"]).in_play.moves)
    await make_move(page, offered[0])
    assert str((await until(lambda: load_match(database, left["match"]).in_play.moves[made:]))[0]) == offered[0]


@pytest.mark.parametrize(
    ("number", "left", "looks"), [(2, SECOND, "[lang=sv][data-theme=light]"), (3, THIRD["hosted"], "[lang=en]")]
)
async def test_a_guest_gets_its_seat_back(phones, tmp_path, number, left, looks):
    database, here = released(phones, tmp_path, number), Overrides(port=0, bind="127.0.0.1", announce=False)
    host = await open_seat(database, "", Resume(*find_seat(database, left["match"]), here))
    phones.stack.push_async_callback(host.leave)
    page = await reloaded(phones, host.addresses[0], left)
    await plays_on(page, database, left)
    await page.wait_for_selector(f"html{looks}")


async def test_at_a_served_house_two_people_the_bot_a_pad_and_a_waiting_table_go_on(phones, tmp_path, monkeypatch):
    monkeypatch.setattr(time, "time", lambda: IVARS_TABLE_OPENED + 60)
    database, lefts = released(phones, tmp_path, 3), THIRD["served"]
    house = await phones.stack.enter_async_context(serving(database, Asked(0, "127.0.0.1", announce=False)))
    pages = {name: await reloaded(phones, house.addresses[0], left) for name, left in lefts.items()}
    for name in ("Åsa", "Eva"):
        await plays_on(pages[name], database, lefts[name])
    await shows(pages["Bo"], "#other-score", "Åsa")
    await tap(pages["Gun"], "declare-0-bezique")
    await until(lambda: len(entries.in_play(load_match(database, lefts["Gun"]["match"])).declarations) == 3)
    await pages["Ivar"].wait_for_selector("[data-action=close-table]")
    await pages["Gun"].goto(by_name(house.link("")))
    await tap(pages["Gun"], "join")
    await shows(pages["Ivar"], "#other-score", "Gun")
