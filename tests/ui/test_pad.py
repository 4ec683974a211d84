import re

import pytest

from bezique_rules.games import GAMES
from bezique_rules.goal import Goal
from bezique_rules.pad import entries as pad
from bezique_rules.rules import PRESETS
from bezique_rules.sheet import PadDeal
from bezique_tui.i18n.current import _, speak
from bezique_tui.i18n.text import width
from bezique_tui.launch import NewPad, SavedPad, Terms
from bezique_tui.presenter.pad.two_keys import LETTERS
from bezique_tui.store.database import waiting
from bezique_tui.store.matches.history import entries
from bezique_tui.store.matches.rows import load_match
from bezique_tui.ui.screens.pad import screen
from bezique_tui.ui.widgets.pad import big_figures
from tests.matches import finished, keep, until
from tests.pads import declarations, keep_pad, new_pad, written
from tests.ui.player import opened

COUNTED = PadDeal(0, declarations("0 bezique, 1 four_kings"), brisques=9, last_trick=1)


def begun(preset="swedish", goal=Goal(target=500), players=("Åsa", "Bo")):  # noqa: B008
    return NewPad(Terms(PRESETS[preset], goal), players, dealer=1)


async def answer(player, question, *keys):
    await player.sees(question)
    await player.press(*keys)


async def test_a_match_is_written_with_two_keys_or_a_click_and_its_deals_stay_in_sight(home, database):
    async with opened(home, begun(), first_start=True) as player:
        assert (await player.sees("Bo deals.", "500 to go")).count("Trump sequence") == 1
        await player.press("left", "e", "h", "2")
        await player.click("10 →", right=3)
        await player.click("d Seven of trumps")
        await player.press("1")
        await player.sees("Seven of trumps: 10 for Åsa.", "this deal 50", "this deal 90")
        made = declarations("0 bezique, 1 four_kings, 1 seven, 0 seven")
        assert pad.in_play(load_match(database, None)) == PadDeal(1, made)
        await player.press("left", "d")
        await answer(player, "at most 2 times", "enter")
        await answer(player, "aces and tens did Åsa take", *"17", "enter")
        await answer(player, "There are 16 aces and tens", "ctrl+u", "9", "enter")
        await answer(player, "Åsa 9, Bo 7.", "right")
        assert "1 │ 140 140 │ 170 170" in " ".join((await player.sees("Deal 1: Åsa 140, Bo 170.")).split())
        await player.press("t")
        await answer(player, "a space", *"370:90", "enter")
        await answer(player, "Åsa wins 510–260.", "enter")
        await player.sees("Bo deals.", "Deal 1")
    assert [entry.state for entry in entries(database)] == ["finished"]


async def test_half_an_entry_writes_nothing_and_is_forgotten(home, database, monkeypatch):
    async with opened(home, begun()) as player:
        await answer(player, "Bo deals.", "left", "right", "escape", "e", "backspace", "left")
        await player.sees("What did Åsa declare?")
        monkeypatch.setattr(screen, "HALF_ENTRY_SECONDS", 0.01)
        await player.press("right")
        await player.sees("Bo deals.")
        lines = player.text.split("\n")
        await player.pilot.click(offset=(2, next(y for y, line in enumerate(lines) if "Four aces" in line)), times=2)
        await player.sees("Four aces: 100 for Åsa.")
    assert pad.in_play(load_match(database, None)).declarations == declarations("0 four_aces")


async def test_an_unfinished_pad_is_in_the_menu_and_is_corrected_undone_and_ended_by_its_keys(home, database):
    record = keep_pad(database, written(new_pad(), COUNTED))
    async with opened(home) as player:
        await player.click("Real cards: Åsa and Bo")
        await answer(player, "Deal 2", "x")
        await player.click("130–160")
        await player.click("Åsa             Bezique")
        await answer(player, "Strike it out", "escape")
        await player.click("Change the dealer to Bo")
        await player.sees("Corrected.")
        assert load_match(database, None).deals[0].dealer == 1
        await player.press("u", "w")
        assert load_match(database, None) == record
        await player.click("End it as it stands, at 130–160")
        await player.sees("Bo wins 160–130.")


