"""Trains ultimate's network from nothing, on its own games, and leaves it in FOLDER/network.npz.

Each round plays games with the network so far, and fits it further to the latest games. FOLDER keeps every round's
games and network, so a run that was stopped goes on where it was.
"""

import json
import shutil
from pathlib import Path

import numpy as np

from tictactoe.engine.compiled.loading import prepared_state
from tictactoe.engine.compiled.ultimate.layout import fill_ultimate
from tictactoe.engine.ultimate.root import read_network
from training.stage import Stage, parser_for
from training.ultimate.fit import fit
from training.ultimate.model import first_network
from training.ultimate.self_play import play_games
from training.ultimate.stages import STAGES


def train(folder: Path, stages: list[Stage]) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    state, network = prepared_state(None), first_network(np.random.default_rng(0))
    made = json.dumps({"by": "python -m training.ultimate, from its own games", "stages": stages})
    for number, stage in enumerate(each for each in stages for _ in range(each.rounds)):
        games, fitted = folder / f"games-{number}.npy", folder / f"network-{number}.npz"
        if not fitted.exists():
            fill_ultimate(state, network)
            np.save(games, play_games(state, games.stem, stage.positions, stage.nodes))
            latest = range(max(number + 1 - stage.remembered, 0), number + 1)
            samples = np.concatenate([np.load(folder / f"games-{each}.npy") for each in latest])
            network, loss = fit(network, samples, stage.steps, stage.rate, np.random.default_rng(number))
            np.savez_compressed(draft := folder / "draft.npz", made=made, **network._asdict())
            draft.replace(fitted)
            print(f"round {number}: loss {loss:.4f}", flush=True)
        network = read_network(fitted)
    return Path(shutil.copy(fitted, folder / "network.npz"))


def main() -> None:
    options = parser_for("training.ultimate", __doc__, STAGES).parse_args()
    print(f"wrote {train(options.folder, list(options.stages))}")


if __name__ == "__main__":
    main()
