"""The player's own files: a name as it is typed or dragged in, and writing one without ever destroying it."""

import errno
import os
import shlex
import shutil
import sys
from contextlib import suppress
from functools import partial
from pathlib import Path, PurePath
from urllib.parse import unquote, urlsplit

from ..errors import UserError
from ..i18n.causes import cause
from ..i18n.current import _
from ..i18n.text import clean

SETTINGS_NAME = "settings.json"
_OWN_FILES = "bezique.sqlite3", SETTINGS_NAME, "settings.damaged"
"""What the names of the files that Bezique keeps in its home begin with."""
_OTHER_FORMATS = {
    *(".xlsx", ".xls", ".xlsm", ".xlsb", ".xltx", ".ods", ".fods", ".numbers", ".gsheet", ".tsv", ".parquet"),
    *(".pdf", ".doc", ".docx", ".odt", ".rtf", ".pages", ".ppt", ".pptx", ".odp", ".epub"),
    *(".html", ".htm", ".xml", ".yaml", ".yml", ".toml", ".jsonl", ".sql", ".sqlite", ".sqlite3", ".db"),
    *(".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp", ".zip", ".gz", ".tgz", ".bz2", ".xz", ".7z", ".rar", ".tar"),
}
"""Endings that promise something other than text, CSV or JSON. One that promises nothing is allowed."""


def expanded(name: str) -> Path:
    """With `~` for the home folder, which Windows' shells leave to the program."""
    return Path(os.path.expanduser(name))  # noqa: PTH111 - unlike Path.expanduser, it never raises


def named_path(name: str) -> Path:
    """A terminal writes a dragged file's name as its shell would take it: quoted, escaped, or as an address."""
    as_given = expanded(name)
    return as_given if os.path.lexists(as_given) else expanded(unquoted(name.strip(), sys.platform == "win32"))


def typed_path(typed: str) -> Path:
    if not typed.strip():
        raise UserError(_("Give the name of a file."))
    return named_path(typed.strip()).absolute()


def unquoted(text: str, windows: bool) -> str:
    text = text.removeprefix("& ")  # PowerShell
    if windows and len(text) > 1 and text[0] == text[-1] and text[0] in "'\"":
        text = text[1:-1].replace("''", "'") if text[0] == "'" else text[1:-1]
    elif not windows:
        with suppress(ValueError):  # a lone apostrophe is part of the name
            words = shlex.split(text)
            text = words[0] if len(words) == 1 else text
    if not text.lower().startswith("file:/"):
        return text
    with suppress(ValueError):
        address = urlsplit(text, allow_fragments=False)
        text = unquote(address.path)
        if windows:
            return text.removeprefix("/") if address.netloc in ("", "localhost") else f"//{address.netloc}{text}"
    return text


def refuse_folder(name: str) -> None:
    """A `Path` drops the slash that ends a folder's name, and a file of that name would be made."""
    if name.endswith(("/", os.sep)):
        raise UserError(_("{path} cannot be written: {cause}", path=name, cause=_("it is a folder")))


def ending_of(name: str) -> str:
    return PurePath(name.strip()).suffix.lower()


def promises_a_format(name: str) -> bool:
    return ending_of(name) in {*_OTHER_FORMATS, ".csv", ".json", ".txt"}


def refuse_other_format(name: str, instead: str, home: Path) -> None:
    """Another program would be asked to open the file, and would call it damaged. `write_file` refuses our own."""
    if (ending := ending_of(name)) in _OTHER_FORMATS and not is_own_file(expanded(name).absolute(), home):
        told = _("Bezique does not write {ending} files. Use a name such as {name}.")
        if instead == ".csv":
            told += " " + _("Any spreadsheet program opens it.")
        raise UserError(told.format(ending=ending, name=clean(PurePath(name.strip()).stem, 100) + instead))


def write_file(path: Path, data: bytes, home: Path, private: bool = False) -> None:
    """A file that is there is replaced only once the new one is complete. Bezique's own files are refused."""
    try:
        target = Path(os.path.realpath(path))
        if is_own_file(target, home):
            raise UserError(_("{path} is one of Bezique's own files. Choose another name.", path=path))
        if path.parent in (Path("/dev"), Path("/dev/fd")) or (path.exists() and not path.is_file()):
            with path.open("ab") as stream:  # a device or a pipe is written to, not replaced
                stream.write(data)
        else:
            replace_whole(target, data, private)
    except BrokenPipeError:
        raise
    except (OSError, ValueError) as error:
        raise UserError(_("{path} cannot be written: {cause}", path=path, cause=cause(error))) from None


def is_own_file(path: Path, home: Path) -> bool:
    """`path` has no link in it."""
    folder = home if path.name.casefold().startswith(_OWN_FILES) else home / "locks"
    with suppress(OSError):
        if path.parent.samefile(folder):
            return True
    return any(Path(os.path.realpath(home / name)) == path for name in _OWN_FILES)


def replace_whole(path: Path, data: bytes, private: bool = False) -> None:
    """A new file that is `private` can be read only by its owner."""
    if path.exists() and not os.access(path, os.W_OK):
        raise OSError(errno.EROFS, os.strerror(errno.EROFS))
    draft = path.with_name(f".bezique-{os.urandom(4).hex()}.tmp")
    try:
        with open(draft, "xb", opener=partial(os.open, mode=0o600 if private else 0o666)) as file:
            with suppress(OSError):
                shutil.copymode(path, draft)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()
