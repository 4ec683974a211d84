import csv
import io

import pytest

from bezique_tui.i18n.current import speak, translator
from bezique_tui.i18n.text import width
from bezique_tui.reports.as_csv import history_csv, sheet_csv
from bezique_tui.reports.history import match_lines
from bezique_tui.reports.layout import chart
from bezique_tui.reports.sheet_text import sheet_text
from bezique_tui.reports.tally_text import history_text
from bezique_tui.store.matches.history import entries
from tests.matches import finished, keep
from tests.pads import keep_pad, new_pad


def cells(data, delimiter):
    assert data.startswith(b"\xef\xbb\xbf")
    return [cell for row in csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=delimiter) for cell in row]


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@A1", "x;=1+1", "x,=1+1"])
@pytest.mark.parametrize(("language", "delimiter"), [("en", ","), ("sv", ";")])
def test_no_name_becomes_a_formula_in_a_spreadsheet(database, name, language, delimiter):
    speak(language)
    record = keep(database, finished(1, ("Åsa", name), deals=2))
    for data in (history_csv(translator(), entries(database)), sheet_csv(translator(), record)):
        assert "Åsa" in cells(data, delimiter)
        assert name in [cell.replace("'", "") for cell in cells(data, delimiter)]
        assert not [cell for split_on in ",;" for cell in cells(data, split_on) if cell.startswith(tuple("=+-@"))]


@pytest.mark.parametrize("language", ["en", "sv"])
def test_sheets_fit_80_columns_with_the_widest_names(database, language):
    speak(language)
    record = keep(database, finished(1, ("李" * 32, "W" * 32), deals=3, assisted=True))
    lines = [
        *sheet_text(translator(), record, "bcdf").split("\n")[1:],
        *history_text(translator(), entries(database)).split("\n"),
    ]
    assert max(map(width, lines)) <= 79


def test_a_chart_rises_and_falls_from_its_zero():
    assert chart([100, 50, -100], 8, 2) == ["+100│█▄ ", "-100│  █"]
    assert chart([0], 4, 2, cursor=0) == ["0│▔▔", " │  ", "  ▲"]


def test_every_value_of_a_chart_has_a_mark_and_the_scale_stands_at_its_ends():
    assert chart([1, 0, -1, 0], 7, 2) == ["+1│█▁ ▁", "-1│  █ "]
    assert chart([2, 0, -1], 6, 4) == ["  │   ", "+2│█  ", " 0│█▁ ", "-1│  █"]
    assert chart([-40, -1, 0], 7, 2) == ["  0│█▔▔", "-40│█  "]


def test_a_pad_in_the_swedish_list_is_not_called_short(database):
    speak("sv")
    keep_pad(database, new_pad())
    _heading, row = match_lines(translator(), entries(database), with_ids=False)
    assert row.split()[-1] == "block"
