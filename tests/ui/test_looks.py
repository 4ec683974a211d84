"""Snapshots of the main states. After a change on purpose: pytest --snapshot-update, and read the diff."""

from dataclasses import replace

import pytest

from bezique_rules.goal import Goal
from bezique_tui.i18n.text import clean_name, width
from bezique_tui.ui.widgets.drawing.themes import DARK, INKS
from tests import moments
from tests.matches import finished, keep, stopped
from tests.ui.player import opened, seated

LANGUAGES = pytest.mark.parametrize("language", ["en", "sv"])


@LANGUAGES
@pytest.mark.parametrize("moment", ["mid_deal", "sequence_or_marriage", "last_chance", "must_follow"])
async def test_the_table(home, snapshot, language, moment):
    async with seated(home, stopped(getattr(moments, moment)), language=language) as player:
        assert "…" not in player.text
        assert player.text == snapshot


@pytest.mark.parametrize("size", [(100, 30), (120, 36)], ids=str)
async def test_the_table_with_more_room(home, snapshot, size):
    async with seated(home, stopped(moments.mid_deal), size=size) as player:
        assert player.text == snapshot


@LANGUAGES
async def test_the_end_of_a_match(home, snapshot, language):
    async with seated(home, stopped(moments.last_choice, goal=Goal(deals=1)), language=language) as player:
        await player.press("left", "enter")  # the ace would leave the totals level
        await player.sees("▶ Go on" if language == "en" else "▶ Fortsätt")
        assert player.dialog == snapshot
        await player.press("enter")
        assert await player.sees("Rematch" if language == "en" else "Returmatch") == snapshot


@LANGUAGES
@pytest.mark.parametrize(
    ("row", "words"), [(1, "◀"), (8, "★"), (9, "◀"), (10, "32")], ids=["new", "history", "settings", "rules"]
)
async def test_the_menus_pages(home, database, snapshot, language, row, words):
    keep(database, finished(1, id="b" * 24, date="2026-01-15T12:00:00+00:00"))
    async with opened(home, language=language) as player:
        await player.sees("Enter")
        await player.press(*["down"] * row, "enter")
        assert await player.sees(words, "Esc") == snapshot


@LANGUAGES
async def test_the_menu_and_a_score_sheet(home, database, snapshot, language):
    keep(database, replace(finished(1, deals=3, bot="club", date="2026-01-15T12:00:00+00:00"), goal=Goal(deals=5)))
    async with opened(home, language=language) as player:
        assert await player.sees("Enter", "2026") == snapshot
        await player.press("enter")
        await player.enter_until("▲1▲")
        await player.press("s")
        assert await player.sees("2026") == snapshot


@LANGUAGES
async def test_ascii_writes_nothing_else_but_letters(home, language):
    async with seated(home, stopped(moments.mid_deal), language=language, ascii_only=True) as player:
        seen = player.text
        for key in ("a", "?", "3", "escape", "q"):
            await player.press(key)
            seen += await player.sees()
        assert {character for character in seen if not character.isascii()} <= set("åäöÅÄÖ")


async def test_without_colour_cards_have_edges_and_the_chosen_one_stands_out(home, snapshot, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with seated(home, stopped(moments.mid_deal)) as player:
        styles = [segment.style for strip in player.app.screen._compositor.render_strips() for segment in strip]
        assert all(colour is None or colour.is_default for style in styles for colour in (style.color, style.bgcolor))
        await player.press("enter")
        assert "╔═══╗" in player.text
        assert player.text == snapshot


async def test_without_colour_a_lists_cursor_is_reversed(home, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with opened(home) as player:
        await player.sees("Play the bot")
        await player.press("down")
        segments = [segment for strip in player.app.screen._compositor.render_strips() for segment in strip]
        assert "".join(segment.text for segment in segments if segment.style.reverse).strip() == "Host a table"


def test_every_theme_has_every_ink():
    assert {name: DARK.keys() ^ inks.keys() for name, inks in INKS.items()} == dict.fromkeys(INKS, set())  # noqa: RUF024


@pytest.mark.parametrize("name", ["李雷", "Al[/]", "[b]x", "\x1b[2J\x9b\u202e" + "李" * 200])
async def test_any_name_is_harmless_text_and_keeps_the_layout(home, name):
    name = clean_name(name)
    record = replace(stopped(moments.last_choice, goal=Goal(deals=1), players=(name, name + "2")))
    async with seated(home, record, name=name) as player:
        seat, update = player.game.seat, player.game.presenter.update
        seat.updates.put(replace(update, record=replace(update.record, bot=None)))
        screens = [await player.sees(name[:5])]
        await player.press("left", "enter")
        screens.append(await player.sees("This deal", name[:5]))
        await player.press("enter")
        screens.append(await player.sees("Rematch", name[:5]))
        await player.click("Show the score sheet")
        screens.append(await player.sees("dealt", name[:5]))
        assert all(strip.cell_length == 80 for strip in player.app.screen._compositor.render_strips())
        assert all(width(line) <= 80 and line.isprintable() for screen in screens for line in screen.split("\n"))
