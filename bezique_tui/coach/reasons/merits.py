"""What a good move itself does: with the trick, and with the hand. The most telling fact is first."""

from __future__ import annotations

from collections.abc import Iterator

from bezique_rules import Card, Draw, Exchange, Move, Play, Rank, View
from bezique_rules.bots.declaring import playing_scores, rubicon_is_lost
from bezique_rules.melds import Kind, Meld, OpenKind
from bezique_rules.tricks import beats, playable

from ..prospects import Prospect
from .facts import Fact, Merit
from .hand import after, freed, hopes, key_of, lasting, meld_made, ready, set_back
from .trick import higher_cards, makes_void, scores, should_win, tricks_left, wins

WORTH_KEEPING = 12
"""The promise from which a declaration is named as what the hand is kept for."""
SLIM = 1 / 3
SHORT_SUIT = 1 / 3
"""Of the hand: a suit no longer than this makes poor trumps."""


def merits(view: View, move: Move, to_declare: OpenKind | None = None) -> list[Fact]:
    """`to_declare` is what the hint will advise once the trick is won. No other declaration is given as its aim."""
    if isinstance(move, Draw):
        return list(_of_waiting(view))
    if not isinstance(move, Play):
        return list(_of_declaring(view, move))
    if view.endgame:
        return list(_in_the_endgame(view, move.card))
    aim = to_declare if should_win(view, move.card) and to_declare in set(map(key_of, ready(view, move))) else None
    facts = list(_of_reply(view, move.card, aim) if view.led else _of_lead(view, move.card, aim))
    if move in playing_scores(view):
        return [Fact(Merit.SCORES_AS_PLAYED, count=view.spec.points[Kind.SEVEN]), *facts]
    return [*facts, *_of_parting_with(view, move), *_of_keeping(view, move, aim)]


def _of_reply(view: View, card: Card, aim: OpenKind | None) -> Iterator[Fact]:
    left = tricks_left(view)
    if not wins(view, card):
        if not left and view.turn_up:
            yield Fact(Merit.DRAWS_TURN_UP, cards=(view.turn_up,))
        elif not any(wins(view, move.cards[0]) for move in view.legal_moves):
            yield Fact(Merit.CANNOT_WIN)
        else:
            yield Fact(Merit.GIVES_UP if card.is_brisque or scores(view, view.led) else Merit.GIVES_UP_EMPTY)
        return
    taken = list(_of_taking(view, card, view.led))
    if aim:
        yield Fact(Merit.WINS_FOR if left else Merit.WINS_LAST_CHANCE, aim)
        taken = taken[-1:]
    elif not left and not view.endgame:
        yield Fact(Merit.SHUTS_OUT)
        yield Fact(Merit.WINS_ENDGAME_LEAD)
    elif left == 1:
        yield Fact(Merit.WINS_LAST_LEAD)
    elif not scores(view, view.led):
        yield Fact(Merit.WINS if taken or view.endgame else Merit.SHUTS_OUT)
    yield from taken


def _of_taking(view: View, own: Card, other: Card | None) -> Iterator[Fact]:
    if other and scores(view, other):
        yield Fact(Merit.TAKES, cards=(other,))
    if scores(view, own) and (points := view.spec.brisque_points):
        yield Fact(Merit.BRINGS_HOME, count=points * (1 + scores(view, other)))
    elif scores(view, own) and not scores(view, other):
        yield Fact(Merit.BRINGS_BRISQUE_HOME)


def _of_lead(view: View, card: Card, aim: OpenKind | None) -> Iterator[Fact]:
    beaters = [each for each in (*view.known, *view.unseen) if beats(each, card, view.trump)]
    if not beaters:
        yield Fact(Merit.SURE_FOR if aim else Merit.SURE, aim)
        yield from _of_taking(view, card, None)
    elif not should_win(view, card):
        yield Fact(Merit.RISKS_NOTHING)
    else:
        if aim:
            yield Fact(Merit.GOES_FOR, aim)
        if not (higher := higher_cards(view, card)):
            yield Fact(Merit.ONLY_A_TRUMP)
        elif len(higher) > 1:
            yield Fact(Merit.ONLY_A_HIGHER_TRUMP)
        else:
            trumped = any(each.suit is not card.suit for each in beaters)
            yield Fact(Merit.ONLY_ACE_OR_TRUMP if trumped else Merit.ONLY_ONE_CARD, cards=tuple(higher))


