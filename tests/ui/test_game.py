import asyncio
from itertools import zip_longest

import pytest
from textual import events

from bezique_rules.events import Played
from bezique_rules.goal import Goal
from bezique_tui import settings
from bezique_tui.i18n import Translator
from bezique_tui.i18n.current import translator
from bezique_tui.i18n.game import card_text
from bezique_tui.presenter.table import pacing
from bezique_tui.presenter.table.choices import offered
from bezique_tui.presenter.table.layout import as_laid_out
from bezique_tui.presenter.table.state import Preferences
from bezique_tui.store.matches.history import entries
from bezique_tui.store.matches.rows import load_match
from bezique_tui.ui import typeahead
from bezique_tui.ui.keys import PICK_KEYS
from tests import moments
from tests.matches import stopped, until
from tests.ui.player import opened, seated


def own_plays(player):
    return [
        event.card
        for event in player.game.seat.table.update(0).view.history
        if event == Played(0, getattr(event, "card", None))
    ]


@pytest.fixture
def lingering(monkeypatch):
    """At the slow pace, nothing moves on by itself."""
    monkeypatch.setitem(settings.PACES, "slow", 1000.0)
    monkeypatch.setattr(pacing, "BEFORE_OTHERS_CARD", 0)


async def test_enter_alone_plays_from_the_menu_to_the_result_and_on_to_a_rematch(home, database):
    async with opened(home) as player:
        await player.press("enter")
        await player.sees("Start the match")
        await player.press(*["down"] * 3, *["right"] * 3, *["up"] * 3)
        await player.sees("1 deal")
        assert "This evening: Åsa" in await player.enter_until("Rematch")
        await player.press("enter", "enter")
        assert "Behind" not in await player.sees("deal 1 of 1", "Total")
    assert [entry.state for entry in entries(database)] == ["unfinished", "finished"]


@pytest.mark.parametrize("way", ["arrows", "digit", "click"])
async def test_a_card_is_selected_first_and_played_second(home, way):
    async with seated(home, stopped(moments.mid_deal)) as player:
        tabled, before = as_laid_out(player.view)[-1], own_plays(player)
        assert tabled in player.view.served

        async def act(second):
            if way == "click":
                await player.click("▲8▲" if second else "   8", right=1 if second else 3)
            else:
                await player.press("8" if way == "digit" else "enter" if second else "left")

        await act(False)
        await player.sees("▲8▲")
        assert own_plays(player) == before
        await act(True)
        assert own_plays(player) == [*before, tabled]


async def test_the_digit_of_the_card_under_the_cursor_only_selects_it(home):
    async with seated(home, stopped(moments.leading)) as player:
        before = own_plays(player)
        await player.press("enter", "1")
        await player.sees("▲1▲")
        assert own_plays(player) == before


async def test_keys_typed_ahead_play_nothing(home, monkeypatch):
    async with seated(home, stopped(moments.leading)) as player:
        before = own_plays(player)
        for key in [events.Key("enter", None) for _press in range(20)]:
            player.app.post_message(key)
            await player.settle()
            await until(lambda: player.cursor)
        assert len(own_plays(player)) == len(before) + 1
        monkeypatch.setattr(typeahead, "SECOND", 1000.0)
        await player.press("enter", "1", "1")
        assert len(own_plays(player)) == len(before) + 1


async def test_declarations_come_highest_first_and_say_what_they_forfeit(home):
    async with seated(home, stopped(moments.sequence_or_marriage)) as player:
        assert "gives up royal marriage, 40" in player.text
        assert (
            player.text.index("Trump sequence")
            < player.text.index("Royal marriage")
            < player.text.index("Draw without")
        )
        await player.click("Royal marriage")
        await player.click("Royal marriage")
        await player.sees("trump sequence must wait until you win another")


async def test_every_one_of_many_declarations_can_be_reached(home):
    record = stopped(lambda view: view.declaring and len(offered(view)) >= 5, "six-pack")
    async with seated(home, record, quick_play=True) as player:
        player.game.board.panel.styles.height = 3
        await player.sees("▼")
        await player.press("5")  # out of sight, so even in quick play it is only raised
        await player.sees("▶ 5 Draw")
        for key, choice in zip_longest(PICK_KEYS[: len(player.cursor.choices)], player.cursor.choices, fillvalue=" "):
            await player.press("right")
            await player.sees(f"▶ {key} {choice.text}")


