from datetime import date
from random import Random

import pytest

from bezique_tui.coach.practice.kept import KeptSet, kept_set
from bezique_tui.coach.practice.puzzle import Theme
from bezique_tui.i18n import Translator
from bezique_tui.presenter.review.practice import MIXED, PracticePresenter, summary_of
from bezique_tui.store.coach.hinted import keep_hinted
from bezique_tui.store.coach.practice import keep_set, saved_set
from bezique_tui.table.updates import Link
from tests.matches import finished, keep, until
from tests.puzzles import answered, fresh, next_stop, read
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
        assert summary_of(tr, seat.kept) is None
        update = await read(seat)
        while not update.guidance.go_on:
            update = await answered(seat, update, update.view.legal_moves[0])
    seat.go_on()
    await until(lambda: seat.link is Link.CLOSED)
    await seat.leave()
    summary = summary_of(tr, seat.kept)
    assert summary.title == "4 of 5 right at the first try"
    assert [line.text[:12] for line in summary.lines] == ["the best was", *["right"] * 4]
    await presenter.load()
    assert waiting(presenter) == before - 5
    assert presenter.finished_set() == seat.kept
    presenter.forget_finished_set()
    assert presenter.finished_set() is None


async def test_a_set_goes_on_where_it_was_left_and_a_miss_still_counts(database):
    for seed in (1, 2, 3):
        reviewed(database, keep(database, finished(seed)))

    async def opened(**options):
        seat = await PracticePresenter(database, "Åsa", judge=QUICK, **options).start(tr, MIXED, Random())
        return seat, await next_stop(seat)

    seat, update = await opened()
    while not update.guidance.go_on:
        update = await answered(seat, update, update.view.legal_moves[0])
    second = await read(seat)
    await answered(seat, second, second.view.legal_moves[-1])
    await seat.leave()
    seat, update = await opened()
    await seat.leave()
    assert (update.view, update.guidance) == (second.view, second.guidance)
    assert (len(seat.kept.outcomes), bool(seat.kept.missed)) == (1, True)
    seat, update = await opened(today=lambda: date(2100, 1, 1))
    await seat.leave()
    assert update.guidance.title.endswith("1 of 5")


@pytest.mark.parametrize("damage", ["", "play ", "{"])
async def test_a_new_position_is_kept_whole_and_a_damaged_one_is_passed_over(database, damage):
    (kept := KeptSet("endgame", today := date(2026, 3, 1))).put_on_table(puzzle := fresh(Theme.ENDGAME))
    kept.keep(database, "Åsa")
    keep_set(database, "Åsa", saved_set(database, "Åsa").replace(damage, "", 1))
    read_back = kept_set(database, "Åsa", today)
    assert (read_back and read_back.fresh.puzzle()) == (None if damage else puzzle)


async def test_someone_with_no_reviewed_match_is_shown_nobody_elses(database):
    reviewed(database, keep(database, finished(1)))
    await (presenter := PracticePresenter(database, "Cia", judge=QUICK)).load()
    shown = presenter.shown(tr)
    assert (shown.exercises[0].title, shown.progress.chart) == ("New positions of every kind", None)


async def test_the_chart_leaves_out_the_moves_that_were_made_with_a_hint(database):
    (deal,) = reviewed(database, record := keep(database, finished(1))).deals
    keep_hinted(database, record.id, 0, next(index for index, each in deal.verdicts.items() if each.seat == 0))
    await (presenter := PracticePresenter(database, "Åsa", judge=QUICK)).load()
    assert "One move with a hint is left out." in presenter.shown(tr).progress.standard
