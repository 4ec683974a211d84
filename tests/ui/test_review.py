import pytest

from bezique_tui.coach.reasons.sentences import drawback
from bezique_tui.i18n import Translator
from bezique_tui.launch import Review
from bezique_tui.store.matches.history import entries
from tests.matches import finished, keep
from tests.reviews import QUICK, reviewed
from tests.ui.player import opened


def flowing(screen):
    return " ".join(screen.replace("\N{NO-BREAK SPACE}", " ").split())


@pytest.mark.parametrize("language", ["en", "sv"])
async def test_a_review_opens_on_the_three_costliest_moves_and_the_habit(home, database, language):
    record, tr = keep(database, finished(3, deals=2)), Translator(language)
    costliest = reviewed(database, record).costliest(0)
    async with opened(home, Review(record, judge=QUICK), language=language) as player:
        screen = flowing(await player.sees("Costliest habit" if language == "en" else "Dyraste vanan"))
    places = [screen.index(f"{move.heading(tr)} {flowing(drawback(tr, move.comparison))}") for move in costliest]
    assert len(places) == 3
    assert places == sorted(places)
    assert "…" not in screen


async def test_a_review_is_made_on_opening_and_turns_to_the_other_player(home, database):
    async with opened(home, Review(keep(database, finished(3)), judge=QUICK)) as player:
        await player.sees("Errors cost Åsa", "Costliest moves")
        await player.press("o")
        await player.sees("Errors cost Bo")


async def test_an_error_is_picked_from_the_list_and_is_marked_on_the_chart(home, database):
    record = keep(database, finished(3))
    whole = reviewed(database, record)
    chosen = whole.costliest(0)[1]
    async with opened(home, Review(record, judge=QUICK)) as player:
        await player.sees("Costliest moves")
        await player.press("down", "enter")
        lines = (await player.sees(f"−{chosen.verdict.loss}. Best was", "By luck")).split("\n")
        cursor = next(at for at, line in enumerate(lines) if "▲" in line)
        assert lines[cursor - 1][lines[cursor].index("▲")] == "?"
        assert lines[cursor - 1][56:].split() == ["·", "?", "??", "?", "?", "?", "?"]
        await player.press("home")
        await player.pilot.click(offset=(lines[cursor].index("▲"), cursor - 1))
        await player.sees(f"−{chosen.verdict.loss}. Best was")
        await player.press("escape")
        await player.sees("Costliest moves")


async def test_a_deal_is_stepped_through_with_a_hand_hidden_and_tried_again(home, database):
    record = keep(database, finished(3))
    reviewed(database, record)
    async with opened(home, Review(record, judge=QUICK)) as player:
        await player.click("step through")
        await player.sees("Trick 1,")
        await player.click("↓ next error")
        marked = await player.sees("Best was", "about 20 points", "Hint: Try")
        await player.press("right", "left")
        assert await player.sees("about 20 points") == marked
        assert "╭───╮ ╭───╮ ╭───╮" not in marked
        await player.press("o")
        await player.sees("as Åsa saw it", "╭───╮ ╭───╮ ╭───╮")
        await player.click("t try")
        await player.sees("Practice", "Your t")
        await player.press("q")
        await player.sees("Review")
        await player.press("end")
        await player.sees("The deal is over")
    assert len(entries(database)) == 1
