"""Turns the state into words and plain values. Nothing here waits or changes anything."""

from __future__ import annotations

from msgspec.structs import replace

from bezique_rules import IllegalMove
from bezique_rules.games import TWO_PACK

from ...i18n import Translator
from ...i18n.game import game_name, player_names, refusal_text, sentence
from ...i18n.text import shortened
from ...store.matches.asked import reviewable_deals
from ...table.abilities import CanChat, CanInvite, CanSeekHost
from ...table.seat import Seat
from ...table.updates import Link, Request, Update, guidance_of
from . import prompts, requests
from .choices import choice_of, choices_of, offered
from .endings import result_of, summary_of
from .layout import just_drawn, layout_of
from .log import chat_line
from .notes import notes_of
from .pacing import plaque_for
from .running_score import sheet_of
from .shown import Aid, Allowed, Asking, Paragraph, Question, Shown
from .state import Messages, Preferences, State, Turn


def render(
    tr: Translator, seat: Seat, state: State, messages: Messages, aid: Aid | None, preferences: Preferences
) -> Shown:
    update, turn = state.update, state.turn
    view, record = update.view, update.record
    other = tr("Bot") if record.bot else shortened(record.players[1 - view.seat], 20)
    line = chat_line(tr, messages.heard, view.seat, other) if messages.heard else ""
    heard = "" if messages.heard_earlier else line
    headline, *notes = _paragraphs(tr, seat, state, messages, other, heard)
    if state.summing_up and messages.review_declined:
        heard = tr("{name} would rather not have this deal reviewed.", name=other)
    layout = layout_of(
        tr,
        view,
        (tr("You"), other) if view.seat == 0 else (other, tr("You")),
        trick=state.trick,
        other_in_full=player_names(tr, record)[1 - view.seat],
        plaque=plaque_for(tr, view.spec, state.announced),
        fresh=just_drawn(view),
        playing=turn is not None and not view.declaring,
        by_rank=preferences.by_rank,
    )
    return Shown(
        revision=update.revision,
        title=guidance_of(update).title or _title(tr, seat, update),
        facts=prompts.facts(tr, update),
        warning=_warning(tr, seat, update, other),
        layout=layout,
        headline=headline,
        notes=tuple(notes),
        heard=heard,
        go_on=guidance_of(update).go_on or tr("go on"),
        aside="" if state.announced else guidance_of(update).aside,
        question=_question(tr, turn, preferences) if turn else None,
        hint=turn.hint if turn else None,
        aid=aid,
        doubt=turn.doubt if turn else None,
        sheet=sheet_of(tr, update),
        log=messages.log.paragraphs(tr, update, other),
        summary=summary_of(tr, update) if state.summing_up else None,
        result=result_of(tr, update, state.past_matches, _status(tr, seat, update, messages, other, heard))
        if state.past_matches
        else None,
        allowed=allowed_of(seat, state),
        away=_away(tr, seat, update, other),
        recalled=tr("Said earlier – {line}", line=line) if line and messages.heard_earlier else "",
        asking=_asking(tr, seat, state, other),
        called_off=requests.called_off_text(tr, update, other),
    )


def _newest(seat: Seat, update: Update) -> Update:
    """The latest update of the same match and finished deals, which may be ahead of the one on show."""
    newest = seat.updates.newest or update
    is_same = (newest.record.id, len(newest.record.deals)) == (update.record.id, len(update.record.deals))
    return newest if is_same else update


def _asking(tr: Translator, seat: Seat, state: State, other: str) -> Asking | None:
    take_back = None if state.summing_up else requests.take_back_question(tr, state.update, other)
    return take_back or requests.review_question(tr, _newest(seat, state.update), other)


def _status(tr: Translator, seat: Seat, update: Update, messages: Messages, other: str, heard: str) -> tuple[str, ...]:
    asked_here = messages.sent == (Request.REMATCH, update.revision)
    return tuple(filter(None, (*requests.rematch_status(tr, update, seat.link, other, asked_here), heard)))


def _away(tr: Translator, seat: Seat, update: Update, other: str) -> str:
    is_news = seat.link is not Link.HERE and not (update.record.over or update.called_off)
    return prompts.link_text(tr, seat.link, other, in_brief=not update.saved) if is_news else ""


