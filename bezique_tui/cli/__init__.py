"""The `bezique` command. Each subcommand imports what it needs when it runs, so that the others start quickly."""

import gc
import gettext
import io
import os
import sys
from collections.abc import Sequence
from itertools import pairwise

from ..home import home
from ..i18n import CATALOGUES, DOMAIN, LANGUAGES
from ..i18n.current import speak
from ..settings import load_settings
from ..terminal import has_terminal, system_language


def main(arguments: Sequence[str] | None = None) -> None:
    gc.set_threshold(300_000)  # loading Textual or a long history makes many objects and no garbage
    arguments = sys.argv[1:] if arguments is None else list(arguments)
    settings, _damaged = load_settings(home())
    # The language is needed before the commands are defined, since their help is in it.
    language = _asked_language(arguments) or settings.language or system_language()
    speak(language, settings.english_letters)
    os.environ["LANGUAGE"] = language  # click finds its own messages through gettext's defaults
    gettext.bindtextdomain(DOMAIN, CATALOGUES)
    gettext.textdomain(DOMAIN)
    for name in ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS"):
        os.environ.setdefault(name, "1")

    if not arguments and has_terminal():
        from ..ui.app import run

        # Loading click and the commands would be a tenth of the time that the menu takes to open.
        run(home(), launch=None, name=None, ascii_only=False, language_asked=False)
        return

    from .commands import bezique

    if sys.platform == "win32":
        redirect_as_utf8()
    bezique.main(arguments, prog_name="bezique")


def redirect_as_utf8() -> None:
    """Windows gives a pipe or a file its old code page, which lacks most letters."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper) and not stream.isatty() and "PYTHONIOENCODING" not in os.environ:
            stream.reconfigure(encoding="utf-8", errors=stream.errors)


def _asked_language(arguments: list[str]) -> str | None:
    words = [part for argument in arguments for part in argument.split("=", 1)]
    asked = [value.lower() for flag, value in pairwise(words) if flag == "--lang"]
    return next((language for language in reversed(asked) if language in LANGUAGES), None)
