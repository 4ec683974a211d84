"""How the commands print, show progress, report a failure and open the database."""

from __future__ import annotations

import codecs
import io
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, TextIO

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
    from ..store.database.connection import Database


def asked(name: str) -> object:
    """A shared option's value, whether it was given before or after the subcommand."""
    return click.get_current_context().meta.get(name)


def prints_ascii() -> bool:
    drawing = load_settings(home())[0].drawing if codecs.lookup(sys.stdout.encoding).name == "utf-8" else "ascii"
    return wants_ascii(bool(asked("ascii")), drawing)


def for_a_phone(link: str) -> str:
    from ..web.qr_code import qr_lines

    if prints_ascii():
        return _("On a phone, open:") + f"\n  {link}"
    code = qr_lines(link, terminal=sys.stdout.isatty())
    return "\n".join([_("On a phone, scan the code or open:"), f"  {link}", *code])


def say(text: str, error: bool = False) -> None:
    stream = sys.stderr if error else sys.stdout
    with _writing(stream):
        click.echo(_drawable(text, stream), err=error)


def _drawable(text: str, stream: TextIO | None) -> str:
    """In ASCII drawing, if that was asked for or the stream has nothing better."""
    encoding = codecs.lookup(getattr(stream, "encoding", None) or "utf-8").name
    if encoding != "utf-8":
        return plain(translator(), text, encoding)
    if wants_ascii(bool(asked("ascii")), load_settings(home())[0].drawing):
        return plain(translator(), text, terminal_encoding())
    return text


def write(data: bytes, file_name: str | None) -> None:
    """Bytes as they are, whatever the terminal's encoding and line ends. No name, or `-`, is standard output."""
    if file_name is None or file_name == "-":
        with _writing(sys.stdout):
            sys.stdout.buffer.write(data)
            sys.stdout.buffer.flush()
    else:
        from ..store.files import expanded, refuse_folder, write_file

        refuse_folder(file_name)
        write_file(expanded(file_name), data, home())


@contextmanager
def _writing(stream: TextIO | None) -> Iterator[None]:
    if stream is None and stream is sys.stdout:
        raise UserError(_("Standard output is closed."))
    try:
        yield
    except BrokenPipeError:
        raise  # the reader has had enough, and click ends quietly
    except OSError as error:
        sys.stdout = io.StringIO()  # or Python would fail once more, flushing it on the way out
        raise UserError(_("{path} cannot be written: {cause}", path="stdout", cause=cause(error))) from None


class Failure(click.ClickException):
    """Exit status 1, and one line on standard error."""

    def __init__(self, error: UserError) -> None:
        super().__init__(_drawable(clean(str(error), 1000), sys.stderr))


@contextmanager
def opened_database() -> Iterator[Database]:
    from ..store.database.connection import Database

    database = Database(home())
    try:
        database.check()
        yield database
    finally:
        database.close()


@contextmanager
def progress(length: int, label: str) -> Iterator[Callable[[int], None]]:
    """Gives a function to tell how much is done. The bar is drawn only on a terminal."""
    hidden = not (sys.stderr and sys.stderr.isatty())
    with click.progressbar(length=length, label=label, file=sys.stderr, hidden=hidden) as bar:
        yield lambda done: bar.update(done - bar.pos)
