"""What a worse card does that the better one does not, while the stock lasts. `ranking.py` says which is told."""

from __future__ import annotations

from bezique_rules.bots.counting import chance_to_draw
from bezique_rules.bots.declaring import playing_scores
from bezique_rules.bots.difference import OPPONENT, TRICKS
from bezique_rules.melds import Kind

from ...i18n import N_
from ..prospects import Prospect
from .choice import LATE, Choice, scores
from .facts import ANY_CAUSE, BRISQUE, OWN, Fact, Fault, worth_of_a_trick
from .hand import hopes, key_of, lasting, set_back

REPEATS = 5
"""About the most times that a declaration scores in a deal of Rubicon or six-pack."""

# For the hand.


def _given_up(worse: Choice, better: Choice) -> list[Prospect]:
    """As they would stand after the better card, the most promising first."""
    view = worse.view
    if (better.loses and not better.left) or worse.move in playing_scores(view):
        return []
    kept, left = hopes(view, better.move), hopes(view, worse.move)
    keys = (each.key for each in set_back(view, worse.move, instead=better.move) if each.key in kept)
    return [kept[key] for key in keys if key not in left or len(left[key].lacking) > len(kept[key].lacking)]


def _for_prospect(phrase: str, prospect: Prospect | None, times: int = 1) -> Fault | None:
    if prospect is None:
        return None
    return Fault(Fact(phrase, prospect.key, prospect.lacking), times * prospect.points * prospect.chance)


def breaks_up_ready(worse: Choice, better: Choice) -> Fault | None:
    ready = next((each for each in _given_up(worse, better) if not each.lacking), None)
    is_seven = ready and ready.kind is Kind.SEVEN
    return _for_prospect(N_("throws away {meld} before it has scored") if is_seven else N_("breaks up {meld}"), ready)


def gives_up_near(worse: Choice, better: Choice) -> Fault | None:
    near = next((each for each in _given_up(worse, better) if each.lacking and each.near), None)
    return _for_prospect(N_("is needed for {meld}, which lacks only {lacking}"), near)


def gives_up_far(worse: Choice, better: Choice) -> Fault | None:
    far = next((each for each in _given_up(worse, better) if not each.near and not each.hopeless), None)
    return _for_prospect(N_("is worth keeping for a chance of {meld}"), far)


def misses_repeat(worse: Choice, better: Choice) -> Fault | None:
    again = next((meld for key, meld in better.freed.items() if key not in worse.ready), None)
    if not again or (better.loses and not better.left):
        return None
    return Fault(Fact(N_("misses the chance to score {meld} again"), key_of(again)), again.points)


def spoils_repeat(worse: Choice, better: Choice) -> Fault | None:
    prospects = lasting(worse.view, better.move).values() if worse.left and worse.card.face != better.card.face else ()
    with_it = (
        each for each in prospects if each.key not in worse.freed and worse.card.face in {it.face for it in each.held}
    )
    best = max(with_it, key=lambda each: each.promise, default=None)
    return _for_prospect(N_("is worth keeping for {meld}, which can score more than once"), best, REPEATS)


# For the trick.


def misses_trick_to_declare(worse: Choice, better: Choice) -> Fault | None:
    if not (better.ready and better.is_surer(than=worse)):
        return None
    meld, phrase = next(iter(better.ready.values())), N_("is easier to beat, and a trick is needed to declare {meld}")
    if worse.loses:
        phrase = (
            N_("loses the trick, so {meld} must wait") if worse.left else N_("loses the last chance to declare {meld}")
        )
    return Fault(Fact(phrase, key_of(meld)), meld.points, (OWN,))


def lets_opponent_declare(worse: Choice, better: Choice) -> Fault | None:
    if not better.is_surer(than=worse):
        return None
    answer = N_("gives the opponent the trick, and so a turn to declare")
    lead = N_("is easier to beat, and then the opponent may declare")
    return Fault(Fact(answer if worse.loses else lead), worth_of_a_trick(worse.view), (OPPONENT,))


