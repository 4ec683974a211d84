"""What a move does, in a player's words. Every clause is a fact read off the view."""

from bezique_rules import Card, Declare, Exchange, Move, Play, View
from bezique_rules.melds import Family, Kind, declarable, forfeited, meld_of, served_in
from bezique_rules.rules import BONUS_POINTS, BRISQUE_POINTS, STOCK_TRICKS, TRICKS
from bezique_rules.tricks import beats

from ..i18n import Translator
from ..i18n.game import card_text, cards_text, kind_label, kind_name
from .aids import Prospect, prospects

WORTH_KEEPING = 2
"""The most cards that a declaration may lack, to be given as a reason."""


def reason(tr: Translator, view: View, move: Move, lead: float) -> str:
    """`lead` is the move's worth, which in the endgame is exact."""
    match move:
        case Play() if view.endgame:
            return _endgame(tr, view, round(lead))
        case Play(card):
            return "; ".join(filter(None, [_trick(tr, view, card), _hand(tr, view, card)]))
        case Declare(cards):
            return _declaring(tr, view, cards)
        case Exchange() if view.turn_up:
            return tr("scores {points} and takes {card}", points=Kind.SEVEN.points, card=card_text(tr, view.turn_up))
    return tr("scores nothing now, and shows no cards")


def _endgame(tr: Translator, view: View, lead: int) -> str:
    cards = [*view.hand, *view.known, *view.unseen, *filter(None, [view.led])]
    left = BRISQUE_POINTS * sum(card.is_brisque for card in cards) + BONUS_POINTS * (view.rules.bonus_trick == TRICKS)
    margin = lead - view.scores[view.seat] + view.scores[1 - view.seat]
    return tr("with best play takes {points} of the {left} points left", points=(left + margin) // 2, left=left)


def _trick(tr: Translator, view: View, card: Card) -> str:
    ready = declarable([other for other in view.hand if other is not card], view.trump, view.served)
    if view.led is None:
        if any(beats(other, card, view.trump) for other in (*view.known, *view.unseen)):
            return tr("risks an ace or a ten") if card.is_brisque else tr("risks no points")
        return tr("cannot be beaten")
    points = BRISQUE_POINTS * (card.is_brisque + view.led.is_brisque)
    if not beats(card, view.led, view.trump):
        return (
            tr("gives the trick and {points} points", points=points) if points else tr("gives a trick with no points")
        )
    if ready:
        return tr("wins the trick, to declare {meld}", meld=kind_name(tr, ready[0].kind).lower())
    return tr("wins the trick and {points} points", points=points) if points else tr("wins the trick")


def _hand(tr: Translator, view: View, card: Card) -> str:
    """What the play costs the hand if that is near to scoring, else the best thing that it keeps."""
    before = [each for each in prospects(view) if len(each.lacking) <= min(WORTH_KEEPING, len(each.held))]
    after = prospects(view, [other for other in view.hand if other is not card])

    def kept(prospect: Prospect) -> bool:
        return any(
            other.kind is prospect.kind
            and len(other.held) == len(prospect.held)
            and (prospect.kind is not Kind.MARRIAGE or other.held[0].suit is prospect.held[0].suit)
            for other in after
        )

    before.sort(key=lambda each: -each.kind.points / 3 ** len(each.lacking))
    if broken := [each for each in before if not each.lacking and not kept(each)]:
        return tr("breaks up {meld}", meld=kind_name(tr, broken[0].kind).lower())
    wins = view.led is not None and beats(card, view.led, view.trump)
    worth_saying = [each for each in before if kept(each) and (each.lacking or not wins)]
    if not worth_saying or (view.tricks == STOCK_TRICKS - 1 and view.led and not wins):
        return ""
    return _keeps(tr, worth_saying[0])


def _keeps(tr: Translator, prospect: Prospect) -> str:
    name = kind_name(tr, prospect.kind).lower()
    if not prospect.lacking:
        return tr("keeps {meld} ready", meld=name)
    if prospect.kind.family is Family.FOUR:
        facts = {"held": len(prospect.held), "rank": kind_label(tr, prospect.kind)}
        return tr.plural(
            "keeps {held} {rank}, and {count} more is unseen",
            "keeps {held} {rank}, and {count} more are unseen",
            prospect.outs,
            **facts,
        )
    return tr("keeps {cards} for {meld}", cards=cards_text(tr, prospect.held), meld=name)


def _declaring(tr: Translator, view: View, cards: tuple[Card, ...]) -> str:
    meld = meld_of(cards, view.trump)
    assert meld, "only legal moves are explained"
    if view.tricks == STOCK_TRICKS:
        return tr("scores {points} at the last chance", points=meld.points)
    if lost := forfeited(meld, view.hand, view.trump, view.served):
        return tr("scores {points}, but gives up {meld}", points=meld.points, meld=kind_name(tr, lost).lower())
    if later := declarable(view.hand, view.trump, served_in([*view.melds[view.seat], meld])):
        return tr(
            "scores {points}, and {meld} can follow", points=meld.points, meld=kind_name(tr, later[0].kind).lower()
        )
    return tr("scores {points} now", points=meld.points)
