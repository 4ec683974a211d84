"""What the pad shows for a record."""

from bezique_rules.games import GameSpec
from bezique_rules.melds import Kind
from bezique_rules.pad import entries as pad
from bezique_rules.records.record import Record

from ....i18n.current import _, translator
from ....i18n.game import game_name, goal_text, kind_label, kind_name
from ....i18n.text import shortened
from ...widgets.pad.board import Half, PadScene, TableRow

LETTERS = "abcdefghijklmnoprv"
"""The keys of the score table's rows, from the top. They are the same in every language."""


def table_rows(spec: GameSpec) -> list[TableRow]:
    tr = translator()
    return [
        TableRow(kind, letter, kind_name(tr, kind), _short_name(kind), points)
        for letter, (kind, points) in zip(LETTERS, spec.points.items(), strict=False)
    ]


def _short_name(kind: Kind) -> str:
    return _("Plain run") if kind is Kind.PLAIN_SEQUENCE else kind_label(translator(), kind).capitalize()


def board_of(record: Record, seat: int | None, kind: Kind | None) -> PadScene:
    spec = record.rules.spec
    note = _("Last trick {points}", points=spec.last_trick_points)
    if spec.brisque_points:
        note = _("Each ace and ten {points}", points=spec.brisque_points) + " · " + note
    return PadScene((_half(record, 0), _half(record, 1)), table_rows(spec), note, seat, kind, record.over)


def _half(record: Record, seat: int) -> Half:
    """With a settlement, the large figure is the deal's score, since that is what the rubicon is measured on."""
    spec, name, total = record.rules.spec, shortened(record.players[seat], 22), record.totals[seat]
    if record.over:
        return Half(f"★ {name}" if record.winner == seat else name, total, "", ())
    deal = pad.in_play(record)
    points = deal.declared(spec)[seat]
    title = _("{name} (deals)", name=name) if deal.dealer == seat else name
    if spec.stakes:
        lacking = spec.stakes.rubicon - points
        facts = [_("{points} to the rubicon", points=lacking) if lacking > 0 else _("past the rubicon")]
        if record.deals:
            facts.append(_("total {points}", points=total))
        return Half(title, points, " · ".join(facts), deal.kinds(seat))
    facts = [_("this deal {points}", points=points)]
    if record.goal.target:
        facts.append(_("{points} to go", points=max(0, record.goal.target - total - points)))
    return Half(title, total + points, " · ".join(facts), deal.kinds(seat))


def title_facts(record: Record) -> str:
    tr, number, spec = translator(), len(record.deals) + 1, record.rules.spec
    if record.over:
        facts = [goal_text(tr, record.goal)]
    elif record.goal.deals:
        facts = [_("Deal {number} of {count}", number=number, count=max(number, record.goal.deals))]
    else:
        facts = [_("Deal {number}", number=number), goal_text(tr, record.goal)]
    return " · ".join([*facts, game_name(tr, spec)] if spec.stakes else facts)
