import pytest

from bezique_rules import Suit, parse_move
from bezique_tui.coach.lessons.rubicon import STEPS, RubiconLessonSeat
from bezique_tui.coach.lessons.scripted import Lesson, Reading
from bezique_tui.i18n import Translator
from bezique_tui.table.updates import guidance_of
from tests.matches import until
from tests.positions import make
from tests.presenter.sitting import presenting

ASKED = [step for step in STEPS if isinstance(step, Lesson | Reading)]


def test_what_the_lesson_says_of_the_position_is_true():
    seat, before = RubiconLessonSeat(Translator(), "Åsa"), {}
    for step in ASKED:
        if isinstance(step, Reading):
            seat.go_on()
        else:
            before[step.move] = seat.table.match.deal.copy()
            seat.submit(seat.table.revision, parse_move(step.move))
    assert (before["declare KSa QSa"].trump, before["play ADa"].trump) == (None, Suit.SPADES)
    assert before["play ADa"].scores == (40, 0)
    ending = before["play THa"]
    assert (ending.tricks, ending.view(0).to_rubicon(1)) == (62, 60)
    assert all(card.suit is not Suit.SPADES for card in ending.hand(1))
    assert make(ending, "play ASb", "play ADd", "play THa", "play AHd").settlement == (900, 0)
    reckoning = seat.table.match.deal.reckoning
    assert (reckoning.rubiconed, reckoning.rounded, reckoning.points) == (True, (1300, 800), (3400, 0))


@pytest.mark.parametrize("language", ["en", "sv"])
async def test_each_step_is_shown_and_a_wrong_move_is_explained(language):
    tr = Translator(language)
    seat = RubiconLessonSeat(tr, "Åsa")
    async with presenting(seat, language) as presenter:
        for step in ASKED:
            await until(lambda step=step: tr(step.text).partition("{")[0] in guidance_of(presenter.update).text)
            if isinstance(step, Reading):
                await until(lambda: presenter.shown().allowed.go_on)
                presenter.go_on()
                continue
            question = await until(lambda: presenter.shown().question)
            if wrong := [move for move in map(str, presenter.update.view.legal_moves) if move != step.move]:
                presenter.choose(question.number, wrong[-1])
                question = await until(lambda old=question: (new := presenter.shown().question) != old and new)
                assert tr(step.otherwise).partition("{")[0] in str(presenter.shown())
            presenter.choose(question.number, step.move)
        await until(lambda: presenter.shown().summary)
