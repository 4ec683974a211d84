from pathlib import Path

import pytest

from bezique_rules import Rules
from bezique_rules.goal import Goal
from bezique_tui.presenter.history import listing
from bezique_tui.settings import Settings, load_settings, settings_path
from bezique_tui.store.matches.history import entries
from bezique_tui.store.matches.rows import load_match
from bezique_tui.store.players import players
from tests import moments
from tests.matches import finished, keep, stopped
from tests.ui.player import opened


async def test_the_first_start_asks_for_language_and_name_and_offers_the_tutorial(home):
    async with opened(home, first_start=True) as player:
        await player.click("Svenska")
        await player.sees("Vad heter du?")
        await player.press(*"Al[/] q", "enter")
        await player.sees("Lär dig spela", "parti med handledning")
        await player.click("Gå till menyn")
        await player.sees("Spela mot boten")
    assert load_settings(home) == (Settings(name="Al[/] q", language="sv"), False)


@pytest.mark.parametrize(("file", "words"), [("settings.json", "'pace'"), ("bezique.sqlite3", "left")])
async def test_a_damaged_file_gives_a_notice_and_the_menu(home, file, words):
    home.mkdir()
    settings_path(home).write_text('{"name": "Åsa"}', encoding="utf-8")
    (home / file).write_text('{"name": "Åsa", "pace": 7}' * (1 if "json" in file else 99), encoding="utf-8")
    async with opened(home, first_start=True) as player:
        await player.sees(words)
        await player.click("OK")
        await player.click("Play the bot")
        await player.click("Start the match")
        await player.sees("deal 1")


async def test_settings_change_at_once_by_key_and_by_mouse_and_are_remembered(home):
    async with opened(home) as player:
        await player.click("Settings")
        await player.click("dark")
        assert player.app.theme == "light"
        await player.press("down", "enter", "up", "up", "right")
        await player.sees("Inställningar", "Kn♦")
        await player.click("Namn  ")
        await player.sees("Vad heter du")
        await player.press(*"Bo", "enter")
        await player.press("escape")
        await player.sees("Spela mot boten")
    assert load_settings(home)[0] == Settings(
        "Bo", "sv", "light", four_colours=True, pace="instant", quick_play_offered=True
    )


async def test_the_form_explains_each_house_rule_and_starts_the_match_that_it_shows(home, database):
    async with opened(home) as player:
        await player.click("Play the bot")
        await player.click("Beginner")
        await player.click("Swedish rules")
        assert "Several declarations" not in player.text
        await player.click("House rules")
        await player.click("Several declarations")
        await player.sees("any number of declarations")
        await player.press("right")
        await player.sees("house rules")
        await player.click("Start the match")
        await player.sees("Casual bot")
    record = load_match(database, None)
    assert (record.bot, record.rules, record.goal) == ("casual", Rules(True, True, True), Goal(target=1000))


async def test_the_menu_opens_with_unfinished_matches_and_leaving_comes_back_to_it(home, database):
    keep(database, stopped(moments.mid_deal))
    async with opened(home) as player:
        await player.sees("Go on against Beginner bot")
        await player.press("enter")
        await player.sees("Your turn")
        mine, theirs = player.view.scores
        await player.press("q", "q")
        await player.sees("Go on against Beginner bot", f"{mine}–{theirs}")


async def test_a_match_is_opened_exported_deleted_and_imported_from_the_history(home, database):
    record = keep(database, finished(1, deals=2))
    async with opened(home) as player:
        await player.click("Score sheets")

        async def choose(action):
            await player.click("finished")
            await player.click(action)

        await choose("Show the score sheet")
        await player.sees("Deal 1", "Aces and tens", f"wins {max(record.totals)}–{min(record.totals)}")
        await player.press("down")
        await player.sees("Deal 2", "Aces and tens")
        await player.press("enter")
        await player.press("escape", "t")
        await player.sees("Matches won", "Double bezique")
        await player.press("escape", "escape")
        await choose("Export to a file")
        await player.press("enter")
        await player.sees("Exported to")
        await choose("Delete")
        await player.click("Keep it")
        assert len(entries(database)) == 1
        await choose("Delete")
        await player.sees("That cannot")
        await player.press("down", "enter")
        await player.sees("No match has been played")
        await player.click("i import")
        await player.press(*"nothing", "enter")
        await player.sees("cannot be read")
        await player.press(*["backspace"] * 7, *next(Path().glob("bezique-*.json")).name, "enter")
        await player.sees("Imported as match")
    assert load_match(database, None) == record


async def test_the_history_pages_filters_tallies_renames_and_merges(home, database, monkeypatch):
    monkeypatch.setattr(listing, "AT_A_TIME", 2)
    for seed, name in enumerate(["Bo", "Bosse", "Cia"]):
        keep(database, finished(seed, ("Åsa", name)))
    async with opened(home) as player:
        await player.click("Score sheets")
        await player.click("→ older")
        assert "Cia" not in await player.sees("part 2", "Bo")
        await player.click("f filter")
        await player.click("Cia")
        assert "Bo" not in await player.sees("Score sheets  Cia")
        await player.click("t tallies")
        await player.sees("Best deal", "Cia")
        await player.press("escape", "p")
        await player.click("Bosse")
        await player.click("Merge into Bo")
        await player.sees("That cannot")
        await player.press("down", "enter", "p")
        await player.sees("renamed or merged")
        await player.press("end", "enter")
        await player.click("Rename")
        await player.press(*"Åse", "enter")
        await player.sees("Åse", "Result")
    assert [each.name for each in players(database)] == ["Bo", "Cia", "Åse"]
    assert load_settings(home)[0].name == "Åse"


@pytest.mark.parametrize(("matches", "charted"), [(1, False), (2, True)])
async def test_a_tally_charts_the_lead_from_the_second_match_on(home, database, matches, charted):
    for seed in range(matches):
        keep(database, finished(seed))
    async with opened(home) as player:
        await player.click("Score sheets")
        await player.sees("finished")
        await player.press("t")
        text = await player.sees("Matches won")
        assert ("Lead in matches for Åsa" in text, "█" in text) == (charted, charted)