def _needed_for(view: View, card: Card) -> Prospect | None:
    """The most promising declaration within reach that lacks more without this card."""
    return next((each for each in set_back(view, Play(card)) if not each.hopeless), None)


def _of_parting_with(view: View, move: Play) -> Iterator[Fact]:
    """Why the hand can do without the card."""
    card, state = move.card, view.meld_state
    if again := freed(view, move):
        yield Fact(Merit.FREES, key_of(again[0]))
    elif not tricks_left(view):
        pass
    elif lost := _needed_for(view, card):
        slim = len(lost.lacking) > 1 or lost.chance < SLIM
        yield Fact(Merit.SLIM_CHANCE if slim else Merit.A_CHANCE if lost.lacking else Merit.ONLY_COST, lost.key)
    elif served := state.remembered(card):
        yield Fact(Merit.SERVED, OpenKind.of(max(served, key=lambda kind: (view.spec.points[kind], kind.value)), card))
    elif card.rank > Rank.NINE and _is_only_idle(view, card):
        yield Fact(Merit.ONLY_IDLE)
    elif not (fitting := [each for each in state.patterns if any(card in group for group, _count in each.groups)]):
        yield Fact(Merit.IN_NOTHING)
    else:
        keys = {OpenKind.of(each.kind, card) for each in fitting}
        spare_in = next((key for key, each in hopes(view).items() if key in keys and not each.hopeless), None)
        if card.rank is not Rank.SEVEN:  # each of the two scores
            yield Fact(Merit.SPARE, spare_in) if spare_in else Fact(Merit.OUT_OF_REACH)
    if makes_void(view, card):
        yield Fact(Merit.MAKES_VOID)


def _is_only_idle(view: View, card: Card) -> bool:
    others = [each for each in view.hand if each.suit is not view.trump and each is not card]
    return card.suit is not view.trump and bool(others) and all(_needed_for(view, each) for each in others)


def _of_keeping(view: View, move: Play, aim: OpenKind | None) -> Iterator[Fact]:
    """What the other cards are kept for, where a player might wonder."""
    card, left = move.card, tricks_left(view)
    is_cheap = not (card.is_brisque or card.suit is view.trump or _needed_for(view, card))
    could_win = () if wins(view, card) else tuple(each for each in view.hand if wins(view, each))
    by_winning = {key_of(meld) for each in could_win for meld in ready(view, Play(each))}
    waiting = [key_of(meld) for meld in ready(view, move) if left and key_of(meld) in by_winning]
    at_stake = bool(waiting) or scores(view, view.led)
    if waiting:
        yield Fact(Merit.CAN_WAIT, waiting[0], spares=could_win)
    if plain := [each for each in could_win if each.suit is not view.trump and (at_stake or each.is_brisque)]:
        cheapest = min(plain, key=lambda each: need.promise if (need := _needed_for(view, each)) else 0)
        need = _needed_for(view, cheapest)
        if not need or need.key not in waiting[:1]:
            phrase, meld = (Merit.KEEPS_FOR, need.key) if need else (Merit.KEEPS, None)
            yield Fact(phrase, meld, (cheapest,), spares=(cheapest,))
            return
    trumps = tuple(each for each in could_win if each.suit is view.trump)
    if trumps and card.suit is not view.trump and (at_stake or card.is_brisque):
        near = (each for each in (*hopes(view).values(), *lasting(view, move).values()) if len(each.lacking) <= 2)
        uses = next((it for it in near if {card.face for card in it.held} >= {card.face for card in trumps}), None)
        yield Fact(Merit.KEEPS_TRUMPS_FOR, uses.key, spares=trumps) if uses else Fact(Merit.KEEPS_TRUMPS, spares=trumps)
    elif left and not is_cheap:
        skipped = {aim, *waiting[:1], *(each.key for each in set_back(view, move))}
        kept = (each for key, each in hopes(view).items() if key not in skipped and (each.lacking or not aim))
        if best := next((each for each in kept if each.promise >= WORTH_KEEPING and not each.hopeless), None):
            yield Fact(Merit.KEEPS_CARDS if best.lacking else Merit.KEEPS_READY, best.key, spares=best.held)


