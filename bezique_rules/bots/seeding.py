"""Randomness that depends on the seed and the view alone, so that undo and resume change nothing."""

from random import Random

from ..view import View


def random_for(view: View, seed: int) -> Random:
    # Text, because hash() differs between processes.
    cards = " ".join(map(str, [*view.hand, view.led, view.turn_up, *view.known, *view.unseen]))
    return Random(f"{seed} {view.tricks} {view.declaring} {cards}")
