import time

import pytest

from bezique_tui.ui import typeahead


@pytest.fixture(autouse=True)
def quick_fingers(monkeypatch, tmp_path):
    """The pilot presses keys faster than any player, and what it exports lands in the test's own folder."""
    monkeypatch.setattr(typeahead, "SECOND", 0.0)
    monkeypatch.chdir(tmp_path)


@pytest.fixture(autouse=True)
def greenwich(monkeypatch):
    if hasattr(time, "tzset"):
        monkeypatch.setenv("TZ", "UTC")
        time.tzset()
