import pytest

from bezique_rules import Card, Play
from bezique_rules.bots.marks import NOISE
from bezique_tui.coach.judge import JUDGE
from bezique_tui.coach.lessons.choices import PROBLEMS, RULES, ChoicesLessonSeat
from bezique_tui.i18n import Translator
from bezique_tui.i18n.game import card_text
from bezique_tui.i18n.text import wrapped
from bezique_tui.table.updates import Link
from tests.matches import until
from tests.puzzles import answered, next_stop, read

ROWS, COLUMNS = 5, 78
"""Under the table at 80×24."""


def right_cards(problem):
    return [Card.parse(word) for word in problem.right.split()]


def rows(text):
    return sum(len(wrapped(line, COLUMNS)) for line in text.split("\n"))


@pytest.mark.slow
@pytest.mark.parametrize("problem", PROBLEMS, ids=lambda problem: problem.hand)
def test_the_analysis_agrees_with_every_answer(problem):
    view = problem.start().replay(RULES).view(0)
    analysis = JUDGE.analysis(view)
    assert {card for card in view.hand if analysis.loss(Play(card)) < NOISE} == set(right_cards(problem))


@pytest.mark.parametrize("language", ["en", "sv"])
async def test_each_wrong_card_gets_a_reason_that_names_it_and_the_second_gives_the_answer(language):
    tr = Translator(language)
    seat = ChoicesLessonSeat(tr, "Åsa")
    asked = await next_stop(seat)
    for problem in PROBLEMS:
        view, right = asked.view, right_cards(problem)
        assert rows(asked.guidance.text) < ROWS
        assert card_text(tr, right[0]) not in asked.guidance.text
        assert not any(map(problem.objection, right))
        for tries, card in enumerate(card for card in view.hand if card not in right):
            told = await answered(seat, asked, Play(card))
            verdict, reason = told.guidance.text.split("\n")
            assert (told.view, card_text(tr, card) in reason) == (view, True)
            assert (card_text(tr, right[0]) in verdict) == (tries > 0)
            assert rows(told.guidance.text) <= ROWS
            asked = await read(seat)
        told = await answered(seat, asked, Play(right[-1]))
        assert (told.guidance.text, right[-1] in told.view.hand) == (f"{tr('Right!')}\n{tr(problem.rule)}", False)
        assert rows(told.guidance.text) <= ROWS
        asked = await read(seat)
    assert (asked.guidance.go_on, rows(asked.guidance.text) <= ROWS) == (tr("finish"), True)
    seat.go_on()
    await until(lambda: seat.link is Link.CLOSED)
    await seat.leave()
