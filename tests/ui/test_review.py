import pytest

from bezique_rules.goal import Goal
from bezique_tui.coach.reasons.sentences import drawback
from bezique_tui.i18n import Translator
from bezique_tui.launch import Resume, Review
from bezique_tui.store.matches.history import entries
from bezique_tui.store.matches.rows import load_match
from bezique_tui.store.matches.saved_seat import Role, SavedSeat
from tests import moments
from tests.matches import finished, keep, stopped
from tests.presenter.review.test_lines import ExactInTheEndgame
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
        await player.click("↑↓ errors")
        marked = await player.sees("Best was", "about 21 points", "Hint: Try")
        await player.press("right", "left")
        assert await player.sees("about 21 points") == marked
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


async def test_a_deal_is_reviewed_from_its_summary_and_play_goes_on(home, database):
    record = keep(database, stopped(moments.last_card, goal=Goal(deals=2)))
    async with opened(home, Resume(record, SavedSeat(Role.SOLO, seed=1))) as player:
        await player.sees("Review this deal")
        reviewed(database, load_match(database, None))
        await player.click("Review this deal")
        await player.sees("Errors cost Åsa", "Costliest moves")
        await player.press("escape")
        await player.sees("Go on")
        await player.press("r")
        await player.sees("Costliest moves")
        await player.press("escape", "enter")
        await player.sees("deal 2 of 2", "Your turn")


@pytest.mark.parametrize(("language", "lines"), [("en", "b best play"), ("sv", "b bäst")])
async def test_the_footer_keeps_its_gaps_and_the_way_to_the_errors_in_an_endgame(home, database, language, lines):
    record, judge = keep(database, finished(2)), ExactInTheEndgame()
    reviewed(database, record, judge)
    async with opened(home, Review(record, judge=judge), language=language) as player:
        await player.sees("Costliest moves" if language == "en" else "Dyraste")
        await player.press("enter")
        await player.sees("←→", "  ↑↓ ")
        await player.press("end")
        await player.click("↑ ")
        footer = (await player.sees(lines)).split("\n")[-1]
        assert "  ↑" in footer
        assert f"  {lines}  " in footer