def _question(tr: Translator, turn: Turn, preferences: Preferences) -> Question:
    """Quick play waits while a hint is open, since raising a move is then how its reason is asked for."""
    view, marked = turn.view, turn.marked
    if marked:
        made = (choice_of(tr, view, marked.move),) if marked.move else ()
        return Question(turn.number, True, made, marking=marked.shown(preferences.by_rank))
    moves = offered(view, preferences.by_rank, advised=turn.hint.move if turn.hint else None)
    at_once = preferences.quick_play and not turn.hint_wanted
    return Question(turn.number, view.declaring, choices_of(tr, view, moves), at_once)


def _title(tr: Translator, seat: Seat, update: Update) -> str:
    if seat.practice:
        return tr("Practice")
    return "Bezique" if update.view.spec is TWO_PACK else game_name(tr, update.view.spec)


def _warning(tr: Translator, seat: Seat, update: Update, other: str) -> str:
    if not update.saved:
        return tr("not saved")
    if seat.link in (Link.HERE, Link.REVIEWING) or update.called_off:
        return ""
    if seat.link is Link.CUT_OFF:
        return tr("you are not connected")
    told = tr("{name} has left") if seat.link is Link.LEFT else tr("{name} is not connected")
    return told.format(name=shortened(other, 12))


def allowed_of(seat: Seat, state: State) -> Allowed:
    update, record, guidance = state.update, state.update.record, guidance_of(state.update)
    can_review = state.summing_up and not seat.practice
    may_review = can_review and len(record.deals) - 1 in reviewable_deals(record, _newest(seat, update).asked)
    return Allowed(
        go_on=bool(state.announced or state.summing_up or guidance.go_on),
        read_on=bool(guidance.go_on) and not state.announced,
        hint=record.aids and guidance.hints and state.turn is not None,
        aids=record.aids,
        undo=update.can_undo and bool(record.bot),
        take_back=update.can_undo and not record.bot,
        sheet=not seat.practice,
        chat=isinstance(seat, CanChat) and seat.link is not Link.CLOSED and not update.called_off,
        redirect=isinstance(seat, CanSeekHost) and not seat.is_connected,
        invite=isinstance(seat, CanInvite) and seat.link is not Link.HERE,
        resign=not (seat.practice or record.over or update.called_off or update.can_call_off),
        call_off=update.can_call_off,
        rematch=state.past_matches is not None,
        review=may_review,
        ask_review=can_review and not may_review,
    )


def _paragraphs(
    tr: Translator, seat: Seat, state: State, messages: Messages, other: str, heard: str
) -> list[Paragraph]:
    """The headline, and then the notes."""
    update, turn = state.update, state.turn
    first = _remark(tr, state, messages) or prompts.headline(tr, update, other, bool(turn), state.announced)
    if turn and turn.marked:
        first = _remark(tr, state, messages) or turn.marked.headline(tr)
    if (guidance := guidance_of(update)).text:
        lesson = [Paragraph(line) for line in guidance.text.split("\n")]
        if guidance.go_on and not state.announced:
            return [replace(lesson[0], ink="accent"), *lesson[1:]] if len(lesson) > 1 else lesson
        return [first, *lesson] if turn or update.view.endgame else [first]
    found = [first]
    if gone := _away(tr, seat, update, other):
        away = Paragraph(gone, "" if seat.link is Link.REVIEWING else "bad")
        found = [first, away] if turn or messages.remark else [away]
        if state.move_pending:
            found.append(Paragraph(tr("Your move is kept, and is made as soon as the connection is back.")))
        elif _is_on_its_way(messages, update):
            found.append(Paragraph(tr("What you asked for is kept, and is sent when the connection is back.")))
    if update.asked.outcome_at != messages.outcome_read and (outcome := requests.take_back_outcome(tr, update, other)):
        found.append(Paragraph(outcome, "strong"))
    if heard:
        found.append(Paragraph(heard, "good"))
    if turn and update.view.declaring:
        return found
    return found + notes_of(tr, update, other)


def _is_on_its_way(messages: Messages, update: Update) -> bool:
    """Whether the player has asked for a take-back, or to call the match off, and the table has not heard."""
    sent = [(request, update.revision) for request in (Request.TAKE_BACK, Request.CALL_OFF)]
    return messages.sent in sent and update.asked.asker is None


def _remark(tr: Translator, state: State, messages: Messages) -> Paragraph | None:
    if state.turn and state.turn.hint_wanted and not state.turn.hint:
        return Paragraph(tr("The coach is thinking…"), "faint")
    if isinstance(messages.remark, IllegalMove):
        return Paragraph(sentence(refusal_text(tr, messages.remark)), "bad")
    return Paragraph(messages.remark.text, "bad") if messages.remark else None
