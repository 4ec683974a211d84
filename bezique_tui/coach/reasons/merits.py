"""What a good card does while the stock lasts. `ranking.py` says which of these is told."""

from __future__ import annotations

from bezique_rules.bots.declaring import playing_scores
from bezique_rules.melds import Kind, OpenKind

from ...i18n import N_
from ..prospects import Prospect
from .choice import LATE, Choice
from .facts import Fact
from .hand import hopes, key_of, lasting, opponent_may_declare

LIKELY = 0.6
"""The least chance of drawing other cards at which there is said to be time for it."""
SMALL = 40
"""The most points that a declaration is said to score "only"."""

# With the trick.


def goes_for_declaration(choice: Choice) -> Fact | None:
    if not (choice.should_win and choice.aim in choice.ready) or choice.aim in choice.freed:
        return None
    if choice.aim.kind is Kind.SEVEN and (turn_up := choice.worth_exchanging):
        return Fact(N_("goes for a trick, so the seven can be exchanged for {cards}"), cards=(turn_up,))
    if choice.aim.kind is Kind.SEVEN and (choice.takes_brisque or not choice.wins):
        return None
    if choice.wins:
        now, last = N_("wins the trick, to declare {meld}"), N_("wins the last chance to declare {meld}")
        return Fact(now if choice.left else last, choice.aim)
    sure, likely = N_("is sure to win the trick, to declare {meld}"), N_("goes for a trick to declare {meld}")
    return Fact(sure if choice.is_sure else likely, choice.aim)


def frees_repeat(choice: Choice) -> Fact | None:
    if not (again := next(iter(choice.freed.values()), None)) or choice.is_too_late:
        return None
    now = N_("wins the trick, and a spare takes its place, so {meld} can score {count} again")
    later = N_("has a spare to replace it, so {meld} can score {count} again")
    return Fact(now if choice.is_sure else later, key_of(again), count=again.points)


def scores_as_played(choice: Choice) -> Fact | None:
    fact = Fact(N_("scores {count} as it is played"), count=choice.view.spec.points.get(Kind.SEVEN, 0))
    return fact if choice.move in playing_scores(choice.view) else None


def takes_brisque(choice: Choice) -> Fact | None:
    led = choice.view.led
    return Fact(N_("takes the opponent's {cards}"), cards=(led,)) if led and choice.takes_brisque else None


def brings_brisque_home(choice: Choice) -> Fact | None:
    """A led trump that shuts the opponent out is told for that, since it could come home at any time."""
    if not (choice.is_brisque and choice.is_sure) or (choice.is_trump and not choice.view.led and shuts_out(choice)):
        return None
    return Fact(N_("wins the trick, and brings a brisque home"))


def shuts_out(choice: Choice) -> Fact | None:
    if not (choice.is_sure or (choice.is_trump and not choice.view.led)) or not opponent_may_declare(choice.view):
        return None
    sure = N_("wins the trick, so the opponent cannot declare")
    return Fact(sure if choice.is_sure else N_("keeps the opponent from declaring unless they spend a higher trump"))


def wins_lead(choice: Choice) -> Fact | None:
    return Fact(N_("wins the trick, and with it the next lead")) if choice.is_sure else None


def costs_a_trump(choice: Choice) -> Fact | None:
    """A plain lead that only a trump or an ace can beat. It is called neither safe nor risky."""
    view, higher = choice.view, choice.higher
    if view.led or not choice.should_win or choice.is_sure or choice.is_trump or view.trump is None:
        return None
    if choice.is_brisque and choice.left <= 2 * LATE:
        ace = N_("is hard to bring home later, so it may as well cost the opponent a trump")
        ten = N_("is hard to bring home later, so it may as well cost the opponent {cards} or a trump")
    else:
        ace = N_("wins the trick, or makes the opponent spend a trump")
        ten = N_("wins the trick, or makes the opponent spend {cards} or a trump")
    return Fact(ten if higher else ace, cards=higher)


def draws_turn_up(choice: Choice) -> Fact | None:
    if choice.left or choice.should_win or not (turn_up := choice.view.turn_up):
        return None
    if not choice.view.led:
        return Fact(N_("offers the trick, whose loser draws the turned-up {cards}"), cards=(turn_up,))
    fact = Fact(N_("loses the trick so as to draw the turned-up {cards}"), cards=(turn_up,))
    return fact if any(each.wins for each in choice.others) else None


# With the hand.


def keeps_ready(choice: Choice) -> Fact | None:
    """A declaration is ready, and the card does not go for the trick."""
    if not ((meld := choice.to_declare) and choice.left) or choice.points_broken_up:
        return None
    winners = [each for each in choice.others if each.wins]
    if choice.loses and all(each.is_needed for each in winners):
        needed = N_("keeps {meld} ready, as every card that would win is of use in a declaration")
        return Fact(needed if winners else N_("keeps {meld} ready, as this trick cannot be won"), key_of(meld))
    if choice.left == 1:
        return Fact(N_("keeps {meld} ready for the last trick of the stock"), key_of(meld))
    phrase = N_("keeps {meld} ready, with {count} more tricks to declare it in")
    if any(each.is_trump and not each.is_needed for each in choice.others):
        phrase = N_("lets {meld} wait, as a trump can win one of the next {count} tricks")
    return Fact(phrase, key_of(meld), count=choice.left)


