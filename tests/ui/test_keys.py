"""Every key that works is in the help, on every screen. The screens are seen in Swedish, whose words are longer."""

import pytest
from textual.binding import Binding

from bezique_rules.goal import Goal
from bezique_tui.i18n.current import _, speak
from bezique_tui.ui.keys import DIGITS, KeyBinding, declared_keys, key_name
from bezique_tui.ui.screens.base import BaseScreen
from bezique_tui.ui.screens.help import Help
from bezique_tui.ui.screens.menu import screen as menu
from bezique_tui.ui.screens.menu.items import MenuItem, standing_items
from tests import moments
from tests.matches import finished, keep, stopped, until
from tests.ui.classes import our_screens_and_widgets
from tests.ui.player import opened, seated


def test_every_key_is_declared_with_a_sentence_for_the_help_and_has_an_action():
    for kind in our_screens_and_widgets():
        assert all(isinstance(binding, KeyBinding) and binding.tooltip for binding in vars(kind).get("BINDINGS", ())), (
            kind
        )
        if issubclass(kind, BaseScreen) or getattr(kind, "can_focus", False):
            declared = {key for _binding, keys in declared_keys(kind) for key in keys}
            assert declared == set(kind._merged_bindings.key_to_bindings), kind
        for binding, _keys in declared_keys(kind):
            assert "." in binding.action or hasattr(kind, "action_" + binding.action.partition("(")[0]), binding


async def check_help(player):
    """Of the screen on top: the footer fits, and the help has each key that Textual would act on."""
    screen = player.app.screen
    working = [active.binding for active in screen.active_bindings.values()]
    assert all(isinstance(binding, Binding) and binding.tooltip for binding in working), screen
    assert _("help") in player.text.split("\n")[-1]
    assert player.text.endswith(screen.footer.keys[-1].label)
    await player.press("f1")
    await player.sees(_("Help"))
    assert isinstance(player.app.screen, Help)
    if _("Rules") + "]" in player.text:
        await player.press("1")
    lines = player.app.screen.words.content.plain.split("\n\n")[0].split("\n")
    listed = " ".join(" ".join(lines).replace("1–9", " ".join(DIGITS)).split())
    for binding in working:
        assert key_name(binding.key if len(binding.key) > 1 else binding.key.lower()) in listed.split()
        assert _(binding.tooltip) in listed
    assert max(map(len, lines)) <= 76
    await player.press("escape")
    assert player.app.screen is screen


async def test_the_help_of_each_screen_of_the_menu(home, database):
    keep(database, finished(1))
    async with opened(home, language="sv") as player:
        await player.sees("Enter")
        await check_help(player)
        for label, keys in [("Play the bot", []), ("Settings", ["enter"]), ("Score sheets", ["enter", "enter", "t"])]:
            await player.click(_(label))
            for key in [None, *keys]:
                before = player.app.screen
                if key:
                    await player.press(key)
                    await until(lambda before=before: player.app.screen is not before)
                await player.sees("Esc")
                await check_help(player)
            while len(player.app.screen_stack) > 1:
                await player.press("escape")


async def test_the_help_of_the_table_and_of_all_that_follows_it(home):
    async with seated(home, stopped(moments.last_choice, goal=Goal(deals=1)), language="sv") as player:
        await check_help(player)
        await player.press("left")
        await check_help(player)
        for key, words in [("enter", "Go on"), ("enter", "Rematch")]:
            await player.press(key)
            await player.sees(_(words))
            await check_help(player)
        await player.click(_("Review with the coach"))
        await player.sees(_("Review"), _("close"))
        await check_help(player)


def test_no_screen_takes_keys_behind_the_backs_of_its_bindings():
    """Join only hands what is typed on its list over to its field."""
    handlers = [kind for kind in our_screens_and_widgets() if {"on_key", "_on_key"} & vars(kind).keys()]
    assert [kind.__name__ for kind in handlers] == ["FindTable"]


async def test_a_letter_works_with_caps_lock_on(home):
    async with opened(home) as player:
        await player.click("Settings")
        await player.sees("Theme")
        await player.press("Q")
        await player.sees("Play the bot")


@pytest.mark.parametrize("language", ["en", "sv"])
async def test_the_longest_menu_fits_the_smallest_window(home, monkeypatch, language):
    speak(language)
    standing = standing_items()
    assert len(standing) <= 12
    monkeypatch.setattr(menu, "continuations", lambda _database: [MenuItem(f"Match {n}", "", None) for n in range(9)])
    async with opened(home, language=language) as player:
        await player.sees("Match 3", *(item.label for item in standing))
        await player.press("end")
        for item in reversed(standing):
            assert " ".join(item.explanation.split()) in " ".join(player.text.split())
            await player.press("up")
