"""Chains of questions, each written as a generator that yields a question and is sent its answer.

A chain is run afresh from its answers so far. So going back is dropping the last answer, and an answer that comes
after a restart can still be followed. A chain refuses an answer by raising `UserError` or `RecordError`.
"""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

from bezique_rules.records.errors import RecordError
from bezique_rules.records.record import Record

from ...errors import UserError
from ...i18n import Translator
from ...i18n.game import fault_text, sentence
from .shown import PadAnswer, PadQuestion

T = TypeVar("T")
Chain = Generator[PadQuestion, str, T]
Choice = tuple[PadAnswer, Record | Callable[[], Chain[Record]]]
"""An answer, with the record that it gives or the questions that it leads to."""


class NotAsked(Exception):
    """An answer that no question offered."""


def follow(chain: Chain[T], answers: Sequence[str]) -> PadQuestion | T:
    """The question that comes after these answers, or what the chain gives in the end."""
    try:
        question = next(chain)
        for answer in answers:
            question = chain.send(answer)
    except StopIteration as end:
        result: T = end.value
        return result
    return question


def one_of(title: str, text: str, choices: Sequence[tuple[PadAnswer, T]]) -> Chain[T]:
    answer = yield PadQuestion("list", title, text, tuple(answer for answer, _value in choices))
    return choices[_index(answer, len(choices))][1]


def branch(title: str, text: str, choices: Sequence[Choice]) -> Chain[Record]:
    chosen = yield from one_of(title, text, choices)
    return chosen if isinstance(chosen, Record) else (yield from chosen())


def who(title: str, text: str, names: tuple[str, str]) -> Chain[int]:
    """Gives a seat."""
    return _index((yield PadQuestion("who", title, text, tuple(map(PadAnswer, names)))), len(names))


def _index(answer: str, count: int) -> int:
    if answer not in map(str, range(count)):
        raise NotAsked
    return int(answer)


@contextmanager
def explained(tr: Translator) -> Iterator[None]:
    """What cannot happen on a pad becomes a `UserError` with the reason."""
    try:
        yield
    except RecordError as error:
        raise UserError(sentence(fault_text(tr, error))) from None
