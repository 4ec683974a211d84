"""The rules and the score table, as the help screen and `bezique rules` print them."""

from bezique_rules import Card
from bezique_rules.games import TWO_PACK
from bezique_rules.melds import Kind
from bezique_rules.rules import BONUS_POINTS, BRISQUE_POINTS

from . import Translator
from .game import HOUSE_RULES, cards_text, kind_name, rank_text
from .text import left, right

Section = tuple[str, list[str]]
"""A heading and its paragraphs."""


def _ranks(tr: Translator, text: str) -> str:
    return " ".join(rank_text(tr, Card.parse(f"{letter}Sa").rank) for letter in text)


def score_table(tr: Translator) -> list[str]:
    bezique = cards_text(tr, [Card.parse("QSa"), Card.parse("JDa")])
    takes = {
        Kind.DOUBLE_BEZIQUE: f"{bezique} {bezique}",
        Kind.SEQUENCE: tr("{ranks} of trumps", ranks=_ranks(tr, "ATKQJ")),
        Kind.ROYAL_MARRIAGE: tr("{ranks} of trumps", ranks=_ranks(tr, "KQ")),
        Kind.MARRIAGE: tr("{ranks} of one plain suit", ranks=_ranks(tr, "KQ")),
        Kind.BEZIQUE: tr("{cards}, whatever is trump", cards=bezique),
        Kind.SEVEN: tr("each of the two"),
    }
    rows = [
        (kind_name(tr, kind), kind.points, takes.get(kind, tr("any suits")))
        for kind in sorted(TWO_PACK.points, key=lambda kind: -kind.points)
    ]
    rows.append((tr("Brisque"), BRISQUE_POINTS, tr("each ace and ten that you take in a trick")))
    rows.append((tr("Last trick"), BONUS_POINTS, ""))
    return [f"{left(name, 18)}{right(str(points), 4)}   {cards}".rstrip() for name, points, cards in rows]


def rules_sections(tr: Translator) -> list[Section]:
    cards = tr(
        "Two players, and two packs of 32. From high to low the cards rank {ranks}: the ten beats the king. "
        "Each gets eight cards. The next is turned up beside the stock, and its suit is trump. "
        "The non-dealer leads first.",
        ranks=_ranks(tr, "ATKQJ987"),
    )
    tricks = tr(
        "Play any card: nobody has to follow suit. The second card wins if it is higher in the suit led, "
        "or a trump on a plain suit. Of two identical cards, the one led wins."
    )
    declaring = tr(
        "The winner of a trick may make one declaration. Then both draw, the winner first, and the winner leads. "
        "Declared cards lie face up but still belong to the hand, and may be played. The winner of trick 24 has the "
        "last chance to declare, and the loser draws the turn-up."
    )
    again = tr(
        "Declarations come in four families: marriage and sequence; bezique and double bezique; fours; the seven. "
        "A card may serve in every family, but within a family only in a higher declaration than before. So a "
        "royal marriage can grow into the sequence, and one of four kings can marry, but a married queen cannot "
        "marry the other king. All the cards of a declaration must be held at once."
    )
    endgame = tr(
        "When the stock is gone, tabled cards are taken back and nothing more is declared. Now you must follow "
        "suit, and beat the card led if you can. If you have none of the suit you must trump, if you can."
    )
    match = tr(
        "A match is an agreed number of deals, or a race to a target, usually 1000. Every deal is played to its "
        "end before the race is judged, and the higher total wins. Level totals mean one more deal."
    )
    return [
        (tr("The cards"), [cards]),
        (tr("While the stock lasts"), [tricks, declaring]),
        (tr("Using a card again"), [again]),
        (tr("The endgame"), [endgame]),
        (tr("The match"), [match]),
        (tr("House rules"), [f"{tr(name)}: {tr(meaning)}" for name, meaning in HOUSE_RULES.values()]),
    ]
