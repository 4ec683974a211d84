"""In a solved endgame the reason is the best play itself: which aces and tens change hands."""

from __future__ import annotations

from collections import Counter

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
    if stakes or won:  # only their number counts, if that
        more, lost, won = len(lost) - len(won), [], []
        if more and (not stakes or stakes.brisque_points):
            (lost if more > 0 else won).append(tr.plural("one more brisque", "{count} more brisques", abs(more)))
    else:
        lost = [tr("both {card}", card=card) if count == 2 else card for card, count in Counter(lost).items()]
    if swing.last_trick:
        (lost if swing.last_trick > 0 else won).append(tr("the last trick"))
    return lost, won


def is_led_too_soon(comparison: Comparison) -> bool:
    """All that the worse move loses is the ace or ten itself, which is trumped now and could be saved."""
    view, swing, card = comparison.view, comparison.difference.swing, comparison.worse.cards[:1]
    if not (swing and swing.reply) or swing.won or swing.last_trick:
        return False
    is_trumped = swing.reply.suit is view.trump is not card[0].suit
    return is_trumped and [each.face for each in swing.lost] == [card[0].face]


def endgame_fault(tr: Translator, comparison: Comparison, swing: Swing) -> str:
    """It follows the name of the worse move."""
    view, worse = comparison.view, comparison.worse
    lost, won = _changing_hands(tr, comparison, swing)
    if not lost:
        return tr("takes {won}, but a loser who is rubiconed only adds to the winner's points", won=listed(tr, won))
    told = tr("ends with the opponent taking {lost}", lost=listed(tr, lost))
    if not swing.last_trick and {card.face for card in swing.lost}.isdisjoint(card.face for card in view.hand):
        told = tr("ends with the opponent bringing home {lost}", lost=listed(tr, lost))
    if isinstance(worse, Play) and swing.reply and beats(swing.reply, worse.card, view.trump):
        facts = {"reply": card_text(tr, swing.reply), "lost": listed(tr, lost)}
        told = tr("is beaten by {reply}, and in the end the opponent gets {lost}", **facts)
    return tr("{loses}, in return for only {won}", loses=told, won=listed(tr, won)) if won else told
