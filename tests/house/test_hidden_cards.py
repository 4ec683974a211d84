"""No screen gives away a deal in play: each is the same, whatever the cards are that its visitor has not seen."""

import re
from dataclasses import replace

import pytest

from bezique_rules.goal import Goal
from bezique_tui.house.page.screens import SCREENS
from bezique_tui.store.matches.seats import delete_match
from tests.matches import finished
from tests.positions import random_transcript
from tests.reviews import QUICK, reviewed
from tests.web.tables import ONE_LOOP

pytestmark = ONE_LOOP
AFTER_THE_NAME = ["{id}", "{id}/1", "{id}/2", "{id}/at/0/3", "{id}/at/1/0", "{id}/2/at/1/0", "{id}/0/3", "{id}/1/0"]
OF_NO_MATCH = {
    "move",
    "invite",
    "settings",
    "bot",
    "open-table",
    "all-waiting",
    "new-pad",
    "learn",
    "lesson",
    "practice",
}


async def first_answers(household, phone, match):
    """To every place that names the match, other than one's own seat there."""
    answers = {}
    for name in SCREENS.keys() - OF_NO_MATCH - ({"table", "waiting"} if phone == "Åsa" else set()):
        page = await household.page(phone, "settings", name="Åsa")  # one page that asked it all would be slowed
        await page.shown()
        for words in AFTER_THE_NAME:
            await page.go(place := f"{name}/{words.format(id=match.id)}")
            answer = await page.next("showing", "told", "at_table", where=lambda it: it.get("place") in (None, place))
            if answer["type"] == "at_table":
                answer = (await page.next("table"))["shown"]["layout"]
            answers[place] = answer
    return answers


@pytest.mark.parametrize("phone", ["Åsa", "her namesake's"])
async def test_every_screen_is_the_same_whatever_deal_is_in_play(household, phone):
    household.house.judge, seen = QUICK, []
    so_far = finished(1, goal=Goal(deals=2))
    for seed in (1, 2):
        in_play = replace(random_transcript(seed), moves=())
        match = household.keep(replace(so_far, in_play=in_play))
        reviewed(household.database, match.public())
        seen.append(await first_answers(household, phone, match))
        delete_match(household.database, match.id)
    assert seen[0] == seen[1]
    shown = {re.sub("/.*", "", place) for place, answer in seen[0].items() if answer.get("type") != "told"}
    assert shown == {"", "matches", "standings"} | ({"sheet", "review", "try"} if phone == "Åsa" else set())
