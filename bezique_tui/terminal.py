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
    if sys.platform == "win32":
        return "utf-8"  # Python speaks Unicode to a console, whatever its code page
    return codecs.lookup(_encoding_in_locale_name() if sys.flags.utf8_mode else locale.getencoding()).name


def _encoding_in_locale_name() -> str:
    """For the C locale, and one that is not installed, where Python assumes UTF-8 and sets LC_CTYPE to say so."""
    names = ("LC_ALL", "LANG") if os.environ.get("LC_CTYPE") == "C.UTF-8" else ("LC_ALL", "LC_CTYPE", "LANG")
    name = next(filter(None, map(os.environ.get, names)), "C").partition("@")[0]
    if name in ("C", "POSIX"):
        return "ascii"
    try:
        return codecs.lookup(name.partition(".")[2] or "utf-8").name
    except LookupError:
        return "ascii"


def wants_ascii(asked: bool, drawing: str) -> bool:
    """`drawing` is the setting: auto, unicode or ascii."""
    return asked or drawing == "ascii" or (drawing == "auto" and terminal_encoding() != "utf-8")


def has_terminal() -> bool:
    # Textual reads standard input and draws on standard error.
    return all(stream is not None and stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr))
