"""The difference between two moves, in a player's words: the one or two causes that matter, with their chances."""

from __future__ import annotations

from bezique_rules import Draw, Exchange, Move, View
from bezique_rules.bots.difference import OPPONENT, OTHER, TRICKS, Cause, Chances
from bezique_rules.bots.marks import Mark, least_loss, noise

from ...i18n import Translator
from ...i18n.game import card_text, suit_name
from .comparison import Comparison, after, is_of, meld_made, trump_made, turned
from .effects import INDIRECT, Effect, effect_of, main_cause
from .endgame import endgame_advantage, endgame_drawback
from .names import capitalised, how_often, meld_words, move_words, percent, roughly
from .phrases import PHRASES

SHOULD_WIN = 0.65
NEVER_SURE = 0.99
"""Of a later declaration: it may have come in every deal that was tried, but nobody is sure of another trick."""
_ABOUT_THE_TRICK = Effect.LOSES_TRICK, Effect.LOSES_LAST_CHANCE, Effect.RISKS_TRICK
_SAYS_IT_WINS = (
    Effect.LETS_IN,
    Effect.LOSES_LAST_LEAD,
    Effect.LOSES_ENDGAME_LEAD,
    Effect.GIVES_BOTH,
    Effect.LEAVES_BRISQUE,
)
_ABOUT_THE_TRUMP = Effect.MAKES_TRUMP, Effect.MAKES_OTHER_TRUMP, Effect.LEAVES_TRUMP_OPEN
_SPENDING = Effect.SPENDS_TRUMP, Effect.WASTES_TRUMP, Effect.WASTES_ENDGAME_TRUMP, Effect.CANNOT_STOP


def drawback(tr: Translator, comparison: Comparison, named: bool = True) -> str:
    """What the worse move throws away. Unless it is `named`, the sentence starts at its verb."""
    subject = move_words(tr, comparison.view, comparison.worse, comparison.better) + " " if named else ""
    chief = main_cause(comparison)
    if swing := comparison.difference.swing:
        return capitalised(subject + endgame_drawback(tr, comparison, swing))
    if chief is None or not stands_out(comparison):
        told = _slightly_worse(tr, comparison)
        return " ".join(filter(None, [capitalised(subject + told), can_wait(tr, comparison, comparison.worse)]))
    effect = effect_of(comparison, chief)
    first = f"{subject}{_phrase(tr, comparison, chief, against=True)}: {_cost(tr, comparison, chief, effect)}."
    last = "" if effect is Effect.POSTPONES else can_wait(tr, comparison, comparison.worse)
    return " ".join(filter(None, [capitalised(first), last or _the_rest(tr, comparison, chief)]))


def advantage(tr: Translator, comparison: Comparison) -> str:
    """What the better move gains on the worse one. It starts at its verb, since it stands beside the move."""
    view = comparison.view
    other, chief = move_words(tr, view, comparison.worse, comparison.better), main_cause(comparison)
    if swing := comparison.difference.swing:
        return capitalised(endgame_advantage(tr, comparison, swing, other))
    if chief is None or not stands_out(comparison):
        first, chief, effect = _slightly_better(tr, comparison, other), None, None
    else:
        effect = effect_of(comparison, chief)
        first = f"{_phrase(tr, comparison, chief, against=False)}: {_gain(tr, comparison, chief, effect)}."
    trick = "" if effect in _ABOUT_THE_TRICK else _should_win(tr, comparison, chief)
    return " ".join(filter(None, [capitalised(first), trick, can_wait(tr, comparison, comparison.better)]))


def can_wait(tr: Translator, comparison: Comparison, move: Move) -> str:
    """For a draw: how likely it is that the declaration which the other move makes comes later."""
    is_better = move == comparison.better
    meld = meld_made(comparison.view, comparison.worse if is_better else comparison.better)
    offer = next((cause for cause in comparison.difference.on_offer if is_of(meld, cause)), None)
    last_chance = comparison.view.tricks == comparison.view.spec.stock_tricks
    if last_chance or not isinstance(move, Draw) or not (offer and offer.kind and offer.chances):
        return ""
    chance = min(NEVER_SURE, offer.chances.better if is_better else offer.chances.worse)
    facts = {"meld": meld_words(tr, offer.kind, offer.suit), "chance": percent(tr, chance)}
    return tr("The chance to declare {meld} later is {chance}.", **facts) if chance else ""


