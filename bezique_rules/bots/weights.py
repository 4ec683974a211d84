"""The weights that come with the package: a file for each game, beside the player that uses it."""

import warnings
from importlib.resources import files

import numpy as np
from numpy.typing import NDArray

from ..games import GameSpec

# On Apple's M4, NumPy warns of overflow in matrix products that are right: https://github.com/numpy/numpy/issues/28687
warnings.filterwarnings("ignore", ".* encountered in matmul", RuntimeWarning, module=r"bezique_rules\.bots\.")


def file_name(spec: GameSpec) -> str:
    return f"{spec.name}.npz"


def shipped_weights(package: str, spec: GameSpec) -> dict[str, NDArray[np.float32]]:
    with files(package).joinpath(file_name(spec)).open("rb") as file, np.load(file, allow_pickle=False) as arrays:
        return {name: arrays[name].astype(np.float32) for name in arrays.files}
