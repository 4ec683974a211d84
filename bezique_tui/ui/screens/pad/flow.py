"""Opens a pad's screens in turn: its form, the pad itself, and any further matches."""

from ....i18n.current import _, translator
from ....launch import NewPad, SavedPad
from ....presenter.forms.new_pad import PadForm
from ....presenter.pad.opening import blank_pad
from ....presenter.pad.presenter import PadPresenter
from ....store.matches.open_pad import OpenPad
from ...base_app import BaseApp
from ..unsaved import save_or_give_up
from .screen import PadScreen
from .setup import PadSetup


async def keep_score(app: BaseApp, launch: NewPad | SavedPad) -> None:
    if isinstance(launch, SavedPad):
        await _write_on(app, OpenPad.saved(app.database, launch.match))
    elif launch.players:
        await _write_on(app, OpenPad(app.database, blank_pad(launch, launch.players)))
    elif chosen := await app.push_screen_wait(PadSetup(PadForm.like_the_last(app.database, app.player, launch))):
        await keep_score(app, chosen)


async def _write_on(app: BaseApp, opened: OpenPad) -> None:
    app.pads.add(opened)
    presenter = PadPresenter(translator(), opened)
    try:
        await app.push_screen_wait(PadScreen(presenter))
        await save_or_give_up(app, opened.stored)
    finally:
        app.pads.discard(opened)
        opened.close()
        if opened.error:
            app.farewell = _("Not saved: {cause}", cause=opened.error)
    if isinstance(presenter.leaving, NewPad):
        await keep_score(app, presenter.leaving)
