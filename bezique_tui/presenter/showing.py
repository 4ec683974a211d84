"""Puts a moment into words and plain values. Nothing here waits or changes anything."""

from __future__ import annotations

from msgspec.structs import replace

from bezique_rules import IllegalMove
from bezique_rules.games import TWO_PACK

from ..i18n import Translator
from ..i18n.game import game_name, player_names, refusal_text, sentence
from ..i18n.text import shortened
from ..table.abilities import CanChat, CanInvite, CanSeekHost
from ..table.seat import Link, Seat, Update
from . import prompts
from .choices import choice_of
from .endings import result_of, summary_of
from .layout import just_drawn, layout_of
from .log import chat_line
from .moment import Moment, Talk
from .notes import notes_of
from .pacing import plaque_for
from .sheet import sheet_of
from .shown import Aid, Allowed, Paragraph, Question, Shown


def shown_of(tr: Translator, seat: Seat, moment: Moment, talk: Talk, aid: Aid | None) -> Shown:
    update, turn = moment.update, moment.turn
    view, record = update.view, update.record
    other = tr("Bot") if record.bot else shortened(record.players[1 - view.seat], 20)
    heard = chat_line(tr, talk.heard, view.seat, other) if talk.heard else ""
    headline, *notes = _paragraphs(tr, seat, moment, talk, other, heard)
    question = None
    if turn:
        question = Question(turn.number, view.declaring, tuple(choice_of(tr, view, move) for move in turn.moves))
    layout = layout_of(
        tr,
        view,
        (tr("You"), other) if view.seat == 0 else (other, tr("You")),
        trick=moment.trick,
        other_in_full=player_names(tr, record)[1 - view.seat],
        plaque=plaque_for(tr, view.spec, moment.announced),
        fresh=just_drawn(view),
        playing=turn is not None and not view.declaring,
    )
    return Shown(
        revision=update.revision,
        title=update.title or _title(tr, seat, update),
        facts=prompts.facts(tr, update),
        warning=_warning(tr, seat, update),
        layout=layout,
        headline=headline,
        notes=tuple(notes),
        heard=heard,
        go_on=update.go_on or tr("go on"),
        question=question,
        hint=turn.hint if turn else None,
        aid=aid,
        doubt=turn.doubt if turn else None,
        sheet=sheet_of(tr, update),
        log=talk.log.paragraphs(tr, update, other),
        summary=summary_of(tr, update) if moment.summing_up else None,
        result=result_of(tr, update, moment.background, seat.link, heard) if moment.background else None,
        allowed=allowed_of(seat, moment),
    )


def _title(tr: Translator, seat: Seat, update: Update) -> str:
    if seat.practice:
        return tr("Practice")
    return "Bezique" if update.view.spec is TWO_PACK else game_name(tr, update.view.spec)


def _warning(tr: Translator, seat: Seat, update: Update) -> str:
    if not update.saved:
        return tr("not saved")
    return "" if seat.link is Link.HERE else tr("not connected")


def allowed_of(seat: Seat, moment: Moment) -> Allowed:
    update, record = moment.update, moment.update.record
    return Allowed(
        go_on=bool(moment.announced or moment.summing_up or update.go_on),
        hint=record.aids and update.hints and moment.turn is not None,
        aids=record.aids,
        undo=update.can_undo,
        sheet=not seat.practice,
        chat=isinstance(seat, CanChat) and seat.link is Link.HERE,
        redirect=isinstance(seat, CanSeekHost) and seat.link is not Link.HERE,
        invite=isinstance(seat, CanInvite) and seat.link is not Link.HERE,
        resign=not (seat.practice or record.over),
        rematch=moment.background is not None,
    )


def _paragraphs(tr: Translator, seat: Seat, moment: Moment, talk: Talk, other: str, heard: str) -> list[Paragraph]:
    """The headline, and then the notes."""
    update, turn = moment.update, moment.turn
    first = _remark(tr, moment, talk) or prompts.headline(tr, update, other, bool(turn), moment.announced)
    if update.lesson:
        lesson = [Paragraph(line) for line in update.lesson.split("\n")]
        if update.go_on and not moment.announced:
            return [replace(lesson[0], ink="accent"), *lesson[1:]] if len(lesson) > 1 else lesson
        return [first, *lesson] if turn or update.view.endgame else [first]
    found = [first]
    if seat.link is not Link.HERE and not update.record.over:
        away = Paragraph(prompts.link_text(tr, seat.link, other), "bad")
        found = [first, away] if turn or talk.remark else [away]
        if moment.move_pending:
            found.append(Paragraph(tr("Your move is kept, and is made as soon as the connection is back.")))
    if heard:
        found.append(Paragraph(heard, "good"))
    if turn and update.view.declaring:
        return found
    return found + notes_of(tr, update, other)


def _remark(tr: Translator, moment: Moment, talk: Talk) -> Paragraph | None:
    if moment.turn and moment.turn.hint_wanted and not moment.turn.hint:
        return Paragraph(tr("The coach is thinking…"), "faint")
    if isinstance(talk.remark, IllegalMove):
        return Paragraph(sentence(refusal_text(tr, talk.remark)), "bad")
    return Paragraph(talk.remark.text, "bad") if talk.remark else None