def _in_the_endgame(view: View, card: Card) -> Iterator[Fact]:
    """The other hand is known by now, and so are the answers that it may give."""
    if view.led:
        yield from _of_reply(view, card, None)
        highest = max((move.cards[0] for move in view.legal_moves), key=lambda each: each.rank)
        if highest.rank > card.rank:
            yield Fact(Merit.KEEPS, cards=(highest,), spares=(highest,))
        return
    answers = playable((*view.known, *view.unseen), card, view.trump)
    if not beats(answers[0], card, view.trump):
        yield Fact(Merit.SURE)
        yield from _of_taking(view, card, answers[0] if len({each.face for each in answers}) == 1 else None)
    elif card.suit is view.trump or answers[0].suit is not view.trump:
        yield Fact(Merit.LOSES_LEAD)
    if all(each.suit is view.trump for each in answers):
        yield Fact(Merit.DRAWS_TRUMP if card.suit is view.trump else Merit.FORCES_TRUMP)


def on_offer(view: View) -> list[Meld]:
    """One way to make each declaration that may be made now, the most valuable first."""
    return list({key_of(meld): meld for meld in view.meld_state.declarable(view.hand)}.values())


def trumps_made(view: View, meld: Meld) -> int:
    """How many trumps the hand would hold, if this declaration makes them. Else 0."""
    suit = view.trump_made_by(meld)
    return sum(card.suit is suit for card in view.hand)


def _of_declaring(view: View, move: Move) -> Iterator[Fact]:
    meld, offers, then = meld_made(view, move), on_offer(view), after(view, move)
    assert meld
    if not tricks_left(view):
        yield Fact(Merit.SCORES_AT_LAST, count=meld.points)
    else:
        is_most = all(each.points < meld.points for each in offers if key_of(each) != key_of(meld))
        yield Fact(Merit.SCORES_MOST if is_most and len(offers) > 1 else Merit.SCORES, count=meld.points)
    if isinstance(move, Exchange) and view.turn_up:
        yield Fact(Merit.TAKES_TURN_UP, cards=(view.turn_up,))
    if trumps := trumps_made(view, meld):
        yield Fact(Merit.MAKES_TRUMP, key_of(meld), count=trumps)
    if not tricks_left(view) or view.rules.several_melds:
        return
    later = [each for each in on_offer(then) if key_of(each) != key_of(meld)]
    if higher := [each for each in later if view.meld_state.forfeited(each, view.hand) == meld]:
        yield Fact(Merit.COMES_FIRST, key_of(higher[0]))
    elif later:
        yield Fact(Merit.LEAVES_FOR_LATER, key_of(later[0]))


def _of_waiting(view: View) -> Iterator[Fact]:
    if not (offers := on_offer(view)):
        return
    meld = offers[0]
    if rubicon_is_lost(view):
        yield Fact(Merit.DENIES_WINNER)
        return
    if 0 < (trumps := max(trumps_made(view, each) for each in offers)) <= SHORT_SUIT * view.spec.hand_size:
        longest = max(offers, key=lambda each: trumps_made(view, each))
        yield Fact(Merit.LEAVES_TRUMP_OPEN, key_of(longest), count=trumps)
    elif hidden := [card for card in meld.cards if card not in view.shown]:
        yield Fact(Merit.HIDES, cards=tuple(hidden))
    if tricks_left(view):
        yield Fact(Merit.LEAVES_FOR_LATER, key_of(meld))