def empties_suit(choice: Choice) -> Fact | None:
    view, suit = choice.view, choice.card.suit
    held, out = [card.suit for card in view.hand], [card.suit for card in view.known + view.unseen]
    if choice.left > LATE or choice.is_trump or held.count(suit) > 1 or view.trump not in held or out.count(suit) < 2:
        return None
    return Fact(N_("empties its suit, which can then be trumped in the endgame"))


def opens_repeat(choice: Choice) -> Fact | None:
    """A card that has scored, where a single card that is drawn in its place lets that score again."""
    view = choice.view
    scored = {OpenKind.of(kind, choice.card) for kind in view.meld_state.remembered(choice.card)}
    opened = (each for key, each in hopes(view, choice.move).items() if key in scored - view.meld_state.open_kinds)
    again = next((each for each in opened if len(each.lacking) == 1 and not each.hopeless), None)
    if not (again and view.spec.scores_again) or again.promise < choice.promise_lost:
        return None
    return Fact(N_("can go, as drawing {lacking} lets {meld} score again"), again.key, again.lacking)


def makes_sacrifice(choice: Choice) -> Fact | None:
    """Only where no plain card is free, since otherwise the sacrifice buys nothing."""
    kept, lost = tuple(each.key for each in _kept(choice)), choice.needed_for
    if not kept or any(not (it.needed_for or it.is_trump or it.card.is_brisque) for it in choice.others):
        return None
    if choice.loses and choice.is_brisque:
        return Fact(N_("gives away a brisque, to keep the cards for {kept}"), kept=kept)
    if not (lost and lost.near and lost.points <= choice.view.spec.points[kept[0].kind]):
        return None
    ready = N_("breaks up {meld}, to keep the cards for {kept}")
    hoped = N_("gives up a chance of {meld}, to keep the cards for {kept}")
    return Fact(hoped if lost.lacking else ready, lost.key, kept=kept)


def has_served(choice: Choice) -> Fact | None:
    view, needed, served = choice.view, choice.needed_for, choice.view.meld_state.remembered(choice.card)
    if not served or choice.points_broken_up or (needed and needed.near and needed.points > SMALL):
        return None
    kind = max(served, key=lambda kind: (view.spec.points[kind], kind.value))
    if kind is Kind.SEVEN:
        return Fact(N_("has already scored its {count}"), count=view.spec.points[kind])
    return Fact(N_("can go, as it has already scored in {meld}"), OpenKind.of(kind, choice.card))


def is_idle(choice: Choice) -> Fact | None:
    state, card = choice.view.meld_state, choice.card
    fitting = {OpenKind.of(it.kind, card) for it in state.patterns if any(card in group for group, _ in it.groups)}
    if choice.needed_for or OpenKind(Kind.SEVEN) in fitting:
        return None
    if again := next((key for key in lasting(choice.view) if key in fitting), None):
        return Fact(N_("can be spared, though it is a reserve for {meld}"), again)
    if fitting or card.is_brisque or choice.is_trump:
        return Fact(N_("can go, as it is unlikely to be needed for a declaration"))
    return Fact(N_("is a cheap discard") if choice.view.led else N_("is a cheap lead"))


def gives_up_little(choice: Choice) -> Fact | None:
    if not (lost := choice.needed_for):
        return None
    if (left := hopes(choice.view, choice.move).get(lost.key)) and left.chance > LIKELY:
        hoped = N_("can go, as there is time to draw other cards for {meld}")
        return Fact(hoped if lost.lacking else N_("breaks up {meld}, but there is time to replace it"), lost.key)
    if len(lost.lacking) > 1:
        return Fact(N_("can go, as {meld} is still {count} cards away"), lost.key, count=len(lost.lacking))
    if lost.lacking and lost.points <= SMALL:
        return Fact(N_("can go, as {meld} would score only {count}"), lost.key, count=lost.points)
    phrase = N_("can go, as the chance of drawing what {meld} lacks is only {chance}")
    return Fact(phrase, lost.key, chance=lost.chance) if lost.chance < 1 - LIKELY else None


def _kept(choice: Choice) -> list[Prospect]:
    """The two best prospects that worse cards would set back, if they promise more than this card gives up."""

    def is_kept(prospect: Prospect) -> bool:
        return prospect not in choice.set_back and not prospect.hopeless and prospect.promise > choice.promise_lost

    at_risk = {next(filter(is_kept, other.set_back), None): None for other in choice.worse if not choice.is_too_late}
    best = sorted(filter(None, at_risk), key=lambda each: -each.promise)
    return best[:1] + [each for each in best[1:2] if each.near]
