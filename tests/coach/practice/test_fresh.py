import pytest

from bezique_rules.perspective.copies import distinct_moves
from bezique_tui.coach.judge import JUDGE, Judge
from bezique_tui.coach.practice.fresh import from_a_deal
from bezique_tui.coach.practice.puzzle import Theme
from tests.puzzles import SEEDS, fresh

WHEN = {
    Theme.KEEPING: lambda view: not view.declaring and view.tricks < 21,
    Theme.ORDER: lambda view: view.declaring and len(view.legal_moves) > 2,
    Theme.LAST_CHANCE: lambda view: not view.declaring and view.tricks in (22, 23),
    Theme.ENDGAME: lambda view: view.endgame and 4 <= len(view.hand) <= 6,
}


@pytest.mark.parametrize("theme", Theme)
def test_a_fresh_position_is_of_its_theme_and_has_one_clearly_best_move(theme):
    puzzle = fresh(theme)
    view = puzzle.start.replay(puzzle.rules).view(0)
    assert WHEN[theme](view)
    assert sorted(map(JUDGE.analysis(view).loss, distinct_moves(view)))[1] >= 10


def test_no_position_is_set_whose_answer_cannot_be_explained():
    class AtALoss(Judge):
        def can_explain(self, comparison):
            return False

    assert from_a_deal(JUDGE, Theme.ENDGAME, SEEDS[Theme.ENDGAME])
    assert from_a_deal(AtALoss(), Theme.ENDGAME, SEEDS[Theme.ENDGAME]) is None
