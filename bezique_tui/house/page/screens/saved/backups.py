"""Saving and restoring a backup, and importing a match."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from bezique_rules.formats.record import MAX_BYTES

from .....errors import UserError
from .....i18n.text import clean
from .....presenter.history.shown import Menu
from .....settings import load_settings, save_settings
from .....store.backups.file import Damaged, back_up, contents_of, damage_text, new_name
from .....store.backups.restoring import restore
from .....store.matches.importing import import_file, outcome_text
from .....store.matches.only_device import leave_seats_for_a_terminal, take_seats
from .....store.players import people_by_last_match, player_in_use
from ..home import Way
from .deeds import Deed, DeedsScreen, Do, Saved

LARGEST_BACKUP = 32_000_000
"""Bytes. It is held in memory several times over while it is checked."""
REPLACED = "replaced.sqlite3"
"""In the home: a backup of what the last restore replaced."""


class SavedScreen(DeedsScreen):
    def title(self) -> str:
        return self.tab.tr("Backups and files")

    def offered(self) -> Saved:
        tr = self.tab.tr
        deeds = [
            Deed("back-up", tr("Save a backup"), tr("Everything in one file, which a computer can restore too.")),
            Deed("restore", tr("Restore a backup"), tr("From a phone or a computer."), LARGEST_BACKUP + 1),
            Deed("import", tr("Import a match"), tr("A match that has been exported."), MAX_BYTES + 1),
        ]
        if (self.tab.database.home / REPLACED).is_file():
            deeds.append(Deed("replaced", tr("Save what the last restore replaced"), tr("As a backup.")))
        ways = (
            Way("all-matches", tr("Export or delete a match")),
            Way("players", tr("Rename or merge players")),
        )
        text = tr("Your matches are only in this browser. Save a backup now and then.")
        return Saved(text, deeds=tuple(deeds), ways=ways)

    async def do(self, deed: Do) -> None:
        home, name = self.tab.database.home, clean(deed.text, 200)
        if deed.key == "back-up":
            self._back_up()
        elif deed.key == "replaced" and (home / REPLACED).is_file():
            self.hand_over(new_name(home, "before-restore").name, (home / REPLACED).read_bytes())
        elif deed.key == "restore" or (deed.key == "import" and deed.data.startswith(b"SQLite format 3")):
            self._ask_to_restore(name, deed)
        elif deed.key == "import":
            self._news = outcome_text(self.tab.database, *await import_file(self.tab.database, name, deed.data))
            take_seats(self.tab.database, self.tab.device.id)

    def _back_up(self) -> None:
        """Its settings tell a computer whose matches these are."""
        tab, home = self.tab, self.tab.database.home
        with suppress(UserError):  # a full phone is when a backup is needed most
            leave_seats_for_a_terminal(tab.database)
        save_settings(home, replace(load_settings(home)[0], name=tab.name, language=tab.tr.language))
        with TemporaryDirectory() as scratch:
            contents = back_up(home, path := new_name(Path(scratch), "bezique"))
            self.hand_over(path.name, path.read_bytes())
        if contents.damaged_matches:
            self._news += " " + damage_text(contents)

    def _ask_to_restore(self, name: str, deed: Do) -> None:
        tr = self.tab.tr
        if deed.key == "import":
            raise UserError(tr("{path} is a backup, and not a match. Choose Restore a backup.", path=name))
        if len(deed.data) > LARGEST_BACKUP:
            told = tr("{path} is larger than the {size} MB that can be restored here.")
            raise UserError(told.format(path=name, size=LARGEST_BACKUP // 1_000_000))
        with self._as_file(name, deed.data) as path:
            count = contents_of(path).matches
        question = tr.plural(
            "{path} holds {count} match. Replace all that is saved here with it?",
            "{path} holds {count} matches. Replace all that is saved here with it?",
            count,
            path=name,
        )
        answers = tr("Keep what is here"), tr("Replace it")
        self.ask(Menu(tr("Restore a backup"), question, answers), partial(self._restore, name, deed.data))

    async def _restore(self, name: str, data: bytes) -> None:
        tab, database = self.tab, self.tab.database
        if database.unsaved.cause:  # a table would write its match back
            raise UserError(database.unsaved.cause)
        database.close()
        with self._as_file(name, data) as path:
            restored = restore(database.home, path, keep_as=database.home / REPLACED)
        await tab.play_as(self._own_name())
        take_seats(database, tab.device.id)
        told = tab.tr.plural("{count} match was restored.", "{count} matches were restored.", restored.contents.matches)
        damage = [damage_text(restored.contents)] if restored.contents.damaged_matches else []
        self._news = " ".join([told, *damage])

    def _own_name(self) -> str:
        """This phone's player if the backup has their matches, or else the one who made it, or who played last."""
        database = self.tab.database
        people = people_by_last_match(database)
        named = [player_in_use(database, name) for name in (self.tab.name, load_settings(database.home)[0].name)]
        return next((player.name for player in (*named, *people) if player and player in people), self.tab.name)

    @contextmanager
    def _as_file(self, name: str, data: bytes) -> Iterator[Path]:
        """The store's own errors name a path, and commands that a phone does not have."""
        with TemporaryDirectory() as scratch:
            (path := Path(scratch, "backup")).write_bytes(data)
            try:
                yield path
            except Damaged:
                told = self.tab.tr("{path} is damaged, or is not a backup of Bezique. Nothing was restored.", path=name)
                raise UserError(told) from None
            except UserError as error:
                raise UserError(str(error).replace(str(path), name)) from None
