"""Where the commands' words go."""

from __future__ import annotations

import codecs
import io
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from ..errors import UserError
from ..home import home
from ..i18n.causes import cause
from ..i18n.current import _, translator
from ..i18n.plain import plain
from ..i18n.text import clean
from ..settings import load_settings
from ..terminal import terminal_encoding, wants_ascii

if TYPE_CHECKING:
    from ..store.database import Database


def asked(name: str) -> object:
    """A shared option's value, whether it was given before or after the subcommand."""
    return click.get_current_context().meta.get(name)


def prints_ascii() -> bool:
    drawing = load_settings(home())[0].drawing if codecs.lookup(sys.stdout.encoding).name == "utf-8" else "ascii"
    return wants_ascii(bool(asked("ascii")), drawing)


def say(text: str, error: bool = False) -> None:
    if prints_ascii():
        text = plain(translator(), text, terminal_encoding())
    with _writing(None):
        click.echo(text, err=error)


def write(data: bytes, path: Path | None) -> None:
    """Bytes as they are, whatever the terminal's encoding and line ends."""
    with _writing(path):
        if path is None:
            sys.stdout.buffer.write(data)
            sys.stdout.buffer.flush()
        else:
            path.write_bytes(data)


@contextmanager
def _writing(path: Path | None) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise  # the reader has had enough, and click ends quietly
    except OSError as error:
        if path is None:
            sys.stdout = io.StringIO()  # or Python would fail once more, flushing it on the way out
        raise UserError(_("{path} cannot be written: {cause}", path=path or "stdout", cause=cause(error))) from None


class Failure(click.ClickException):
    """Exit status 1, and one line on standard error."""

    def __init__(self, trouble: UserError) -> None:
        text = clean(str(trouble), 1000)
        super().__init__(
            plain(translator(), text, terminal_encoding()) if wants_ascii(bool(asked("ascii")), "auto") else text
        )


@contextmanager
def opened_database() -> Iterator[Database]:
    from ..store.database import Database

    database = Database(home())
    try:
        database.check()
        yield database
    finally:
        database.close()


@contextmanager
def progress(length: int, label: str) -> Iterator[Callable[[int], None]]:
    """Gives a function to tell how much is done. The bar is drawn only on a terminal."""
    with click.progressbar(length=length, label=label, file=sys.stderr, hidden=not sys.stderr.isatty()) as bar:
        yield lambda done: bar.update(done - bar.pos)
