import pytest

from bezique_tui.errors import UserError
from bezique_tui.i18n import Translator
from bezique_tui.presenter.typed import typed_count, typed_day, typed_totals
from bezique_tui.reports.dates import local_day

TR = Translator()


@pytest.mark.parametrize(
    "typed",
    [
        "1330 190",
        " 1330   190 ",
        "1330-190",
        "1330 – 190",
        "1330:190",
        "1330, 190",
        "1330,190",
        "1,330 190",
        "１３３０ 190",
    ],
)
def test_two_totals_as_people_type_them(typed):
    assert typed_totals(TR, typed) == (1330, 190)


@pytest.mark.parametrize(
    ("typed", "totals"),
    [
        ("1 510 1 240", (1510, 1240)),
        ("1\N{NO-BREAK SPACE}510 – 1\N{NARROW NO-BREAK SPACE}240", (1510, 1240)),
        ("1 330 190", (1330, 190)),
        ("510 12 240", (510, 12240)),
        ("50 330", (50, 330)),
    ],
)
def test_a_space_may_group_the_thousands(typed, totals):
    assert typed_totals(TR, typed) == totals


def test_a_comma_alone_parts_two_totals():
    assert typed_totals(TR, "330,190") == (330, 190)


@pytest.mark.parametrize("typed", ["", "330", "330 190 120", "330 19o", "33.5 190", "9" * 40 + " 1"])
def test_anything_else_is_refused(typed):
    with pytest.raises(UserError, match="two numbers"):
        typed_totals(TR, typed)


def test_a_count_is_a_number():
    assert typed_count(TR, " 09 ") == 9
    with pytest.raises(UserError, match="as a number"):
        typed_count(TR, "nine")


@pytest.mark.parametrize("typed", ["1998-03-05", "1998-3-5", "1998/03/05", "19980305"])
def test_a_day_is_the_same_day_on_the_sheet(typed):
    assert local_day(typed_day(TR, typed)) == "1998-03-05"


@pytest.mark.parametrize("typed", ["05/03/1998", "1998-02-30", "1998111", "1950-01-01", "2999-01-01"])
def test_a_day_that_is_unclear_or_out_of_range_is_refused(typed):
    with pytest.raises(UserError, match="date"):
        typed_day(TR, typed)
