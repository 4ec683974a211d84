"""What the table says: whose turn it is and what is asked, and the rules that surprise, as they bite."""

from __future__ import annotations

from collections.abc import Sequence

from bezique_rules import Declare, View
from bezique_rules.events import Declared, Exchanged, Played, TrickWon
from bezique_rules.melds import declarable
from bezique_rules.rules import STOCK_TRICKS
from bezique_rules.sheet import added

from ....coach.advice import Advice
from ....coach.aids import prospect_text, prospects, unseen_lines
from ....i18n import Translator
from ....i18n.events import event_text
from ....i18n.game import card_text, goal_text, kind_name, suit_text
from ....i18n.text import left, right, width
from ....table.seat import Link, Update
from ...widgets.panel import Paragraph
from .cursor import named


def facts(tr: Translator, update: Update) -> str:
    goal, number = update.record.goal, update.deal + 1
    if goal.deals:
        deal = [tr("deal {number} of {count}", number=number, count=max(number, goal.deals))]
    else:
        deal = [tr("deal {number}", number=number), goal_text(tr, goal)]
    return " · ".join(
        [*deal, tr("trump") + " " + suit_text(tr, update.view.trump), *[tr("assisted")] * update.record.assisted]
    )


def headline(tr: Translator, update: Update, other: str, asking: bool, pausing: bool) -> Paragraph:
    view = update.view
    if asking:
        return _question(tr, view, other), "accent"
    if pausing and view.history and (told := event_text(tr, view.history[-1], view.seat, other)):
        return told, "strong"
    if update.my_turn or view.turn is None or update.record.over:
        return " ", ""
    return tr("Waiting for {name}…", name=other), "faint"


def _question(tr: Translator, view: View, other: str) -> str:
    if not view.declaring:
        if view.led:
            return tr("Your turn: {name} led {card}. Play a card.", name=other, card=card_text(tr, view.led))
        return tr("Your turn: lead a card.")
    if view.tricks == STOCK_TRICKS:
        return tr("Your trick, and the last chance to declare:")
    if view.declared:
        return tr("Declare another, or draw:")
    if len({move.cards for move in view.legal_moves if isinstance(move, Declare)}) > 1 and not view.rules.several_melds:
        return tr("Your trick. Declare one (the rest must wait for another), or draw:")
    return tr("Your trick. Declare, or draw:")


def link_text(tr: Translator, link: Link, other: str) -> str:
    told = {
        Link.WAITING: tr("Waiting for {name}…"),
        Link.LOST: tr("The connection to {name} is lost. Nothing else is: play goes on when it is back."),
        Link.LEFT: tr("{name} has left for now. The match is saved, and goes on when you both are back."),
        Link.BEHIND: tr("The host's save is older than yours. Waiting for {name} to deal anew…"),
        Link.CLOSED: tr("The match cannot go on from here: it has ended, or is open somewhere else."),
    }
    return told.get(link, "").format(name=other)


def notes(tr: Translator, update: Update, other: str) -> list[str]:
    view, target = update.view, update.record.goal.target
    if view.turn is None or update.record.over:
        return []
    found = []
    if view.tricks == STOCK_TRICKS - 1 and not view.declaring:
        found.append(tr("Last chance: whoever wins this trick makes the deal's last declaration."))
    elif view.endgame and view.tricks <= STOCK_TRICKS + 1:
        found.append(tr("The endgame: no more declarations. Follow suit and beat the card if you can; if void, trump."))
    if _just_declared(view) and not view.rules.several_melds and view.tricks < STOCK_TRICKS:
        for meld in declarable(view.hand, view.trump, view.served)[:1]:
            found.append(
                tr(
                    "One declaration a trick: {meld} must wait until you win another.",
                    meld=kind_name(tr, meld.kind).lower(),
                )
            )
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


def aid_paragraphs(tr: Translator, view: View, aid: str) -> list[Paragraph]:
    if aid == "unseen":
        first, *rest = unseen_lines(tr, view)
        label = tr("Unseen") + "  "
        return [(label + first + "\n", ""), *((" " * width(label) + line + "\n", "") for line in rest)]
    possible = [prospect_text(tr, each).replace(" ", "\N{NO-BREAK SPACE}") for each in prospects(view)]
    return [
        (tr("Possible, with the cards lacking:") + " " + " · ".join(possible), "")
        if possible
        else (tr("No more declarations are possible."), "faint")
    ]


def hint_paragraphs(tr: Translator, view: View, advice: Sequence[Advice]) -> list[Paragraph]:
    names = [named(view, each.move) for each in advice]
    room = max(map(width, names))
    best, *others = (
        f"{left(name, room)} {right(f'−{each.loss}' if each.loss else '', 4)}  {each.reason}"
        for name, each in zip(names, advice, strict=True)
    )
    title = tr("Hint: the best move, and the points that the others give up"), "accent"
    return [title, (f"▶ {best}", "strong"), *((f"  {line}\n", "") for line in others)]
