"""Hints with their positions, for a reader who has not seen the code: `python -m tools.trials.hints --seed 5000`.

The positions come from `casual`'s play against `club`, a few from each deal. Each is printed as its player
gets it: what the mover sees, the hint, and every move's grade and reason.
"""

import argparse
from collections.abc import Iterator
from itertools import count, islice
from random import Random

from bezique_rules import Deal, Rules, View, parse_move
from bezique_rules.bots import make_bot
from bezique_rules.perspective.copies import alike, distinct_moves
from bezique_rules.rules import PRESETS
from bezique_tui.coach.aids import unseen_lines
from bezique_tui.i18n import LANGUAGES, Translator
from bezique_tui.i18n.game import card_text, cards_text, kind_name, suit_text
from bezique_tui.presenter.table.choices import named
from bezique_tui.presenter.table.coaching import hint_of
from bezique_tui.presenter.table.layout import grouped

FROM_A_DEAL = 5


def choices(rules: Rules, seed: int) -> Iterator[View]:
    """Every position of one deal in which the mover has a real choice."""
    deal = Deal(rules.spec.shuffled(Random(f"hints {seed}")), rules, dealer=seed % 2)
    bots = make_bot("casual", seed), make_bot("club")
    while deal.turn is not None:
        view = deal.view(deal.turn)
        if len(distinct_moves(view)) > 1:
            yield view
        deal.apply(bots[deal.turn].choose(view))


def positions(rules: Rules, first_seed: int) -> Iterator[View]:
    for seed in count(first_seed):
        yield from Random(seed).sample(list(choices(rules, seed)), FROM_A_DEAL)


def _hand(tr: Translator, view: View, seat: int) -> str:
    cards = view.hand if seat == view.seat else view.known
    return "; ".join(
        (f"tabled in {kind_name(tr, meld.kind).lower()}: " if meld else "") + cards_text(tr, lying)
        for meld, lying in grouped(view, seat, cards)
        if lying
    )


def described(tr: Translator, view: View) -> str:
    spec, me, other = view.spec, view.seat, 1 - view.seat
    trump = "no trump" if view.trump is None else f"trump {suit_text(tr, view.trump)}"
    turn_up = f", turn-up {card_text(tr, view.turn_up)}" if view.turn_up else ""
    number = view.tricks + (not view.declaring)
    stage = "the endgame" if view.endgame else f"the stock lasts for {spec.stock_tricks}"
    task = (
        "You have won the trick" if view.declaring else f"{card_text(tr, view.led)} is led" if view.led else "You lead"
    )
    lines = [
        f"{spec.name}, {trump}{turn_up}. Trick {number}: {stage}. Score {view.scores[me]} to {view.scores[other]}.",
        f"Your hand: {_hand(tr, view, me)}",
    ]
    if view.endgame:
        lines.append(f"The opponent holds: {cards_text(tr, sorted((*view.known, *view.unseen), reverse=True))}")
    else:
        lines += [f"The opponent shows: {_hand(tr, view, other)}"] if view.known else []
        lines.append("Unseen: " + " | ".join(unseen_lines(tr, view)))
    said = hint_of(tr, view)
    lines += [f"{task}.", f"HINT: {said.why}"]
    by_move = {grade.move: grade for grade in said.grades}
    advised = alike(view)[parse_move(said.move)]
    for move in distinct_moves(view):
        grade = by_move[str(move)]
        lines.append(f"  {named(tr, view, move)} [{grade.text}] {'(the advice)' if move == advised else grade.reason}")
    return "\n".join(lines)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.trials.hints", description=__doc__)
    parser.add_argument("--hints", type=int, default=20)
    parser.add_argument("--rules", choices=PRESETS, default="swedish")
    parser.add_argument("--seed", type=int, required=True, help="of the first deal; the next has the next seed")
    parser.add_argument("--language", choices=LANGUAGES, default="en")
    options = parser.parse_args()
    for number, view in enumerate(islice(positions(PRESETS[options.rules], options.seed), options.hints), 1):
        print(f"{number}. {described(Translator(options.language), view)}\n", flush=True)


if __name__ == "__main__":
    main()
