"""What a good move itself does: with the trick, and with the hand. The most telling fact is first."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from bezique_rules import Card, Draw, Exchange, Move, Play, Rank, View
from bezique_rules.bots.declaring import playing_scores, rubicon_is_lost
from bezique_rules.melds import Kind, Meld, OpenKind
from bezique_rules.tricks import beats, playable

from ..prospects import GREAT, Prospect
from .facts import Fact, Merit
from .hand import after, freed, hopes, key_of, lasting, meld_made, promise_lost, ready, scored, set_back
from .trick import copies_unseen, higher_cards, makes_void, scores, should_win, tricks_left, wins

WORTH_KEEPING = 12
"""The promise from which a declaration is named as what the hand is kept for."""
SLIM = 1 / 3
SHORT_SUIT = 1 / 3
"""Of the hand: a suit no longer than this makes poor trumps."""
_OF_READY = Merit.FREES, Merit.CAN_WAIT, Merit.CAN_WAIT_FOR, Merit.MUST_WAIT, Merit.REPEAT_CAN_WAIT
_FILLING = Merit.IN_NOTHING, Merit.KEEPS_CARDS
_BRIEFLY: dict[object, Fact] = {
    **dict.fromkeys((Merit.COSTS_A_TRUMP, Merit.ONLY_ONE_CARD, Merit.ONLY_ACE_OR_TRUMP), Fact(Merit.TRIES)),
    Merit.SHUTS_OUT: Fact(Merit.WINS),
}
"""Where the trick is wanted for scoring again, and not to stop the opponent."""


def merits(view: View, move: Move, to_declare: OpenKind | None = None) -> list[Fact]:
    """`to_declare` is what the hint will advise once the trick is won. No other declaration is given as its aim."""
    if isinstance(move, Draw):
        return list(_of_waiting(view))
    if not isinstance(move, Play):
        return list(_of_declaring(view, move))
    if view.endgame:
        return list(_in_the_endgame(view, move.card))
    aim = to_declare if should_win(view, move.card) and to_declare in set(map(key_of, ready(view, move))) else None
    if (again := freed(view, move)) and aim in (None, key_of(again[0])):
        trick = next(_of_reply(view, move.card, None) if view.led else _of_lead(view, move.card, None))
        return [_BRIEFLY.get(trick.phrase, trick), Fact(Merit.FREES, key_of(again[0]), count=again[0].points)]
    facts = list(_of_reply(view, move.card, aim) if view.led else _of_lead(view, move.card, aim))
    if move in playing_scores(view):
        return [Fact(Merit.SCORES_AS_PLAYED, count=view.spec.points[Kind.SEVEN]), *facts]
    waiting = list(_of_what_is_ready(view, move, aim))
    return [*facts, *_of_parting_with(view, move, aim), *_of_keeping(view, move, aim, waiting), *waiting]


def most_telling(facts: list[Fact], most: int) -> list[Fact]:
    """In their order. What becomes of a declaration that is ready is dropped last, and before that the trick."""
    kept = sorted(facts, key=lambda it: (it.phrase not in _OF_READY, it is not facts[0], it.phrase in _FILLING))[:most]
    return [fact for fact in facts if fact in kept]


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
    taken = list(_of_taking(view, card, [view.led] if view.led else []))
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


def _of_taking(view: View, own: Card, others: Sequence[Card]) -> Iterator[Fact]:
    """`others` are the cards that the opponent may put in the trick, where those are known."""
    takes_brisque = bool(others) and all(scores(view, card) for card in others)
    is_named = takes_brisque and len({card.face for card in others}) == 1
    if is_named:
        yield Fact(Merit.TAKES, cards=(others[0],))
    if scores(view, own) and (points := view.spec.brisque_points):
        yield Fact(Merit.BRINGS_HOME, count=points * (1 + takes_brisque))
    elif scores(view, own) and not is_named:
        yield Fact(Merit.BRINGS_BRISQUE_HOME)


def _of_lead(view: View, card: Card, aim: OpenKind | None) -> Iterator[Fact]:
    beaters = [each for each in (*view.known, *view.unseen) if beats(each, card, view.trump)]
    if not beaters:
        yield Fact(Merit.SURE_FOR if aim else Merit.SURE, aim)
        yield from _of_taking(view, card, [])
    elif not should_win(view, card):
        yield Fact(Merit.RISKS_NOTHING)
    else:
        if aim:
            yield Fact(Merit.GOES_FOR, aim)
        if not (higher := higher_cards(view, card)):
            yield Fact(Merit.HOME_UNLESS_TRUMPED if scores(view, card) else Merit.ONLY_A_TRUMP)
        elif len(higher) == 1 and not aim and (card.suit is not view.trump or card.is_brisque):
            trumped = any(each.suit is not card.suit for each in beaters)
            yield Fact(Merit.ONLY_ACE_OR_TRUMP if trumped else Merit.ONLY_ONE_CARD, cards=tuple(higher))
        elif not aim:
            yield Fact(Merit.COSTS_A_TRUMP)


def _needed_for(view: View, card: Card) -> Prospect | None:
    """The most promising declaration within reach that lacks more without this card."""
    return next((each for each in set_back(view, Play(card)) if not each.hopeless), None)


def _of_parting_with(view: View, move: Play, aim: OpenKind | None) -> Iterator[Fact]:
    """Why the hand can do without the card."""
    card, state = move.card, view.meld_state
    lost = _needed_for(view, card)
    if not tricks_left(view):
        pass
    elif (not lost or lost.lacking) and (dead := _dead_end(view, card)):
        yield dead
    elif lost and not lost.lacking:
        yield Fact(Merit.SACRIFICES, lost.key)
    elif lost and lost.key in scored(view):
        yield Fact(Merit.SECOND_CHANCE, lost.key)
    elif lost and lost.points >= GREAT and len(lost.lacking) == 1 == copies_unseen(view, lost.lacking[0]):
        yield Fact(Merit.LAST_COPY, lost.key, lost.lacking)
    elif lost:
        yield Fact(Merit.SLIM_CHANCE if len(lost.lacking) > 1 or lost.chance < SLIM else Merit.A_CHANCE, lost.key)
    elif Kind.SEVEN in state.remembered(card):
        yield Fact(Merit.SEVEN_SCORED, count=view.spec.points[Kind.SEVEN])
    elif served := state.remembered(card):
        key = OpenKind.of(max(served, key=lambda kind: (view.spec.points[kind], kind.value)), card)
        yield Fact(Merit.SPARE if key == aim else Merit.SERVED, key)
    elif not (fitting := [each for each in state.patterns if any(card in group for group, _count in each.groups)]):
        yield Fact(Merit.IN_NOTHING)
    else:
        keys = {OpenKind.of(each.kind, card) for each in fitting}
        spare_in = next((key for key, each in hopes(view).items() if key in keys and not each.hopeless), None)
        if card.rank is not Rank.SEVEN and aim not in keys:  # each of the two scores
            yield Fact(Merit.SPARE, spare_in) if spare_in else Fact(Merit.OUT_OF_REACH)
    if makes_void(view, card):
        yield Fact(Merit.MAKES_VOID)


def _dead_end(view: View, card: Card) -> Fact | None:
    """A great declaration that looks one card away, though that card is gone."""
    for pattern in (each for each in view.meld_state.patterns if each.points >= GREAT):
        key, fit = (
            OpenKind.of(pattern.kind, card),
            {it for it in view.hand if view.meld_state.may_serve(it, pattern.kind)},
        )
        lacking = [group for group, count in pattern.groups for _ in range(count - len(group & fit))]
        is_gone = len(lacking) == 1 and lacking[0].isdisjoint(view.unseen) and key not in hopes(view)
        if is_gone and key not in scored(view) and any(card in group for group, _count in pattern.groups):
            return Fact(Merit.DEAD, key, (min(lacking[0]),))
    return None


def _of_what_is_ready(view: View, move: Play, aim: OpenKind | None) -> Iterator[Fact]:
    """The best declaration that is ready, if the card does not go for it, and why it can wait."""
    left, then, melds = tricks_left(view), after(view, move), ready(view, move)
    repeats = [meld for card in then.hand for meld in freed(then, Play(card))] if view.spec.scores_again else []
    meld = max([*melds, *repeats], key=lambda each: each.points, default=None)
    if not (meld and left) or (key := key_of(meld)) == aim:
        return
    spare = [card for card in then.hand if key in map(key_of, ready(then, Play(card)))]
    can_win = any(should_win(view, card) for card in spare)
    if meld.kind is Kind.SEVEN and not (view.led and can_win):
        return
    if meld not in melds:
        yield from [Fact(Merit.REPEAT_CAN_WAIT, key, count=left)] if left > 1 and not aim else []
    elif aim or left == 1 or wins(view, move.card):
        yield Fact(Merit.KEEPS_READY, key)
    elif view.led and not can_win:
        yield Fact(Merit.MUST_WAIT if any(wins(view, card) for card in view.hand) else Merit.KEEPS_READY, key)
    elif trump := _trump_to_win_with(then, key):
        yield Fact(Merit.CAN_WAIT_FOR, key, trump, left)
    else:
        yield Fact(Merit.CAN_WAIT, key, count=left)


def _trump_to_win_with(view: View, meld: OpenKind) -> tuple[Card, ...]:
    """The highest that the declaration can do without, if there is one. An idle trump goes first."""
    trumps = [Play(card) for card in view.hand if card.suit is view.trump]
    spare = [move for move in trumps if meld in map(key_of, ready(view, move))]
    spare.sort(key=lambda move: (promise_lost(view, move) < WORTH_KEEPING, move.card.rank))
    return spare[-1].cards if spare else ()


def _of_keeping(view: View, move: Play, aim: OpenKind | None, waiting: list[Fact]) -> Iterator[Fact]:
    """What the other cards are kept for, where a player might wonder."""
    card, named = move.card, {aim, *(fact.meld for fact in waiting)}
    is_cheap = not (card.is_brisque or card.suit is view.trump or _needed_for(view, card))
    could_win = () if wins(view, card) else tuple(each for each in view.hand if wins(view, each))
    if any(fact.phrase is Merit.MUST_WAIT for fact in waiting):
        return
    at_stake = bool(waiting) or scores(view, view.led)
    plain = [each for each in could_win if each.suit is not view.trump and (at_stake or each.is_brisque)]
    if plain:
        cheapest = min(plain, key=lambda each: need.promise if (need := _needed_for(view, each)) else 0)
        need = _needed_for(view, cheapest)
        if not need or need.key not in named:
            phrase = Merit.KEEPS if not need else Merit.KEEPS_FOR if need.near else Merit.KEEPS_FOR_CHANCE
            yield Fact(phrase, need.key if need else None, (cheapest,), spares=(cheapest,))
            return
    trumps = tuple(each for each in could_win if each.suit is view.trump)
    if trumps and card.suit is not view.trump and (at_stake or card.is_brisque):
        near = (each for each in (*hopes(view).values(), *lasting(view, move).values()) if each.key not in named)
        faces = {each.face for each in trumps}
        uses = next((it for it in near if len(it.lacking) <= 2 and faces <= {each.face for each in it.held}), None)
        yield Fact(Merit.KEEPS_TRUMPS_FOR, uses.key, spares=trumps) if uses else Fact(Merit.KEEPS_TRUMPS, spares=trumps)
    elif tricks_left(view) and not (is_cheap or waiting):
        skipped = {aim, *(each.key for each in set_back(view, move))}
        kept = (each for key, each in hopes(view).items() if key not in skipped and len(each.held) > 1 and each.near)
        if best := next((each for each in kept if each.lacking and each.promise >= WORTH_KEEPING), None):
            yield Fact(Merit.KEEPS_CARDS, best.key, spares=best.held)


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
        yield from _of_taking(view, card, answers)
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
    higher = [each for each in later if view.meld_state.forfeited(each, view.hand) == meld]
    if higher and tricks_left(view) > 1:
        trump = _trump_to_win_with(then, key_of(higher[0]))
        yield Fact(Merit.COMES_FIRST_WITH if trump else Merit.COMES_FIRST, key_of(higher[0]), trump, tricks_left(view))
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
