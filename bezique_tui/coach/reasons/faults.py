"""What a worse card does that the better one does not, while the stock lasts. `ranking.py` says which is told."""

from __future__ import annotations

from bezique_rules import Play, Rank
from bezique_rules.bots.counting import chance_to_draw
from bezique_rules.bots.declaring import playing_scores
from bezique_rules.bots.difference import OPPONENT, TRICKS
from bezique_rules.melds import Kind

from ...i18n import N_
from ..prospects import ROOM, Prospect
from .choice import LATE, Choice, scores
from .facts import ANY_CAUSE, BRISQUE, OWN, Fact, Fault, Faults, worth_of_a_trick
from .hand import after, has_replacement, hopes, key_of, lasting, opponent_may_declare, set_back

REPEATS = 3
"""About the most times that a declaration scores in a deal of Rubicon or six-pack."""

# For the hand.


def _given_up(worse: Choice, better: Choice) -> list[Prospect]:
    """Those that the better card leaves as they are, the most promising first."""
    view = worse.view
    if better.is_too_late:
        return []
    kept, scored = hopes(view, better.move), Kind.SEVEN if worse.move in playing_scores(view) else None
    lost = (each for each in set_back(view, worse.move, instead=better.move) if each.kind is not scored)
    return [each for each in lost if each.key in kept and len(kept[each.key].lacking) == len(each.lacking)]


def _for_prospect(phrase: str, prospect: Prospect, times: float = 1) -> Fault:
    fact = Fact(phrase, prospect.key, prospect.lacking)
    return Fault(fact, times * prospect.points * prospect.chance, promise=prospect.promise)


def breaks_up_ready(worse: Choice, better: Choice) -> Faults:
    seven, other = N_("throws away {meld} before it has scored"), N_("breaks up {meld}")
    times = REPEATS if worse.view.spec.scores_again else 1
    for each in _given_up(worse, better):
        if not each.lacking:
            yield Fault(Fact(seven if each.kind is Kind.SEVEN else other, each.key), times * each.points, (OWN,))


def gives_up_near(worse: Choice, better: Choice) -> Faults:
    for each in _given_up(worse, better):
        if each.lacking and each.near:
            yield _for_prospect(N_("is needed for {meld}, which lacks only {lacking}"), each)


def gives_up_far(worse: Choice, better: Choice) -> Faults:
    """Even a lone card is worth a little for four aces, and in the long games a lot for double bezique."""
    phrase = N_("is worth keeping for a chance of {meld}")
    for each in (each for each in _given_up(worse, better) if not each.near):
        if each.kind is Kind.DOUBLE_BEZIQUE and worse.view.spec.scores_again:
            yield _for_prospect(phrase, each, REPEATS)
        elif not each.hopeless or each.kind is Kind.FOUR_ACES:
            yield _for_prospect(phrase, each, each.room / ROOM)


def gives_up_exchange(worse: Choice, better: Choice) -> Faults:
    if (turn_up := worse.worth_exchanging) and any(each.kind is Kind.SEVEN for each in worse.set_back):
        fact = Fact(N_("is worth keeping, to exchange for the turned-up {cards}"), cards=(turn_up,))
        yield Fault(fact, worse.view.spec.points[Kind.SEQUENCE], ANY_CAUSE)


def misses_repeat(worse: Choice, better: Choice) -> Faults:
    if not (again := next((key for key in better.freed if key not in worse.ready), None)) or better.is_too_late:
        return
    if worse.loses and better.points_to_declare > better.freed[again].points:
        return  # the trick is wanted for something greater
    then = after(worse.view, worse.move)
    if not any(again in Choice(then, Play(card)).ready for card in then.hand):
        yield Fault(Fact(N_("is needed to score {meld} again"), again), REPEATS * better.freed[again].points)
    else:
        phrase = N_("puts off scoring {meld} again") if worse.left else N_("loses the last chance to declare {meld}")
        yield Fault(Fact(phrase, again), better.freed[again].points)


def spoils_repeat(worse: Choice, better: Choice) -> Faults:
    view, face = worse.view, worse.card.face
    if not worse.left or face == better.card.face:
        return
    now, left = lasting(view), lasting(view, worse.move)
    anyway = {each.key for each in better.set_back} - set(better.freed)
    for each in sorted(lasting(view, better.move).values(), key=lambda each: -each.promise):
        if each.key in {*worse.freed, *anyway} or face not in {card.face for card in each.held}:
            continue
        if worse.left <= len(each.lacking) or not has_replacement(after(view, better.move), each):
            continue
        lacking = len(now.get(each.key, each).lacking)
        if each.key in left and len(left[each.key].lacking) <= lacking:
            yield _for_prospect(N_("is a useful spare for {meld}, which can score more than once"), each)
        elif len(each.lacking) <= lacking:
            yield _for_prospect(N_("is worth keeping for {meld}, which can score more than once"), each, REPEATS)


# For the trick.


def misses_trick_to_declare(worse: Choice, better: Choice) -> Faults:
    if not (better.is_surer(than=worse) and (meld := better.to_declare)):
        return
    if not worse.loses:
        phrase = N_("is easier to beat, and a trick is needed to declare {meld}")
    elif not worse.left:
        phrase = N_("loses the last chance to declare {meld}")
    elif key_of(meld) in worse.ready:
        phrase = N_("loses the trick, so {meld} must wait")
    else:
        return
    most = meld.points if worse.left <= LATE else max(meld.points / 3, min(meld.points, worth_of_a_trick(worse)))
    yield Fault(Fact(phrase, key_of(meld)), most, (OWN,))


