"""A backup's checksum. It is the SHA-256 of the whole file with zeros in its own place, and lies in a table there."""

import hashlib
import secrets
from pathlib import Path
from sqlite3 import Connection, OperationalError

TABLE = "backup_checksum"
_BLANK = b"0" * 64


def with_checksum(connection: Connection, path: Path) -> bytes:
    """The bytes of that connection's file, which must have no log."""
    placeholder = secrets.token_hex(32).encode()
    connection.execute(f"DROP TABLE IF EXISTS {TABLE}")
    connection.execute(f"CREATE TABLE {TABLE} (sha256 BLOB NOT NULL)")
    connection.execute(f"INSERT INTO {TABLE} VALUES (?)", [placeholder])
    data = path.read_bytes()
    return data.replace(placeholder, _checksum(data, placeholder))


def has_checksum(connection: Connection) -> bool:
    """The copies kept at an upgrade have none, and nor have the backups of 1.2.0."""
    return bool(connection.execute("SELECT 1 FROM sqlite_master WHERE ? IN (name, tbl_name)", [TABLE]).fetchone())


def is_unchanged(connection: Connection, path: Path) -> bool:
    try:
        written = [value or b"" for (value,) in connection.execute(f"SELECT CAST(sha256 AS BLOB) FROM {TABLE}")]
    except OperationalError:  # the change is in the name of its table or column
        return False
    return [len(value) for value in written] == [len(_BLANK)] and _checksum(path.read_bytes(), written[0]) == written[0]


def _checksum(data: bytes, in_its_place: bytes) -> bytes:
    return hashlib.sha256(data.replace(in_its_place, _BLANK)).hexdigest().encode()
