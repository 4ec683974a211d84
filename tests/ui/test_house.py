import re

from bezique_tui.store.house.door import Door, keep_door, saved_door, serving_lock
from tests.matches import until
from tests.ui.player import opened
from tests.web.tables import leading
from tools.driving.house import CODE, HousePage, store_served
from tools.driving.phone import stopped_at


async def test_the_menu_serves_the_house_and_shows_who_is_playing(home, database, quick):
    keep_door(database, Door(CODE, 0, None))
    match = store_served(database, stopped_at(leading, players=("Bo", "Al[/]")).record)
    async with opened(home) as player:
        await player.click("Play on phones")
        text = await player.sees(f"Join code   {CODE}", "Nobody has come yet", "▄")
        port = int(re.search(rf"http://127.0.0.1:(\d+)/#{CODE}", text)[1])
        async with HousePage(port, "Al[/]") as old, HousePage(port, "new") as new:
            await old.enter(f"table/{match.id}")
            await player.sees("Bo against Al[/]  0–0")
            await player.press("m")
            await player.click("Al[/], who plays against Bo")
            await player.sees("On the new phone", "▄")
            await new.enter(code="", key=str(player.app.screen.query_one(".result").render()).partition("key=")[2])
            await player.sees("Not at a table: Al[/]")
            await player.press("n")
            await player.click("Make a new code")
            await until(lambda: saved_door(database).code != CODE)
        await player.sees(saved_door(database).code, "Nobody has come yet", f":{port}/")
        await player.press("escape")
        await player.sees("Score sheets")
        with serving_lock(home):
            await player.press("enter")
            await player.sees(saved_door(database).code, "Another program is serving")