def stands_out(comparison: Comparison) -> bool:
    """Whether there is a cause to name. A small one with nothing on the table to show for it may be only chance."""
    if (chief := main_cause(comparison)) is None:
        return False
    spec, chances = comparison.view.spec, chief.chances
    if comparison.loss >= least_loss(spec, Mark.MISTAKE):
        return True
    if chances and abs(chances.better - chances.worse) < 0.02:
        return False
    if comparison.loss >= least_loss(spec, Mark.INACCURACY) and chief.points >= 0.4 * comparison.loss:
        return True
    return chief.points >= noise(spec) * (2 if effect_of(comparison, chief) in INDIRECT else 0.6)


def _slightly_worse(tr: Translator, comparison: Comparison) -> str:
    if isinstance(comparison.better, Exchange):
        return tr("leaves the turn-up where it is.")
    if comparison.put_off:
        return tr(PHRASES[Effect.NEEDS_ANOTHER_TRICK].against, put_off=_put_off(tr, comparison)) + "."
    return tr("comes out a little worse, for no single reason.")


def _slightly_better(tr: Translator, comparison: Comparison, other: str) -> str:
    if isinstance(comparison.better, Exchange) and comparison.view.turn_up:
        return tr("scores the seven, and takes {card} as well.", card=card_text(tr, comparison.view.turn_up))
    if comparison.put_off:
        return tr(PHRASES[Effect.NEEDS_ANOTHER_TRICK].instead, put_off=_put_off(tr, comparison)) + "."
    return tr("comes out a little better than {other}, for no single reason.", other=other)


def _put_off(tr: Translator, comparison: Comparison) -> str:
    meld = comparison.put_off
    return meld_words(tr, meld.kind, meld.cards[0].suit) if meld else ""


def _phrase(tr: Translator, comparison: Comparison, cause: Cause, against: bool) -> str:
    phrases, view, wins = PHRASES[effect_of(comparison, cause)], comparison.view, comparison.wins
    both_trumps = all(card.suit is view.trump for card in (*comparison.better.cards, *comparison.worse.cards))
    return tr(
        phrases.against if against else phrases.instead,
        meld=meld_words(tr, cause.kind, cause.suit) if cause.kind else "",
        better=move_words(tr, view, comparison.better, comparison.worse),
        worse=move_words(tr, view, comparison.worse, comparison.better),
        led=card_text(tr, view.led) if view.led else "",
        beaten=how_often(tr, 1 - wins.worse) if wins else "",
        winning=how_often(tr, wins.better) if wins else "",
        a_trump=tr("a high trump") if both_trumps else tr("a trump"),
        put_off=_put_off(tr, comparison),
        better_trump=_trump_made(tr, view, comparison.better),
        worse_trump=_trump_made(tr, view, comparison.worse),
        last=view.spec.stock_tricks,
    )


def _trump_made(tr: Translator, view: View, move: Move) -> str:
    suit = trump_made(view, move)
    return "" if suit is None else suit_name(tr, suit)


def about(tr: Translator, comparison: Comparison, points: int) -> str:
    if comparison.view.spec.stakes:
        return tr("about {points} in the settlement", points=roughly(points))
    return tr.plural("about {count} point", "about {count} points", roughly(points))


def _about_again(tr: Translator, comparison: Comparison, points: int) -> str:
    """For a second figure, when the first has named the settlement."""
    return (
        tr("about {points}", points=roughly(points)) if comparison.view.spec.stakes else about(tr, comparison, points)
    )


def _is_certain(cause: Cause) -> bool:
    return cause.chances is not None and {cause.chances.better, cause.chances.worse} == {0, 1}


def _chances(comparison: Comparison, cause: Cause, effect: Effect) -> Chances | None:
    if effect in (Effect.NEEDS_ANOTHER_TRICK, Effect.BACKFIRES, Effect.PASSES_LAST_CHANCE, *_ABOUT_THE_TRUMP):
        return None
    return comparison.difference.turn_up if effect is Effect.RISKS_TURN_UP else cause.chances


def _cost(tr: Translator, comparison: Comparison, cause: Cause, effect: Effect) -> str:
    points, chances = about(tr, comparison, cause.points), _chances(comparison, cause, effect)
    if chances is None or (_is_certain(cause) and cause.name != OPPONENT):
        return points
    facts = {"before": percent(tr, chances.better), "after": percent(tr, chances.worse), "points": points}
    if cause.name == OPPONENT and cause.kind:
        meld = meld_words(tr, cause.kind)
        return tr("their chance of {meld} rises from {before} to {after}, {points}", meld=meld, **facts)
    if effect is Effect.POSTPONES:
        return tr("it can come later, but the chance is only {after}, {points}", **facts)
    if effect is Effect.RISKS_TRICK:
        return tr("the chance of scoring it falls from {before} to {after}, {points}", **facts)
    return tr("the chance falls from {before} to {after}, {points}", **facts)


