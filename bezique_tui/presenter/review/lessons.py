"""The choice of a lesson."""

from __future__ import annotations

from itertools import pairwise

from msgspec.structs import replace

from ...coach.lessons.choices import ChoicesLessonSeat
from ...coach.lessons.rubicon import RubiconLessonSeat
from ...coach.lessons.scripted import ScriptedSeat
from ...coach.lessons.tutorial import TutorialSeat
from ...i18n import Translator
from ...store.coach.lessons import keep_lesson, lessons_done
from ...store.database.connection import Database
from .shown import Exercise

LessonSeat = ChoicesLessonSeat | ScriptedSeat


def marked_lessons(tr: Translator, database: Database, name: str) -> tuple[Exercise, ...]:
    """Those that the player has done are marked."""
    done = lessons_done(database, name)
    return tuple(replace(each, done=tr("done")) if each.key in done else each for each in lessons(tr))


def lesson_after(tr: Translator, key: str) -> Exercise | None:
    """Its explanation names it, since it is read under the news that another lesson is done."""
    for lesson, following in pairwise(lessons(tr)):
        if lesson.key == key:
            named = tr("The next lesson is “{title}”.", title=following.title)
            return replace(following, explanation=f"{named} {following.explanation}")
    return None


def note_if_done(database: Database, name: str, key: str, seat: LessonSeat) -> None:
    if seat.finished:
        keep_lesson(database, name, key)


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


def lesson_seat(tr: Translator, name: str, key: str, on_page: bool = False) -> LessonSeat:
    """`on_page` leaves out what is said of the terminal's keys and layout."""
    if key == "choices":
        return ChoicesLessonSeat(tr, name)
    return RubiconLessonSeat(tr, name) if key == "rubicon" else TutorialSeat(tr, name, on_page)
