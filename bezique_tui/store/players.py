"""Who is who: one player for all spellings of a name, renaming and merging."""

from __future__ import annotations

from dataclasses import dataclass
from sqlite3 import Connection

from bezique_rules.bots import LEVELS

from ..errors import UserError
from ..i18n.current import _, translator
from ..i18n.game import bot_name
from ..i18n.text import clean_name, name_key, numbered
from .database.connection import Database

_NAME_A_PLAYER = ("matches", "player0"), ("matches", "player1"), ("spellings", "player"), ("devices", "player")
"""Each a table and its column."""


@dataclass(frozen=True, slots=True)
class Player:
    id: int
    stored_name: str
    bot: str | None

    @property
    def name(self) -> str:
        """A bot's is in the player's language."""
        return bot_name(translator(), self.bot) if self.bot and self.bot in LEVELS else self.stored_name


def player_id(connection: Connection, name: str, bot: str | None = None) -> int:
    """The player that a name or a bot's level means, who is added if new."""
    key = f"bot:{bot}" if bot else spelling_key(name)
    if found := connection.execute("SELECT player FROM spellings WHERE key = ?", [key]).fetchone():
        (number,) = found
        return int(number)
    new = connection.execute("INSERT INTO players (name, bot) VALUES (?, ?)", [name, bot]).lastrowid or 0
    connection.execute("INSERT INTO spellings VALUES (?, ?)", [key, new])
    return new


def two_players(connection: Connection, names: tuple[str, str], bot: str | None) -> tuple[int, int]:
    """Never the same twice: where an old spelling of one player is the other's name, that other is someone new."""
    ids = [player_id(connection, names[0]), player_id(connection, names[1], bot)]
    (current,) = connection.execute("SELECT name FROM players WHERE id = ?", ids[:1]).fetchone()
    other = 0 if name_key(current) == name_key(names[1]) else 1
    number = 2
    while ids[0] == ids[1]:
        ids[other] = player_id(connection, numbered(names[other], number))
        number += 1
    return ids[0], ids[1]


def spelling_key(name: str) -> str:
    return f"name:{name_key(name)}"


def everyone(connection: Connection) -> dict[int, Player]:
    rows = connection.execute("SELECT id, name, bot FROM players")
    return {number: Player(number, name, bot) for number, name, bot in rows}


def players(database: Database) -> list[Player]:
    """Those who have a match, people first."""
    with database.reading() as connection:
        query = "SELECT player0 FROM matches UNION SELECT player1 FROM matches"
        seen = {number for (number,) in connection.execute(query)}
        found = [player for player in everyone(connection).values() if player.id in seen]
    return sorted(found, key=lambda player: (bool(player.bot), name_key(player.name)))


def people_by_last_match(database: Database) -> list[Player]:
    """The last to have played first."""
    query = """SELECT player FROM (
        SELECT player0 AS player, touched FROM matches UNION ALL SELECT player1, touched FROM matches
    ) GROUP BY player ORDER BY max(touched) DESC, player"""
    with database.reading() as connection:
        known = everyone(connection)
        return [known[number] for (number,) in connection.execute(query) if not known[number].bot]


def find_player(database: Database, name: str) -> Player | None:
    """By any name that a person has had, or by a bot's level."""
    with database.reading() as connection:
        known = everyone(connection)
        for key in (spelling_key(name), f"bot:{name_key(name)}"):
            if found := connection.execute("SELECT player FROM spellings WHERE key = ?", [key]).fetchone():
                (number,) = found
                return known[number]
    return next((player for player in known.values() if name_key(player.name) == name_key(name)), None)


def player_in_use(database: Database, name: str) -> Player | None:
    """The person whom that name means, if they have a match or a device."""
    query = """SELECT players.id, name FROM spellings JOIN players ON players.id = player WHERE key = ? AND (
        EXISTS (SELECT 1 FROM devices WHERE devices.player = players.id)
        OR EXISTS (SELECT 1 FROM matches WHERE players.id IN (player0, player1)))"""
    with database.reading() as connection:
        found = connection.execute(query, [spelling_key(name)]).fetchone()
    return Player(found[0], found[1], None) if found else None


def is_only_on(database: Database, player: Player, device: str) -> bool:
    """Whether all of the player's matches were played on that device."""
    query = """SELECT 1 FROM matches WHERE :player IN (player0, player1)
        AND id NOT IN (SELECT match FROM device_seats WHERE device = :device)"""
    with database.reading() as connection:
        return connection.execute(query, {"player": player.id, "device": device}).fetchone() is None


def rename(database: Database, player: Player, name: str) -> None:
    name = clean_name(name)
    if not name or player.bot:
        raise UserError(_("A bot cannot be renamed or merged.") if player.bot else _("A name cannot be empty."))
    if (owner := player_in_use(database, name)) and owner.id != player.id:
        if owner in players(database):
            raise UserError(_("There is already a player called {name}. Merge the two instead.", name=name))
        merge(database, owner, player)  # only a device has that name yet, so there is nobody to choose in a list
    with database.writing() as connection:
        connection.execute("INSERT OR REPLACE INTO spellings VALUES (?, ?)", [spelling_key(name), player.id])
        connection.execute("UPDATE players SET name = ? WHERE id = ?", [name, player.id])


def merge(database: Database, player: Player, into: Player) -> None:
    if player.bot or into.bot:
        raise UserError(_("A bot cannot be renamed or merged."))
    if player.id == into.id:
        return
    with database.writing() as connection:
        met = "SELECT 1 FROM matches WHERE (player0 = :a AND player1 = :b) OR (player0 = :b AND player1 = :a)"
        if connection.execute(met, {"a": player.id, "b": into.id}).fetchone():
            message = _("{one} and {other} have played each other, so they cannot be one player.")
            raise UserError(message.format(one=player.name, other=into.name))
        for table, column in _NAME_A_PLAYER:
            connection.execute(f"UPDATE {table} SET {column} = ? WHERE {column} = ?", [into.id, player.id])
        connection.execute("DELETE FROM players WHERE id = ?", [player.id])
