"""The merits and faults of declaring, exchanging the seven and waiting. `ranking.py` says which is told."""

from __future__ import annotations

from bezique_rules import Exchange, View
from bezique_rules.bots.declaring import rubicon_is_lost
from bezique_rules.melds import Meld

from ...i18n import N_
from .choice import LATE, Choice
from .facts import ANY_CAUSE, Fact, Fault, Faults, worth_of_a_trick
from .hand import hopes, key_of


def _on_offer(view: View) -> list[Meld]:
    return view.meld_state.declarable(view.hand)


def _stays_short(view: View) -> bool:
    """Late in the stock, the player trails and is under the rubicon whatever is declared now."""
    most = max((meld.points for meld in _on_offer(view)), default=0)
    is_late = 4 * view.tricks >= 3 * view.spec.stock_tricks
    trails = view.scores[view.seat] + most < view.scores[1 - view.seat]
    return is_late and trails and (view.to_rubicon(view.seat) or 0) > most > 0


def _later(choice: Choice) -> list[Meld]:
    """The other declarations that the move leaves for another trick."""
    if not (choice.meld and choice.left) or choice.view.rules.several_melds:
        return []
    return [meld for key, meld in choice.ready.items() if key != key_of(choice.meld)]


# Merits.


def takes_turn_up(choice: Choice) -> Fact | None:
    if not (isinstance(choice.move, Exchange) and choice.meld and choice.view.turn_up):
        return None
    return Fact(N_("scores {count}, and takes {cards} into the hand"), None, (choice.view.turn_up,), choice.meld.points)


def makes_trump(choice: Choice) -> Fact | None:
    if not choice.meld or (suit := choice.view.trump_made_by(choice.meld)) is None:
        return None
    trumps = sum(card.suit is suit for card in choice.view.hand)
    return Fact(N_("makes {suit} trump, with {count} of them in the hand"), key_of(choice.meld), count=trumps)


def comes_first(choice: Choice) -> Fact | None:
    view, meld = choice.view, choice.meld
    higher = next((each for each in _later(choice) if view.meld_state.forfeited(each, view.hand) == meld), None)
    if not (meld and higher):
        return None
    return Fact(N_("scores {count}, which is lost if {meld} comes first"), key_of(higher), count=meld.points)


def leaves_other(choice: Choice) -> Fact | None:
    if not (choice.meld and (later := _later(choice))):
        return None
    return Fact(
        N_("scores {count}, and leaves {meld} for the next trick won"), key_of(later[0]), count=choice.meld.points
    )


def scores_now(choice: Choice) -> Fact | None:
    phrase = N_("scores {count}") if choice.left else N_("scores {count} at the last chance")
    return Fact(phrase, count=choice.meld.points) if choice.meld else None


def denies_winner(choice: Choice) -> Fact | None:
    if choice.meld:
        return None
    if rubicon_is_lost(choice.view):
        return Fact(N_("adds nothing to the winner's points, now that the rubicon is out of reach"))
    if _stays_short(choice.view):
        return Fact(N_("holds back points that go to the winner unless you reach the rubicon"))
    return None


def can_wait(choice: Choice) -> Fact | None:
    if choice.meld or not (choice.left and (offers := _on_offer(choice.view))):
        return None
    secret = tuple(card for card in offers[0].cards if card not in choice.view.shown)
    hiding, waiting = N_("keeps {cards} hidden, and {meld} can score later"), N_("leaves {meld} for the next trick won")
    return Fact(hiding if secret else waiting, key_of(offers[0]), secret)


# Faults.


def adds_to_winner(worse: Choice, better: Choice) -> Faults:
    extra = worse.points_declared - better.points_declared
    if extra > 0 and rubicon_is_lost(worse.view):
        yield Fault(Fact(N_("only adds to the winner's points, since the rubicon is out of reach")), extra)
    elif extra > 0 and _stays_short(worse.view):
        yield Fault(Fact(N_("falls short of the rubicon, and so may only add to the winner's points")), extra)


def leaves_turn_up(worse: Choice, better: Choice) -> Faults:
    view = worse.view
    if isinstance(better.move, Exchange) and view.turn_up:
        uses = [each.points * each.chance for each in hopes(view, better.move).values() if view.turn_up in each.held]
        fact = Fact(N_("does not take the turned-up {cards}"), cards=(view.turn_up,))
        yield Fault(fact, max([worth_of_a_trick(worse), *uses]), ANY_CAUSE)


def _passed_over(worse: Choice, better: Choice) -> Meld | None:
    """The better move's declaration, unless the worse move is another way to make it."""
    return None if worse.meld and better.meld and key_of(worse.meld) == key_of(better.meld) else better.meld


def rules_out(worse: Choice, better: Choice) -> Faults:
    meld = _passed_over(worse, better)
    if meld and worse.meld and worse.left and key_of(meld) not in worse.ready:
        yield Fault(Fact(N_("rules out {meld}, which could have scored first"), key_of(meld)), meld.points)


def puts_off(worse: Choice, better: Choice) -> Faults:
    meld = _passed_over(worse, better)
    if not meld or (worse.meld and worse.view.rules.several_melds):
        return
    if not worse.left:
        yield Fault(Fact(N_("lets the last chance for {meld} go by"), key_of(meld)), meld.points)
    elif key_of(meld) in worse.ready:
        early = N_("puts off {meld}, which then needs another trick")
        late = N_("puts off {meld}, and there may be no other trick to declare it with")
        if worse.points_declared > meld.points:
            early = N_("puts off {meld}, whose cards then stay tied up in the hand")
        fact = Fact(late if worse.left <= LATE else early, key_of(meld))
        yield Fault(fact, meld.points + worth_of_a_trick(worse), ANY_CAUSE)
