import asyncio

from bezique_rules.perspective.copies import distinct_moves
from bezique_tui.coach.judge import JUDGE
from bezique_tui.i18n import Translator
from bezique_tui.presenter.review.stepping import SteppingPresenter
from tests.matches import finished, keep, until
from tests.reviews import QUICK, QuickJudge, reviewed

tr = Translator()


class ExactInTheEndgame(QuickJudge):
    def analysis(self, view, played=None):
        return (JUDGE if view.endgame else QUICK).analysis(view)

    def comparison(self, view, *moves):
        return (JUDGE if view.endgame else QUICK).comparison(view, *moves)


def test_from_an_error_in_the_endgame_both_lines_are_played_out_and_lead_back_to_it(database):
    review = reviewed(database, keep(database, finished(2)), ExactInTheEndgame())
    error = next(move for move in review.marked_moves() if move.comparison.view.endgame)
    view, presenter = error.comparison.view, SteppingPresenter(review, 0, 0, error.verdict.index)
    at_error = presenter.shown(tr)
    assert at_error.ways.lines

    def steps(line):
        presenter.play_out(line)
        while (shown := presenter.shown(tr)).line == line:
            yield shown
            presenter.step(1)
        assert shown == at_error

    best, played = list(steps("best")), list(steps("played"))
    assert len(best) == len(played) == view.spec.tricks - view.tricks
    assert best[0].played.startswith(f"Best play, trick {view.tricks + 1}: ") and best[0].layout != played[0].layout
    presenter.to_end()
    assert played[-1].layout == presenter.shown(tr).layout
    assert not presenter.shown(tr).ways.lines
    presenter.play_out("best")
    assert presenter.shown(tr).line == ""


async def test_a_good_move_in_the_endgame_gets_its_lines_with_its_hint(database, monkeypatch):
    monkeypatch.setattr("bezique_tui.presenter.review.stepping.SETTLED", 0)
    (deal,) = (review := reviewed(database, keep(database, finished(2)), ExactInTheEndgame())).deals
    good = (index for index, verdict in deal.verdicts.items() if not verdict.loss and deal.view(index).endgame)
    presenter = SteppingPresenter(review, 0, 0, next(index for index in good if distinct_moves(deal.view(index))[1:]))
    running = asyncio.create_task(presenter.run())
    await until(lambda: presenter.shown(tr).ways.lines)
    running.cancel()
    presenter.play_out("best")
    assert presenter.shown(tr).played.startswith("Best play, trick ")
