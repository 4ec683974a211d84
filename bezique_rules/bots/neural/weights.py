"""The weights that come with the package: a file for each game."""

from importlib.resources import files

import numpy as np

from ...games import GameSpec
from .masks import Array


def file_name(spec: GameSpec) -> str:
    return f"{spec.name}.npz"


def shipped_weights(spec: GameSpec) -> dict[str, Array]:
    with files(__package__).joinpath(file_name(spec)).open("rb") as file, np.load(file, allow_pickle=False) as arrays:
        return {name: arrays[name].astype(np.float32) for name in arrays.files}