async def test_an_old_sheet_is_copied_without_a_key_between_its_deals(home, database):
    asked = NewPad(Terms(goal=Goal(deals=5)), ("Åsa", "Bo"), "1998-12-24T12:00:00+00:00")
    async with opened(home, asked) as player:
        await answer(player, "Deal 1 · 1998-12-24", *"t90 80", "enter")
        await answer(player, "Tab changes to running totals", "tab")
        await answer(player, "The total after this deal", *"190 280", "enter")
        await answer(player, "In all 190–280.", "escape")
        await player.sees("Deal 3 of 5 · 1998-12-24", "Press t to copy the next deal")
    assert [deal.scores for deal in load_match(database, None).deals] == [(90, 80), (100, 200)]


async def test_the_form_offers_known_players_first_and_asks_for_a_missing_one(home, database):
    keep(database, finished(1, bot="club"))
    async with opened(home, NewPad()) as player:
        await answer(player, "choose…", "enter")
        await answer(player, "Name:", *"åsa", "enter")
        await answer(player, "different names", "ctrl+u", *"Cia", "enter")
        await answer(player, "1000 to go", "left", "a")
    async with opened(home) as player:
        await player.click("Keep score for real cards")
        await answer(player, "Right player", "down", "enter")
        await player.sees("Someone new…")
        assert "Club" not in player.text
        await player.press("down", "enter")
        await answer(player, "Start the match", "home", "enter")
        await answer(player, "1000 to go", "left", "a")
    assert load_match(database, None).players == ("Cia", "Åsa")


async def test_a_written_declaration_is_marked_by_more_than_its_colour(home):
    async with opened(home, begun("six-pack", Goal(deals=1))) as player:
        assert "×1" not in await player.sees("Bo deals.")
        await player.click("← c Royal")
        assert (await player.sees("×1 c Royal")).count("×1") == 1


async def test_a_failed_save_is_shown_and_made_up_for(home, database, monkeypatch):
    monkeypatch.setattr(waiting, "WHILE_FAILING", 0.02)
    async with opened(home, begun()) as player:
        await player.sees("Bo deals.")
        with database.writing():
            await player.press("left", "e")
            await player.sees("not saved", "this deal 40")
        await until(lambda: "not saved" not in player.text)
        assert pad.in_play(load_match(database, None)).declarations == declarations("0 bezique")


async def test_leaving_with_an_unsaved_entry_offers_to_try_again(home, database):
    async with opened(home, begun()) as player:
        await player.sees("Bo deals.")
        with database.writing():
            await player.press("left", "e")
            await player.sees("not saved")
            await player.press("escape")
            await player.sees("Try again", "Leave without saving")
        assert not entries(database)
        await player.press("enter")
        await until(lambda: entries(database))
    assert pad.in_play(load_match(database, None)).declarations == declarations("0 bezique")


async def test_a_large_window_has_the_whole_sheet_and_both_totals_in_one_size(home, database):
    record = keep_pad(database, written(new_pad("six-pack", Goal(deals=2)), PadDeal(0, totals=(5240, 2990))))
    keep_pad(database, written(record, PadDeal(1, totals=(3000, 3100))))
    async with opened(home, SavedPad(record.id), language="sv", size=(100, 45)) as player:
        text = await player.sees("Avräkning")
        assert "1 │ 5240 9100 9100 │ 2990 0 0 2 │ 3000 0 9100 │ 3100 1100 1100" in " ".join(text.split())
        assert sum("█" in line for line in text.split("\n")) == big_figures.ROWS


@pytest.mark.parametrize("language", ["en", "sv"])
@pytest.mark.parametrize("game", GAMES)
async def test_the_whole_score_table_and_the_sheet_fit_80_by_24(home, database, language, game):
    speak(language)
    record = new_pad(
        {"two-pack": "swedish"}.get(game, game), Goal(target=20_000), players=("[/]" + "W" * 29, "李" * 32)
    )
    record = keep_pad(database, written(record, *[PadDeal(0, totals=(1500, 300))] * 3))
    async with opened(home, SavedPad(record.id), language=language) as player:
        lines = (
            await player.sees("[/]W", "Esc", _("Last trick {points}", points=GAMES[game].last_trick_points))
        ).split("\n")
        for letter, row in zip(LETTERS, player.app.screen.presenter.shown().rows, strict=False):
            cell = re.compile(f"← {letter} ({row.name}|{row.short_name}) +{row.points} →")
            assert sum(bool(cell.search(line)) for line in lines) == 1
        assert re.search(rf" 3 │ *1500 .*{record.totals[0]} ?│ *300 .*{record.totals[1]}$", "\n".join(lines), re.M)
        await player.press("s")
        lines += (await player.sees(_("To go"), str(record.totals[0]), _("Last trick"), _("not written down"))).split(
            "\n"
        )
        assert max(map(width, lines)) <= 80
