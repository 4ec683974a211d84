"""What the system says about the player's language and terminal."""

import codecs
import locale
import os
import sys

from .i18n import LANGUAGES


def system_language() -> str:
    names = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    code = (next(filter(None, names), None) or _desktop_language())[:2].lower()
    return code if code in LANGUAGES else "en"


def _desktop_language() -> str:
    if sys.platform == "win32":
        import ctypes

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return ""


def terminal_encoding() -> str:
    """Python takes the C locale for UTF-8, which the terminal may not; so the locale has the last word."""
    encoding = codecs.lookup(getattr(sys.__stdout__, "encoding", None) or "ascii").name
    if sys.platform == "win32" or encoding != "utf-8":
        return encoding
    chosen_by_python = sys.flags.utf8_mode and os.environ.get("LC_CTYPE") == "C.UTF-8"
    names = ("LC_ALL", "LANG") if chosen_by_python else ("LC_ALL", "LC_CTYPE", "LANG")
    declared = next(filter(None, map(os.environ.get, names)), "C")
    try:
        return codecs.lookup(declared.partition("@")[0].rpartition(".")[2]).name
    except LookupError:
        return "ascii"


def wants_ascii(asked: bool, drawing: str) -> bool:
    """`drawing` is the setting: auto, unicode or ascii."""
    return asked or drawing == "ascii" or (drawing == "auto" and terminal_encoding() != "utf-8")


def has_terminal() -> bool:
    # Textual reads standard input and draws on standard error.
    return all(stream is not None and stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr))
