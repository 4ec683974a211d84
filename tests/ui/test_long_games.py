"""Rubicon and six-pack at the table. After a change on purpose: pytest --snapshot-update, and read the diff."""

import pytest

from bezique_rules import Play
from bezique_rules.games import GAMES
from bezique_rules.goal import Goal
from bezique_tui.i18n.current import translator
from bezique_tui.i18n.game import game_name
from bezique_tui.presenter.table.layout import as_laid_out
from tests import moments
from tests.matches import stopped
from tests.ui.player import seated
from tests.ui.whole_words import chopped

ONE_DEAL = Goal(deals=1)


def crowded(view):
    tabled = len(set(view.hand) & set(view.served))
    return not view.declaring and tabled >= 8 and len(view.known) >= 8 and view.open_kinds[view.seat]


def could_make_trumps(view):
    return view.trump is None and view.declaring and "declare K" in " ".join(map(str, view.legal_moves))


def carte_blanche(view):
    return view.carte_blanche[view.seat] and not view.declaring


def last_choice(view):
    return view.tricks == view.spec.tricks - 2 and view.led


@pytest.mark.parametrize(
    ("game", "moment", "language"),
    [
        ("six-pack", crowded, "en"),
        ("six-pack", crowded, "sv"),
        ("six-pack", moments.many_declarations, "en"),
        ("rubicon", could_make_trumps, "sv"),
        ("rubicon", carte_blanche, "en"),
    ],
)
async def test_the_table(home, snapshot, game, moment, language):
    async with seated(home, stopped(moment, game, ONE_DEAL), language=language) as player:
        assert chopped(player.text, language) == []
        assert player.text == snapshot


async def test_each_of_twelve_cards_has_its_own_key_with_or_without_shift(home):
    async with seated(home, stopped(crowded, "six-pack", ONE_DEAL)) as player:
        cards = as_laid_out(player.view)
        for key, card in zip("1234567890Yz", cards, strict=True):
            await player.press(key)
            assert player.cursor.choice.move == str(Play(card))
        await player.press("z")
        assert cards[-1] not in player.game.seat.table.update(0).view.hand


@pytest.mark.parametrize(("game", "language", "go_on"), [("rubicon", "en", "Go on"), ("six-pack", "sv", "Fortsätt")])
async def test_the_summary_shows_how_the_settlement_arose(home, snapshot, game, language, go_on):
    async with seated(home, stopped(last_choice, game, ONE_DEAL), language=language) as player:
        await player.press("enter", "enter")
        summary = await player.sees(f"▶ {go_on}")
        assert f"= {max(player.game.presenter.update.record.totals)}." in summary
        assert player.dialog == snapshot
        await player.press("enter")
        tally_of_the_game = f" · {game_name(translator(), GAMES[game])}"
        assert chopped(await player.sees("Esc", tally_of_the_game), language) == []
