"""Reasons in the endgame, where the other hand is known. A fault there is what changes hands with the best play."""

from __future__ import annotations

from collections.abc import Sequence

from bezique_rules import Card, Play
from bezique_rules.bots.difference import Swing
from bezique_rules.tricks import beats, playable

from ...i18n import N_, Translator
from ...i18n.game import card_text
from .choice import Choice, scores
from .comparison import Comparison
from .facts import Fact
from .names import counted, listed


def _answers(choice: Choice) -> Sequence[Card]:
    """The cards that the opponent may put in the trick. Either all of them beat the card, or none does."""
    view = choice.view
    return [view.led] if view.led else playable((*view.known, *view.unseen), choice.card, view.trump)


def _takes_trick(choice: Choice) -> bool:
    return choice.wins if choice.view.led else not beats(_answers(choice)[0], choice.card, choice.view.trump)


def _meets_trump(choice: Choice) -> bool:
    return not choice.view.led and all(card.suit is choice.view.trump for card in _answers(choice))


def draws_trump(choice: Choice) -> Fact | None:
    if not (choice.is_trump and _meets_trump(choice)):
        return None
    winning, losing = N_("wins the trick, and draws a trump"), N_("drives out one of the opponent's higher trumps")
    return Fact(winning if _takes_trick(choice) else losing)


def cashes_brisque(choice: Choice) -> Fact | None:
    count = choice.is_brisque + all(scores(choice.view, card) for card in _answers(choice))
    if not (count and _takes_trick(choice)):
        return None
    one, two = N_("wins the trick, with a brisque in it"), N_("wins the trick, with two brisques in it")
    return Fact(one if count == 1 else two, count=count)


def forces_trump(choice: Choice) -> Fact | None:
    return Fact(N_("makes the opponent spend a trump")) if _meets_trump(choice) and not choice.is_trump else None


def saves_higher(choice: Choice) -> Fact | None:
    highest = max((each.card for each in choice.worse), key=lambda card: card.rank, default=choice.card)
    if not choice.view.led or highest.rank <= choice.card.rank:
        return None
    winning, losing = N_("is enough to win the trick, and saves {cards}"), N_("saves {cards} for a later trick")
    return Fact(winning if choice.wins else losing, cards=(highest,))


def wins_lead(choice: Choice) -> Fact | None:
    return Fact(N_("wins the trick, and with it the next lead")) if _takes_trick(choice) else None


def hands_over_lead(choice: Choice) -> Fact | None:
    if choice.view.led or _takes_trick(choice):
        return None
    return Fact(N_("loses the trick on purpose, so that the opponent must lead"))


def loses_cheaply(choice: Choice) -> Fact | None:
    is_cheap = choice.loses and not choice.is_brisque
    return Fact(N_("is a cheap card for a trick that cannot be won")) if is_cheap else None


def _changing_hands(tr: Translator, comparison: Comparison, swing: Swing) -> tuple[list[str], list[str]]:
    """What the worse move loses to the opponent, and what it takes instead."""
    stakes, worse = comparison.view.spec.stakes, Choice(comparison.view, comparison.worse)
    is_twin = _takes_trick(worse) and worse.card.face in {card.face for card in swing.lost}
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
