"""A one-line text field."""

import unicodedata

from textual import events
from textual.widgets import Input

from ...i18n import N_
from ...i18n.current import _
from ..keys import bind

MOVE = N_("Move in the text.")
SELECT = N_("Select text.")
ERASE = N_("Erase a letter.")
ERASE_MORE = N_("Erase a word, all before the cursor, or all after it.")


def one_line(pasted: str) -> str:
    line = " ".join(filter(None, map(str.strip, pasted.replace("\t", " ").splitlines())))
    return "".join(character for character in line if unicodedata.category(character) != "Cc")


class Field(Input, inherit_bindings=False):
    """Its cursor does not blink, since blinking repaints for ever. Enter is the screen's."""

    BINDINGS = [
        bind("left", "cursor_left", help=MOVE),
        bind("right", "cursor_right", help=MOVE),
        bind("ctrl+left", "cursor_left_word", help=MOVE),
        bind("ctrl+right", "cursor_right_word", help=MOVE),
        bind("home,ctrl+a", "home", help=MOVE),
        bind("end,ctrl+e", "end", help=MOVE),
        bind("shift+left", "cursor_left(True)", help=SELECT),
        bind("shift+right", "cursor_right(True)", help=SELECT),
        bind("backspace", "delete_left", help=ERASE),
        bind("delete,ctrl+d", "delete_right", help=ERASE),
        bind("ctrl+w", "delete_left_word", help=ERASE_MORE),
        bind("ctrl+u", "delete_left_all", help=ERASE_MORE),
        bind("ctrl+k", "delete_right_all", help=ERASE_MORE),
    ]

    def __init__(self, value: str = "", limit: int = 0, placeholder: str = "") -> None:
        super().__init__(value, placeholder, max_length=limit, compact=True)
        self.cursor_blink = False

    def on_paste(self, paste: events.Paste) -> None:
        paste.stop().prevent_default()
        self.insert_pasted(paste.text)

    def insert_pasted(self, text: str) -> None:
        """All its lines as one. What is past the limit is left out, and the player is told."""
        line = one_line(text)
        start, end = sorted(self.selection)
        if self.max_length and len(line) > (room := self.max_length - len(self.value) + end - start):
            line = line[:room]
            self.notify(_("The text was cut: at most {count} characters fit.", count=self.max_length), markup=False)
        self.replace(line, start, end)
