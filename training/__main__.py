"""Trains the shipped network for five in a row further on the engine's own games, into FOLDER/network.npz.

Each round plays games, and fits the network to the latest ones while the next round plays. FOLDER keeps every round's
games and parameters, so a run that was stopped goes on where it was.
"""

import json
import os
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np

from tictactoe.engine.compiled.evaluation.network_layout import Array, Network
from tictactoe.engine.compiled.evaluation.network_weights import FILE, read_network
from tictactoe.engine.compiled.loading import prepared_state
from training.fit import BATCH, fit
from training.parameters import Parameters, first_parameters, network_of, parameters_of
from training.samples import Samples
from training.self_play import play_games
from training.stage import Stage, parser_for
from training.stages import STAGES

_POSITIONS_AT_A_TIME = 5_000


def _save(file: Path, **arrays: Any) -> None:
    np.savez_compressed(draft := file.with_suffix(".draft.npz"), **arrays)
    draft.replace(file)


def _play(network: Network, number: int, stage: Stage, threads: int) -> Array:
    def play(first: int) -> Array:
        positions = min(stage.positions - first, _POSITIONS_AT_A_TIME)
        return play_games(prepared_state(network), f"{number} {first}", positions, stage.nodes)

    with ThreadPoolExecutor(threads) as pool:
        return np.concatenate(list(pool.map(play, range(0, stage.positions, _POSITIONS_AT_A_TIME))))


def train(folder: Path, stages: Iterable[Stage], start: Path | None, threads: int, batch: int = BATCH) -> Path:
    """`start` is a weights file."""
    folder.mkdir(parents=True, exist_ok=True)
    parameters = parameters_of(read_network(start)) if start else first_parameters(np.random.default_rng(0))
    earlier = json.loads(str(np.load(start)["made"])) if start else None
    plan: list[Stage] = []
    games: list[Array] = []

    def fitted(number: int, stage: Stage, parameters: Parameters) -> Parameters:
        if not (file := folder / f"parameters-{number}.npz").exists():
            samples = Samples(np.concatenate(games[: number + 1][-stage.remembered :]))
            parameters, losses = fit(parameters, samples, stage, np.random.default_rng(number), threads, batch)
            _save(file, **parameters)
            print(f"round {number}: the value's loss is {losses[0]:.4f}, the policy's {losses[1]:.4f}", flush=True)
        return dict(np.load(file))

    with ThreadPoolExecutor(1) as fitter:
        fitting = fitter.submit(lambda: parameters)
        for stage in stages:
            plan.append(stage)
            for _ in range(stage.rounds):
                if not (file := folder / f"games-{len(games)}.npz").exists():
                    network = Network(*map(np.array, network_of(parameters)))
                    _save(file, turns=_play(network, len(games), stage, threads))
                games.append(np.load(file)["turns"])
                parameters = fitting.result()
                fitting = fitter.submit(fitted, len(games) - 1, stage, parameters)
        network = network_of(fitting.result())
    made = {"by": "python -m training, from the engine's own games", "stages": plan, "batch": batch, "from": earlier}
    _save(folder / "network.npz", made=json.dumps(made), **network._asdict())
    return folder / "network.npz"


def main() -> None:
    parser = parser_for("training", __doc__, STAGES)
    parser.add_argument("--from-nothing", action="store_true", help="starts from random weights")
    parser.add_argument("--threads", type=int, default=os.cpu_count())
    parser.add_argument("--batch", type=int, default=BATCH, help="the positions in one step of a fit")
    options = parser.parse_args()
    start = None if options.from_nothing else FILE
    print(f"wrote {train(options.folder, options.stages, start, options.threads, options.batch)}")


if __name__ == "__main__":
    main()
