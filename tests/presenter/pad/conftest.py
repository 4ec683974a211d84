import pytest

from bezique_tui.i18n import Translator
from bezique_tui.presenter.pad.presenter import PadPresenter
from bezique_tui.store.matches.history import entries
from bezique_tui.store.matches.open_pad import OpenPad

EN = Translator()


@pytest.fixture
def sit(database):
    """At a pad, in place of the one before: so with no record it is as after a restart."""
    opened = []

    def sit(record=None, tr=EN):
        while opened:
            opened.pop().close()
        opened.append(OpenPad(database, record) if record else OpenPad.saved(database, entries(database)[0].id))
        return PadPresenter(tr, opened[0])

    yield sit
    opened.pop().close()
