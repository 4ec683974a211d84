import asyncio
import re
from pathlib import Path

from bezique_rules.goal import Goal
from bezique_tui.table.solo import play

PAGE = Path(__file__).parents[2] / "docs" / "development" / "protocol.md"


async def test_the_client_on_the_protocol_page_plays_a_match(lan):
    exec(re.search(r"```python\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)[1], client := {})
    host = await lan.host(goal=Goal(deals=1))
    playing = asyncio.to_thread(client["play"], host.addresses[0], "code")
    totals, last = await asyncio.wait_for(asyncio.gather(playing, play(host, "beginner", 0)), 60)
    await host.settled()
    assert (tuple(totals), host.is_settled) == (last.record.totals, True)
