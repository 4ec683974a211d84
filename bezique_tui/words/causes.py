"""The system's own errors in the player's language, as far as they are everyday ones."""

import errno

from . import _, later

_BY_NUMBER = {
    errno.ENOENT: later("there is no such file or folder"),
    errno.EACCES: later("permission is denied"),
    errno.EPERM: later("permission is denied"),
    errno.EEXIST: later("a file of that name is already there"),
    errno.EISDIR: later("it is a folder"),
    errno.ENOTDIR: later("a part of the path is not a folder"),
    errno.ENOSPC: later("the disk is full"),
    errno.EROFS: later("it is read-only"),
    errno.EADDRNOTAVAIL: later("that is not an address of this machine"),
}
_BY_SQLITE_NAME = {
    "FULL": later("the disk is full"),
    "READONLY": later("it is read-only"),
    "CANTOPEN": later("the database cannot be opened"),
    "BUSY": later("another program holds the database"),
    "CONSTRAINT": later("another window has changed it meanwhile"),
}


def cause(error: Exception) -> str:
    sqlite_name = getattr(error, "sqlite_errorname", "").removeprefix("SQLITE_").partition("_")[0]
    known = _BY_NUMBER.get(getattr(error, "errno", None) or 0) or _BY_SQLITE_NAME.get(sqlite_name)
    return _(known) if known else str(getattr(error, "strerror", None) or error)
