"""Train the bots' networks, and write FOLDER/GAME.npz. Run it again to resume."""

import argparse
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from zipfile import BadZipFile

import numpy as np
import torch

from bezique_rules.bots.weights import file_name
from bezique_rules.games import GAMES, TWO_PACK

from .long_games.learner import ValueTrainer
from .two_pack.endings import EndgameTrainer
from .two_pack.learner import PlayTrainer

SECONDS_BETWEEN_CHECKPOINTS = 30
HEAD_START = 0.5


Trainer = PlayTrainer | EndgameTrainer | ValueTrainer


@dataclass(frozen=True)
class Phase:
    name: str
    trainer: Trainer
    minutes: float
    prefix: str = ""
    """Of its model's names among the weights."""


def train(trainer: Trainer, minutes: float, checkpoint: Path, export: Callable[[], None]) -> None:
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
            began = time.process_time()
            count, latest = trainer.advance(rng, spent / seconds)
            deals, spent = deals + count, spent + time.process_time() - began
            figures.append(latest)
        means = "  ".join(f"{name} {np.mean([it[name] for it in figures]):.4g}" for name in figures[0])
        print(f"{checkpoint.stem} {spent / 60:5.1f} of {minutes:g} min  {deals:9,} deals  {means}", flush=True)
        state = {"model": trainer.model.state_dict(), "optimisers": [it.state_dict() for it in trainer.optimisers]}
        torch.save({**state, "deals": deals, "spent": spent}, checkpoint.with_suffix(".new"))
        checkpoint.with_suffix(".new").replace(checkpoint)
        export()


def load_weights(weights: Path, model: torch.nn.Module, prefix: str = "") -> None:
    with np.load(weights, allow_pickle=False) as arrays:
        model.load_state_dict({name: torch.from_numpy(arrays[prefix + name]) for name in model.state_dict()})


def save_weights(path: Path, weights: dict[str, torch.Tensor]) -> None:
    np.savez_compressed(path, **{name: it.half().numpy() for name, it in weights.items()})


def parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m tools.train", description=__doc__)
    parser.add_argument("folder", type=Path, help="for the checkpoints and the weights")
    parser.add_argument("--game", choices=GAMES, default=TWO_PACK.name, help="(default: %(default)s)")
    parser.add_argument("--minutes", type=float, default=78, help="of processor time (default: %(default)s)")
    parser.add_argument("--start", type=Path, metavar="WEIGHTS", help="go on from these weights, not from nothing")
    two_pack, long_games = parser.add_argument_group("two-pack"), parser.add_argument_group("rubicon and six-pack")
    two_pack.add_argument("--endgame-minutes", type=float, default=8, help="of solved endgames (default: %(default)s)")
    long_games.add_argument("--deals", type=int, default=96, help="played at once (default: %(default)s)")
    return parser


def phases(options: argparse.Namespace) -> list[Phase]:
    head_start = HEAD_START if options.start else 0
    if options.game != TWO_PACK.name:
        trainer = ValueTrainer(GAMES[options.game], options.deals, head_start)
        return [Phase(options.game, trainer, options.minutes)]
    return [
        Phase("play", PlayTrainer(head_start), options.minutes),
        Phase("endgame", EndgameTrainer(), options.endgame_minutes, prefix="endgame."),
    ]


def main() -> None:
    command = parser()
    options = command.parse_args()
    if options.deals < 1:
        command.error("--deals must be at least 1")
    options.folder.mkdir(parents=True, exist_ok=True)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(0)
    plan = phases(options)
    for phase in plan if options.start else []:
        try:
            load_weights(options.start, phase.trainer.model, phase.prefix)
        except (OSError, EOFError, ValueError, KeyError, RuntimeError, BadZipFile) as error:
            command.error(f"{options.start} does not hold these networks' weights: {error}")

    target = options.folder / file_name(GAMES[options.game])

    def export() -> None:
        weights = {}
        for phase in plan:
            weights |= phase.trainer.model.state_dict(prefix=phase.prefix)
        save_weights(target, weights)

    try:
        for phase in plan:
            train(phase.trainer, phase.minutes, options.folder / f"{phase.name}.pt", export)
    except KeyboardInterrupt:
        command.exit(1, "Stopped. The same command resumes from the last checkpoint.\n")
    export()
    print(f"Copy {target} over the file of that name under bezique_rules/bots/ to play with it.")


if __name__ == "__main__":
    main()
