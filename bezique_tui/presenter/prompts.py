"""What the table says: whose turn it is and what is asked, and the rules that surprise, as they bite."""

from __future__ import annotations

from bezique_rules import Declare, View
from bezique_rules.events import Declared, Exchanged, Played, TrickWon
from bezique_rules.melds import declarable
from bezique_rules.rules import STOCK_TRICKS
from bezique_rules.sheet import added

from ..i18n import N_, Translator
from ..i18n.events import event_text
from ..i18n.game import card_text, goal_text, kind_name, suit_text
from ..table.seat import Link, Update
from .shown import Paragraph

_LINKS = {
    Link.WAITING: N_("Waiting for {name}…"),
    Link.LOST: N_("The connection to {name} is lost. Nothing else is: play goes on when it is back."),
    Link.LEFT: N_("{name} has left for now. The match is saved, and goes on when you both are back."),
    Link.BEHIND: N_("The host's save is older than yours. Waiting for {name} to deal anew…"),
    Link.CLOSED: N_("The match cannot go on from here: it has ended, or is open somewhere else."),
}


def facts(tr: Translator, update: Update) -> tuple[str, ...]:
    goal, number = update.record.goal, update.deal + 1
    if update.title:
        found = []
    elif goal.deals:
        found = [tr("deal {number} of {count}", number=number, count=max(number, goal.deals))]
    else:
        found = [tr("deal {number}", number=number), goal_text(tr, goal)]
    found.append(tr("trump") + " " + suit_text(tr, update.view.trump))
    if update.record.assisted and not update.title:
        found.append(tr("assisted"))
    return tuple(found)


def headline(tr: Translator, update: Update, other: str, asking: bool, pausing: bool) -> Paragraph:
    view = update.view
    if asking:
        return Paragraph(_question(tr, view, other), "accent")
    if pausing and view.history and (told := event_text(tr, view.history[-1], view.seat, other)):
        return Paragraph(told, "strong")
    if update.my_turn or view.turn is None or update.record.over:
        return Paragraph("")
    return Paragraph(tr("Waiting for {name}…", name=other), "faint")


def _question(tr: Translator, view: View, other: str) -> str:
    if not view.declaring:
        if view.led:
            return tr("Your turn: {name} led {card}. Play a card.", name=other, card=card_text(tr, view.led))
        return tr("Your turn: lead a card.")
    if view.tricks == STOCK_TRICKS:
        return tr("Your trick, and the last chance to declare:")
    if view.declared:
        return tr("Declare another, or draw:")
    if sum(isinstance(move, Declare) for move in view.legal_moves) > 1 and not view.rules.several_melds:
        return tr("Your trick. Declare one (the rest must wait for another), or draw:")
    return tr("Your trick. Declare, or draw:")


def link_text(tr: Translator, link: Link, other: str) -> str:
    return tr(_LINKS[link], name=other)


def notes(tr: Translator, update: Update, other: str) -> list[str]:
    """The most pressing first."""
    view, target = update.view, update.record.goal.target
    if view.turn is None or update.record.over:
        return []
    found = []
    if view.tricks == STOCK_TRICKS - 1 and not view.declaring:
        found.append(tr("Last chance: whoever wins this trick makes the deal's last declaration."))
    elif view.endgame and view.tricks <= STOCK_TRICKS + 1:
        found.append(tr("The endgame: no more declarations. Follow suit and beat the card if you can; if void, trump."))
    may_wait = _just_declared(view) and not view.rules.several_melds and view.tricks < STOCK_TRICKS
    if may_wait and (ready := declarable(view.hand, view.trump, view.served)):
        meld = kind_name(tr, ready[0].kind).lower()
        found.append(tr("One declaration a trick: {meld} must wait until you win another.", meld=meld))
    totals = added([update.record.totals, view.scores])
    if target and max(totals) >= target:
        told = tr("You have reached {target}") if totals[view.seat] >= target else tr("{name} has reached {target}")
        found.append(
            told.format(name=other, target=target) + tr(", but the deal is played out, and the higher total wins.")
        )
    return found


def _just_declared(view: View) -> bool:
    latest = (event for event in reversed(view.history) if isinstance(event, Declared | Exchanged | Played | TrickWon))
    event = next(latest, None)
    return isinstance(event, Declared | Exchanged) and event.seat == view.seat
