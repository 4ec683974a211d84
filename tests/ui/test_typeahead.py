import pytest

from bezique_tui.ui import typeahead
from bezique_tui.ui.typeahead import Ruling, TypeaheadGuard

SHOWN = 10.0


@pytest.fixture(autouse=True)
def real_time(monkeypatch, quick_fingers):
    monkeypatch.setattr(typeahead, "SECOND", 1.0)


def accepted(times):
    """Which presses of one key answer a question that has been shown since `SHOWN`."""
    keys = TypeaheadGuard()
    for time in times:
        keys.press("enter", time)
    rulings = {time: keys.judge(time, SHOWN) for time in times}
    return [
        t
        for t, ruling in rulings.items()
        if ruling is Ruling.MEANT or (ruling is Ruling.UNCLEAR and not keys.repeated(t))
    ]


def test_a_key_typed_ahead_or_too_soon_to_be_an_answer_is_dropped():
    assert accepted([9.0, 9.9, 10.05]) == []


@pytest.mark.parametrize("delay", [0.2, 0.5, 0.66])
@pytest.mark.parametrize("repeat", [0.03, 0.085])
def test_a_key_held_since_before_the_question_never_answers_it(delay, repeat):
    assert accepted([9.95, *(9.95 + delay + repeat * count for count in range(50))]) == []


def test_a_key_pressed_again_after_seeing_the_question_answers_it():
    assert accepted([9.95, 10.3]) == [10.3]
    assert accepted([9.0, 9.5, 9.53, 9.56, 11.0]) == [11.0]


def test_a_quick_double_press_after_the_question_counts_twice():
    assert accepted([10.5, 10.58]) == [10.5, 10.58]
