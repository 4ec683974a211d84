import errno
import re

from bezique_tui import awake
from bezique_tui.store.house.listening import keep_served
from bezique_tui.store.matches import saver
from bezique_tui.store.matches.saved_seat import ListenOptions
from tests.matches import until
from tests.ui.player import opened
from tests.web.tables import leading
from tools.driving.house import CODE, HousePage, store_served
from tools.driving.phone import stopped_at


def disk_full(*_arguments):
    raise OSError(errno.ENOSPC, "No space left on device")


async def test_the_menus_server_stays_awake_and_asks_before_it_drops_what_is_unsaved(home, database, monkeypatch):
    held = []
    monkeypatch.setattr(awake, "LOOK_AGAIN", 0.01)
    monkeypatch.setattr(awake, "_hold_off_sleep", held.append)
    keep_served(database, ListenOptions(CODE, 0))
    match = store_served(database, stopped_at(leading).record)
    async with opened(home) as player:
        await player.click("Play on phones")
        port = int(re.search(r"http://127.0.0.1:(\d+)/", await player.sees("Nobody has come yet"))[1])
        async with HousePage(port, "Åsa") as page:
            await page.enter("")
            await player.sees("Not at a table: Åsa")
            assert not held
            await page.go(f"table/{match.id}")
            await page.table_with("question")
            await until(lambda: held)
            monkeypatch.setattr(saver, "write_match", disk_full)
            await page.send("resign", match=match.id)
            await player.sees("Saving has stopped")
            await player.press("ctrl+q")
            await player.sees("Quit without saving")
            await player.click("Keep playing")
            await player.press("escape")
            await player.sees("Not everything is saved.", f"Match {match.id[:4]}, Bo against Åsa")
            await player.click("Stop without saving")
            await player.sees("Score sheets")
        assert "nothing is saved since" in await until(lambda: player.app.farewell)
        assert held[0].is_set()
        assert not player.app.unsaved
