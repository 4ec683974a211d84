"""How one deal's points arose."""

from dataclasses import dataclass
from itertools import zip_longest

from bezique_rules.games import GameSpec
from bezique_rules.melds import Kind, Meld
from bezique_rules.sheet import FinishedDeal

from ..i18n import Translator
from ..i18n.game import cards_text, kind_name, trump_text
from ..i18n.text import left, right, shortened, width, wrapped

UNKNOWN = "?"


@dataclass(frozen=True, slots=True)
class Item:
    label: str
    points: int | None
    """`None` if it was not written down."""
    cards: str = ""

    @property
    def figure(self) -> str:
        return UNKNOWN if self.points is None else str(self.points)


def entries_of(tr: Translator, spec: GameSpec, deal: FinishedDeal, seat: int) -> list[Item]:
    """All that makes up a seat's score."""
    return [*declaration_items(tr, spec, deal, seat), *trick_items(tr, spec, deal, seat)]


def known_melds(spec: GameSpec, deal: FinishedDeal, seat: int) -> tuple[Meld, ...]:
    """Where a pad has only the deal's totals, there may have been more."""
    if deal.points:
        return deal.points[seat].melds
    return tuple(Meld(kind, (), spec.points[kind]) for kind in deal.written.kinds(seat)) if deal.written else ()


def declaration_items(tr: Translator, spec: GameSpec, deal: FinishedDeal, seat: int) -> list[Item]:
    """In the order made. Where declarations score again, each kind has one item."""
    melds = known_melds(spec, deal, seat)
    if spec.scores_again:
        by_kind: dict[Kind, list[Meld]] = {}
        for meld in melds:
            by_kind.setdefault(meld.kind, []).append(meld)
        items = [_item(tr, alike) for alike in by_kind.values()]
    else:
        items = [_item(tr, [meld]) for meld in melds]
    if deal.points is None:
        return [*items, Item(tr("Other declarations") if items else tr("Declarations"), None)]
    return items or [Item(tr("No declarations"), 0)]


def _item(tr: Translator, alike: list[Meld]) -> Item:
    first = alike[0]
    if len(alike) > 1:
        return Item(f"{kind_name(tr, first.kind)} ×{len(alike)}", sum(meld.points for meld in alike))
    cards = "" if first.kind is Kind.CARTE_BLANCHE else cards_text(tr, first.cards)
    return Item(kind_name(tr, first.kind), first.points, cards)


def trick_items(tr: Translator, spec: GameSpec, deal: FinishedDeal, seat: int) -> list[Item]:
    if deal.part_played and deal.points:
        return []
    points = deal.points[seat] if deal.points else None
    last_trick = Item(tr("Last trick"), points.last_trick if points else None)
    if not spec.brisque_points:
        return [last_trick]
    return [Item(tr("Aces and tens"), points.brisques if points else None), last_trick]


def brisques_known(deal: FinishedDeal) -> bool:
    return deal.written is None or deal.written.brisques is not None


def settlement_lines(tr: Translator, spec: GameSpec, deal: FinishedDeal, names: tuple[str, str]) -> list[str]:
    """At most three sentences on how the settlement arose. A game without one has none, for a whole deal."""
    if deal.part_played:
        return [tr("This deal was not played out.")]
    stakes, reckoning = spec.stakes, deal.reckoning
    if stakes is None:
        return []
    first, second = names = shortened(names[0], 20), shortened(names[1], 20)
    lines = []
    if reckoning and stakes.brisque_points and brisques_known(deal):
        one, other = reckoning.totals
        told = tr("With aces and tens, {first} has {one} and {second} has {other}.")
        lines.append(told.format(first=first, one=one, second=second, other=other))
    if deal.winner is None:
        return [*lines, tr("The two are level, so the deal is void.")]
    facts = {"winner": names[deal.winner], "loser": names[1 - deal.winner], "points": deal.settlement[deal.winner]}
    if reckoning is None:
        return [tr("{winner} gets {points}. The aces and tens were not written down.", **facts)]
    won, lost = reckoning.rounded[deal.winner], reckoning.rounded[1 - deal.winner]
    facts |= {"rubicon": stakes.rubicon, "won": won, "lost": lost, "gain": reckoning.gain, "bonus": reckoning.bonus}
    if reckoning.rubiconed:
        why = tr("{loser} is under the rubicon of {rubicon}, so both scores count, in whole hundreds.")
        total = tr("{winner} gets {won} + {lost} + a bonus of {bonus} = {points}.")
    else:
        why = tr("{loser} has reached the rubicon, so the difference in the scores counts, in whole hundreds.")
        if reckoning.with_brisques and stakes.brisque_points:
            why = tr("The aces and tens decided, so the difference with them counts, in whole hundreds.")
        total = tr("{winner} gets {won} − {lost} + a bonus of {bonus} = {points}.")
        if won - lost < reckoning.gain:
            total = tr("{winner} gets the minimum of {gain} + a bonus of {bonus} = {points}.")
    return [*lines, why.format(**facts), total.format(**facts)]


def unknown_legend(tr: Translator) -> str:
    return UNKNOWN + " " + tr("not written down")


def deal_heading(tr: Translator, deal: FinishedDeal, number: int, names: tuple[str, str]) -> str:
    facts = [tr("Deal {number}", number=number), tr("{name} dealt", name=shortened(names[deal.dealer], 20))]
    if deal.written is None:
        facts.append(trump_text(tr, deal.trump, can_be_made=False))
    return " · ".join(facts)


def account(tr: Translator, spec: GameSpec, deal: FinishedDeal, seat: int, name: str, room: int) -> list[str]:
    """The player's name and score, and under it a line for each item, with the cards where they fit."""

    def line(item: Item) -> str:
        cells = room - 3 - len(item.figure)
        label = f"{item.label} {item.cards}"
        return f"  {left(label if width(label) <= cells else item.label, cells)} {item.figure}"

    return [left(name, room - 6) + right(str(deal.scores[seat]), 6), *map(line, entries_of(tr, spec, deal, seat))]


def side_by_side(tr: Translator, spec: GameSpec, deal: FinishedDeal, names: tuple[str, str], room: int) -> list[str]:
    half = (room - 4) // 2
    first, second = (account(tr, spec, deal, seat, names[seat], half) for seat in (0, 1))
    return [f"{left(one, half)}    {other}".rstrip() for one, other in zip_longest(first, second, fillvalue="")]


def in_short(tr: Translator, spec: GameSpec, deal: FinishedDeal, names: tuple[str, str], room: int) -> list[str]:
    """A wrapped line for each player, and the settlement."""
    paragraphs = []
    for seat in (0, 1):
        items = (f"{item.label.lower()} {item.figure}" for item in entries_of(tr, spec, deal, seat) if item.points != 0)
        unbroken = ", ".join(item.replace(" ", "\N{NO-BREAK SPACE}") for item in items)
        paragraphs.append(f"{names[seat]}: {unbroken or 0}")
    if settled := settlement_lines(tr, spec, deal, names):
        paragraphs.append(" ".join(settled))
    lines = []
    for paragraph in paragraphs:
        first, *rest = wrapped(paragraph, room - 4)
        lines += [f"  {first}", *(f"    {line}" for line in rest)]
    return lines
