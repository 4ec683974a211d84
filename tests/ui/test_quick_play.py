"""Quick play, marking cards and sorting, by keys and clicks."""

from bezique_rules import Draw
from bezique_rules.goal import Goal
from bezique_rules.perspective.copies import distinct_moves
from bezique_tui.presenter.table.choices import offered
from bezique_tui.presenter.table.layout import as_laid_out
from bezique_tui.settings import load_settings
from bezique_tui.ui import typeahead
from bezique_tui.ui.keys import PICK_KEYS
from tests import moments
from tests.matches import stopped, until
from tests.ui.player import seated


def five_of_a_rank(view):
    lines = offered(view) if view.declaring else []
    return lines[1:] == [Draw()] and len(lines[0].cards) == 4 and len(distinct_moves(view)) > 3


def table_view(player):
    return player.game.seat.table.update(0).view


async def test_one_digit_plays_but_not_one_typed_ahead_or_the_second_of_a_double_press(home, monkeypatch):
    async with seated(home, stopped(moments.leading), quick_play=True) as player:
        first, tricks = as_laid_out(player.view)[0], player.view.tricks
        monkeypatch.setattr(typeahead, "SECOND", 1000.0)
        await player.press("2")
        assert table_view(player) == player.view and player.view.tricks == tricks
        monkeypatch.setattr(typeahead, "SECOND", 0.0)
        await player.press("1")
        assert first not in table_view(player).hand
        await until(lambda: player.cursor and player.view.tricks > tricks)
        before = player.view
        monkeypatch.setattr(typeahead, "SECOND", 1.0)
        for name, seconds in {"REACTION": 0, "REPEAT": 0, "FIRST_REPEAT": 0, "DOUBLE_CLICK": 1000}.items():
            monkeypatch.setattr(typeahead, name, seconds)
        await player.press("1")
        assert (table_view(player), player.cursor.position) == (before, 0)


async def test_quick_play_is_offered_once_after_a_match(home):
    async with seated(home, stopped(moments.leading, goal=Goal(deals=1)), quick_play_offered=False) as player:
        player.game.presenter.resign()
        await player.sees("Want a faster game?")
        assert (load_settings(home)[0].quick_play, load_settings(home)[0].quick_play_offered) == (False, True)
        await player.click("Turn on Quick play")
        assert "Turn on" not in await player.sees("Quick play is on")
        assert load_settings(home)[0].quick_play


async def test_other_cards_for_a_declaration_are_marked_in_the_hand(home):
    async with seated(home, stopped(five_of_a_rank, "rubicon")) as player:
        assert "a aids" not in await player.sees("m other cards")
        await player.press("m")
        marking, hand = player.game.choosing.marking, [str(card) for card in as_laid_out(player.view)]
        dropped, spare = marking.marked[0], next(card for card in marking.cards if card not in marking.marked)
        await player.press(PICK_KEYS[hand.index(dropped)], "enter")
        await player.sees("(3 marked)")
        await player.press(PICK_KEYS[hand.index(spare)], "enter")
        assert set(map(str, table_view(player).melds[0][-1].cards)) == {*marking.marked[1:], spare}


async def test_sorting_keeps_the_raised_card_and_is_remembered(home):
    async with seated(home, stopped(moments.leading)) as player:
        await player.press("2")
        raised = player.cursor.choice.move
        await player.press("o")
        place = [f"play {card}" for card in as_laid_out(player.view, by_rank=True)].index(raised)
        assert place != 1
        await player.sees(f"▲{place + 1}▲")
        assert load_settings(home)[0].sort == "rank"


async def test_a_crowded_row_keeps_the_others_name(home):
    def all_but_one_tabled(view):
        return not (view.endgame or view.declaring) and view.hidden <= 1

    async with seated(home, stopped(all_but_one_tabled, "rubicon")) as player:
        assert "Bot" in player.text.split("\n")[1][:12]
