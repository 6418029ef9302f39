"""Trains a new network for five in a row on the engine's own games, and leaves it in FOLDER/network.npz.

Each round plays games, and fits the network further to the latest ones. The shipped network plays until there is a new
one. FOLDER keeps every round's games and parameters, so a run that was stopped goes on where it was.
"""

import json
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np

from tictactoe.engine.compiled.evaluation.network_layout import Array, Network
from tictactoe.engine.compiled.evaluation.network_weights import released_network
from tictactoe.engine.compiled.loading import prepared_state
from training.fit import BATCH, fit
from training.parameters import first_parameters, network_of
from training.samples import Samples
from training.self_play import play_games
from training.stage import Stage, parser_for
from training.stages import STAGES

_POSITIONS_AT_A_TIME = 5_000


def _save(file: Path, **arrays: Any) -> None:
    np.savez_compressed(draft := file.with_name("draft.npz"), **arrays)
    draft.replace(file)


def _play(network: Network | None, number: int, stage: Stage, threads: int) -> Array:
    def play(first: int) -> Array:
        positions = min(stage.positions - first, _POSITIONS_AT_A_TIME)
        return play_games(prepared_state(network), f"{number} {first}", positions, stage.nodes)

    with ThreadPoolExecutor(threads) as pool:
        return np.concatenate(list(pool.map(play, range(0, stage.positions, _POSITIONS_AT_A_TIME))))


def train(folder: Path, stages: list[Stage], network: Network | None, threads: int, batch: int = BATCH) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    parameters, games = first_parameters(np.random.default_rng(0)), []
    made = json.dumps({"by": "python -m training, from the engine's own games", "stages": stages})
    for number, stage in enumerate(each for each in stages for _ in range(each.rounds)):
        played, fitted = folder / f"games-{number}.npz", folder / f"parameters-{number}.npz"
        if not played.exists():
            _save(played, turns=_play(network, number, stage, threads))
        games.append(np.load(played)["turns"])
        if not fitted.exists():
            samples, dice = Samples(np.concatenate(games[-stage.remembered :])), np.random.default_rng(number)
            parameters, losses = fit(parameters, samples, stage, dice, threads, batch)
            _save(fitted, **parameters)
            print(f"round {number}: the value's loss is {losses[0]:.4f}, the policy's {losses[1]:.4f}", flush=True)
        parameters = dict(np.load(fitted))
        network = Network(*map(np.array, network_of(parameters)))
    _save(folder / "network.npz", made=made, **network_of(parameters)._asdict())
    return folder / "network.npz"


def main() -> None:
    parser = parser_for("training", __doc__, STAGES)
    parser.add_argument("--from-nothing", action="store_true", help="plays the first games without a network")
    parser.add_argument("--threads", type=int, default=os.cpu_count())
    options = parser.parse_args()
    first = None if options.from_nothing else released_network()
    print(f"wrote {train(options.folder, list(options.stages), first, options.threads)}")


if __name__ == "__main__":
    main()
