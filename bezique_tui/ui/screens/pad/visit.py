"""The way through a pad: its form, the pad itself, and any further matches."""

import secrets
from contextlib import closing
from dataclasses import replace

from bezique_rules.pad import entries as pad
from bezique_rules.records.record import Origin
from bezique_rules.sheet import PadDeal

from ....i18n.current import _
from ....launch import NewPad, SavedPad, Terms
from ....presenter.forms.new_pad import PadForm
from ....store.database.connection import Database
from ....store.matches.open_pad import OpenPad
from ....table.table import new_record
from ...base_app import BaseApp
from ..dialogs import Ask
from .screen import PadScreen
from .setup import PadSetup


async def keep_score(app: BaseApp, launch: NewPad | SavedPad) -> None:
    if isinstance(launch, SavedPad):
        await _write_on(app, OpenPad.saved(app.database, launch.match))
    elif launch.players:
        await _write_on(app, _new_pad(app.database, launch, launch.players))
    elif chosen := await app.push_screen_wait(PadSetup(PadForm.like_the_last(app.database, app.player, launch))):
        await keep_score(app, chosen)


def _new_pad(database: Database, asked: NewPad, players: tuple[str, str]) -> OpenPad:
    terms = asked.terms or Terms()
    record = new_record(Origin.PAD, players, terms.rules, terms.goal, bot=None, aids=False)
    dealer = secrets.randbelow(2) if asked.dealer is None else asked.dealer
    opened = OpenPad(database, replace(record, date=asked.date or record.date, pad_in_play=PadDeal(dealer)))
    opened.save(wait=True)
    return opened


async def _write_on(app: BaseApp, opened: OpenPad) -> None:
    try:
        with closing(opened):
            again = await app.push_screen_wait(PadScreen(opened))
            await _save_or_give_up(app, opened)
    finally:
        if opened.error:
            app.farewell = _("Not saved: {cause}", cause=opened.error)
    if again:
        record = opened.record
        await keep_score(
            app, NewPad(Terms(record.rules, record.goal), record.players, dealer=pad.in_play(record).dealer)
        )


async def _save_or_give_up(app: BaseApp, opened: OpenPad) -> None:
    while opened.error:
        answers = [_("Try again"), _("Leave without saving")]
        if await app.push_screen_wait(Ask(_("This match is not saved."), opened.error, answers)) == 1:
            return
        opened.save(wait=True)
