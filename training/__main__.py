"""Trains the network from nothing, on the engine's own games, and leaves it in FOLDER/network.npz.

Each round plays games with the network of the round before (the first, with none), and fits a new one to all games so
far. FOLDER keeps the games, so a run that was stopped goes on where it was.
"""

import argparse
import json
import os
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from functools import partial
from pathlib import Path

import numpy as np

from tictactoe.engine.compiled.evaluation.network_layout import Array, Network
from tictactoe.engine.compiled.loading import prepared_state
from training.fit import fit
from training.rounds import ROUNDS, Round
from training.self_play import play_games

_POSITIONS_PER_FILE = 5_000
_SHARE_HELD_OUT = 0.02


def _games(file: Path, network: Network | None, positions: int, nodes: int) -> Array:
    if not file.exists():
        draft = file.with_suffix(".draft.npy")
        np.save(draft, play_games(prepared_state(network), file.stem, positions, nodes))
        draft.replace(file)
        print(f"played {file.name}")
    samples: Array = np.load(file)
    return samples


def train(folder: Path, rounds: list[Round], threads: int) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    network: Network | None = None
    games: list[Array] = []
    made = []
    for number, plan in enumerate(rounds, start=1):
        size = min(plan.positions, _POSITIONS_PER_FILE)
        files = [folder / f"round-{number}-part-{part}.npy" for part in range(plan.positions // size)]
        with ThreadPoolExecutor(threads) as pool:
            games += pool.map(partial(_games, network=network, positions=size, nodes=plan.nodes), files)
        samples = np.concatenate(games)
        fitted, held_out = np.split(samples, [-round(_SHARE_HELD_OUT * len(samples))])
        network, losses = fit(fitted, held_out, plan.epochs, print)
        made.append(plan._asdict() | {"held-out losses of value and policy": losses.round(4).tolist()})
        record = {"by": "python -m training, from the engine's own games", "on": str(date.today()), "rounds": made}
        np.savez_compressed(folder / "network.npz", made=json.dumps(record), **network._asdict())
    return folder / "network.npz"


def _round(text: str) -> Round:
    plan = Round(*map(int, text.split(",")))
    if plan.positions < 100 or min(plan) < 1:
        raise argparse.ArgumentTypeError(f"A round needs 100 positions, a node and an epoch at least, not {text}.")
    return plan


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--rounds", type=_round, nargs="+", default=list(ROUNDS), metavar="POSITIONS,NODES,EPOCHS")
    parser.add_argument("--threads", type=int, default=os.cpu_count())
    options = parser.parse_args()
    print(f"wrote {train(options.folder, options.rounds, options.threads)}")


if __name__ == "__main__":
    main()
