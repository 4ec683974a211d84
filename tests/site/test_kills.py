import asyncio
import json
import random
import shutil
from contextlib import closing

import pytest

from bezique_tui.store.backups.file import back_up
from bezique_tui.store.database.connection import Database
from bezique_tui.store.house.seats import device_seats
from bezique_tui.store.matches.rows import saved_match
from tests.matches import until
from tests.web.tables import ONE_LOOP, holds, shows
from tools.driving.site import AT_THE_TABLE, SELF_PLAY, come_in, kill, play_the_bot, tap

pytestmark = [ONE_LOOP, pytest.mark.slow]

TELL_WHAT_IS_SHOWN = """Worker = class extends Worker {
  constructor(...given) {
    super(...given);
    this.addEventListener("message", ({ data }) => typeof data === "string" && console.debug("shown", data));
  }
};"""


def as_it_is_on_the_disk(phone, home):
    home.mkdir()
    for name, path in phone.stored().items():
        shutil.copy(path, home / name)
    assert back_up(home, home / "checked.sqlite3").damaged_matches == ()
    return closing(Database(home))


async def test_twenty_kills_in_mid_play_lose_nothing_that_was_shown(phone, host, tmp_path):
    page, rng, shown = await phone.start(), random.Random(1), []
    await come_in(page, host.link, "Åsa")
    await play_the_bot(page, "beginner", game="six-pack")
    await page.go_back()
    await tap(page, "pad")
    await page.locator("select[name=game]").select_option("six-pack")
    await holds(page, "history.state.place.includes('six-pack')")
    await tap(page, "start", "declare-1-royal_marriage")
    await shows(page, ".big", "40")
    await page.context.close()

    def note(line):
        message = json.loads(line.text[6:]) if line.text.startswith("shown ") else {}
        if message.get("type") == "table":
            shown.append((message["match"], message["shown"]["revision"]))
        elif message.get("script") == "pad":
            declared = sum(sum(row["times"]) for row in message["shown"]["pad"]["rows"])
            shown.append((message["place"].removeprefix("pad/"), declared))

    kinds = iter(["marriage", "four_aces", "four_kings", "four_queens", "four_jacks"])
    for number in range(20):
        page, on_pad = await phone.start(), number % 4 == 1
        await page.add_init_script(TELL_WHAT_IS_SHOWN)
        page.on("console", note)
        await page.goto(host.link)
        shown.clear()
        await page.locator("[data-action=go-on]", has_text="Real cards" if on_pad else "Against").tap()
        await page.evaluate(SELF_PLAY, [f"[data-action=declare-0-{next(kinds)}]"] if on_pad else AT_THE_TABLE)
        await until(lambda: len({progress for _match, progress in shown}) > 1, 60)
        await asyncio.sleep(rng.uniform(0, 0.1))
        await kill(page, phone.profile)
        with as_it_is_on_the_disk(phone, tmp_path / f"after-{number}") as database:
            match, progress = shown[-1]
            pad = saved_match(database, match).pad_in_play
            assert 0 < progress <= (len(pad.declarations) if on_pad else device_seats(database, match).revision)
