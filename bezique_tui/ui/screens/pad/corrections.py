"""Changing what has been written. Each chain of questions gives the corrected record, or `None` if it was cancelled."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from functools import partial

from bezique_rules.pad import entries as pad
from bezique_rules.pad.limits import check_declarations
from bezique_rules.records.errors import RecordError
from bezique_rules.records.record import Record
from bezique_rules.sheet import Declaration

from ....i18n.current import _, translator
from ....i18n.game import kind_name
from ....i18n.text import left, right, shortened
from ....presenter.pad.typed import typed_day
from ....reports.dates import local_day
from ...base_app import BaseApp
from ..dialogs import Ask
from .counting import AskWho, ask_for, count_tricks, rewrite, type_totals

Choice = tuple[str, Callable[[], Awaitable[Record | None]]]


async def _choose(app: BaseApp, title: str, question: str, choices: Sequence[Choice]) -> Record | None:
    """A chain that is cancelled comes back to this list."""
    labels = [label for label, _chain in choices]
    while (answer := await app.push_screen_wait(Ask(title, question, labels))) is not None:
        _label, chain = choices[answer]
        if corrected := await chain():
            return corrected
    return None


async def correct(app: BaseApp, record: Record) -> Record | None:
    """The latest deal first."""
    choices: list[Choice] = []
    if not record.over:
        choices.append((_("This deal"), partial(_correct_deal, app, record, len(record.deals))))
    elif record.stopped or record.resigned is not None:
        choices.append((_("Play on"), partial(_play_on, record)))
    for index, deal in reversed(list(enumerate(record.deals))):
        label = left(_("Deal {number}", number=index + 1), 16) + "{}–{}".format(*deal.scores)
        choices.append((label, partial(_correct_deal, app, record, index)))
    choices.append((left(_("Date"), 16) + local_day(record.date), partial(_change_date, app, record)))
    return await _choose(app, _("Correct"), "", choices)


async def _play_on(record: Record) -> Record:
    return replace(record, stopped=False, resigned=None)


async def _change_date(app: BaseApp, record: Record) -> Record | None:
    date = await ask_date(app, record.date)
    return replace(record, date=date) if date else None


async def ask_date(app: BaseApp, date: str) -> str | None:
    question = _("On which day was the match played?")
    return await ask_for(app, _("Date"), question, partial(typed_day, translator()), local_day(date))


async def _correct_deal(app: BaseApp, record: Record, index: int) -> Record | None:
    deal, spec = pad.deal_at(record, index), record.rules.spec
    choices: list[Choice] = []
    for at, each in reversed(list(enumerate(deal.declarations))):
        label = f"{left(record.players[each.seat], 15)} {left(kind_name(translator(), each.kind), 24)}"
        choices.append((label + right(str(spec.points[each.kind]), 5), partial(_change_entry, app, record, index, at)))
    choices.append((_("Add a declaration that was left out"), partial(_add_entry, app, record, index)))
    if index < len(record.deals):
        choices.append((_("Count the tricks again"), partial(count_tricks, app, record, index)))
        choices.append((_("Type the two totals"), partial(type_totals, app, record, index)))
    other_dealer = _("Change the dealer to {name}", name=shortened(record.players[1 - deal.dealer], 24))
    choices.append((other_dealer, partial(rewrite, app, record, index, replace(deal, dealer=1 - deal.dealer))))
    if index < len(record.deals):
        choices.append((_("Strike out the whole deal"), partial(_strike_deal, record, index)))
    return await _choose(app, _("Deal {number}", number=index + 1), "", choices)


async def _strike_deal(record: Record, index: int) -> Record:
    return pad.without_deal(record, index)


async def _change_entry(app: BaseApp, record: Record, index: int, at: int) -> Record | None:
    declarations = pad.deal_at(record, index).declarations
    entry, before, after = declarations[at], declarations[:at], declarations[at + 1 :]
    given = replace(entry, seat=1 - entry.seat)

    async def other_kind() -> Record | None:
        changed = await _ask_declaration(app, record, entry.seat)
        return await _with(app, record, index, (*before, changed, *after)) if changed else None

    choices: list[Choice] = [
        (_("Strike it out"), partial(_with, app, record, index, (*before, *after))),
        (
            _("Give it to {name}", name=shortened(record.players[given.seat], 24)),
            partial(_with, app, record, index, (*before, given, *after)),
        ),
        (_("It was another declaration"), other_kind),
    ]
    return await _choose(app, kind_name(translator(), entry.kind), record.players[entry.seat], choices)


async def _add_entry(app: BaseApp, record: Record, index: int) -> Record | None:
    seat = await app.push_screen_wait(AskWho(_("Correct"), _("Who declared it?"), record.players))
    entry = None if seat is None else await _ask_declaration(app, record, seat)
    if entry is None:
        return None
    declarations = pad.deal_at(record, index).declarations
    try:
        check_declarations(record.rules.spec, (*declarations, entry))
    except RecordError:  # it may have come before a higher one with the same cards
        return await _with(app, record, index, (entry, *declarations))
    return await _with(app, record, index, (*declarations, entry))


async def _ask_declaration(app: BaseApp, record: Record, seat: int) -> Declaration | None:
    table = record.rules.spec.points
    answers = [left(kind_name(translator(), kind), 24) + right(str(points), 5) for kind, points in table.items()]
    answer = await app.push_screen_wait(Ask(shortened(record.players[seat], 32), "", answers))
    return None if answer is None else Declaration(seat, list(table)[answer])


async def _with(app: BaseApp, record: Record, index: int, declarations: tuple[Declaration, ...]) -> Record | None:
    deal = pad.deal_at(record, index)
    settlement = deal.settlement if deal.totals else None  # which counted scores may now have moved from
    return await rewrite(app, record, index, replace(deal, declarations=declarations, settlement=settlement))


async def end_early(app: BaseApp, record: Record) -> Record | None:
    endings = [(_("Play on"), record)]
    if record.deals:
        endings.append(
            (_("End it as it stands, at {score}", score="{}–{}".format(*record.totals)), replace(record, stopped=True))
        )
    for seat, name in enumerate(record.players):
        endings.append((_("{name} gives up", name=shortened(name, 32)), replace(record, resigned=seat)))
    question = _("End the match before its goal? Only finished deals count.")
    answer = await app.push_screen_wait(Ask(_("End the match"), question, [label for label, _ended in endings]))
    if not answer:
        return None
    _label, ended = endings[answer]
    return ended
