"""The real analysis on random play, where every sort of error comes up. The networks' figures are not pinned."""

import pytest

from bezique_rules import Rules
from bezique_rules.bots.causes import differences
from bezique_rules.bots.marks import least_loss
from bezique_tui.coach.advice import against_best, analysis_of, doubt, hint
from bezique_tui.coach.reasons.sentences import drawback
from bezique_tui.coach.review.habits import habit_of
from bezique_tui.i18n import Translator
from tests.positions import position, random_transcript

LONGEST = 230
"""Three rows under the table."""


def choices(preset, seed):
    rules = Rules.preset(preset)
    transcript = random_transcript(seed, rules)
    for deal, move in zip(transcript.positions(rules), transcript.moves, strict=False):
        if len(deal.legal_moves()) > 1:
            yield deal.view(deal.turn), move


def check_words(text, longest=LONGEST):
    assert 0 < len(text) <= longest
    assert text.endswith(".")
    assert not any(fault in text for fault in ("{", "  ", " ,", " .", " :", "None"))


@pytest.mark.parametrize(("preset", "every"), [("rubicon", 4), ("six-pack", 8), ("english", 4)])
def test_hint_tutor_and_review_give_whole_reasons_that_fit(preset, every):
    marked = 0
    for view, move in list(choices(preset, 1))[::every]:
        if preset == "english" and view.tricks < 19:
            continue
        analysis = analysis_of(view)
        for tr in (Translator("en"), Translator("sv")):
            for advice in hint(tr, view):
                check_words(advice.reason)
            if warning := doubt(tr, view, move):
                check_words(warning, 300)
            if mark := analysis.mark(move):
                comparison = against_best(view, move)
                check_words(drawback(tr, comparison))
                assert comparison.loss == analysis.loss(move) >= least_loss(view.spec, mark)
                assert habit_of(comparison) or not comparison.difference.chief
                marked += 1
    assert marked


def test_an_english_seven_that_is_played_counts_for_the_seven():
    view = position("7Ha 8Ca ACa", led="AHa", stock=2, played_seven_scores=True).view(0)
    (seven,) = (move for move in view.legal_moves if str(move) == "play 7Ha")
    (difference,) = differences(view, seven, {next(move for move in view.legal_moves if move != seven): 10})
    assert difference.points("seven") in range(9, 12)
