import pytest

from bezique_rules.games import GAMES
from bezique_rules.goal import Goal
from bezique_rules.pad import entries as pad
from bezique_rules.rules import PRESETS
from bezique_rules.sheet import PadDeal
from bezique_tui.i18n.current import _, speak, translator
from bezique_tui.i18n.text import width
from bezique_tui.launch import NewPad, SavedPad, Terms
from bezique_tui.reports.sheet import sheet_of
from bezique_tui.store.matches.history import entries
from bezique_tui.store.matches.rows import load_match
from bezique_tui.ui.screens.pad import screen
from bezique_tui.ui.screens.pad.board import table_rows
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


async def test_a_match_is_written_with_two_keys_or_a_click_and_saved_as_it_goes(home, database):
    async with opened(home, begun(), first_start=True) as player:
        await player.sees("Bo deals.", "Trump sequence", "500 to go")
        await player.press("left", "e", "h", "2")
        await player.click("Seven of trumps")
        await player.press("1", "d")
        await player.sees("Seven of trumps: 10 for Åsa.", "this deal 50", "this deal 90")
        made = declarations("0 bezique, 1 four_kings, 1 seven, 0 seven")
        assert pad.in_play(load_match(database, None)) == PadDeal(1, made)
        await player.press("left", "d")
        await player.sees("at most 2 times", "this deal 50")
        await player.press("enter")
        await answer(player, "aces and tens did Åsa take", *"17", "enter")
        await answer(player, "There are 16 aces and tens", "ctrl+u", "9", "enter")
        await answer(player, "Åsa 9, Bo 7.", "right")
        await answer(player, "Deal 1: Åsa 140, Bo 170.", "t")
        await answer(player, "a space", *"365 90", "enter")
        await answer(player, "whole tens", "ctrl+u", *"370:90", "enter")
        await player.sees("Åsa wins 510–260.", "Åsa 1–0 Bo")
        assert [deal.dealer for deal in load_match(database, None).deals] == [1, 0]
        await player.press("enter")
        await player.sees("Bo deals.", "Deal 1")
    assert sorted(entry.state for entry in entries(database)) == ["finished", "unfinished"]


async def test_half_an_entry_writes_nothing_and_is_forgotten(home, database, monkeypatch):
    async with opened(home, begun()) as player:
        await answer(player, "Bo deals.", "left", "right", "escape", "e", "backspace", "left")
        await player.sees("What did Åsa declare?")
        monkeypatch.setattr(screen, "HALF_ENTRY_SECONDS", 0.01)
        await player.press("right")
        await player.sees("Bo deals.")
        lines = player.text.split("\n")
        await player.pilot.click(offset=(4, next(y for y, line in enumerate(lines) if "Four aces" in line)), times=2)
        await player.sees("Four aces: 100 for Åsa.")
    assert pad.in_play(load_match(database, None)).declarations == declarations("0 four_aces")


async def test_an_unfinished_pad_is_in_the_menu_and_any_entry_can_be_corrected_or_undone(home, database):
    record = keep_pad(database, written(new_pad(), COUNTED, PadDeal(1, totals=(100, 200))))

    async def correct(*answers):
        await player.press("x")
        for words in answers:
            await player.click(words)
        await player.sees("Corrected.")
        return load_match(database, None)

    async with opened(home) as player:
        await player.click("Real cards: Åsa and Bo")
        await player.sees("Deal 3")
        assert (await correct("130–160", "Åsa             Bezique", "Give it to Bo")).totals == (190, 400)
        assert (await correct("90–200", "Bo              Four kings", "Strike it out")).totals == (190, 320)
        assert (await correct("90–120", "left out", "← Åsa", "Marriage                   20")).totals == (210, 320)
        assert (await correct("100–200", "whole deal")).totals == (110, 120)
        await player.press(*"uuuu")
        assert load_match(database, None) == record
        await player.press("u")
        await player.sees("The count of deal 2 is taken back.")
        await player.press("w")
        await player.click("End it as it stands, at 130–160")
        await player.sees("Bo wins 160–130.")
        await player.press("x")
        await player.click("Date")
        await answer(player, "On which day", "ctrl+u", *"1998-12-24", "enter")
        await player.sees("Corrected.")
    assert [(entry.date, entry.state) for entry in entries(database)] == [("1998-12-24T12:00:00+00:00", "finished")]