def lets_opponent_declare(worse: Choice, better: Choice) -> Faults:
    if better.is_surer(than=worse) and not better.is_exposed and opponent_may_declare(worse.view):
        answer = N_("gives the opponent the trick, and so a turn to declare")
        lead = N_("is easier to beat, and then the opponent may declare")
        yield Fault(Fact(answer if worse.loses else lead), worth_of_a_trick(worse), (OPPONENT,))


def loses_turn_up(worse: Choice, better: Choice) -> Faults:
    if not worse.left and worse.wins and better.loses and (turn_up := worse.view.turn_up):
        fact = Fact(N_("lets the opponent draw the turned-up {cards}"), cards=(turn_up,))
        yield Fault(fact, BRISQUE * (1 + turn_up.is_brisque), (TRICKS,))


def spends_trump(worse: Choice, better: Choice) -> Faults:
    if not worse.is_trump or better.is_trump:
        return
    if worse.wins and worse.view.spec.brisque_points and not worse.takes_brisque and worse.left > 1:
        low = N_("spends a trump, with no ace or ten to capture")
        high = N_("spends a high trump, with no ace or ten to capture")
    elif worse.left <= LATE:
        low = N_("spends a trump that is needed in the endgame")
        high = N_("spends a high trump that is needed in the endgame")
    else:
        low, high = N_("spends a trump that is of more use later"), N_("spends a high trump that is of more use later")
    yield Fault(Fact(high if worse.card.is_brisque else low), worth_of_a_trick(worse), ANY_CAUSE)


def spends_winner(worse: Choice, better: Choice) -> Faults:
    """The higher of two trumps, or an ace or a ten that has better to do."""
    is_higher, worth = worse.card.rank > better.card.rank, worth_of_a_trick(worse)
    ten = next((it for it in worse.answers if it.suit is worse.card.suit and it.rank is Rank.TEN), None)
    if worse.is_trump:
        if is_higher and better.is_trump:
            phrase = N_("is a higher trump than is needed") if better.wins else N_("is the better trump to keep")
            yield Fault(Fact(phrase), worth, ANY_CAUSE)
    elif ten and worse.card.rank is Rank.ACE and worse.left <= 1 and not worse.view.led:
        yield Fault(Fact(N_("is better kept to take {cards} in the endgame"), cards=(ten,)), worth, ANY_CAUSE)
    elif is_higher and worse.card.is_brisque:
        yield Fault(Fact(N_("is better kept to win a later trick")), worth / 2, ANY_CAUSE)


def is_beaten_cheaply(worse: Choice, better: Choice) -> Faults:
    """A plain lead, where the better one would cost the opponent a trump or an ace."""
    if worse.view.led or worse.is_trump or worse.view.trump is None or not better.is_surer(than=worse):
        return
    if cheap := [card for card in worse.higher if not card.is_brisque] or worse.higher:
        fact = Fact(N_("may be beaten by {lacking}, with no trump spent"), cards=(cheap[-1],))
        yield Fault(fact, worth_of_a_trick(worse), ANY_CAUSE)


# For the aces and tens.


def _for_brisque(fact: Fact) -> Fault:
    return Fault(fact, BRISQUE, (TRICKS,))


def leaves_brisque(worse: Choice, better: Choice) -> Faults:
    if (led := worse.view.led) and worse.loses and better.takes_brisque:
        yield _for_brisque(Fact(N_("lets the opponent bring home {cards}"), cards=(led,)))


def gives_brisque(worse: Choice, better: Choice) -> Faults:
    if worse.loses and worse.is_brisque and not (better.loses and better.is_brisque):
        yield _for_brisque(Fact(N_("gives the opponent a brisque")))


def risks_brisque(worse: Choice, better: Choice) -> Faults:
    """The chance takes each unseen card to be as likely as another."""
    view = worse.view
    if view.led or not worse.is_brisque or (better.is_brisque and not better.is_surer(than=worse)):
        return
    if shown := worse.beaten_by(view.known):
        cheapest = min(shown, key=lambda card: (card.suit is view.trump, card.rank))
        phrase = N_("risks a brisque, as the opponent can beat it with {cards}")
        yield _for_brisque(Fact(phrase, cards=(cheapest,)))
    elif chance := chance_to_draw(1, len(worse.beaten_by(view.unseen)), len(view.unseen), view.hidden):
        yield _for_brisque(Fact(N_("risks a brisque ({chance} that the opponent can beat it)"), chance=chance))


def keeps_brisque(worse: Choice, better: Choice) -> Faults:
    can_come_home = worse.wins and better.wins if better.is_trump else better.is_sure
    if better.is_brisque and can_come_home and not worse.is_brisque:
        yield _for_brisque(Fact(N_("misses a chance to bring home {cards}"), cards=(better.card,)))


def feeds_brisque(worse: Choice, better: Choice) -> Faults:
    """A small lead, in a suit where more aces and tens are out than in the better card's."""
    if worse.view.led or worse.is_brisque or worse.is_trump:
        return
    own, other = (tuple(card for card in each.higher if scores(each.view, card)) for each in (worse, better))
    if len(own) > (0 if better.is_trump else len(other)):
        yield _for_brisque(Fact(N_("may let the opponent bring home {lacking}"), cards=own[-1:]))
