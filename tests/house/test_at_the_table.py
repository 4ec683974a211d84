"""What a served table has beyond a host's, in a real browser."""

import pytest

from bezique_tui.coach import advice
from bezique_tui.i18n import Translator
from tests.matches import stopped
from tests.web.tables import ONE_LOOP, shows, tap
from tools.driving.phone import make_move

pytestmark = [ONE_LOOP, pytest.mark.slow]


def costly_move(view):
    if view.led and not view.endgame:
        return next((move for move in view.legal_moves if advice.doubt(Translator(), view, move)), None)
    return None


async def test_the_warning_stops_a_move_once_undo_takes_it_back_and_leaving_leads_home(household, phones):
    record = household.keep(stopped(costly_move))
    *_earlier, deal = record.in_play.positions(record.rules)
    move = costly_move(deal.view(0))
    page = await household.phone(phones)
    card = page.locator(f'#own [data-card="{move.card}"]')
    await tap(page, "go-on", "menu", "warning-on", "drawer-close")
    await make_move(page, str(move))
    await shows(page, "#said .bad", "Warning: ")
    await shows(page, "#announcer", "Tap it again to go ahead anyway.")
    assert await card.get_attribute("aria-pressed") == "true"
    await card.tap()
    await card.wait_for(state="detached")
    await tap(page, "undo")
    await page.wait_for_selector(f'[data-move="{move}"]')
    await tap(page, "menu")
    assert not await page.locator("[data-action=chat]").count()
    await tap(page, "leave")
    await page.wait_for_selector("[data-action=bot]")