def loses_turn_up(worse: Choice, better: Choice) -> Fault | None:
    if worse.left or not (worse.wins and better.loses and (turn_up := worse.view.turn_up)):
        return None
    fact = Fact(N_("wins the trick, so the opponent draws the turned-up {cards}"), cards=(turn_up,))
    return Fault(fact, BRISQUE * (1 + turn_up.is_brisque), (TRICKS,))


def spends_trump(worse: Choice, better: Choice) -> Fault | None:
    if not worse.is_trump or better.is_trump:
        return None
    early, late = N_("spends a trump that is of more use later"), N_("spends a trump that is needed in the endgame")
    return Fault(Fact(late if worse.left <= LATE else early), worth_of_a_trick(worse.view), ANY_CAUSE)


def spends_higher_trump(worse: Choice, better: Choice) -> Fault | None:
    if not (worse.is_trump and better.is_trump and worse.card.rank > better.card.rank):
        return None
    return Fault(Fact(N_("is the better trump to keep")), worth_of_a_trick(worse.view), ANY_CAUSE)


def spends_winner(worse: Choice, better: Choice) -> Fault | None:
    is_higher = worse.card.is_brisque and worse.card.rank > better.card.rank
    if not (is_higher and worse.left) or worse.is_trump or better.is_trump:
        return None
    return Fault(Fact(N_("is better kept to win a later trick")), worth_of_a_trick(worse.view) / 2, ANY_CAUSE)


# For the aces and tens.


def _for_brisque(fact: Fact) -> Fault:
    return Fault(fact, BRISQUE, (TRICKS,))


def leaves_brisque(worse: Choice, better: Choice) -> Fault | None:
    if not ((led := worse.view.led) and worse.loses and better.wins and scores(worse.view, led)):
        return None
    return _for_brisque(Fact(N_("lets the opponent bring home {cards}"), cards=(led,)))


def gives_brisque(worse: Choice, better: Choice) -> Fault | None:
    if not (worse.loses and worse.is_brisque) or (better.loses and better.is_brisque):
        return None
    return _for_brisque(Fact(N_("gives the opponent a brisque")))


def risks_brisque(worse: Choice, better: Choice) -> Fault | None:
    """The chance takes each unseen card to be as likely as another."""
    view = worse.view
    if view.led or not worse.is_brisque or (better.is_brisque and not better.is_surer(than=worse)):
        return None
    higher = worse.higher
    trumps = [] if worse.is_trump else [card for card in (*view.known, *view.unseen) if card.suit is view.trump]
    if not (faces := {card.face for card in higher or trumps}):
        return None
    if shown := [card for card in view.known if card.face in faces]:
        return _for_brisque(Fact(N_("risks a brisque, as the opponent has {cards}"), cards=(min(shown),)))
    chance = chance_to_draw(1, sum(card.face in faces for card in view.unseen), len(view.unseen), view.hidden)
    beaten = N_("risks a brisque ({chance} that the opponent has {cards})")
    trumped = N_("risks a brisque ({chance} that the opponent has a trump)")
    return _for_brisque(Fact(beaten if higher else trumped, cards=higher, chance=chance))


def keeps_brisque(worse: Choice, better: Choice) -> Fault | None:
    can_come_home = worse.wins and better.wins if better.is_trump else better.should_win
    if not (better.is_brisque and can_come_home) or worse.is_brisque:
        return None
    return _for_brisque(Fact(N_("misses the chance to bring home {cards}"), cards=(better.card,)))


def feeds_brisque(worse: Choice, better: Choice) -> Fault | None:
    """A small lead, in a suit where more aces and tens are out than in the better card's."""
    view = worse.view
    own, other = (
        sum(scores(view, it) and it.rank > each.card.rank for it in each.still_out) for each in (worse, better)
    )
    if view.led or worse.is_brisque or worse.is_trump or own <= (0 if better.is_trump else other):
        return None
    brisques = tuple(card for card in worse.higher if card.is_brisque)
    return _for_brisque(Fact(N_("may let the opponent bring home {any_card}"), cards=brisques))
