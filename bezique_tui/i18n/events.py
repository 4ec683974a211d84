"""The sentences of the log: what has happened in a deal."""

from bezique_rules import View
from bezique_rules.events import (
    CarteBlanche,
    Declared,
    Drew,
    Event,
    Exchanged,
    Played,
    PlayedSeven,
    TrickWon,
    TrumpMade,
    TurnedSeven,
)
from bezique_rules.games import TWO_PACK
from bezique_rules.melds import Kind

from . import Translator
from .game import card_text, cards_text, kind_name, suit_text

_SEVEN_POINTS = TWO_PACK.points[Kind.SEVEN]
"""No other game scores a seven."""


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
            if meld.repeat:
                told = tr("You declare {meld} again") if mine else tr("{name} declares {meld} again")
            else:
                told = tr("You declare {meld}") if mine else tr("{name} declares {meld}")
            what = f"{kind_name(tr, meld.kind).lower()} {cards_text(tr, meld.cards)}"
            return f"{told.format(name=other, meld=what)} +{meld.points}"
        case Exchanged():
            told = tr("You swap {seven} for {card}") if mine else tr("{name} swaps {seven} for {card}")
            text = told.format(name=other, seven=card_text(tr, event.seven), card=card_text(tr, event.taken))
            return f"{text} +{_SEVEN_POINTS}"
        case TurnedSeven():
            told = tr("You turn up {card}") if mine else tr("{name} turns up {card}")
            return f"{told.format(name=other, card=card_text(tr, event.card))} +{_SEVEN_POINTS}"
        case PlayedSeven():
            told = tr("You play {card}") if mine else tr("{name} plays {card}")
            return f"{told.format(name=other, card=card_text(tr, event.card))} +{_SEVEN_POINTS}"
        case CarteBlanche():
            told = tr("You show carte blanche {cards}") if mine else tr("{name} shows carte blanche {cards}")
            return f"{told.format(name=other, cards=cards_text(tr, event.cards))} +{event.points}"
        case TrumpMade():
            return tr("Trump is now {suit}", suit=suit_text(tr, event.suit))
        case Drew(card=card) if card:
            told = tr("You draw {card}") if mine else tr("{name} draws {card}")
            return told.format(name=other, card=card_text(tr, card))
    return None


def told(tr: Translator, view: View, other: str) -> list[str]:
    """The deal so far, a line for each thing that happened."""
    lines = [tr("You deal") if view.dealer == view.seat else tr("{name} deals", name=other)]
    plays = [at for at, event in enumerate(view.history) if isinstance(event, Played)]
    endgame_plays = plays[2 * view.spec.stock_tricks :]
    endgame_at = endgame_plays[0] if endgame_plays else len(view.history)

    def tell(events: tuple[Event, ...]) -> None:
        lines.extend(text for event in events if (text := event_text(tr, event, view.seat, other)))

    tell(view.history[:endgame_at])
    if view.endgame:
        lines.append(tr("The endgame begins"))
    tell(view.history[endgame_at:])
    if view.led and view.history and isinstance(view.history[-1], Played):  # a seven that scored has been told
        led = tr("{name} leads {card}") if view.turn == view.seat else tr("You lead {card}")
        lines.append(led.format(name=other, card=card_text(tr, view.led)))
    return lines
