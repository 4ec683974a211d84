"""A stand-in for the analysis, for tests of what is done with a review: the real one takes seconds for each deal."""

from bezique_rules.bots.analysis import Analysis, Worth
from bezique_rules.bots.difference import TRICKS, Cause, Difference
from bezique_tui.coach.advice import Advice
from bezique_tui.coach.judge import Judge
from bezique_tui.coach.reasons.comparison import Comparison
from bezique_tui.coach.review.match import MatchReview


class QuickJudge(Judge):
    def analysis(self, view, played=None):
        """The first legal move is best. In every fourth trick the others lose 20 and the trick's number, and else 6."""
        loss = 20 + view.tricks if view.tricks % 4 == 1 else 6
        leads = [0.0] + [-loss] * (len(view.legal_moves) - 1)
        return Analysis(tuple(map(Worth, view.legal_moves, leads)), exact=False, spec=view.spec)

    def comparison(self, view, better, worse, loss):
        return Comparison(view, better, worse, Difference((Cause(TRICKS, loss),)))

    def explain(self, tr, view, move):
        return f"About {move}."

    def can_explain(self, comparison):
        return True

    def hint(self, tr, view):
        best, *_others, tempting = view.legal_moves
        return Advice(best, tempting, f"Try {best}. Not {tempting}.", f"Not {tempting}.")


class NoAnalysis(QuickJudge):
    """For showing that a review is not made again."""

    def analysis(self, view, played=None):
        raise AssertionError("the position was analysed")


QUICK, NO_ANALYSIS = QuickJudge(), NoAnalysis()


def reviewed(database, record, judge=QUICK):
    whole = MatchReview(database, record, judge=judge)
    for deal in whole.deals:
        for piece in deal.work(judge):
            deal.add(piece())
    return whole
