"""Renaming and merging players."""

from contextlib import suppress

from ....errors import UserError
from ....i18n.current import _
from ....i18n.text import MAX_NAME, clean_name, name_key
from ....store.players import merge, players, rename
from ...base_app import BaseApp
from ..dialogs import Ask, Prompt


async def edit_players(app: BaseApp) -> None:
    show, people = app.push_screen_wait, [player for player in players(app.database) if not player.bot]
    chosen = await show(Ask(_("Players"), _("Who is to be renamed or merged?"), [player.name for player in people]))
    if chosen is None:
        return
    player = people.pop(chosen)

    def follow(name: str) -> None:
        """Someone who renames themselves plays on under the new name."""
        if name_key(app.settings.name) == name_key(player.name):
            with suppress(UserError):
                app.change(name=name)

    def accept(typed: str) -> None:
        rename(app.database, player, typed)
        follow(clean_name(typed))

    answers = [_("Rename"), *(_("Merge into {name}", name=other.name) for other in people)]
    answer = await show(Ask(player.name, "", answers))
    if answer == 0:
        await show(Prompt(_("Rename"), _("The new name, on all score sheets:"), accept, player.name, MAX_NAME))
    elif answer:
        into = people[answer - 1]
        question = _(
            "Count all matches of {one} as those of {other}? That cannot be undone.", one=player.name, other=into.name
        )
        if await show(Ask(_("Merge"), question, [_("Keep them apart"), _("Merge")])):
            merge(app.database, player, into)
            follow(into.name)
