"""In words, what one player has asked of the other: a take-back, a review, a rematch, or to call the match off."""

from __future__ import annotations

from collections.abc import Iterator

from bezique_rules import View
from bezique_rules.events import Declared, Drew, Exchanged, Played

from ...i18n import N_, Translator
from ...i18n.game import card_text, cards_text, kind_name
from ...table.updates import Link, Update
from .prompts import link_text
from .shown import Asking

MOVES_NAMED = 6
"""A take-back that play has gone far past names so many moves, and counts the rest."""

_MoveMade = Played | Declared | Exchanged | Drew
_OUTCOMES = {
    ("allowed", True): N_("{name} has allowed your take-back."),
    ("allowed", False): N_("You have allowed the take-back."),
    ("declined", True): N_("{name} has declined your take-back."),
    ("declined", False): N_("You have declined the take-back."),
    ("withdrawn", True): N_("You have withdrawn your request."),
    ("withdrawn", False): N_("{name} no longer asks for a take-back."),
}


def take_back_question(tr: Translator, update: Update, other: str) -> Asking | None:
    asked, view = update.asked, update.view
    if asked.asker is None:
        return None
    first, *later = list(_moves_made(view))[asked.back_to :]
    going = [first, *(move for move in later if not isinstance(move, Drew))]
    you = tr("you")
    named = [_move_text(tr, first)]  # which is the asker's own
    named += [f"{_move_text(tr, move)} ({you if move.seat == view.seat else other})" for move in going[1:MOVES_NAMED]]
    if len(going) > MOVES_NAMED:
        named.append(tr("and {count} more", count=len(going) - MOVES_NAMED))
    own = asked.asker == view.seat
    told = tr("You ask to take back: {moves}.") if own else tr("{name} asks to take back: {moves}.")
    was_drawn = any(isinstance(move, Drew) for move in (first, *later))
    drawn = tr("Cards have been drawn since.") if was_drawn else tr("No card has been drawn since.")
    detail = "" if update.record.assisted else tr("A take-back marks the match as assisted.")
    return Asking("take_back", own, f"{told.format(name=other, moves=', '.join(named))} {drawn}", detail)


def _moves_made(view: View) -> Iterator[_MoveMade]:
    """An event for each move of the deal. A draw gives two cards, of which the first stands for it."""
    cards_drawn = 0
    for event in view.history:
        if isinstance(event, Drew):
            cards_drawn += 1
            if cards_drawn % 2:
                yield event
        elif isinstance(event, Played | Declared | Exchanged):
            yield event


def _move_text(tr: Translator, move: _MoveMade) -> str:
    match move:
        case Played():
            return card_text(tr, move.card)
        case Declared(meld=meld):
            return f"{kind_name(tr, meld.kind).lower()} {cards_text(tr, meld.cards)}"
        case Exchanged():
            return tr("the swap of {seven}", seven=card_text(tr, move.seven))
        case Drew():
            return tr("the draw")


def take_back_outcome(tr: Translator, update: Update, other: str) -> str:
    asked = update.asked
    if not asked.outcome or asked.asker is not None:
        return ""
    return tr(_OUTCOMES[asked.outcome, asked.outcome_for == update.view.seat], name=other)


def is_news_on_sitting_down(update: Update) -> bool:
    """Of how a take-back ended: only the answer to one's own may have come while one was away."""
    asked = update.asked
    is_answer = asked.outcome_for == update.view.seat and asked.outcome != "withdrawn"
    return is_answer and asked.outcome_at == update.revision


def review_question(tr: Translator, update: Update, other: str) -> Asking | None:
    """While one player, and not the other, wants the latest finished deal reviewed."""
    deal, me = len(update.record.deals) - 1, update.view.seat
    own, others = (deal in update.asked.review[seat] for seat in (me, 1 - me))
    if own == others or update.record.over:
        return None
    told = tr("Waiting for {name} to agree to a review…") if own else tr("{name} asks to review deal {number}.")
    detail = tr("This match is without hints, so the coach is heard only if you both agree.")
    return Asking("review", own, told.format(name=other, number=deal + 1), detail)


def rematch_status(tr: Translator, update: Update, link: Link, other: str, asked_here: bool) -> tuple[str, str]:
    """Where the other player is, if away, and who wants a rematch. `asked_here` may not have reached the table."""
    me = update.view.seat
    own, others = asked_here or update.asked.rematch[me], update.asked.rematch[1 - me] and not update.record.bot
    if link is Link.HERE:
        away = ""
    elif link in (Link.LOST, Link.CUT_OFF, Link.REVIEWING):
        away = link_text(tr, link, other, in_brief=True)
    else:
        away = tr("{name} has left the table.", name=other)
    if own and away:
        offer = tr("Your offer of a rematch waits for them.")
    elif own:
        offer = tr("Waiting for {name} to accept the rematch…", name=other)
    else:
        offer = tr("{name} asks for a rematch.", name=other) if others else ""
    return away, offer


def called_off_text(tr: Translator, update: Update, other: str) -> str:
    if not update.called_off:
        return ""
    own = update.asked.called_off_by == update.view.seat
    told = tr("You have called the match off.") if own else tr("{name} has called the match off.", name=other)
    return told + " " + tr("It counts for nobody, and is not kept.")