async def test_in_the_endgame_a_barred_card_is_marked_and_says_why(home):
    async with seated(home, stopped(moments.must_follow)) as player:
        assert "The endgame: no more declarations" in player.text
        assert player.text.count("×") == len(player.view.hand) - 2
        legal = [str(move) for move in player.view.legal_moves]
        barred = next(at for at, card in enumerate(as_laid_out(player.view)) if card.suit is not player.view.led.suit)
        await player.press(str(barred + 1), str(barred + 1))
        await player.sees("were led, and you must follow suit.")
        for _step in range(3):
            await player.press("right")
            assert player.cursor.choice.move in legal


async def test_a_finished_trick_stays_and_the_key_that_moves_it_on_does_nothing_else(home, lingering):
    async with seated(home, stopped(moments.must_follow), pace="slow") as player:
        await player.press("enter", "enter")
        await player.sees("★", "Enter go on")
        before = own_plays(player)
        await player.press("enter")
        await until(lambda: player.cursor)
        assert own_plays(player) == before


async def test_a_double_bezique_is_celebrated(home, lingering):
    async with seated(home, stopped(moments.double_bezique), pace="slow") as player:
        await player.press("enter", "enter")
        assert (await player.sees("DOUBLE BEZIQUE! +500")).count("★") > 5


async def test_a_summary_stays_until_confirmed_and_the_next_deal_starts_clean(home):
    async with seated(home, stopped(moments.last_choice, goal=Goal(deals=2))) as player:
        await player.press("enter", "enter")
        await player.sees("This deal", "Aces and tens")
        await asyncio.sleep(0.1)
        await player.click("Go on")
        await player.sees("deal 2 of 2", "Your turn")
        assert (player.view.melds, player.view.stock) == (((), ()), 48)


async def test_reaching_the_target_is_explained(home):
    async with seated(home, stopped(moments.mid_deal, goal=Goal(target=20))) as player:
        assert "You have reached 20, but the deal is played out" in player.text


async def test_undo_goes_back_and_marks_the_match(home, database):
    async with seated(home, stopped(moments.leading)) as player:
        before = player.view
        await player.press("enter", "enter")
        await until(lambda: player.cursor and player.view != before)
        await player.click("u undo")
        await player.sees("assisted", "Your turn: lead")
        assert player.view == before
    assert load_match(database, None).assisted


async def test_quitting_asks_first_and_resigning_twice(home, database):
    async with seated(home, stopped(moments.leading)) as player:
        await player.press("q")
        await player.click("Keep playing")
        await player.press("q")
        await player.click("Resign the match")
        await player.sees("counts as a loss")
        assert not load_match(database, None).over
        await player.press("down", "enter")
        await player.sees("Åsa resigned, so Beginner bot wins.")
        await player.click("Leave the table")
        await until(lambda: player.app._exit)


async def test_help_the_sheet_and_the_log_open_over_the_game(home):
    async with seated(home, stopped(moments.mid_deal)) as player:
        table = player.text
        for keys, words in (
            (["?"], "undo your last choice"),
            (["s"], "No deal has been finished"),
            (["l"], "Bot leads 10♦"),
            (["l", "home"], "You declare"),
        ):
            await player.press(*keys)
            await player.sees(words)
            await player.press("escape")
            assert await player.sees("Your turn") == table
        await player.click("? help")
        await player.click("2 score table")
        await player.sees("Double bezique", "500")
        await player.click("Esc back")
        await player.press(*["pageup"] * 30)
        await player.sees(" deal", "▼")


async def test_resizing_in_mid_trick_loses_nothing_and_too_small_still_quits(home):
    async with seated(home, stopped(moments.mid_deal)) as player:
        await player.press("3")
        before, led = await player.sees("▲3▲"), card_text(translator(), player.view.led)
        await player.resize(120, 36)
        assert led in await player.sees("▲3▲", "╭───────╮")
        await player.resize(50, 12)
        await player.sees("too small")
        await player.press("enter")
        await player.resize(80, 24)
        assert await player.sees("▲3▲") == before
        await player.resize(79, 24)
        await player.sees("too small")
        player.app.post_message(events.Key("q", "q"))
        await until(lambda: player.app._exit)


async def test_play_goes_on_with_not_saved_on_screen(home):
    async with seated(home, stopped(moments.leading)) as player:
        with player.app.database.reading() as connection:
            connection.execute("PRAGMA query_only = ON")
        player.game.seat.mark_assisted()
        await player.sees("not saved", "Not saved: ")
        await player.press("enter", "enter")
        await until(lambda: "not saved" not in player.text)


async def test_news_that_comes_while_the_table_closes_is_not_drawn(home):
    async with seated(home, stopped(moments.last_choice)) as player:
        game = player.game
        drawn = game.board.deal_log.entries
        await game.board.remove()
        game.presenter.prefer(Translator("sv"), Preferences())
        assert game.board.deal_log.entries == drawn != game.presenter.shown().log
