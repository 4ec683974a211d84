"""What the table says: whose turn it is and what is asked, and the rules that surprise, as they bite."""

from __future__ import annotations

from collections.abc import Sequence

from bezique_rules import Declare, View
from bezique_rules.events import Declared, Exchanged, Played, TrickWon
from bezique_rules.melds import declarable
from bezique_rules.rules import STOCK_TRICKS
from bezique_rules.sheet import added

from ...coach.advice import Advice
from ...coach.aids import prospect_text, prospects, unseen_lines
from ...table.seat import Link, Update
from ...widgets.panel import Paragraph
from ...words import _
from ...words.events import event_text
from ...words.game import card_text, goal_text, kind_name, suit_text
from ...words.text import left, right, width
from .cursor import named


def facts(update: Update) -> str:
    goal, number = update.record.goal, update.deal + 1
    if goal.deals:
        deal = [_("deal {number} of {count}", number=number, count=max(number, goal.deals))]
    else:
        deal = [_("deal {number}", number=number), goal_text(goal)]
    return " · ".join(
        [*deal, _("trump") + " " + suit_text(update.view.trump), *[_("assisted")] * update.record.assisted]
    )


def headline(update: Update, other: str, asking: bool, pausing: bool) -> Paragraph:
    view = update.view
    if asking:
        return _question(view, other), "accent"
    if pausing and view.history and (told := event_text(view.history[-1], view.seat, other)):
        return told, "strong"
    if update.my_turn or view.turn is None or update.record.over:
        return " ", ""
    return _("Waiting for {name}…", name=other), "faint"


def _question(view: View, other: str) -> str:
    if not view.declaring:
        if view.led:
            return _("Your turn: {name} led {card}. Play a card.", name=other, card=card_text(view.led))
        return _("Your turn: lead a card.")
    if view.tricks == STOCK_TRICKS:
        return _("Your trick, and the last chance to declare:")
    if view.declared:
        return _("Declare another, or draw:")
    if len({move.cards for move in view.legal_moves if isinstance(move, Declare)}) > 1 and not view.rules.several_melds:
        return _("Your trick. Declare one (the rest must wait for another), or draw:")
    return _("Your trick. Declare, or draw:")


def link_text(link: Link, other: str) -> str:
    told = {
        Link.WAITING: _("Waiting for {name}…"),
        Link.LOST: _("The connection to {name} is lost. Nothing else is: play goes on when it is back."),
        Link.LEFT: _("{name} has left for now. The match is saved, and goes on when you both are back."),
        Link.BEHIND: _("The host's save is older than yours. Waiting for {name} to deal anew…"),
        Link.CLOSED: _("The match cannot go on from here: it has ended, or is open somewhere else."),
    }
    return told.get(link, "").format(name=other)


def notes(update: Update, other: str) -> list[str]:
    view, target = update.view, update.record.goal.target
    if view.turn is None or update.record.over:
        return []
    found = []
    if view.tricks == STOCK_TRICKS - 1 and not view.declaring:
        found.append(_("Last chance: whoever wins this trick makes the deal's last declaration."))
    elif view.endgame and view.tricks <= STOCK_TRICKS + 1:
        found.append(_("The endgame: no more declarations. Follow suit and beat the card if you can; if void, trump."))
    if _just_declared(view) and not view.rules.several_melds and view.tricks < STOCK_TRICKS:
        for meld in declarable(view.hand, view.trump, view.served)[:1]:
            found.append(
                _("One declaration a trick: {meld} must wait until you win another.", meld=kind_name(meld.kind).lower())
            )
    totals = added([update.record.totals, view.scores])
    if target and max(totals) >= target:
        told = _("You have reached {target}") if totals[view.seat] >= target else _("{name} has reached {target}")
        found.append(
            told.format(name=other, target=target) + _(", but the deal is played out, and the higher total wins.")
        )
    return found


def _just_declared(view: View) -> bool:
    latest = (event for event in reversed(view.history) if isinstance(event, Declared | Exchanged | Played | TrickWon))
    event = next(latest, None)
    return isinstance(event, Declared | Exchanged) and event.seat == view.seat


def aid_paragraphs(view: View, aid: str) -> list[Paragraph]:
    if aid == "unseen":
        first, *rest = unseen_lines(view)
        label = _("Unseen") + "  "
        return [(label + first + "\n", ""), *((" " * width(label) + line + "\n", "") for line in rest)]
    possible = [prospect_text(each).replace(" ", "\N{NO-BREAK SPACE}") for each in prospects(view)]
    return [
        (_("Possible, with the cards lacking:") + " " + " · ".join(possible), "")
        if possible
        else (_("No more declarations are possible."), "faint")
    ]


def hint_paragraphs(view: View, advice: Sequence[Advice]) -> list[Paragraph]:
    names = [named(view, each.move) for each in advice]
    room = max(map(width, names))
    best, *others = (
        f"{left(name, room)} {right(f'−{each.loss}' if each.loss else '', 4)}  {each.reason}"
        for name, each in zip(names, advice, strict=True)
    )
    title = _("Hint: the best move, and the points that the others give up"), "accent"
    return [title, (f"▶ {best}", "strong"), *((f"  {line}\n", "") for line in others)]
