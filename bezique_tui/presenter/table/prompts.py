"""What the table says: whose turn it is and what is asked."""

from __future__ import annotations

from bezique_rules import Declare, View
from bezique_rules.events import Declared, Event, TrumpMade

from ...i18n import N_, Translator
from ...i18n.events import event_text
from ...i18n.game import card_text, goal_text, trump_text
from ...table.updates import Link, Update, guidance_of
from .choices import offered
from .shown import Paragraph

_LINKS = {
    Link.WAITING: N_("Waiting for {name}…"),
    Link.LOST: N_("The connection to {name} is lost. Everything is saved, and play goes on when it is back."),
    Link.CUT_OFF: N_("Your connection to the table is lost. Everything is saved, and play goes on when it is back."),
    Link.LEFT: N_("{name} has left for now. The match is saved, and goes on when you both are back."),
    Link.REVIEWING: N_("{name} is looking at the coach's review."),
    Link.CLOSED: N_("The match cannot go on from here."),
}
_LINKS_IN_BRIEF = _LINKS | {
    Link.LOST: N_("The connection to {name} is lost."),
    Link.CUT_OFF: N_("Your connection to the table is lost."),
    Link.LEFT: N_("{name} has left the table."),
}


def facts(tr: Translator, update: Update) -> tuple[str, ...]:
    goal, number = update.record.goal, update.deal + 1
    if guidance_of(update).title:
        found = []
    elif goal.deals:
        found = [tr("deal {number} of {count}", number=number, count=max(number, goal.deals))]
    else:
        found = [tr("deal {number}", number=number), goal_text(tr, goal)]
    trump = trump_text(tr, update.view.trump, can_be_made=not update.view.endgame)
    found.append(trump if update.view.trump is None else f"{tr('trump')} {trump}")
    if update.record.assisted and not guidance_of(update).title:
        found.append(tr("assisted"))
    return tuple(found)


def headline(tr: Translator, update: Update, other: str, asking: bool, announced: Event | None) -> Paragraph:
    view = update.view
    if asking:
        return Paragraph(_question(tr, view, other), "accent")
    if announced and (told := event_text(tr, announced, view.seat, other)):
        if isinstance(announced, Declared) and isinstance(view.history[-1], TrumpMade):
            told += f" · {event_text(tr, view.history[-1], view.seat, other)}"
        return Paragraph(told, "strong")
    if update.my_turn or view.turn is None or update.record.over or update.called_off:
        return Paragraph("")
    return Paragraph(
        tr("Waiting for the bot…") if update.record.bot else tr("Waiting for {name}…", name=other), "faint"
    )


def _question(tr: Translator, view: View, other: str) -> str:
    if not view.declaring:
        if view.led:
            return tr("Your turn: {name} led {card}. Play a card.", name=other, card=card_text(tr, view.led))
        return tr("Your turn: lead a card.")
    if view.tricks == view.spec.stock_tricks:
        return tr("Your trick, and the last chance to declare:")
    if view.declared:
        return tr("Declare another, or draw:")
    if sum(isinstance(move, Declare) for move in offered(view)) > 1 and not view.rules.several_melds:
        return tr("Your trick. Declare one (the rest must wait for another), or draw:")
    return tr("Your trick. Declare, or draw:")


def link_text(tr: Translator, link: Link, other: str, in_brief: bool = False) -> str:
    """In brief, it promises neither that the match is saved nor that it goes on."""
    return tr((_LINKS_IN_BRIEF if in_brief else _LINKS)[link], name=other)
