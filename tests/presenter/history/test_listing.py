import asyncio
import json
from dataclasses import replace

import pytest

from bezique_rules.formats.record import write_record
from bezique_rules.goal import Goal
from bezique_rules.sheet import PadDeal
from bezique_tui.errors import UserError
from bezique_tui.i18n import Translator
from bezique_tui.presenter.history import listing
from bezique_tui.presenter.history.files import import_typed, match_export, spreadsheets
from bezique_tui.presenter.history.listing import Action, MatchList
from bezique_tui.presenter.history.players import PlayerEditor
from bezique_tui.store.database import waiting
from bezique_tui.store.matches.history import EVERY_MATCH, entries
from bezique_tui.store.players import players
from tests.matches import finished, keep
from tests.pads import keep_pad, new_pad, written
from tests.store.test_saver import holding

TR = Translator()


def evening(players=("Åsa", "Bo")):
    return written(new_pad(goal=Goal(deals=1), players=players), PadDeal(0, totals=(330, 190)))


def last_match(database):
    matches = MatchList(TR, database)
    matches.shown(76)
    return matches.choose(0)


async def test_deleting_the_only_match_of_the_last_part_turns_back(database, monkeypatch):
    monkeypatch.setattr(listing, "AT_A_TIME", 2)
    for _match in range(3):
        keep_pad(database, evening())
    matches = MatchList(TR, database)
    assert matches.shown(76).has_older
    matches.turn(1)
    assert (len((shown := matches.shown(76)).lines), shown.facts, shown.has_older) == (1, "part 2", False)
    await matches.delete(matches.choose(0).record.id)
    assert (len((shown := matches.shown(76)).lines), shown.facts, shown.has_newer) == (2, "", False)


@pytest.mark.parametrize(
    ("changes", "actions"),
    [
        ({}, [Action.REVIEW]),
        ({"goal": Goal(deals=2)}, [Action.RESUME, Action.REVIEW]),
        ({"goal": Goal(deals=2), "aids": False}, [Action.RESUME]),
    ],
)
def test_a_match_is_offered_what_can_be_done_with_it(database, changes, actions):
    keep(database, replace(finished(1), **changes))
    assert list(last_match(database).actions.meanings) == [Action.SHEET, *actions, Action.EXPORT, Action.DELETE]


def test_a_filter_is_offered_only_where_it_tells_matches_apart(database):
    keep_pad(database, evening())
    matches = MatchList(TR, database)
    assert matches.filters().menu.answers == ("All matches", "Bo", "Åsa")
    keep(database, finished(1))
    assert matches.filters().menu.answers[3:] == ("Only real cards", "Without real cards")
    matches.show_only(matches.filters().meanings[3])
    assert (len(matches.shown(76).lines), matches.tallies().menu.answers) == (1, ("Åsa 1–0 Bo",))


@pytest.mark.parametrize("change", ["rename", "merge", "import", "delete"])
async def test_a_change_waits_for_a_busy_database_while_the_loop_runs_on(database, tmp_path, monkeypatch, change):
    keep_pad(database, evening())
    keep_pad(database, evening(("Åsa", "Bosse")))
    (file := tmp_path / "match.json").write_text(write_record(evening(("Cia", "Dan"))))
    taken = []

    async def take(name):
        taken.append(name)

    editor = PlayerEditor(TR, database, "BOSSE", take)
    bo, bosse, _asa = editor.people().meanings
    make, names, own = {
        "rename": (lambda: editor.rename(bosse, " Bob "), "Bo Bob Åsa", ["Bob"]),
        "merge": (lambda: editor.merge(bosse, bo), "Bo Åsa", ["Bo"]),
        "import": (lambda: import_typed(database, str(file)), "Bo Bosse Cia Dan Åsa", []),
        "delete": (lambda: MatchList(TR, database).delete(last_match(database).record.id), "Bo Åsa", []),
    }[change]
    with holding(database):
        monkeypatch.setattr(waiting, "BUSY_SECONDS", 0)
        with pytest.raises(UserError, match="another program holds the database"):
            await make()
        monkeypatch.setattr(waiting, "BUSY_SECONDS", 60)
        making = asyncio.create_task(make())
        await asyncio.sleep(3 * waiting.WHILE_BUSY)
        assert not making.done()
    await making
    assert ([player.name for player in players(database)], taken) == (names.split(), own)


def test_an_export_holds_what_its_name_says_and_asks_before_it_replaces(database, tmp_path):
    keep_pad(database, evening())
    by_match = spreadsheets(TR, database, EVERY_MATCH).meanings[0]
    for export in (by_match, match_export(TR, database.home, last_match(database))):
        with pytest.raises(UserError, match=r"does not write \.xlsx files.* kväll\.csv"):
            export.name(str(tmp_path / "kväll.XLSX"))
    (file := tmp_path / "all.json").write_text("precious")
    by_match.name(str(file))
    assert (file.read_text(), by_match.news, by_match.replacing.answers[0]) == ("precious", "", "Keep it")
    by_match.write()
    assert json.loads(file.read_bytes())["matches"][0]["record_id"] == entries(database)[0].id
