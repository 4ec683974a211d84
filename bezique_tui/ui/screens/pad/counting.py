"""The questions that end a deal. Each chain gives the record with that deal counted, or `None` if it was cancelled."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import TypeVar

from bezique_rules.pad import entries as pad
from bezique_rules.pad.limits import check_brisques
from bezique_rules.records.errors import Fault, RecordError
from bezique_rules.records.record import Record
from bezique_rules.sheet import PadDeal

from ....errors import UserError
from ....i18n import N_
from ....i18n.current import _, translator
from ....i18n.game import fault_text, sentence
from ....i18n.text import shortened
from ....presenter.pad.typed import typed_count, typed_totals
from ...base_app import BaseApp
from ...keys import bind
from ..dialogs import Ask, Prompt

T = TypeVar("T")
WHO = N_("Choose the left or the right player.")


class AskWho(Ask):
    """Gives a seat. The arrows answer at once, as on the pad."""

    BINDINGS = [
        bind("left,1", "answer(0)", help=WHO),
        bind("right,2", "answer(1)", N_("player"), WHO, shown="←→"),
    ]

    def __init__(self, title: str, question: str, names: tuple[str, str]) -> None:
        super().__init__(title, question, [f"← {names[0]}", f"→ {names[1]}"])

    def action_answer(self, seat: int) -> None:
        self.close(seat)


@contextmanager
def explained() -> Iterator[None]:
    """What cannot happen becomes a `UserError` with the reason."""
    try:
        yield
    except RecordError as error:
        raise UserError(sentence(fault_text(translator(), error))) from None


async def ask_for(app: BaseApp, title: str, question: str, read: Callable[[str], T], value: str = "") -> T | None:
    """Stays open, with the reason, for as long as `read` refuses what is typed."""
    answers = []

    def accept(typed: str) -> None:
        with explained():
            answers.append(read(typed))

    await app.push_screen_wait(Prompt(title, question, accept, value, limit=40))
    return answers[0] if answers else None


async def count_tricks(app: BaseApp, record: Record, index: int) -> Record | None:
    spec, title = record.rules.spec, _("Deal {number}", number=index + 1)
    old = pad.deal_at(record, index)
    deal, known = PadDeal(old.dealer, old.declarations), ""
    if spec.brisque_points:
        if (taken := await _ask_brisques(app, record, index, "")) is None:
            return None
        deal, (first, second) = replace(deal, brisques=taken), record.players
        known = _("Aces and tens") + f": {first} {taken}, {second} {spec.brisques - taken}.\n"
    question = _("Who took the last trick?")
    if (number := record.rules.bonus_trick_number) != spec.tricks:
        question = _("Who took trick {number}, the last before the stock ran out?", number=number)
    if (seat := await app.push_screen_wait(AskWho(title, known + question, record.players))) is None:
        return None
    return await rewrite(app, record, index, replace(deal, last_trick=seat))


async def type_totals(app: BaseApp, record: Record, index: int) -> Record | None:
    spec, old = record.rules.spec, pad.deal_at(record, index)
    first, second = (shortened(name, 20) for name in record.players)
    question = _("This deal's points for {first}, a space, and then for {second}:", first=first, second=second)
    if spec.stakes:
        told = _("This deal's score for {first}, a space, and then for {second}. Leave out aces and tens.")
        question = told.format(first=first, second=second)

    def read(typed: str) -> PadDeal:
        deal = PadDeal(old.dealer, old.declarations, totals=typed_totals(translator(), typed))
        _needs_brisques(record, index, deal)  # which refuses totals that cannot be
        return deal

    value = "{} {}".format(*record.deals[index].scores) if index < len(record.deals) else ""
    deal = await ask_for(app, _("Deal {number}", number=index + 1), question, read, value)
    return await rewrite(app, record, index, deal) if deal else None


async def rewrite(app: BaseApp, record: Record, index: int, deal: PadDeal) -> Record | None:
    """In Rubicon, asks for the aces and tens if the settlement hangs on them."""
    with explained():
        if _needs_brisques(record, index, deal):
            why = _("The aces and tens decide this settlement.") + " "
            if (taken := await _ask_brisques(app, record, index, why)) is None:
                return None
            deal = replace(deal, brisques=taken)
        return pad.rewritten(record, index, deal)


def _needs_brisques(record: Record, index: int, deal: PadDeal) -> bool:
    try:
        pad.rewritten(record, index, deal)
    except RecordError as error:
        if error.fault is not Fault.BRISQUES_NEEDED:
            raise
        return True
    return False


async def _ask_brisques(app: BaseApp, record: Record, index: int, why: str) -> int | None:
    spec, before = record.rules.spec, pad.deal_at(record, index).brisques
    first, second = (shortened(name, 20) for name in record.players)

    def read(typed: str) -> int:
        check_brisques(spec, count := typed_count(translator(), typed))
        return count

    question = _("How many aces and tens did {first} take? {second} gets the rest of the {count}.")
    question = why + question.format(first=first, second=second, count=spec.brisques)
    return await ask_for(
        app, _("Deal {number}", number=index + 1), question, read, "" if before is None else str(before)
    )
