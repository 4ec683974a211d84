"""The game's own things in words: cards, declarations, moves, refusals and kinds of match."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from bezique_rules import Card, Declare, Exchange, IllegalMove, Move, Play, Rank, Rules, Suit
from bezique_rules.goal import Goal
from bezique_rules.melds import Family, Kind, meld_of
from bezique_rules.rules import PRESETS

from . import _, later, plural, voice

if TYPE_CHECKING:
    from bezique_rules.record import Record
    from bezique_rules.record_format import RecordError

SUIT_SIGNS = "♣♦♥♠"
_SUITS = later("clubs"), later("diamonds"), later("hearts"), later("spades")
_LETTERS = "7 8 9 J Q K 10 A"
_KINDS = {
    Kind.SEQUENCE: (later("Trump sequence"), later("sequence")),
    Kind.ROYAL_MARRIAGE: (later("Royal marriage"), later("royal")),
    Kind.MARRIAGE: (later("Marriage"), later("marriage")),
    Kind.SEVEN: (later("Seven of trumps"), later("seven")),
    Kind.BEZIQUE: (later("Bezique"), later("bezique")),
    Kind.DOUBLE_BEZIQUE: (later("Double bezique"), later("double")),
    Kind.FOUR_ACES: (later("Four aces"), later("aces")),
    Kind.FOUR_KINGS: (later("Four kings"), later("kings")),
    Kind.FOUR_QUEENS: (later("Four queens"), later("queens")),
    Kind.FOUR_JACKS: (later("Four jacks"), later("jacks")),
}
LEVELS = {
    "beginner": (later("Beginner"), later("Knows the rules and declares what it sees. A good first opponent.")),
    "casual": (later("Casual"), later("Keeps cards for its declarations, but does not count.")),
    "club": (later("Club"), later("Sound: counts the cards and plays the endgame perfectly.")),
    "expert": (later("Expert"), later("Has learned the game by playing itself.")),
    "master": (later("Master"), later("The expert, looking ahead and playing for the match.")),
}
HOUSE_RULES = {
    "seven_exchange": (
        later("Exchange the seven"),
        later("Instead of declaring a seven of trumps, you may swap it for the turn-up and score 10."),
    ),
    "turned_seven_scores": (later("Turned seven scores"), later("A seven turned up at the deal gives the dealer 10.")),
    "several_melds": (
        later("Several declarations"),
        later("You may make any number of declarations after one trick, not just one."),
    ),
    "bonus_trick": (
        later("Trick that scores 10"),
        later("The very last trick (32), or the last before the stock runs out (24), as in the oldest rules."),
    ),
}


def suit_name(suit: Suit) -> str:
    return _(_SUITS[suit])


def suit_text(suit: Suit) -> str:
    return f"{SUIT_SIGNS[suit]} {suit_name(suit)}"


def rank_text(rank: Rank) -> str:
    return (_LETTERS if voice.english_letters else _("7 8 9 J Q K 10 A")).split()[rank]


def card_text(card: Card) -> str:
    return rank_text(card.rank) + SUIT_SIGNS[card.suit]


def cards_text(cards: Iterable[Card]) -> str:
    return " ".join(map(card_text, cards))


def kind_name(kind: Kind) -> str:
    return _(_KINDS[kind][0])


def kind_label(kind: Kind) -> str:
    """One word, to stand over the cards."""
    return _(_KINDS[kind][1])


def family_mark(family: Family) -> str:
    """The one letter that a card bears once it has served in a family."""
    return {Family.MARRIAGE: _("Marriage")[0], Family.BEZIQUE: "B", Family.FOUR: "4", Family.SEVEN: "7"}[family]


def move_text(move: Move, trump: Suit) -> str:
    match move:
        case Play(card):
            return card_text(card)
        case Declare(cards) if meld := meld_of(cards, trump):
            return f"{kind_name(meld.kind)} {cards_text(meld.cards)}"
        case Exchange(card):
            return _("Exchange {card}", card=card_text(card))
    return _("Draw without declaring")


def refusal_text(error: IllegalMove) -> str:
    if error.card is None:
        return _(error.reason.value, card=_("that card"), suit=_("cards of that suit"))
    return _(error.reason.value, card=card_text(error.card), suit=suit_name(error.card.suit))


def fault_text(error: RecordError) -> str:
    facts = {name: refusal_text(fact) if isinstance(fact, IllegalMove) else fact for name, fact in error.facts.items()}
    text = _(error.fault.value, **facts)
    if error.move:
        return _("deal {deal}, move {move}: {fault}", deal=error.deal, move=error.move, fault=text)
    return _("deal {deal}: {fault}", deal=error.deal, fault=text) if error.deal else text


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + "." * (text[-1:] not in ".!?")


def goal_text(goal: Goal) -> str:
    if goal.deals:
        return plural("{count} deal", "{count} deals", goal.deals)
    return _("first to {target}", target=goal.target)


def rules_text(rules: Rules) -> str:
    if rules == PRESETS["swedish"]:
        return _("Swedish rules")
    return _("classic rules") if rules == PRESETS["classic"] else _("house rules")


def rules_in_full(rules: Rules) -> str:
    """Rules that have no name of their own are spelled out, as far as they differ from the Swedish."""
    if rules in PRESETS.values():
        return rules_text(rules)
    differing = [field for field in HOUSE_RULES if getattr(rules, field) != getattr(PRESETS["swedish"], field)]
    return ", ".join(
        _(HOUSE_RULES[field][0]).lower() + f": {rules.bonus_trick}" * (field == "bonus_trick") for field in differing
    )


def terms_text(goal: Goal, rules: Rules, aids: bool) -> str:
    return " · ".join([goal_text(goal), rules_in_full(rules), _("hints allowed") if aids else _("no hints")])


def value_text(value: int) -> str:
    """The value of a house rule or a switch."""
    return str(value) if not isinstance(value, bool) else _("yes") if value else _("no")


def level_name(level: str) -> str:
    return _(LEVELS[level][0])


def bot_name(level: str) -> str:
    return _("{level} bot", level=level_name(level))


def player_names(record: Record) -> tuple[str, str]:
    return record.players[0], bot_name(record.bot) if record.bot else record.players[1]
