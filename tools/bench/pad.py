"""What an entry on a pad costs, stored and shown, on a short pad and on a long one: python -m tools.bench.pad"""

from __future__ import annotations

import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from statistics import median

from bezique_rules.games import TWO_PACK
from bezique_rules.goal import Goal
from bezique_rules.pad import entries as pad
from bezique_rules.sheet import PadDeal
from bezique_tui.i18n import Translator
from bezique_tui.launch import NewPad, Terms
from bezique_tui.presenter.pad.opening import blank_pad
from bezique_tui.presenter.pad.presenter import PadPresenter
from bezique_tui.store.database.connection import Database
from bezique_tui.store.matches.open_pad import OpenPad
from bezique_tui.store.matches.pad_steps import MOST_STEPS

ROUNDS = 15


def milliseconds(work: Callable[[], object]) -> float:
    """Of processor time."""
    started = time.process_time()
    work()
    return 1000 * (time.process_time() - started)


def measure(database: Database, deals: int, corrections: int) -> str:
    record = blank_pad(NewPad(Terms(goal=Goal(deals=deals + 1))), ("Åsa", "Bo"))
    record = replace(record, deals=(pad.counted(TWO_PACK, PadDeal(0, totals=(330, 190))),) * deals)
    with closing(OpenPad(database, record)) as opened:
        opened.save()
        for number in range(corrections):
            opened.write(pad.rewritten(opened.record, 0, PadDeal(0, totals=(200 + 10 * (number % 2), 190))))
        presenter = PadPresenter(Translator(), opened)
        entries, undos = [], []
        for _round in range(ROUNDS):
            entries.append(milliseconds(lambda: (presenter.declare(0, "bezique"), presenter.shown())))
            undos.append(milliseconds(lambda: (presenter.undo(), presenter.shown())))
    opening = median(milliseconds(lambda: OpenPad.saved(database, record.id).close()) for _round in range(ROUNDS))
    return f"entry {median(entries):.1f} ms, undo {median(undos):.1f} ms, opening {opening:.1f} ms"


def main() -> None:
    with tempfile.TemporaryDirectory() as home, closing(Database(Path(home))) as database:
        for deals, corrections in [(5, 0), (5, MOST_STEPS), (100, MOST_STEPS)]:
            print(f"{deals} deals, {corrections} stored steps: {measure(database, deals, corrections)}")


if __name__ == "__main__":
    main()
