"""What a worse move does that the better one does not, and which of those faults is the one to name."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bezique_rules import Card, Declare, Exchange, Move, Play, View
from bezique_rules.bots.declaring import playing_scores, rubicon_is_lost
from bezique_rules.bots.difference import OPPONENT, TRICKS, Cause
from bezique_rules.bots.marks import noise
from bezique_rules.melds import Kind, OpenKind

from .comparison import Comparison
from .facts import Fact, Fault
from .hand import after, freed, has_copy, hopes, key_of, lasting, meld_made, ready, scored, set_back
from .merits import SHORT_SUIT, on_offer, trumps_made
from .trick import LATE, bared, higher_cards, makes_void, scores, should_win, still_out, surer, tricks_left, wins

OWN = "own"
"""Stands for all the player's declarations among a fault's causes."""
WORTH_NAMING = 2


@dataclass(frozen=True, slots=True)
class Found:
    fact: Fact
    weight: float
    """About how many points such a fault costs with two packs. It chooses where no playouts have named the cause."""
    causes: tuple[str, ...]
    """The causes that it can account for."""

    def accounts_for(self, cause: Cause) -> bool:
        meld = self.fact.meld
        if meld and meld.kind is cause.kind and cause.name in self.causes:
            return cause.suit in (None, meld.suit)
        return cause.name in self.causes or (OWN in self.causes and cause.name not in (TRICKS, OPPONENT))


def faults(view: View, better: Move, worse: Move) -> list[Found]:
    """The weightiest first. There are none in the endgame, where the best play is the reason."""
    if view.endgame:
        return []
    if isinstance(better, Play) and isinstance(worse, Play):
        found = [*_for_the_hand(view, better, worse), *_for_the_trick(view, better, worse)]
    else:
        found = list(_in_declaring(view, better, worse))
    return sorted(found, key=lambda each: -each.weight)


def own_faults(view: View, better: Move, worse: Move, as_good: Sequence[Move]) -> list[Found]:
    """Those that no good card has too. Declarations are not compared so: all but one put the best one off."""
    others = [move for move in as_good if isinstance(move, Play) and move != better]
    shared = {(each.fact.phrase, each.fact.meld) for move in others for each in faults(view, better, move)}
    return [each for each in faults(view, better, worse) if (each.fact.phrase, each.fact.meld) not in shared]


def main_fault(comparison: Comparison) -> Fact | None:
    """Where playouts have found the cause, a fault that accounts for it. Else one that is large enough for the loss."""
    found = own_faults(comparison.view, comparison.better, comparison.worse, comparison.as_good)
    if not (causes := comparison.checked_causes):
        least = max(WORTH_NAMING, comparison.loss / (2 * noise(comparison.view.spec)))
        return found[0].fact if found and found[0].weight >= least else None
    for cause in causes:
        if fitting := [each for each in found if each.accounts_for(cause)]:
            return min(fitting, key=lambda each: cause.name not in each.causes).fact
    return None


def _of_meld(fault: Fault, meld: OpenKind, weight: float, cards: tuple[Card, ...] = (), *causes: str) -> Found:
    return Found(Fact(fault, meld, cards), weight, (meld.kind.value, *causes))


def _for_the_hand(view: View, better: Play, worse: Play) -> Iterator[Found]:
    left = tricks_left(view)
    if better in playing_scores(view):
        yield _of_meld(Fault.KEEPS_SEVEN, OpenKind(Kind.SEVEN), 5, better.cards)
    if makes_void(view, better.card) and not makes_void(view, worse.card):
        yield Found(Fact(Fault.KEEPS_SUIT, cards=better.cards), 2, (TRICKS,))
    if not worse.card.is_brisque and (alone := bared(view, worse.card)) and better.card not in alone:
        yield Found(Fact(Fault.BARES, cards=alone), 3, (TRICKS,))
    if not left and view.led and not wins(view, better.card):
        return
    again = {key_of(meld): meld.points for meld in freed(view, better)}
    for key, points in again.items():
        if key not in map(key_of, ready(view, worse)):
            yield _of_meld(Fault.KEEPS_CLOSED, key, points / 3)
    for key in (each.key for each in set_back(view, worse, instead=better)):
        each, instead = hopes(view, better).get(key), hopes(view, worse).get(key)  # the better card may open it again
        if not each or key in again or worse in playing_scores(view):
            continue
        if instead and len(instead.lacking) <= len(each.lacking):
            continue
        if not each.lacking and left and view.spec.scores_again and key in scored(view):
            yield _of_meld(Fault.SPOILS_REPEAT, key, each.promise)
        elif not each.lacking:
            yield _of_meld(Fault.DROPS_SEVEN if each.kind is Kind.SEVEN else Fault.BREAKS_UP, each.key, each.promise)
        elif each.near:
            yield _of_meld(Fault.GIVES_UP, each.key, each.promise, each.lacking)
        else:
            yield _of_meld(Fault.WEAKENS, each.key, 0 if each.hopeless and view.spec.stakes else each.promise)
    with_worse, both_free = lasting(view, worse), again.keys() & map(key_of, freed(view, worse))
    for key, near in lasting(view, better).items() if left else ():
        if worse.card.face in {card.face for card in near.held} - {better.card.face} and key not in both_free:
            is_needed = key not in with_worse or len(with_worse[key].lacking) > len(near.lacking)
            is_spare = not is_needed and worse.card.face in {card.face for card in after(view, worse).hand}
            fault = Fault.SPENDS_SPARE if is_spare else Fault.SPOILS_REPEAT
            yield _of_meld(fault, key, near.promise * (0.6 if is_needed else 0.3))
    wanted = {card.face for each in hopes(view).values() if not each.hopeless for card in each.held}
    is_idle = better.card.face not in wanted and better.card.suit is not view.trump
    if left > LATE and is_idle and better.card.is_brisque and not worse.card.is_brisque:
        yield Found(Fact(Fault.KEEPS_IDLE, cards=better.cards), 1, (OWN,))


def _for_the_trick(view: View, better: Play, worse: Play) -> Iterator[Found]:
    good, bad, led, left = better.card, worse.card, view.led, tricks_left(view)
    if surer(view, good, than=bad):
        if melds := ready(view, better):
            fault = Fault.RISKS_TRICK if not led else Fault.LOSES_TRICK if left else Fault.LOSES_LAST_CHANCE
            yield _of_meld(fault, key_of(melds[0]), 5 + melds[0].points / (1 + min(left, 5)), (), OWN)
        yield Found(Fact(Fault.LETS_IN if led else Fault.MAY_LET_IN), 4 if left > LATE else 9, (OPPONENT,))
        if led and left <= 1:
            yield Found(
                Fact(Fault.LOSES_LAST_LEAD if left else Fault.LOSES_ENDGAME_LEAD), 5, (OWN if left else TRICKS,)
            )
    if wins(view, bad) and not wins(view, good):
        if not left and view.turn_up:
            yield Found(Fact(Fault.LOSES_TURN_UP, cards=(view.turn_up,)), 15, (TRICKS,))
        elif left and not (bad.is_brisque or scores(view, led) or ready(view, worse)):
            yield Found(Fact(Fault.TAKES_LEAD), 3, (TRICKS, OWN))
    for fault, weight, cards in _for_brisques(view, good, bad):
        yield Found(Fact(fault, cards=cards), weight / (5 if view.spec.stakes else 1), (TRICKS,))
    if scores(view, good) and scores(view, bad) and view.trump not in (good.suit, bad.suit):
        own, other = (sum(each.rank < card.rank for each in still_out(view, card)) for card in (bad, good))
        if own > max(1, other):
            yield Found(Fact(Fault.SPENDS_SAFER, count=own), 4, (TRICKS,))
    if bad.suit is view.trump and good.suit is not view.trump:
        if left <= LATE:
            yield Found(Fact(Fault.SPENDS_ENDGAME_TRUMP), 8.5, (TRICKS,))
        if left > LATE and wins(view, bad) and not wins(view, good) and (melds := ready(view, worse)):
            yield Found(Fact(Fault.HURRIES, key_of(melds[0])), 8, (TRICKS, OPPONENT, OWN))
        elif left:
            yield Found(Fact(Fault.SPENDS_TRUMP), 8, (TRICKS, OPPONENT, OWN))
    elif bad.suit is view.trump and bad.rank > good.rank:
        yield Found(Fact(Fault.SPENDS_HIGH_TRUMP), 5, (TRICKS, OPPONENT, OWN))
    elif bad.is_brisque and bad.rank > good.rank and good.suit is not view.trump and left and not has_copy(view, bad):
        yield Found(Fact(Fault.SPENDS_WINNER), 2, (OPPONENT, OWN))


def _for_brisques(view: View, good: Card, bad: Card) -> Iterator[tuple[Fault, float, tuple[Card, ...]]]:
    led, higher = view.led, tuple(higher_cards(view, bad))
    if led and not wins(view, bad):
        if wins(view, good) and scores(view, led):
            yield Fault.LEAVES_BRISQUE, 16, (led,)
        if scores(view, bad) and (wins(view, good) or not scores(view, good)):
            yield Fault.GIVES_BRISQUE, 14, ()
    if not led and scores(view, bad) and (not scores(view, good) or surer(view, good, than=bad)):
        if higher:
            yield Fault.RISKS_BRISQUE, 7, higher
        elif view.trump is not bad.suit and any(each.suit is view.trump for each in (*view.known, *view.unseen)):
            yield Fault.RISKS_TRUMPING, 5, ()
    if scores(view, good) and not scores(view, bad) and should_win(view, good):
        if good.suit is not view.trump:
            yield Fault.KEEPS_BRISQUE, 9 if led else 3, (good,)
        elif wins(view, bad):
            yield Fault.KEEPS_BRISQUE, WORTH_NAMING, (good,)
    if not led and not scores(view, bad) and bad.suit is not view.trump:
        own, other = (
            sum(scores(view, it) and it.rank > card.rank for it in still_out(view, card)) for card in (bad, good)
        )
        if own > (0 if good.suit is view.trump else other):
            yield Fault.FEEDS_BRISQUE, 3.5, tuple(card for card in higher if card.is_brisque)


def _in_declaring(view: View, better: Move, worse: Move) -> Iterator[Found]:
    good, bad, left = meld_made(view, better), meld_made(view, worse), tricks_left(view)
    if bad and rubicon_is_lost(view) and bad.points > (good.points if good else 0):
        yield Found(Fact(Fault.BACKFIRES), 1000, ())
    if bad and (trumps := trumps_made(view, bad)) > 0:
        instead = trumps_made(view, good) if good else 0
        if trumps < instead or (not instead and trumps <= SHORT_SUIT * view.spec.hand_size):
            yield Found(Fact(Fault.MAKES_TRUMP, key_of(bad), count=trumps), 50, ())
    elif good and trumps_made(view, good) and left:
        yield Found(Fact(Fault.LEAVES_TRUMP_OPEN), 30, ())
    if isinstance(better, Exchange) and view.turn_up:
        yield Found(Fact(Fault.LEAVES_TURN_UP, cards=(view.turn_up,)), 20, (TRICKS, OPPONENT, OWN))
    elif good and not (bad and key_of(bad) == key_of(good)):
        key, can_follow = key_of(good), any(each.cards == good.cards for each in ready(view, worse))
        if bad and not can_follow and key not in map(key_of, on_offer(after(view, worse))):
            fault = Fault.FORFEITS if bad.kind.height > good.kind.height else Fault.USES_UP
            yield _of_meld(fault, key, good.points)
        elif not (bad and view.rules.several_melds):
            fault = Fault.POSTPONES if left > LATE else Fault.POSTPONES_LATE if left else Fault.PASSES_LAST_CHANCE
            yield _of_meld(fault, key, 2 + good.points / (1 + min(left, 9)), (), TRICKS, OPPONENT, OWN)
    if bad and left and after(view, worse).trump is after(view, better).trump:
        for each in set_back(view, worse, instead=better):
            if each.key != key_of(bad) and not each.hopeless:
                yield _of_meld(Fault.USES_UP, each.key, each.promise * 0.9)
    shown = {*view.shown, *better.cards}
    if bad and isinstance(worse, Declare) and (secret := tuple(card for card in bad.cards if card not in shown)):
        yield Found(Fact(Fault.SHOWS_CARDS, cards=secret), 0 if good else 3, (OPPONENT, TRICKS, OWN))
