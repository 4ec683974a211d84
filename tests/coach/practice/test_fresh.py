from random import Random

import pytest

from bezique_tui.coach.advice import analysis_of, ranked_moves
from bezique_tui.coach.practice.fresh import search
from bezique_tui.coach.practice.puzzle import Theme

WHEN = {
    Theme.KEEPING: lambda view: not view.declaring and view.tricks < 21,
    Theme.ORDER: lambda view: view.declaring and len(view.legal_moves) > 2,
    Theme.LAST_CHANCE: lambda view: not view.declaring and view.tricks in (22, 23),
    Theme.ENDGAME: lambda view: view.endgame and 4 <= len(view.hand) <= 6,
}


@pytest.mark.parametrize("theme", Theme)
def test_a_fresh_position_is_of_its_theme_and_has_one_clearly_best_move(theme):
    puzzle = next(filter(None, search(theme, Random(1))))
    view = puzzle.start.replay(puzzle.rules).view(0)
    assert WHEN[theme](view)
    assert analysis_of(view).loss(ranked_moves(view)[1]) >= 10
