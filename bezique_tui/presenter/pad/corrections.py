"""The questions that change what has been written. Each chain gives the corrected record."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from bezique_rules.pad import entries as pad
from bezique_rules.pad.limits import check_declarations
from bezique_rules.records.errors import RecordError
from bezique_rules.records.record import Record
from bezique_rules.sheet import Declaration

from ...i18n import Translator
from ...i18n.game import goal_text, kind_name
from ...i18n.text import shortened
from ...reports.dates import local_day
from ..forms.terms import goals_for
from ..typed import typed_day, typed_goal
from .counting import count_tricks, rewrite, type_totals
from .questions import Chain, Choice, branch, one_of, who
from .shown import PadAnswer, PadQuestion
from .standing import standing_text


def correct(tr: Translator, record: Record) -> Chain[Record]:
    """The latest deal first."""
    choices: list[Choice] = []
    if not record.over:
        choices.append((PadAnswer(tr("This deal")), partial(_correct_deal, tr, record, len(record.deals))))
    elif record.stopped or record.resigned is not None:
        choices.append((PadAnswer(tr("Play on")), pad.played_on(record)))
    for index, deal in reversed(list(enumerate(record.deals))):
        answer = PadAnswer(tr("Deal {number}", number=index + 1), "{}–{}".format(*deal.scores))
        choices.append((answer, partial(_correct_deal, tr, record, index)))
    choices.append((PadAnswer(tr("Date"), local_day(record.date)), partial(_change_date, tr, record)))
    choices.append((PadAnswer(tr("Goal"), goal_text(tr, record.goal)), partial(_change_goal, tr, record)))
    return branch(tr("Correct"), "", choices)


def _change_date(tr: Translator, record: Record) -> Chain[Record]:
    typed = yield PadQuestion("day", tr("Date"), tr("On which day was the match played?"), value=local_day(record.date))
    return replace(record, date=typed_day(tr, typed))


def _change_goal(tr: Translator, record: Record) -> Chain[Record]:
    def typed_in(question: str, in_deals: bool) -> Chain[Record]:
        typed = yield PadQuestion("number", tr("Goal"), question)
        return replace(record, goal=typed_goal(tr, record.rules.spec, typed, in_deals))

    goals = dict.fromkeys([record.goal, *goals_for(record.rules.spec)])  # the first answer changes nothing
    choices: list[Choice] = [(PadAnswer(goal_text(tr, goal)), replace(record, goal=goal)) for goal in goals]
    choices.append((PadAnswer(tr("Another number of points…")), partial(typed_in, tr("To how many points?"), False)))
    choices.append((PadAnswer(tr("Another number of deals…")), partial(typed_in, tr("How many deals?"), True)))
    return branch(tr("Goal"), "", choices)


def _strike_out(tr: Translator, record: Record, index: int) -> Chain[Record]:
    """The first answer, which a second tap or Enter would give, keeps the deal."""
    without, scores = pad.without_deal(record, index), "{}–{}".format(*record.deals[index].scores)
    text = tr("Strike out the whole deal, {scores}? The match then stands at {score}.")
    answers = [(PadAnswer(tr("No, keep it")), record), (PadAnswer(tr("Yes, strike it out")), without)]
    title = tr("Deal {number}", number=index + 1)
    return one_of(title, text.format(scores=scores, score=standing_text(without)), answers)


def _correct_deal(tr: Translator, record: Record, index: int) -> Chain[Record]:
    deal, spec, counted = pad.deal_at(record, index), record.rules.spec, index < len(record.deals)
    choices: list[Choice] = []
    for at, each in reversed(list(enumerate(deal.declarations))):
        answer = PadAnswer(kind_name(tr, each.kind), str(spec.points[each.kind]), record.players[each.seat])
        choices.append((answer, partial(_change_entry, tr, record, index, at)))
    choices.append((PadAnswer(tr("Add a declaration that was left out")), partial(_add_entry, tr, record, index)))
    if counted:
        recount = tr("Count the tricks") if deal.part_played else tr("Count the tricks again")
        choices.append((PadAnswer(recount), partial(count_tricks, tr, record, index)))
        choices.append((PadAnswer(tr("Type the two totals")), partial(type_totals, tr, record, index)))
    other_dealer = PadAnswer(tr("Change the dealer to {name}", name=shortened(record.players[1 - deal.dealer], 24)))
    choices.append((other_dealer, partial(rewrite, tr, record, index, replace(deal, dealer=1 - deal.dealer))))
    if counted:
        choices.append((PadAnswer(tr("Strike out the whole deal")), partial(_strike_out, tr, record, index)))
    return branch(tr("Deal {number}", number=index + 1), "", choices)


def _change_entry(tr: Translator, record: Record, index: int, at: int) -> Chain[Record]:
    declarations = pad.deal_at(record, index).declarations
    entry = declarations[at]

    def instead(*entries: Declaration) -> Chain[Record]:
        return _with(tr, record, index, (*declarations[:at], *entries, *declarations[at + 1 :]))

    def other_kind() -> Chain[Record]:
        return (yield from instead((yield from _ask_declaration(tr, record, entry.seat))))

    give = tr("Give it to {name}", name=shortened(record.players[1 - entry.seat], 24))
    choices: list[Choice] = [
        (PadAnswer(tr("Strike it out")), instead),
        (PadAnswer(give), partial(instead, replace(entry, seat=1 - entry.seat))),
        (PadAnswer(tr("It was another declaration")), other_kind),
    ]
    return branch(kind_name(tr, entry.kind), record.players[entry.seat], choices)


def _add_entry(tr: Translator, record: Record, index: int) -> Chain[Record]:
    seat = yield from who(tr("Correct"), tr("Who declared it?"), record.players)
    entry = yield from _ask_declaration(tr, record, seat)
    declarations = pad.deal_at(record, index).declarations
    try:
        check_declarations(record.rules.spec, added := (*declarations, entry))
    except RecordError:  # it may have come before a higher one with the same cards
        added = (entry, *declarations)
    return (yield from _with(tr, record, index, added))


def _ask_declaration(tr: Translator, record: Record, seat: int) -> Chain[Declaration]:
    table = record.rules.spec.points
    choices = [(PadAnswer(kind_name(tr, kind), str(points)), Declaration(seat, kind)) for kind, points in table.items()]
    return one_of(shortened(record.players[seat], 32), "", choices)


def _with(tr: Translator, record: Record, index: int, declarations: tuple[Declaration, ...]) -> Chain[Record]:
    deal = pad.deal_at(record, index)
    settlement = deal.settlement if deal.totals else None  # which counted scores may now have moved from
    return rewrite(tr, record, index, replace(deal, declarations=declarations, settlement=settlement))
