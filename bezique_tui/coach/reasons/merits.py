"""What a good card does while the stock lasts. `ranking.py` says which of these is told."""

from __future__ import annotations

from bezique_rules.bots.declaring import playing_scores
from bezique_rules.melds import Kind, OpenKind

from ...i18n import N_
from ..prospects import Prospect
from .choice import LATE, Choice, scores
from .facts import Fact
from .hand import hopes, key_of, opponent_may_declare

LIKELY = 0.6
"""The least chance of drawing other cards at which there is said to be time for it."""
SMALL = 40
"""The most points that a declaration is said to score "only"."""

# With the trick.


def frees_repeat(choice: Choice) -> Fact | None:
    again = next(iter(choice.freed.values()), None)
    if not again or choice.aim not in (None, key_of(again)) or choice.is_too_late:
        return None
    phrase = N_("has a spare to replace it, so {meld} can score {count} again")
    return Fact(phrase, key_of(again), count=again.points)


def goes_for_declaration(choice: Choice) -> Fact | None:
    if not (choice.should_win and choice.aim in choice.ready):
        return None
    meld = choice.ready[choice.aim]
    if not (choice.wins or choice.needs_a_trick(meld)) or (meld.kind is Kind.SEVEN and takes_brisque(choice)):
        return None
    if meld.kind is Kind.SEVEN and (turn_up := choice.worth_exchanging):
        wins = N_("wins the trick, so the seven can be exchanged for {cards}")
        tries = N_("goes for a trick, so the seven can be exchanged for {cards}")
        return Fact(wins if choice.is_sure else tries, choice.aim, (turn_up,))
    if choice.wins:
        now, last = N_("wins the trick, to declare {meld}"), N_("wins the last chance to declare {meld}")
        return Fact(now if choice.left else last, choice.aim)
    sure, likely = N_("is sure to win the trick, to declare {meld}"), N_("goes for a trick to declare {meld}")
    return Fact(sure if choice.is_sure else likely, choice.aim)


def scores_as_played(choice: Choice) -> Fact | None:
    if choice.move not in playing_scores(choice.view):
        return None
    return Fact(N_("scores {count} as it is played"), count=choice.view.spec.points[Kind.SEVEN])


def takes_brisque(choice: Choice) -> Fact | None:
    if not ((led := choice.view.led) and choice.wins and scores(choice.view, led)):
        return None
    return Fact(N_("takes the opponent's {cards}"), cards=(led,))


def brings_brisque_home(choice: Choice) -> Fact | None:
    if not (choice.is_brisque and choice.is_sure):
        return None
    return Fact(N_("wins the trick, and brings a brisque home"))


def wins_last_of_stock(choice: Choice) -> Fact | None:
    if choice.left or not choice.is_sure:
        return None
    if opponent_may_declare(choice.view):
        return Fact(N_("shuts the opponent out of the last declaration, and leads the endgame"))
    return Fact(N_("wins the trick, and with it the first lead of the endgame"))


def shuts_out(choice: Choice) -> Fact | None:
    if not (choice.is_sure and opponent_may_declare(choice.view)):
        return None
    return Fact(N_("wins the trick, so the opponent cannot declare"))


def costs_a_trump(choice: Choice) -> Fact | None:
    if choice.view.led or not choice.is_trump or not opponent_may_declare(choice.view):
        return None
    return Fact(N_("keeps the opponent from declaring unless they spend a higher trump"))


def comes_home_or_costs(choice: Choice) -> Fact | None:
    """A led ace or ten, which is called neither safe nor risky."""
    view = choice.view
    if view.led or not choice.card.is_brisque or choice.is_sure or view.trump is None:
        return None
    if higher := choice.higher:
        return Fact(N_("wins the trick, or makes the opponent spend {cards} or a trump"), cards=higher)
    return Fact(N_("wins the trick, or makes the opponent spend a trump"))


