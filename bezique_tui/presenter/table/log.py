"""The log: this deal in words, with the chat where it came."""

from collections import deque

from bezique_rules.records.record import Origin

from ...i18n import Translator
from ...i18n.events import told
from ...i18n.game import terms_text
from ...table.updates import CHAT_LINES, Said, Update
from .shown import Paragraph


class DealLog:
    def __init__(self) -> None:
        self._chat: deque[tuple[Said, tuple[str, int] | None, int]] = deque(maxlen=CHAT_LINES)
        """What was said, in which deal, and after how many of its lines."""

    def add(self, said: Said, update: Update | None) -> None:
        if update:
            self._chat.append((said, _deal_of(update), len(told(Translator(), update.view, ""))))
        else:
            self._chat.append((said, None, 0))

    def paragraphs(self, tr: Translator, update: Update, other: str) -> tuple[Paragraph, ...]:
        """Chat from earlier deals comes first."""
        record, lines = update.record, [Paragraph(line) for line in told(tr, update.view, other)]
        for said, deal, after in reversed(self._chat):
            line = Paragraph(chat_line(tr, said, update.view.seat, other), "good")
            lines.insert(after if deal == _deal_of(update) else 0, line)
        if record.origin is Origin.LAN:  # a guest that came by command has not seen the terms
            lines.insert(0, Paragraph(terms_text(tr, record.goal, record.rules, record.aids), "faint"))
        return tuple(lines)


def chat_line(tr: Translator, said: Said, seat: int, other: str) -> str:
    return f"{tr('You') if said.seat == seat else other}: {said.text}"


def _deal_of(update: Update) -> tuple[str, int]:
    return update.record.id, update.deal
