"""The choice of a lesson."""

from __future__ import annotations

from ...coach.lessons.choices import ChoicesLessonSeat
from ...coach.lessons.rubicon import RubiconLessonSeat
from ...coach.lessons.scripted import ScriptedSeat
from ...coach.lessons.tutorial import TutorialSeat
from ...i18n import Translator
from .shown import Exercise


def lessons(tr: Translator) -> tuple[Exercise, ...]:
    return (
        Exercise("rules", tr("Bezique, from the beginning"), tr("A guided deal, in which you do each thing once.")),
        Exercise(
            "choices",
            tr("Which card to play"),
            tr("What to throw away, what to keep, when to trump and when to cash a ten."),
        ),
        Exercise(
            "rubicon",
            tr("Rubicon and six-pack, if you know Bezique"),
            tr("Making trumps, scoring again and crossing the rubicon."),
        ),
    )


def lesson_seat(tr: Translator, name: str, key: str, on_page: bool = False) -> ChoicesLessonSeat | ScriptedSeat:
    """`on_page` leaves out what is said of the terminal's keys and layout."""
    if key == "choices":
        return ChoicesLessonSeat(tr, name)
    return RubiconLessonSeat(tr, name) if key == "rubicon" else TutorialSeat(tr, name, on_page)
