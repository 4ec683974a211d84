import re

from bezique_tui.store.house.listening import keep_served, last_served, serving_lock
from bezique_tui.store.matches.saved_seat import ListenOptions
from tests.matches import until
from tests.ui.player import opened
from tests.web.tables import leading
from tools.driving.house import CODE, HousePage, store_served
from tools.driving.phone import stopped_at


async def test_the_menu_serves_the_house_and_shows_who_is_playing(home, database, quick):
    keep_served(database, ListenOptions(CODE, 0))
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
            await new.enter(code=str(player.app.screen.query_one(".result").render()))
            await player.sees("Not at a table: Al[/]")
            await player.press("n")
            await player.click("Make a new code")
            await until(lambda: last_served(database).code != CODE)
        await player.sees(last_served(database).code, "Nobody has come yet", f":{port}/")
        await player.press("escape")
        await player.sees("Score sheets")
        with serving_lock(home):
            await player.press("enter")
            await player.sees(last_served(database).code, "Another program is serving")
