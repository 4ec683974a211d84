"""A deal told in words."""

from bezique_rules import View
from bezique_rules.events import Declared, Drew, Event, Exchanged, Played, TrickWon, TurnedSeven
from bezique_rules.melds import Kind
from bezique_rules.rules import STOCK_TRICKS

from . import _
from .game import card_text, cards_text, kind_name


def event_text(event: Event, seat: int, other: str) -> str | None:
    """As told to `seat`. Cards played are told with their trick, and a card drawn face down not at all."""
    mine = event.seat == seat
    match event:
        case TrickWon():
            cards = cards_text([event.led, event.reply])
            text = _("You take {cards}", cards=cards) if mine else _("{name} takes {cards}", name=other, cards=cards)
            points = event.brisques + event.bonus
            return f"{text} +{points}" if points else text
        case Declared(meld=meld):
            told = _("You declare {meld}") if mine else _("{name} declares {meld}")
            what = f"{kind_name(meld.kind).lower()} {cards_text(meld.cards)}"
            return f"{told.format(name=other, meld=what)} +{meld.points}"
        case Exchanged():
            told = _("You swap {seven} for {card}") if mine else _("{name} swaps {seven} for {card}")
            text = told.format(name=other, seven=card_text(event.seven), card=card_text(event.taken))
            return f"{text} +{Kind.SEVEN.points}"
        case TurnedSeven():
            told = _("You turn up {card}") if mine else _("{name} turns up {card}")
            return f"{told.format(name=other, card=card_text(event.card))} +{Kind.SEVEN.points}"
        case Drew(card=card) if card:
            told = _("You draw {card}") if mine else _("{name} draws {card}")
            return told.format(name=other, card=card_text(card))
    return None


def told(view: View, other: str) -> list[str]:
    """The deal so far, a line for each thing that happened."""
    lines = [_("You deal") if view.dealer == view.seat else _("{name} deals", name=other)]
    draws = 0
    for event in view.history:
        if text := event_text(event, view.seat, other):
            lines.append(text)
        draws += isinstance(event, Drew)
        if isinstance(event, Drew) and draws == 2 * STOCK_TRICKS:
            lines.append(_("The endgame begins"))
    if view.led and isinstance(last := view.history[-1], Played):
        led = _("You lead {card}") if last.seat == view.seat else _("{name} leads {card}")
        lines.append(led.format(name=other, card=card_text(view.led)))
    return lines
