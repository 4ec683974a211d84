from datetime import UTC, datetime

import pytest

from bezique_tui.cli import main
from bezique_tui.store.matches import importing


@pytest.fixture
def bezique(capsysbinary, time_zone, monkeypatch):
    """Runs a command in the zone in which the releases printed, and gives its output."""
    time_zone("UTC")
    monkeypatch.setattr(importing, "clock", lambda: datetime(2027, 1, 1, tzinfo=UTC))  # after the records' dates

    def run(*arguments):
        with pytest.raises(SystemExit) as ended:
            main([str(argument) for argument in arguments])
        out, err = capsysbinary.readouterr()
        assert (ended.value.code, err) == (0, b"")
        return out

    return run
