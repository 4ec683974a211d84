"""The parts of the step to database 4 that SQL alone cannot do. Like every released step, they never change."""

import hashlib
from sqlite3 import Connection

from ...i18n.text import folded, name_key, numbered


def fold_names(connection: Connection) -> None:
    """Two whose names differ only as keyboards do become one player, unless they have played each other."""
    for (key,) in connection.execute("SELECT key FROM spellings WHERE key LIKE 'name:%' ORDER BY player").fetchall():
        if folded(key) == key:
            continue
        player, owner = _player_of(connection, key), _player_of(connection, folded(key))
        connection.execute("DELETE FROM spellings WHERE key = ?", [key])
        if owner is None:
            connection.execute("INSERT INTO spellings VALUES (?, ?)", [folded(key), player])
        elif player is not None and owner != player:
            _merge_or_number(connection, player, owner)


def _player_of(connection: Connection, key: str) -> int | None:
    return next((int(row[0]) for row in connection.execute("SELECT player FROM spellings WHERE key = ?", [key])), None)


def _merge_or_number(connection: Connection, player: int, owner: int) -> None:
    met = "SELECT 1 FROM matches WHERE (player0 = :a AND player1 = :b) OR (player0 = :b AND player1 = :a)"
    if not connection.execute(met, {"a": player, "b": owner}).fetchone():
        for table, column in (("matches", "player0"), ("matches", "player1"), ("spellings", "player")):
            connection.execute(f"UPDATE {table} SET {column} = ? WHERE {column} = ?", [owner, player])
        connection.execute("DELETE FROM players WHERE id = ?", [player])
        return
    (name,) = connection.execute("SELECT name FROM players WHERE id = ?", [player]).fetchone()
    free, number = name, 1
    while _player_of(connection, f"name:{name_key(free)}") not in (None, player):
        free = numbered(name, number := number + 1)
    connection.execute("UPDATE players SET name = ? WHERE id = ?", [free, player])
    connection.execute("INSERT OR IGNORE INTO spellings VALUES (?, ?)", [f"name:{name_key(free)}", player])


def devices_from_browsers(connection: Connection) -> None:
    """A served browser had a name, and now has a player."""
    for browser, name, admitted, key, until in connection.execute("SELECT * FROM browsers").fetchall():
        if (player := _player_of(connection, spelling := f"name:{name_key(name)}")) is None:
            player = connection.execute("INSERT INTO players (name) VALUES (?)", [name]).lastrowid
            connection.execute("INSERT INTO spellings VALUES (?, ?)", [spelling, player])
        connection.execute(
            """INSERT INTO devices (id, player, kind, served, admitted, moving_key, moving_until)
            VALUES (?, ?, 'unknown', 1, ?, ?, ?)""",
            [browser, player, admitted, key, until],
        )
    # Of two browsers that have played each other under one name, the second is the player that got a number.
    namesakes = """SELECT player1, second.browser FROM matches
        JOIN served_seats first ON first.match = matches.id AND first.seat = 0
        JOIN served_seats second ON second.match = matches.id AND second.seat = 1
        WHERE player0 = (SELECT player FROM devices WHERE id = first.browser)
        AND player0 = (SELECT player FROM devices WHERE id = second.browser)"""
    connection.executemany("UPDATE devices SET player = ? WHERE id = ?", connection.execute(namesakes).fetchall())


def devices_from_guests(connection: Connection) -> None:
    """The guests of this computer's own tables, and their seats. One that was forgotten still has its seats."""
    known = {token for (token,) in connection.execute("SELECT token FROM guest_tokens")}
    in_browser = {key for (key,) in connection.execute("SELECT key FROM browser_guests")}
    players: dict[str, int | None] = dict.fromkeys(known)
    seats = """SELECT token, player1, match, revision, (NOT owing) * (deals + (state != 'unfinished'))
        FROM seats JOIN matches ON id = match WHERE role = 'host' AND token IS NOT NULL ORDER BY touched"""
    for token, player, match, revision, confirmed in connection.execute(seats).fetchall():
        players[token] = player
        values = match, _digest(f"table {token}"), revision, confirmed
        connection.execute("INSERT INTO device_seats (match, seat, device, revision, known) VALUES (?,1,?,?,?)", values)
    for token, last_player in players.items():
        key = _digest(token)[:16]
        secret = ("unknown", None, None) if key in in_browser else ("unknown", token, key)
        connection.execute(
            "INSERT INTO devices (id, player, served, admitted, kind, token, key) VALUES (?, ?, 0, ?, ?, ?, ?)",
            [_digest(f"table {token}"), last_player, token in known, *secret],
        )


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()
