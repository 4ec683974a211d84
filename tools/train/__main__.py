"""Train the bots' networks, and write FOLDER/two-pack.npz. Run it again to resume."""

import argparse
import time
from pathlib import Path
from zipfile import BadZipFile

import numpy as np
import torch

from bezique_rules.bots.neural.network import WEIGHTS

from .endings import EndgameTrainer
from .learner import PlayTrainer

SECONDS_BETWEEN_CHECKPOINTS = 30
HEAD_START = 0.5


def train(trainer: PlayTrainer | EndgameTrainer, minutes: float, checkpoint: Path) -> None:
    deals, spent = 0, 0.0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        trainer.model.load_state_dict(saved["model"])
        for optimiser, state in zip(trainer.optimisers, saved["optimisers"], strict=True):
            optimiser.load_state_dict(state)
        deals, spent = saved["deals"], saved["spent"]
    rng, seconds = np.random.default_rng(deals), minutes * 60
    while spent < seconds:
        pause, figures = min(seconds, spent + SECONDS_BETWEEN_CHECKPOINTS), []
        while spent < pause:
            began = time.monotonic()
            count, latest = trainer.advance(rng, spent / seconds)
            deals, spent = deals + count, spent + time.monotonic() - began
            figures.append(latest)
        means = "  ".join(f"{name} {np.mean([it[name] for it in figures]):.4g}" for name in figures[0])
        print(f"{checkpoint.stem} {spent / 60:5.1f} of {minutes:g} min  {deals:9,} deals  {means}", flush=True)
        state = {"model": trainer.model.state_dict(), "optimisers": [it.state_dict() for it in trainer.optimisers]}
        torch.save({**state, "deals": deals, "spent": spent}, checkpoint.with_suffix(".new"))
        checkpoint.with_suffix(".new").replace(checkpoint)


def load_weights(weights: Path, model: torch.nn.Module, prefix: str = "") -> None:
    with np.load(weights, allow_pickle=False) as arrays:
        model.load_state_dict({name: torch.from_numpy(arrays[prefix + name]) for name in model.state_dict()})


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train", description=__doc__)
    parser.add_argument("folder", type=Path, help="for the checkpoints and the weights")
    parser.add_argument("--minutes", type=float, default=78, help="of self-play (default: %(default)s)")
    parser.add_argument("--endgame-minutes", type=float, default=8, help="of solved endgames (default: %(default)s)")
    parser.add_argument("--start", type=Path, metavar="WEIGHTS", help="go on from these weights, not from nothing")
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(0)
    play, endgame = PlayTrainer(HEAD_START if options.start else 0), EndgameTrainer()
    if options.start:
        try:
            load_weights(options.start, play.model)
            load_weights(options.start, endgame.model, "endgame.")
        except (OSError, EOFError, ValueError, KeyError, RuntimeError, BadZipFile) as error:
            parser.error(f"{options.start} does not hold these networks' weights: {error}")
    try:
        train(play, options.minutes, options.folder / "play.pt")
        train(endgame, options.endgame_minutes, options.folder / "endgame.pt")
    except KeyboardInterrupt:
        parser.exit(1, "Stopped. The same command resumes from the last checkpoint.\n")
    weights = play.model.state_dict() | endgame.model.state_dict(prefix="endgame.")
    np.savez_compressed(options.folder / WEIGHTS, **{name: it.half().numpy() for name, it in weights.items()})
    print(f"Copy {options.folder / WEIGHTS} into bezique_rules/bots/neural/ to play with it.")


if __name__ == "__main__":
    main()
