"""The names of cards, declarations, moves, refusals and kinds of match."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from bezique_rules import Card, Declare, Exchange, IllegalMove, Move, Play, Rank, Rules, Suit, View
from bezique_rules.games import GameSpec
from bezique_rules.goal import Goal
from bezique_rules.melds import Family, Kind, OpenKind
from bezique_rules.rules import PRESETS

from . import N_, Translator
from .card_parts import written

if TYPE_CHECKING:
    from bezique_rules.formats.record import RecordError
    from bezique_rules.records.record import Record

SUIT_SIGNS = "♣♦♥♠"
_SUITS = N_("clubs"), N_("diamonds"), N_("hearts"), N_("spades")
_LETTERS = "7 8 9 J Q K 10 A"
_KINDS = {
    Kind.SEQUENCE: (N_("Trump sequence"), N_("sequence")),
    Kind.ROYAL_MARRIAGE: (N_("Royal marriage"), N_("royal")),
    Kind.MARRIAGE: (N_("Marriage"), N_("marriage")),
    Kind.SEVEN: (N_("Seven of trumps"), N_("seven")),
    Kind.BEZIQUE: (N_("Bezique"), N_("bezique")),
    Kind.DOUBLE_BEZIQUE: (N_("Double bezique"), N_("double")),
    Kind.FOUR_ACES: (N_("Four aces"), N_("aces")),
    Kind.FOUR_KINGS: (N_("Four kings"), N_("kings")),
    Kind.FOUR_QUEENS: (N_("Four queens"), N_("queens")),
    Kind.FOUR_JACKS: (N_("Four jacks"), N_("jacks")),
    Kind.PLAIN_SEQUENCE: (N_("Plain sequence"), N_("sequence")),
    Kind.TRIPLE_BEZIQUE: (N_("Triple bezique"), N_("triple")),
    Kind.QUADRUPLE_BEZIQUE: (N_("Quadruple bezique"), N_("quadruple")),
    Kind.FOUR_TRUMP_ACES: (N_("Four trump aces"), N_("trump aces")),
    Kind.FOUR_TRUMP_TENS: (N_("Four trump tens"), N_("trump tens")),
    Kind.FOUR_TRUMP_KINGS: (N_("Four trump kings"), N_("trump kings")),
    Kind.FOUR_TRUMP_QUEENS: (N_("Four trump queens"), N_("trump queens")),
    Kind.FOUR_TRUMP_JACKS: (N_("Four trump jacks"), N_("trump jacks")),
    Kind.CARTE_BLANCHE: (N_("Carte blanche"), N_("blanche")),
}
_GAMES = {
    "two-pack": (N_("Two packs"), N_("The usual game: eight cards each, a turned-up trump. About 10 minutes a deal.")),
    "rubicon": (N_("Rubicon"), N_("Four packs and nine cards. Declarations score again. About 20 minutes a deal.")),
    "six-pack": (N_("Six-pack"), N_("Rubicon with six packs, twelve cards and huge scores. About 30 minutes a deal.")),
}
_PRESETS = {
    "swedish": N_("Swedish rules"),
    "classic": N_("classic rules"),
    "english": N_("English rules"),
    "rubicon": N_("Rubicon"),
    "six-pack": N_("Six-pack"),
}
LEVEL_TEXTS = {
    "beginner": (N_("Beginner"), N_("Knows the rules and declares what it sees. A good first opponent.")),
    "casual": (N_("Casual"), N_("Keeps cards for its declarations, but does not count.")),
    "club": (N_("Club"), N_("Sound: counts the cards and plays the endgame perfectly.")),
    "expert": (N_("Expert"), N_("Has learned the game by playing itself.")),
    "master": (N_("Master"), N_("The expert, looking ahead and playing for the match.")),
}
HOUSE_RULES = {
    "seven_exchange": (
        N_("Exchange the seven"),
        N_("Instead of declaring a seven of trumps, you may swap it for the turn-up and score 10."),
    ),
    "turned_seven_scores": (N_("Turned seven scores"), N_("A seven turned up at the deal gives the dealer 10.")),
    "played_seven_scores": (
        N_("Played seven scores"),
        N_("A seven of trumps played while the stock lasts scores 10, win or lose, unless it was declared."),
    ),
    "several_melds": (
        N_("Several declarations"),
        N_("You may make any number of declarations after one trick, not just one."),
    ),
    "bonus_trick": (
        N_("Trick that scores 10"),
        N_("The very last trick (32), or the last before the stock runs out (24), as in the oldest rules."),
    ),
}


def suit_name(tr: Translator, suit: Suit) -> str:
    return tr(_SUITS[suit])


def suit_sign(tr: Translator, suit: Suit) -> str:
    return written(None, suit) if tr.cards_as_parts else SUIT_SIGNS[suit]


def suit_text(tr: Translator, suit: Suit) -> str:
    return f"{suit_sign(tr, suit)} {suit_name(tr, suit)}"


def rank_text(tr: Translator, rank: Rank) -> str:
    return (_LETTERS if tr.english_letters else tr("7 8 9 J Q K 10 A")).split()[rank]


def card_text(tr: Translator, card: Card, marks: str = "") -> str:
    """`marks` tell it from its twin."""
    if tr.cards_as_parts:
        return written(card.rank, card.suit, marks)
    return rank_text(tr, card.rank) + SUIT_SIGNS[card.suit] + (marks and f"({marks})")


def cards_text(tr: Translator, cards: Iterable[Card]) -> str:
    return " ".join(card_text(tr, card) for card in cards)


def kind_name(tr: Translator, kind: Kind) -> str:
    return tr(_KINDS[kind][0])


def kind_label(tr: Translator, kind: Kind) -> str:
    """One word, to stand over the cards."""
    return tr(_KINDS[kind][1])


def family_mark(tr: Translator, family: Family) -> str:
    """The one letter that a card bears once it has served in a family."""
    marks = {Family.MARRIAGE: tr("Marriage")[0], Family.BEZIQUE: "B", Family.FOUR: "4", Family.SEVEN: "7"}
    return marks.get(family, "")


def open_kind_text(tr: Translator, open_kind: OpenKind) -> str:
    """A declaration that can score again, to stand inside a sentence."""
    name = kind_name(tr, open_kind.kind).lower()
    return name if open_kind.suit is None else f"{name} {suit_sign(tr, open_kind.suit)}"


def trump_text(tr: Translator, trump: Suit | None, *, can_be_made: bool = True) -> str:
    if trump is None:
        return tr("no trump yet") if can_be_made else tr("no trump")
    return suit_text(tr, trump)


def game_name(tr: Translator, spec: GameSpec) -> str:
    return tr(_GAMES[spec.name][0])


def game_summary(tr: Translator, spec: GameSpec) -> str:
    """In one line: what it is, and how long it takes."""
    return tr(_GAMES[spec.name][1])


def move_text(tr: Translator, move: Move, view: View) -> str:
    match move:
        case Play(card):
            return card_text(tr, card)
        case Declare(cards) if meld := view.meld_state.meld_of(cards):
            return f"{kind_name(tr, meld.kind)} {cards_text(tr, meld.cards)}"
        case Exchange(card):
            return tr("Exchange {card}", card=card_text(tr, card))
    return tr("Draw without declaring")


def refusal_text(tr: Translator, error: IllegalMove) -> str:
    if error.card is None:
        return tr(error.reason.value, card=tr("that card"), suit=tr("cards of that suit"))
    return tr(error.reason.value, card=card_text(tr, error.card), suit=suit_name(tr, error.card.suit))


def fault_text(tr: Translator, error: RecordError) -> str:
    facts = {name: _fact_text(tr, fact) for name, fact in error.facts.items()}
    text = tr(error.fault.value, **facts)
    if error.move:
        return tr("deal {deal}, move {move}: {fault}", deal=error.deal, move=error.move, fault=text)
    return tr("deal {deal}: {fault}", deal=error.deal, fault=text) if error.deal else text


def _fact_text(tr: Translator, fact: object) -> object:
    if isinstance(fact, IllegalMove):
        return refusal_text(tr, fact)
    return tr("“{name}”", name=kind_name(tr, fact)) if isinstance(fact, Kind) else fact


def sentence(text: str) -> str:
    stop = "" if text[-1:] in ".!?" else "."
    return text[:1].upper() + text[1:] + stop


def goal_text(tr: Translator, goal: Goal) -> str:
    if goal.deals:
        return tr.plural("{count} deal", "{count} deals", goal.deals)
    return tr("first to {target}", target=goal.target)


def rules_text(tr: Translator, rules: Rules) -> str:
    for name, preset in PRESETS.items():
        if rules == preset:
            return tr(_PRESETS[name])
    return tr("house rules")


def rules_in_full(tr: Translator, rules: Rules) -> str:
    """Rules that have no name of their own are spelled out, as far as they differ from the Swedish."""
    if rules in PRESETS.values():
        return rules_text(tr, rules)

    def spelled_out(field: str) -> str:
        name = tr(HOUSE_RULES[field][0]).lower()
        return f"{name}: {rules.bonus_trick}" if field == "bonus_trick" else name

    return ", ".join(map(spelled_out, rules.house_rules))


def terms_text(tr: Translator, goal: Goal, rules: Rules, aids: bool) -> str:
    return " · ".join([goal_text(tr, goal), rules_in_full(tr, rules), tr("hints allowed") if aids else tr("no hints")])


def value_text(tr: Translator, value: int) -> str:
    """The value of a house rule or a switch."""
    return str(value) if not isinstance(value, bool) else tr("yes") if value else tr("no")


def level_name(tr: Translator, level: str) -> str:
    return tr(LEVEL_TEXTS[level][0])


def bot_name(tr: Translator, level: str) -> str:
    return tr("{level} bot", level=level_name(tr, level))


def player_names(tr: Translator, record: Record) -> tuple[str, str]:
    return record.players[0], bot_name(tr, record.bot) if record.bot else record.players[1]
