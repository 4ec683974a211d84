"""In a solved endgame the reason is the line itself: which aces and tens change hands."""

from __future__ import annotations

from bezique_rules import Play
from bezique_rules.bots.difference import Swing
from bezique_rules.tricks import beats

from ...i18n import Translator
from ...i18n.game import card_text
from .comparison import Comparison
from .names import listed


def _changing_hands(tr: Translator, comparison: Comparison, swing: Swing) -> tuple[list[str], list[str]]:
    """What the worse move loses to the opponent, and what it takes instead."""
    lost, won = [card_text(tr, card) for card in swing.lost], [card_text(tr, card) for card in swing.won]
    stakes = comparison.view.spec.stakes
    if stakes:  # only their number counts, if that
        more, lost, won = len(lost) - len(won), [], []
        if more and stakes.brisque_points:
            (lost if more > 0 else won).append(tr.plural("one ace or ten", "{count} aces and tens", abs(more)))
    if swing.last_trick:
        (lost if swing.last_trick > 0 else won).append(tr("the last trick"))
    return lost, won


def endgame_drawback(tr: Translator, comparison: Comparison, swing: Swing) -> str:
    view, worse = comparison.view, comparison.worse
    lost, won = _changing_hands(tr, comparison, swing)
    if not lost:
        told = tr("takes {won}, but a loser who is rubiconed only adds to the winner's points", won=listed(tr, won))
        return f"{told}. {_endgame_unit(tr, comparison, len(won))}"
    told = tr("hands the opponent {lost}", lost=listed(tr, lost))
    if isinstance(worse, Play) and swing.reply and beats(swing.reply, worse.card, view.trump):
        facts = {"reply": card_text(tr, swing.reply), "lost": listed(tr, lost)}
        told = tr("is beaten by {reply}, and in the end the opponent gets {lost}", **facts)
    if won:
        told = tr("{loses}, in return for only {won}", loses=told, won=listed(tr, won))
    return f"{told}. {_endgame_unit(tr, comparison, len(lost) + len(won))}"


def endgame_advantage(tr: Translator, comparison: Comparison, swing: Swing, other: str) -> str:
    lost, won = _changing_hands(tr, comparison, swing)
    facts = {"lost": listed(tr, lost), "won": listed(tr, won), "other": other}
    if not lost:
        return tr(
            "leaves {won} to the opponent, as a loser who is rubiconed only adds to the winner's points.", **facts
        )
    if won:
        return tr("takes {lost} in the end, where {other} takes only {won}.", **facts)
    return tr("takes {lost} in the end, which the opponent gets if {other} is played now.", **facts)


def _endgame_unit(tr: Translator, comparison: Comparison, things: int) -> str:
    """A loss is in points of lead, and what one player does not take the other does."""
    spec, loss = comparison.view.spec, comparison.loss
    if spec.stakes:
        return tr("That makes {points} points of difference in the settlement.", points=loss)
    if things == 1:
        return tr("As it changes hands, the lead moves by {points} points.", points=loss)
    each = 2 * spec.brisque_points
    return tr("Each that changes hands moves the lead by {each}: {points} points in all.", each=each, points=loss)
