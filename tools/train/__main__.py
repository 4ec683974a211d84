"""Train the bots' networks by self-play. Run it again with the same folder to resume."""

import argparse
import time
from pathlib import Path

import numpy as np
import torch

from .learner import Learner, Pace
from .model import Model
from .selfplay import SelfPlay, shuffled

DEALS = 512


def export(model: Model, path: Path) -> None:
    np.savez_compressed(path, **{name: it.numpy().astype(np.float16) for name, it in model.state_dict().items()})


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train", description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--minutes", type=float, default=80)
    options = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(0)
    model = Model()
    learner, deals, spent = Learner(model), 0, 0.0
    checkpoint = options.folder / "checkpoint.pt"
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        model.load_state_dict(saved["model"])
        for optimiser, state in zip(learner.optimisers, saved["optimisers"], strict=True):
            optimiser.load_state_dict(state)
        deals, spent = saved["deals"], saved["spent"]
    rng = np.random.default_rng(deals)
    player = SelfPlay(model.network(), rng)
    while spent < options.minutes * 60:
        began, figures = time.monotonic(), []
        while time.monotonic() - began < 30:
            done = min(1.0, (spent + time.monotonic() - began) / (options.minutes * 60))
            figures.append(learner.learn(player.run(shuffled(rng, DEALS)), Pace.at(done)))
            deals += DEALS
        spent += time.monotonic() - began
        means = "  ".join(f"{name} {np.mean([it[name] for it in figures]):.4g}" for name in figures[0])
        print(f"{spent / 60:5.1f} min  {deals:9,} deals  {means}", flush=True)
        state = {"model": model.state_dict(), "optimisers": [it.state_dict() for it in learner.optimisers]}
        torch.save({**state, "deals": deals, "spent": spent}, checkpoint.with_suffix(".new"))
        checkpoint.with_suffix(".new").replace(checkpoint)
        export(model, options.folder / f"w{int(spent / 60):03}.npz")


if __name__ == "__main__":
    main()
