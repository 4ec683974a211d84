from bezique_tui.i18n import Translator
from bezique_tui.presenter.review.lessons import lesson_after, lesson_seat, marked_lessons, note_if_done
from bezique_tui.store.coach.lessons import keep_lesson
from bezique_tui.store.players import find_player, rename
from tests.matches import finished, keep

tr = Translator()


def done(database, name):
    return [lesson.key for lesson in marked_lessons(tr, database, name) if lesson.done]


async def test_a_lesson_is_marked_once_it_is_played_to_its_end_and_only_for_that_player(database):
    seat = lesson_seat(tr, "Åsa", "rules")
    seat.skip(999)
    note_if_done(database, "Åsa", "rules", seat)
    assert done(database, "Åsa") == []
    seat.go_on()
    while not seat.finished:
        seat.submit(seat.table.revision, seat.table.update(0).view.legal_moves[0])
    note_if_done(database, "Åsa", "rules", seat)
    assert (done(database, "åsa"), done(database, "Bo")) == (["rules"], [])


def test_the_marks_follow_a_player_who_is_renamed(database):
    keep_lesson(database, "Åsa", "choices")
    keep(database, finished(1))
    rename(database, find_player(database, "Åsa"), "Aase")
    assert done(database, "Aase") == ["choices"]


def test_each_lesson_but_the_last_leads_on():
    following = [lesson_after(tr, key) for key in ("rules", "choices", "rubicon")]
    assert [lesson and lesson.key for lesson in following] == ["choices", "rubicon", None]
    assert following[0].explanation.startswith("The next lesson is “Which card to play”. What to throw away")
