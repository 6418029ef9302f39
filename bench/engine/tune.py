"""Fits the search's weights to its own games of gomoku, and prints a new weights.json.

The evaluation learns to foretell the search's score and the game's result, and the move order to foretell the search's
choice. Each round starts from the weights in use. Keep a new set only if it wins a match against the old.
"""

import argparse
import random
from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import optimize, sparse, special

from bench.engine.players import GOMOKU
from tictactoe.engine.compiled.board.shapes import MAKES_FIVE, MAKES_FORK, MAKES_THREE, TWO, threats_by_code
from tictactoe.engine.compiled.evaluation.weights import FEATURES, sum_by_code
from tictactoe.engine.searcher import Searcher
from tictactoe.rules.position import Position

Floats = NDArray[np.float64]

THREAT_OF_CODE = threats_by_code()
NODES = 8_000
LONGEST_GAME = 70
WEIGHT_OF_THE_RESULT = 0.35
DETOUR_PLIES = 2
DETOUR_WIDTH = 8


class Sample(NamedTuple):
    codes: NDArray[np.uint16]
    """Each cell's code for the mover, and for the rival."""
    best: int
    chance: float
    """That the mover wins."""


def study(searcher: Searcher, position: Position) -> tuple[Sample, list[int]]:
    """The sample, and the cells best first."""
    found = searcher.solve(position, None, NODES)
    codes = searcher._state.code[[position.turn, 1 - position.turn], : GOMOKU.cell_count]
    score = found.cells[0].analysis().score or 0.0
    return Sample(codes, found.best, (score + 1) / 2), [finding.cell for finding in found.cells]


def samples_of_a_game(searcher: Searcher, chooser: random.Random) -> Iterator[Sample]:
    """The game's own positions, and detours from them: a search meets more careless moves than a game does."""
    top, left = chooser.randrange(8), chooser.randrange(8)
    patch = [GOMOKU.cell_at((top + row, left + column)) for row in range(8) for column in range(8)]
    position = Position.after(GOMOKU, 2, chooser.sample(patch, chooser.randint(2, 7)))
    played = []
    while not position.is_over and position.ply < LONGEST_GAME:
        sample, cells = study(searcher, position)
        played.append((position.turn, sample))
        if sample.chance in (0, 1):
            break
        detour = position
        for _ in range(DETOUR_PLIES):
            detour = detour.play(chooser.choice(cells[:DETOUR_WIDTH]))
            if detour.is_over:
                break
            aside, cells = study(searcher, detour)
            yield aside
        position = position.play(sample.best)
    for turn, sample in played:
        result = played[-1][1].chance if turn == played[-1][0] else 1 - played[-1][1].chance
        yield sample._replace(chance=sample.chance + WEIGHT_OF_THE_RESULT * (result - sample.chance))


def quiet_samples(seed: int) -> Iterator[Sample]:
    """Leaves out the positions that the search settles without evaluating them."""
    searcher, chooser = Searcher(), random.Random(seed)
    while True:
        for sample in samples_of_a_game(searcher, chooser):
            own, theirs = THREAT_OF_CODE[sample.codes].max(axis=1)
            if own < MAKES_FORK and theirs < MAKES_FIVE:
                yield sample


def _counts(items: NDArray[Any], kinds: int) -> Any:
    """How often each kind of item stands in each row."""
    starts = np.arange(0, items.size + 1, items.shape[1])
    return sparse.csr_array((np.ones(items.size), items.ravel().astype(np.int64), starts), (len(items), kinds))


def fit_evaluation(codes: NDArray[np.uint16], chances: Floats, features: Any) -> tuple[Floats, Floats, Floats]:
    """Ridge logistic regression. The weights on and off the move, and those of the threats with the tempo last."""
    own, theirs = ((_counts(codes[:, side], len(THREAT_OF_CODE)) @ features).toarray() for side in (0, 1))
    threats = [
        (THREAT_OF_CODE[codes[:, side]] == threat).sum(axis=1) >= least
        for side in (0, 1)
        for threat in range(MAKES_THREE, MAKES_FIVE)
        for least in (1, 2)
    ]
    inputs = np.column_stack([own - theirs, own + theirs, *threats, np.ones(len(codes))])
    # Bare cells are worth the same on and off the move, or the tempo would grow with the size of the board.
    lopsidedness = [100.0 if high >= TWO else 1e12 for high, _ in FEATURES.values()]
    penalty = np.array([30.0] * len(FEATURES) + lopsidedness + [3.0] * (len(threats) + 1))
    weights = np.zeros(len(penalty))
    for _ in range(8):
        foretold = special.expit(inputs @ weights)
        curvature = (inputs.T * foretold * (1 - foretold)) @ inputs + np.diag(penalty)
        weights -= np.linalg.solve(curvature, inputs.T @ (foretold - chances) + penalty * weights)
    shared, for_the_move, rest = np.split(weights, [len(FEATURES), 2 * len(FEATURES)])
    return shared + for_the_move, shared - for_the_move, rest


def fit_move_order(codes: NDArray[np.uint16], best: NDArray[np.int64], features: Any) -> list[Floats]:
    """Ridge softmax regression over each position's cells. The weights of the mover's shapes, and of the rival's."""
    pairs, kinds = np.unique(codes[:, 0].astype(np.int64) << 16 | codes[:, 1], return_inverse=True)
    kinds = kinds.reshape(len(codes), -1)
    inputs, counts = sparse.hstack([features[pairs >> 16], features[pairs & 0xFFFF]]), _counts(kinds, len(pairs))
    chosen = np.bincount(kinds[np.arange(len(codes)), best], minlength=len(pairs))

    def loss_and_slope(weights: Floats) -> tuple[float, Floats]:
        log_odds = inputs @ weights
        odds = np.exp(log_odds) * (pairs != 0)
        totals = counts @ odds
        loss = np.log(totals).sum() - chosen @ log_odds + 2 * weights @ weights
        return loss / len(codes), (inputs.T @ (odds * (counts.T @ (1 / totals)) - chosen) + 4 * weights) / len(codes)

    return np.split(optimize.minimize(loss_and_slope, np.zeros(inputs.shape[1]), jac=True, method="L-BFGS-B").x, 2)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=60_000)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    codes, best, chances = map(np.array, zip(*islice(quiet_samples(options.seed), options.positions), strict=True))
    features = sparse.csr_array(np.column_stack([sum_by_code(unit) for unit in np.eye(len(FEATURES))]))
    on_move, off_move, rest = fit_evaluation(codes, chances, features)
    own, theirs = fit_move_order(codes[chances > 0], best[chances > 0], features)
    rows = dict(zip(("threats on move", "threats off move"), np.split(rest[:-1], 2), strict=True))
    rows = (
        {"tempo": rest[-1:]}
        | rows
        | dict(zip(FEATURES, np.column_stack([on_move, off_move, own, theirs]), strict=True))
    )
    print("{", ",\n".join(f'  "{name}": {(row.round(4) + 0.0).tolist()}' for name, row in rows.items()), "}", sep="\n")


if __name__ == "__main__":
    main()
