"""Translates the operating system's common errors, such as a full disk."""

import errno

from . import N_
from .current import _

_BY_NUMBER = {
    errno.ENOENT: N_("there is no such file or folder"),
    errno.EACCES: N_("permission is denied"),
    errno.EPERM: N_("permission is denied"),
    errno.EEXIST: N_("a file of that name is already there"),
    errno.EISDIR: N_("it is a folder"),
    errno.ENOTDIR: N_("a part of the path is not a folder"),
    errno.ENOSPC: N_("the disk is full"),
    errno.EROFS: N_("it is read-only"),
    errno.EADDRNOTAVAIL: N_("that is not an address of this machine"),
}
_BY_SQLITE_NAME = {
    "FULL": N_("the disk is full"),
    "READONLY": N_("it is read-only"),
    "CANTOPEN": N_("the database cannot be opened"),
    "BUSY": N_("another program holds the database"),
    "CONSTRAINT": N_("another window has changed it meanwhile"),
}


def cause(error: Exception) -> str:
    sqlite_name = getattr(error, "sqlite_errorname", "").removeprefix("SQLITE_").partition("_")[0]
    known = _BY_NUMBER.get(getattr(error, "errno", None) or 0) or _BY_SQLITE_NAME.get(sqlite_name)
    return _(known) if known else str(getattr(error, "strerror", None) or error)