async def test_escape_in_a_correction_goes_back_one_question(home, database):
    record = keep_pad(database, written(new_pad(), COUNTED))
    async with opened(home, SavedPad(record.id)) as player:
        await answer(player, "Deal 2", "x")
        await player.click("130–160")
        await answer(player, "Strike out the whole deal", "enter")
        await answer(player, "Strike it out", "escape")
        await player.click("Change the dealer to Bo")
        await player.sees("Corrected.")
    assert load_match(database, None).deals[0].dealer == 1


async def test_the_form_offers_known_players_first_and_asks_for_a_missing_one(home, database):
    keep(database, finished(1, bot="club"))
    async with opened(home) as player:
        await player.click("Keep score for real cards")
        await answer(player, "choose…", "enter")
        await answer(player, "Name:", *"åsa", "enter")
        await answer(player, "different names", "ctrl+u", *"Cia", "enter")
        await answer(player, "1000 to go", "escape")
        await player.click("Keep score for real cards")
        await answer(player, "Right player", "down", "enter")
        await player.sees("Someone new…")
        assert "Club" not in player.text
        await player.press("down", "enter")
        await answer(player, "Start the match", "home", "enter")
        await player.sees("1000 to go")
    assert load_match(database, None).players == ("Cia", "Åsa")


async def test_rubicon_asks_for_the_brisques_when_they_decide_and_shows_the_settlement(home, database):
    async with opened(home, begun("rubicon", Goal(deals=2))) as player:
        await answer(player, "1000 to the rubicon", "left", "d")
        await answer(player, "needs a trump", "t")
        await answer(player, "Leave out", *"1,500 860", "enter")
        await answer(player, "decide this settlement", *"18", "enter")
        await player.sees("Åsa gets 1600 − 1000 + a bonus of 500 = 1100.")
    assert load_match(database, None).totals == (1100, 0)


async def test_a_written_declaration_is_marked_by_more_than_its_colour(home):
    for preset, mark in (("swedish", "40 ×1"), ("six-pack", "40•")):
        async with opened(home, begun(preset, Goal(deals=1))) as player:
            assert mark not in await player.sees("Bo deals.")
            await player.click("Royal")
            assert (await player.sees(mark)).count(mark) == 1


async def test_a_failed_save_is_shown_and_made_up_for(home, database, monkeypatch):
    monkeypatch.setattr(screen, "RETRY_SECONDS", 0.02)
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
        assert not pad.in_play(load_match(database, None)).declarations
        await player.press("enter")
        await until(lambda: pad.in_play(load_match(database, None)).declarations == declarations("0 bezique"))


async def test_a_large_window_has_the_whole_sheet_at_the_side_and_both_totals_in_one_size(home, database):
    speak("sv")
    record = keep_pad(database, written(new_pad("six-pack", Goal(deals=1)), PadDeal(0, totals=(5240, 2990))))
    async with opened(home, SavedPad(record.id), language="sv", size=(150, 45)) as player:
        text = await player.sees(*sheet_of(translator(), record, screen.SHEET_COLUMNS).deals)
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
        for row in table_rows(GAMES[game]):
            cells = [f"{row.key} {name} " for name in (row.name, row.short_name)]
            (line,) = [line for line in lines if any(f" {cell}" in line for cell in cells)]
            assert line.split().count(str(row.points)) >= 2
        await player.press("s")
        lines += (await player.sees(_("To go"), str(record.totals[0]), _("Last trick"), _("not written down"))).split(
            "\n"
        )
        assert max(map(width, lines)) <= 80
