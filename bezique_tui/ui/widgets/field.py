"""A line to type in."""

from textual.widgets import Input


class Field(Input):
    """Its cursor does not blink, since blinking repaints for ever."""

    def __init__(self, value: str = "", limit: int = 0, placeholder: str = "") -> None:
        super().__init__(value, placeholder, max_length=limit, compact=True)
        self.cursor_blink = False
