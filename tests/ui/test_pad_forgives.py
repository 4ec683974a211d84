"""The terminal's keys for undoing, for an end in mid-deal and for old sheets."""

from bezique_rules.goal import Goal
from bezique_rules.rules import PRESETS
from bezique_rules.sheet import PadDeal
from bezique_tui.i18n import Translator
from bezique_tui.launch import NewPad, SavedPad, Terms
from bezique_tui.presenter.forms.new_pad import PadForm
from bezique_tui.presenter.typed import typed_day
from bezique_tui.store.matches.history import entries
from tests.pads import keep_pad, new_pad, written
from tests.ui.player import opened
from tests.ui.test_pad import answer


async def test_a_struck_deal_comes_back_after_leaving_and_the_match_ends_in_mid_deal(home, database):
    record = keep_pad(database, written(new_pad(), PadDeal(0, totals=(950, 980))))
    async with opened(home, SavedPad(record.id)) as player:
        await answer(player, "Press u to take back the count of deal 1.", "x")
        await answer(player, "950–980", "down", "enter")
        await answer(player, "Strike out the whole deal", "end", "enter")
        await answer(player, "No, keep it", "down", "enter")
        await player.sees("Deal 1 is struck out. The match stands at 0–0.")
    async with opened(home, SavedPad(record.id)) as player:
        await answer(player, "Press u to take back striking out deal 1.", "u", "y")
        await answer(player, "Done again: striking out deal 1.", "u", "left", "i")
        await answer(player, "Åsa has reached 1000. Press w", "w")
        await answer(player, "End it as it stands, at 1010–980", "down", "enter")
        await player.sees("Åsa wins 1010–980.")
    assert entries(database)[0].winner == 0


async def test_an_old_rubicon_sheet_takes_a_settlement_and_dates_the_next_match(home, database):
    old = NewPad(Terms(PRESETS["rubicon"], Goal(deals=1)), ("Åsa", "Bo"), typed_day(Translator(), "1998-12-24"))
    async with opened(home, old) as player:
        await answer(player, "Leave out", *"1500 860", "enter")
        await answer(player, "If nobody knows", "tab")
        await answer(player, "What did the deal give", "down", "enter")
        await answer(player, "OK", "enter")
        await answer(player, "Åsa wins 1100–0.", "enter")
        await answer(player, "On which day was it played?", *"1998-12-26", "enter")
        await player.sees("Deal 1 · 1998-12-26")


def test_a_typed_name_stays_on_offer_after_another_is_chosen():
    form = PadForm(("Åsa", "Bo"), ["Åsa", "Bo", "Cia"], NewPad())
    form.enter(Translator(), "second", "Mormor")
    form.choose("second", "Cia")
    form.choose("second", "Mormor")
    assert form.new_pad.players == ("Åsa", "Mormor")
