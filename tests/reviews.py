"""A stand-in for the analysis, for tests of what is done with a review: the real one takes seconds for each deal."""

from bezique_rules.bots import causes
from bezique_rules.bots.analysis import Analysis, Worth
from bezique_rules.bots.difference import TRICKS, Cause, Difference
from bezique_tui.coach import advice
from bezique_tui.coach.review import deal as review
from bezique_tui.coach.review.match import MatchReview


def quick_analysis(view):
    """The first legal move is best. In every fourth trick the others lose 20 and the trick's number, and else 6."""
    loss = 20 + view.tricks if view.tricks % 4 == 1 else 6
    leads = [0.0] + [-loss] * (len(view.legal_moves) - 1)
    return Analysis(tuple(map(Worth, view.legal_moves, leads)), exact=False, spec=view.spec)


def quick_differences(view, better, losses, exact=False):
    return [Difference((Cause(TRICKS, loss),)) for loss in losses.values()]


def analyse_quickly(monkeypatch):
    monkeypatch.setattr(review, "analysis_of", quick_analysis)
    monkeypatch.setattr(advice, "analysis_of", quick_analysis)
    monkeypatch.setattr(causes, "differences", quick_differences)
    uncached = advice.compared.__wrapped__
    monkeypatch.setattr(review, "compared", uncached)
    monkeypatch.setattr(advice, "compared", uncached)


def forbid_analysis(monkeypatch):
    monkeypatch.setattr(review, "analysis_of", None)


def reviewed(database, record):
    whole = MatchReview(database, record)
    while deal := whole.next_deal():
        deal.add(deal.next_verdict())
    return whole
