"""Reasons in the endgame, where the other hand is known. A fault there is what changes hands with the best play."""

from __future__ import annotations

from bezique_rules import Play
from bezique_rules.bots.difference import Swing
from bezique_rules.tricks import beats

from ...i18n import N_, Translator
from ...i18n.game import card_text
from .choice import Choice
from .comparison import Comparison
from .facts import Fact
from .names import counted, listed


def _meets_trump(choice: Choice) -> bool:
    return not choice.view.led and all(card.suit is choice.view.trump for card in choice.answers)


def cashes_brisque(choice: Choice) -> Fact | None:
    count = choice.is_brisque + choice.takes_brisque
    one, two = N_("wins the trick, with a brisque in it"), N_("wins the trick, with two brisques in it")
    return Fact(one if count == 1 else two, count=count) if count and choice.is_sure else None


def draws_trump(choice: Choice) -> Fact | None:
    if not _meets_trump(choice):
        return None
    if not choice.is_trump:
        return Fact(N_("makes the opponent spend a trump"))
    winning, losing = N_("wins the trick, and draws a trump"), N_("drives out a higher trump")
    return Fact(winning if choice.is_sure else losing)


def saves_higher(choice: Choice) -> Fact | None:
    highest = max((each.card for each in choice.worse), key=lambda card: card.rank, default=choice.card)
    if not choice.view.led or highest.rank <= choice.card.rank:
        return None
    winning, losing = N_("is enough to win the trick, and saves {cards}"), N_("saves {cards} for a later trick")
    return Fact(winning if choice.wins else losing, cards=(highest,))


def gives_up_trick(choice: Choice) -> Fact | None:
    if choice.is_sure:
        return None
    if any(each.is_sure for each in choice.others):
        return Fact(N_("loses the trick on purpose, so that the opponent must lead"))
    if choice.card.is_brisque or choice.is_trump:
        return None
    return Fact(N_("is a cheap card for a trick that cannot be won"))


def _changing_hands(tr: Translator, comparison: Comparison, swing: Swing) -> tuple[list[str], list[str]]:
    """What the worse move loses to the opponent, and what it takes instead."""
    stakes, worse = comparison.view.spec.stakes, Choice(comparison.view, comparison.worse)
    is_twin = worse.is_sure and worse.card.face in {card.face for card in swing.lost}
    lost, won = counted(tr, swing.lost), list[str]()
    if stakes or swing.won or is_twin:  # only their number counts, or a name would mislead
        more, lost = len(swing.lost) - len(swing.won), []
        if more and (not stakes or stakes.brisque_points):
            (lost if more > 0 else won).append(tr.plural("one more brisque", "{count} more brisques", abs(more)))
    if swing.last_trick:
        (lost if swing.last_trick > 0 else won).append(tr("the last trick"))
    return lost, won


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