def draws_turn_up(choice: Choice) -> Fact | None:
    if choice.left or choice.should_win or not (turn_up := choice.view.turn_up):
        return None
    if choice.view.led and not any(Choice(choice.view, move).wins for move in choice.view.legal_moves):
        return None
    answer = N_("loses the trick so as to draw the turned-up {cards}")
    lead = N_("offers the trick, whose loser draws the turned-up {cards}")
    return Fact(answer if choice.view.led else lead, cards=(turn_up,))


# With the hand.


def keeps_ready(choice: Choice) -> Fact | None:
    """A declaration is ready, and the card does not go for the trick."""
    meld = next((meld for meld in choice.ready.values() if meld.kind is not Kind.SEVEN), None)
    if not (meld and choice.left) or (choice.needed_for and not choice.needed_for.lacking):
        return None
    winners = [it for it in (Choice(choice.view, move) for move in choice.view.legal_moves) if it.wins]
    if winners and not any(key_of(meld) in each.ready for each in winners):
        return Fact(N_("keeps {meld} ready, as only its own cards could win this trick"), key_of(meld))
    if choice.view.led and not winners:
        return Fact(N_("keeps {meld} ready, as this trick cannot be won"), key_of(meld))
    if choice.left == 1:
        return Fact(N_("keeps {meld} ready for the last trick of the stock"), key_of(meld))
    return Fact(N_("keeps {meld} ready, with {count} more tricks to declare it in"), key_of(meld), count=choice.left)


def empties_suit(choice: Choice) -> Fact | None:
    suits = [card.suit for card in choice.view.hand]
    is_alone = not choice.is_trump and suits.count(choice.card.suit) == 1
    if not (choice.left <= LATE and is_alone and choice.view.trump in suits and len(choice.still_out) > 1):
        return None
    return Fact(N_("empties its suit, which can then be trumped in the endgame"))


def opens_repeat(choice: Choice) -> Fact | None:
    """A card that has scored, where a single card that is drawn in its place lets that score again."""
    view = choice.view
    scored = {OpenKind.of(kind, choice.card) for kind in view.meld_state.remembered(choice.card)}
    opened = (each for key, each in hopes(view, choice.move).items() if key in scored - view.meld_state.open_kinds)
    again = next((each for each in opened if len(each.lacking) == 1 and not each.hopeless), None)
    if not (again and view.spec.scores_again) or again.promise < _promise_lost(choice):
        return None
    return Fact(N_("can go, as drawing {lacking} lets {meld} score again"), again.key, again.lacking)


def pays_a_brisque(choice: Choice) -> Fact | None:
    """Where plain cards are as good, it is only said to keep what all of them would give up."""
    if not (choice.loses and choice.is_brisque):
        return None
    if plain := _plain_good_cards(choice):
        kept = _kept(choice, plain) if all(_kept(choice, [each]) for each in plain) else []
    else:
        kept = _kept(choice, choice.worse)
    if kept:
        return Fact(N_("gives away a brisque, to keep the cards for {kept}"), kept=tuple(each.key for each in kept))
    if choice.needed_for or _repeated_by(choice):
        return None
    return Fact(N_("gives away a brisque, but no declaration within reach needs it"))


def has_served(choice: Choice) -> Fact | None:
    view, needed = choice.view, choice.needed_for
    if (needed and needed.near) or not (served := view.meld_state.remembered(choice.card)):
        return None
    kind = max(served, key=lambda kind: (view.spec.points[kind], kind.value))
    if kind is Kind.SEVEN:
        return Fact(N_("has already scored its {count}"), count=view.spec.points[kind])
    return Fact(N_("can go, as it has already scored in {meld}"), OpenKind.of(kind, choice.card))


def is_spare(choice: Choice) -> Fact | None:
    fitting = _fitting(choice)
    meld = next((key for key, each in hopes(choice.view).items() if key in fitting and not each.hopeless), None)
    if choice.needed_for or not meld or meld.kind is Kind.SEVEN:  # each of the two sevens scores
        return None
    return Fact(N_("is a spare: another card fills its place in {meld}"), meld)


