"""A deal told in words."""

from bezique_rules import View
from bezique_rules.events import Declared, Drew, Event, Exchanged, Played, TrickWon, TurnedSeven
from bezique_rules.melds import Kind
from bezique_rules.rules import STOCK_TRICKS

from . import Translator
from .game import card_text, cards_text, kind_name


def event_text(tr: Translator, event: Event, seat: int, other: str) -> str | None:
    """As told to `seat`. Cards played are told with their trick, and a card drawn face down not at all."""
    mine = event.seat == seat
    match event:
        case TrickWon():
            cards = cards_text(tr, [event.led, event.reply])
            text = tr("You take {cards}", cards=cards) if mine else tr("{name} takes {cards}", name=other, cards=cards)
            points = event.brisques + event.bonus
            return f"{text} +{points}" if points else text
        case Declared(meld=meld):
            told = tr("You declare {meld}") if mine else tr("{name} declares {meld}")
            what = f"{kind_name(tr, meld.kind).lower()} {cards_text(tr, meld.cards)}"
            return f"{told.format(name=other, meld=what)} +{meld.points}"
        case Exchanged():
            told = tr("You swap {seven} for {card}") if mine else tr("{name} swaps {seven} for {card}")
            text = told.format(name=other, seven=card_text(tr, event.seven), card=card_text(tr, event.taken))
            return f"{text} +{Kind.SEVEN.points}"
        case TurnedSeven():
            told = tr("You turn up {card}") if mine else tr("{name} turns up {card}")
            return f"{told.format(name=other, card=card_text(tr, event.card))} +{Kind.SEVEN.points}"
        case Drew(card=card) if card:
            told = tr("You draw {card}") if mine else tr("{name} draws {card}")
            return told.format(name=other, card=card_text(tr, card))
    return None


def told(tr: Translator, view: View, other: str) -> list[str]:
    """The deal so far, a line for each thing that happened."""
    lines = [tr("You deal") if view.dealer == view.seat else tr("{name} deals", name=other)]
    draws = 0
    for event in view.history:
        if text := event_text(tr, event, view.seat, other):
            lines.append(text)
        draws += isinstance(event, Drew)
        if isinstance(event, Drew) and draws == 2 * STOCK_TRICKS:
            lines.append(tr("The endgame begins"))
    if view.led and isinstance(last := view.history[-1], Played):
        led = tr("You lead {card}") if last.seat == view.seat else tr("{name} leads {card}")
        lines.append(led.format(name=other, card=card_text(tr, view.led)))
    return lines
