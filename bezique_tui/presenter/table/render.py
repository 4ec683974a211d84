"""Turns the state into words and plain values. Nothing here waits or changes anything."""

from __future__ import annotations

from msgspec.structs import replace

from bezique_rules import IllegalMove
from bezique_rules.games import TWO_PACK

from ...i18n import Translator
from ...i18n.game import game_name, player_names, refusal_text, sentence
from ...i18n.text import shortened
from ...table.abilities import CanChat, CanInvite, CanSeekHost
from ...table.seat import Seat
from ...table.updates import Link, Update, guidance_of
from . import prompts
from .choices import choice_of, choices_of, offered
from .endings import result_of, summary_of
from .layout import just_drawn, layout_of
from .log import chat_line
from .notes import notes_of
from .pacing import plaque_for
from .running_score import sheet_of
from .shown import Aid, Allowed, Paragraph, Question, Shown
from .state import Messages, Preferences, State, Turn


def render(
    tr: Translator, seat: Seat, state: State, messages: Messages, aid: Aid | None, preferences: Preferences
) -> Shown:
    update, turn = state.update, state.turn
    view, record = update.view, update.record
    other = tr("Bot") if record.bot else shortened(record.players[1 - view.seat], 20)
    heard = chat_line(tr, messages.heard, view.seat, other) if messages.heard else ""
    headline, *notes = _paragraphs(tr, seat, state, messages, other, heard)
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
        warning=_warning(tr, seat, update),
        layout=layout,
        headline=headline,
        notes=tuple(notes),
        heard=heard,
        go_on=guidance_of(update).go_on or tr("go on"),
        question=_question(tr, turn, preferences) if turn else None,
        hint=turn.hint if turn else None,
        aid=aid,
        doubt=turn.doubt if turn else None,
        sheet=sheet_of(tr, update),
        log=messages.log.paragraphs(tr, update, other),
        summary=summary_of(tr, update) if state.summing_up else None,
        result=result_of(tr, update, state.past_matches, seat.link, heard) if state.past_matches else None,
        allowed=allowed_of(seat, state),
    )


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


def _warning(tr: Translator, seat: Seat, update: Update) -> str:
    if not update.saved:
        return tr("not saved")
    return "" if seat.link in (Link.HERE, Link.REVIEWING) else tr("not connected")


def allowed_of(seat: Seat, state: State) -> Allowed:
    update, record, guidance = state.update, state.update.record, guidance_of(state.update)
    return Allowed(
        go_on=bool(state.announced or state.summing_up or guidance.go_on),
        hint=record.aids and guidance.hints and state.turn is not None,
        aids=record.aids,
        undo=update.can_undo,
        sheet=not seat.practice,
        chat=isinstance(seat, CanChat) and seat.link is Link.HERE,
        redirect=isinstance(seat, CanSeekHost) and seat.link is not Link.HERE,
        invite=isinstance(seat, CanInvite) and seat.link is not Link.HERE,
        resign=not (seat.practice or record.over),
        rematch=state.past_matches is not None,
        review=state.summing_up and not seat.practice and (record.aids or record.over),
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
    if seat.link is not Link.HERE and not update.record.over:
        away = Paragraph(prompts.link_text(tr, seat.link, other), "" if seat.link is Link.REVIEWING else "bad")
        found = [first, away] if turn or messages.remark else [away]
        if state.move_pending:
            found.append(Paragraph(tr("Your move is kept, and is made as soon as the connection is back.")))
    if heard:
        found.append(Paragraph(heard, "good"))
    if turn and update.view.declaring:
        return found
    return found + notes_of(tr, update, other)


def _remark(tr: Translator, state: State, messages: Messages) -> Paragraph | None:
    if state.turn and state.turn.hint_wanted and not state.turn.hint:
        return Paragraph(tr("The coach is thinking…"), "faint")
    if isinstance(messages.remark, IllegalMove):
        return Paragraph(sentence(refusal_text(tr, messages.remark)), "bad")
    return Paragraph(messages.remark.text, "bad") if messages.remark else None
