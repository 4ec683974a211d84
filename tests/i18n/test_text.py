import pytest

from bezique_tui.i18n.text import shortened


@pytest.mark.parametrize(
    ("text", "cells", "short"),
    [
        ("Göran Åkesson Lind", 18, "Göran Åkesson Lind"),
        ("Göran Åkesson Lind", 17, "Göran Åkesson…"),
        ("Göran Åkesson Lind", 14, "Göran Åkesson…"),
        ("Göran Åkesson Lind", 10, "Göran…"),
        ("Bo Bergströmsson", 12, "Bo Bergströ…"),
        ("Bergströmsson", 6, "Bergs…"),
        ("Bo", 1, "…"),
        ("Bo", 0, ""),
    ],
)
def test_a_long_name_is_cut_after_a_word_where_that_leaves_enough_of_it(text, cells, short):
    assert shortened(text, cells) == short