def _gain(tr: Translator, comparison: Comparison, cause: Cause, effect: Effect) -> str:
    points, chances = about(tr, comparison, cause.points), _chances(comparison, cause, effect)
    other = move_words(tr, comparison.view, comparison.worse, comparison.better)
    if chances is None or _is_certain(cause):
        if "{worse}" in PHRASES[effect].instead:
            return tr("that is worth {points}", points=points)
        return tr("better than {other} by {points}", points=about(tr, comparison, comparison.loss), other=other)
    facts = {"better": percent(tr, chances.better), "worse": percent(tr, chances.worse), "other": other}
    if cause.name == OPPONENT and cause.kind:
        meld = meld_words(tr, cause.kind)
        return tr("their chance of {meld} is {better}, against {worse} after {other}", meld=meld, **facts)
    if effect is Effect.POSTPONES:
        return tr("after {other}, the chance of getting it later is {worse}", **facts)
    if effect is Effect.RISKS_TRICK:
        return tr("the chance of scoring it is {better}, against {worse} after {other}", **facts)
    return tr("the chance is {better}, against {worse} after {other}", **facts)


def _the_rest(tr: Translator, comparison: Comparison, chief: Cause) -> str:
    """What makes the chief cause's points differ from the loss, if they differ enough to puzzle."""
    rest, unsure = comparison.loss - chief.points, noise(comparison.view.spec)
    puzzling = max(0.8 * unsure, 0.2 * comparison.loss)
    if abs(rest) < puzzling:
        return ""
    others = [cause for cause in comparison.difference.causes if cause is not chief and cause.name != OTHER]
    second = max(others, key=lambda cause: cause.points * rest, default=None)
    if second is None or second.points / rest < 0.5:
        points = _about_again(tr, comparison, abs(rest))
        if rest > 0:
            return tr("Other things also cost {points}.", points=points)
        return tr("Other chances win back {points}.", points=points)
    points, what = _about_again(tr, comparison, abs(second.points)), _cause_words(tr, second)
    if abs(rest - second.points) >= min(puzzling, 2 * unsure):  # the two figures would not make up the loss
        points = _about_again(tr, comparison, abs(rest))
        if rest > 0:
            return tr("Other things cost {points}, chiefly in {what}.", points=points, what=what)
        return tr("Other things win back {points}, chiefly in {what}.", points=points, what=what)
    if rest > 0:
        effect = effect_of(comparison, second)
        first = effect_of(comparison, chief)
        repeats = {first, effect} <= set(_SPENDING) or (effect is first and "{meld}" not in PHRASES[effect].against)
        if effect in INDIRECT or repeats:
            return tr("It also costs {points} in {what}.", points=points, what=what)
        return tr("It also {does}: {points}.", does=_phrase(tr, comparison, second, against=True), points=points)
    comparison, second = comparison.turned(), turned(second)
    if effect_of(comparison, second) in (*INDIRECT, *_ABOUT_THE_TRUMP):
        return tr("It wins back {points} in {what}.", points=points, what=what)
    return tr(
        "But it {does}, and wins back {points}.", does=_phrase(tr, comparison, second, against=False), points=points
    )


def _cause_words(tr: Translator, cause: Cause) -> str:
    if cause.name == TRICKS:
        return tr("the last trick") if cause.chances else tr("aces and tens")
    if cause.name == OPPONENT or cause.kind is None:
        return tr("the opponent's declarations")
    return meld_words(tr, cause.kind, cause.suit)


def _should_win(tr: Translator, comparison: Comparison, chief: Cause | None) -> str:
    view, wins = comparison.view, comparison.wins
    hand, state = after(view, comparison.better)
    if wins is None or wins.better < SHOULD_WIN or not (ready := state.declarable(hand)):
        return ""
    meld, how = meld_words(tr, ready[0].kind, ready[0].cards[0].suit), how_often(tr, wins.better)
    if view.led and chief and effect_of(comparison, chief) in _SAYS_IT_WINS:
        return tr("The trick can also score {meld}.", meld=meld)
    if chief and is_of(ready[0], chief):
        return tr("It also wins the trick.") if view.led else tr("It also wins the trick {often}.", often=how)
    if view.led:
        return tr("It also wins the trick for {meld}.", meld=meld)
    return tr("It also wins the trick for {meld} {often}.", meld=meld, often=how)
