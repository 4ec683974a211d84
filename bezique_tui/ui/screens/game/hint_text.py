"""The hint in the panel under the table: its words, and the grades beside the declarations."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec.structs import replace

from ....i18n.current import _
from ....i18n.text import right, width
from ....presenter.table.shown import Choice, Hint, Paragraph
from ...widgets.table.panel import lines_of


def hint_paragraphs(hint: Hint, raised: str | None, room: int, rows: int) -> list[Paragraph]:
    """The advice, and under it the raised move's reason. Where both do not fit, the reason stands alone."""
    why = Paragraph(_("Hint: {why}", why=hint.why), "accent")
    reason = next((grade.reason for grade in hint.grades if grade.move == raised != hint.move), "")
    if not reason or reason in hint.why:
        return [why]
    together = [why, Paragraph(reason, "strong")]
    return together if len(lines_of(together, room)) <= rows else together[1:]


def graded(hint: Hint, choices: Sequence[Choice]) -> list[Choice]:
    """Each with its grade before its name, where no lack of room can take it away."""
    texts = {grade.move: grade.text for grade in hint.grades}
    cells = max((width(texts.get(choice.move, "")) for choice in choices), default=0)

    def with_grade(choice: Choice) -> Choice:
        grade = right(texts.get(choice.move, ""), cells) + "  "
        return replace(choice, text=grade + choice.text, short_text=choice.short_text and grade + choice.short_text)

    return [with_grade(choice) for choice in choices]
