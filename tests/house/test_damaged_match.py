import errno

from bezique_rules.sheet import PadDeal
from bezique_tui.house.computer import unsaved_lines
from bezique_tui.i18n import Translator
from bezique_tui.store.matches import open_pad
from bezique_tui.store.matches.rows import load_match
from tests.matches import finished
from tests.pads import keep_pad, new_pad, written
from tests.web.tables import ONE_LOOP, leading


@ONE_LOOP
async def test_opening_a_damaged_sheet_stops_no_other_tables_saving(household):
    database, playing, bad = household.database, household.match_at(leading), household.keep(finished(4))
    with database.writing() as connection:
        connection.execute("UPDATE deals SET moves = 'q' || substr(moves, 2) WHERE match = ?", [bad.id])
    at_table = await household.page("Åsa", f"table/{playing.id}")
    await at_table.table_with("question")
    reader = await household.page("Åsa", f"sheet/{bad.id}")
    assert f"Match {bad.id[:4]} is damaged" in await reader.told()
    await at_table.send("resign", match=playing.id)
    await at_table.table_with("result")
    assert load_match(database, playing.id).resigned == 1


def test_the_computer_names_a_pad_that_is_not_saved(database, monkeypatch):
    def disk_full(*_arguments):
        raise OSError(errno.ENOSPC, "No space left on device")

    opened = open_pad.OpenPad.saved(database, keep_pad(database, new_pad()).id)
    with monkeypatch.context() as patch:
        patch.setattr(open_pad, "write_match", disk_full)
        opened.write(written(opened.record, PadDeal(0, totals=(330, 190))))
    (line,) = unsaved_lines(Translator(), database)
    assert line.startswith(f"Match {opened.record.id[:4]}, Åsa against Bo: nothing is saved since")
    opened.close()
    assert unsaved_lines(Translator(), database) == []