def is_idle(choice: Choice) -> Fact | None:
    if choice.needed_for or OpenKind(Kind.SEVEN) in _fitting(choice):
        return None
    if again := _repeated_by(choice):
        return Fact(N_("is the easiest to spare, though it could let {meld} score again"), again)
    if _fitting(choice):
        return Fact(N_("can go, as no declaration within reach needs it"))
    if choice.card.is_brisque or choice.is_trump:
        return Fact(N_("can go, as no declaration has a use for it"))
    kept = tuple(each.key for each in _kept(choice, choice.worse)[:1] if each.near)
    answer, lead = N_("is a cheap discard"), N_("is a cheap lead")
    if kept:
        answer = N_("is a cheap discard, and keeps the cards for {kept}")
        lead = N_("is a cheap lead, and keeps the cards for {kept}")
    return Fact(answer if choice.view.led else lead, kept=kept)


def keeps_better_chance(choice: Choice) -> Fact | None:
    """Not where a plain card that is as good gives up far less, since then the sacrifice buys nothing."""
    if not ((lost := choice.needed_for) and (kept := _kept(choice, choice.worse))):
        return None
    is_needless = any(_promise_lost(each) < _promise_lost(choice) / 2 for each in _plain_good_cards(choice))
    if is_needless or (not kept[0].near and can_be_replaced(choice)):
        return None
    ready = N_("breaks up {meld}, to keep the cards for {kept}")
    hoped = N_("gives up a chance of {meld}, to keep the cards for {kept}")
    return Fact(hoped if lost.lacking else ready, lost.key, kept=tuple(each.key for each in kept))


def can_be_replaced(choice: Choice) -> Fact | None:
    lost = choice.needed_for
    left = hopes(choice.view, choice.move).get(lost.key) if lost else None
    if not left or left.chance < LIKELY:
        return None
    return Fact(N_("can go, as there is time to draw other cards for {meld}"), left.key)


def gives_up_little(choice: Choice) -> Fact | None:
    lost = choice.needed_for
    if lost and not lost.near:
        return Fact(N_("can go, as {meld} is still {count} cards away"), lost.key, count=len(lost.lacking))
    if lost and lost.lacking and lost.points <= SMALL:
        return Fact(N_("can go, as {meld} would score only {count}"), lost.key, count=lost.points)
    return None


def _fitting(choice: Choice) -> set[OpenKind]:
    """The declarations that such a card can be part of."""
    patterns = choice.view.meld_state.patterns
    return {OpenKind.of(it.kind, choice.card) for it in patterns if any(choice.card in group for group, _ in it.groups)}


def _repeated_by(choice: Choice) -> OpenKind | None:
    """A declaration that has scored, in which this card could take another's place."""
    state = choice.view.meld_state
    others = [card for card in choice.view.hand if card != choice.card]
    scored = {OpenKind.of(kind, card) for card in others for kind in state.remembered(card)}
    fresh = [key for key in scored & _fitting(choice) if key.kind not in (Kind.SEVEN, *state.remembered(choice.card))]
    return max(fresh, key=lambda key: state.spec.points[key.kind], default=None) if state.spec.scores_again else None


def _promise_lost(choice: Choice) -> float:
    return max((each.promise for each in choice.set_back if not each.hopeless), default=0)


def _kept(choice: Choice, others: list[Choice]) -> list[Prospect]:
    """The two best prospects that the other cards would set back, if they promise more than this card gives up."""

    def is_kept(prospect: Prospect) -> bool:
        return prospect not in choice.set_back and not prospect.hopeless and prospect.promise > _promise_lost(choice)

    at_risk = {next(filter(is_kept, other.set_back), None): None for other in others if not choice.is_too_late}
    best = sorted(filter(None, at_risk), key=lambda each: -each.promise)
    return best[:1] + [each for each in best[1:2] if each.near]


def _plain_good_cards(choice: Choice) -> list[Choice]:
    """Those that are neither trumps nor brisques."""
    good = (Choice(choice.view, move) for move in choice.good)
    return [each for each in good if not each.is_trump and not each.is_brisque]
