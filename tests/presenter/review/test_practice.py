from random import Random

from bezique_tui.i18n import Translator
from bezique_tui.presenter.review.practice import MIXED, PracticePresenter, summary_of
from bezique_tui.table.updates import Link
from tests.matches import finished, keep, until
from tests.puzzles import answered, next_stop, read
from tests.reviews import QUICK, reviewed

tr = Translator()


def waiting(presenter):
    return int(presenter.shown(tr).exercises[0].title.split()[0])


async def test_a_set_has_five_positions_and_then_a_summary(database):
    for seed in (1, 2, 3):
        reviewed(database, keep(database, finished(seed)))
    presenter = PracticePresenter(database, "Åsa", judge=QUICK)
    seat = await presenter.start(tr, MIXED, Random(1))
    before, update = waiting(presenter), await next_stop(seat)
    assert (await answered(seat, update, update.view.legal_moves[-1])).guidance.go_on == "try again"
    while update.guidance.go_on != "see the summary":
        assert summary_of(tr, seat) is None
        update = await read(seat)
        while not update.guidance.go_on:
            update = await answered(seat, update, update.view.legal_moves[0])
    seat.go_on()
    await until(lambda: seat.link is Link.CLOSED)
    await seat.leave()
    summary = summary_of(tr, seat)
    assert summary.title == "4 of 5 right at the first try"
    assert [line.text[:12] for line in summary.lines] == ["the best was", *["right"] * 4]
    await presenter.load()
    assert waiting(presenter) == before - 5


async def test_someone_with_no_reviewed_match_is_shown_nobody_elses(database):
    reviewed(database, keep(database, finished(1)))
    await (presenter := PracticePresenter(database, "Cia", judge=QUICK)).load()
    shown = presenter.shown(tr)
    assert (shown.exercises[0].title, shown.progress.chart) == ("New positions of every kind", None)
