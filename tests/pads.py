"""Pads for tests."""

from bezique_rules import Rules
from bezique_rules.melds import Kind
from bezique_rules.pad import entries as pad
from bezique_rules.records.record import Origin
from bezique_rules.sheet import Declaration
from bezique_tui.store.matches.rows import write_match
from bezique_tui.table.table import new_record


def new_pad(preset="swedish", goal=None, players=("Åsa", "Bo")):
    rules = Rules.preset(preset)
    return new_record(Origin.PAD, players, rules, goal or rules.spec.default_goal, None, aids=False)


def declarations(text):
    """Such as "0 bezique, 1 four_kings"."""
    return tuple(Declaration(int(seat), Kind.parse(kind)) for seat, kind in map(str.split, text.split(",")))


def written(record, *deals):
    for deal in deals:
        record = pad.rewritten(record, len(record.deals), deal)
    return record


def bare(*scores, players=("North", "South")):
    deals = [{"dealer": number % 2, "scores": pair} for number, pair in enumerate(scores)]
    return {"format": 2, "kind": "pad", "players": players, "rules": {}, "deals": deals}


def keep_pad(database, record):
    with database.writing() as connection:
        write_match(connection, record)
    return record


def answer(presenter, *answers):
    """Each is typed, or is a part of one line of the list. Gives the question that is then open."""
    for words in answers:
        question = presenter.question
        if question.answers:
            lines = [f"{each.player} {each.label} {each.figure}" for each in question.answers]
            (words,) = [str(at) for at, line in enumerate(lines) if words in line]
        presenter.answer(question.trail, words)
    return presenter.question
