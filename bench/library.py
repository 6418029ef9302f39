"""Random play-outs through `Board` and the environment, beside PettingZoo's own games and OpenSpiel's."""

import argparse
import time
from collections.abc import Callable
from functools import partial
from random import Random
from statistics import median
from typing import Any

import pettingzoo
import pyspiel
from open_spiel.python import rl_environment

from bench.tables import Targets, publish, publish_machine
from tictactoe import Board
from tictactoe.pettingzoo import env

_OURS, _ZOOS, _SPIELS = "this environment", "PettingZoo's environment", "OpenSpiel's `rl_environment`"
LEAST_RATIOS = {_ZOOS: 3, _SPIELS: 1.5}

PlayOut = Callable[[Random], int]
"""Plays one game at random, and returns the number of its moves."""


def through_board(start: Board, dice: Random) -> int:
    board = start
    while cells := board.legal_cells:
        board = board.play(dice.choice(cells))
    return len(board.moves)


def through_aec(environment: Any, dice: Random) -> int:
    environment.reset()
    moves = 0
    for _ in environment.agent_iter():
        observation, _, terminated, truncated, _ = environment.last()
        if terminated or truncated:
            environment.step(None)
        else:
            environment.step(dice.choice(observation["action_mask"].nonzero()[0].tolist()))
            moves += 1
    return moves


def through_spiel_state(game: Any, dice: Random) -> int:
    state = game.new_initial_state()
    while actions := state.legal_actions():
        state.apply_action(dice.choice(actions))
    return int(state.move_number())


def through_spiel_environment(environment: Any, dice: Random) -> int:
    step, moves = environment.reset(), 0
    while not step.last():
        seen = step.observations
        step = environment.step([dice.choice(seen["legal_actions"][seen["current_player"]])])
        moves += 1
    return moves


def contenders(board: dict[str, Any], zoo_name: str | None, spiel_name: str) -> dict[str, PlayOut]:
    play_outs: dict[str, PlayOut] = {
        _OURS: partial(through_aec, env(**board)),
        _SPIELS: partial(through_spiel_environment, rl_environment.Environment(spiel_name)),
        "`Board`, with no observations": partial(through_board, Board(**board)),
        "OpenSpiel's C++ state, with no observations": partial(through_spiel_state, pyspiel.load_game(spiel_name)),
    }
    if zoo_name:
        play_outs[_ZOOS] = partial(through_aec, pettingzoo.make("aec", zoo_name))
    return play_outs


def moves_a_second(play_outs: dict[str, PlayOut], rounds: int, seconds: float) -> dict[str, float]:
    """The contenders take turns, so that a slow spell of the machine falls on them all."""
    rates: dict[str, list[float]] = {name: [] for name in play_outs}
    for seed in range(rounds):
        for name, play_out in play_outs.items():
            dice, moves, started = Random(seed), 0, time.process_time()
            while (spent := time.process_time() - started) < seconds:
                moves += sum(play_out(dice) for _ in range(10))
            rates[name].append(moves / spent)
    return {name: median(measured) for name, measured in rates.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--seconds", type=float, default=0.2, help="for each contender in each round")
    options = parser.parse_args()
    games = {
        "tic-tac-toe": contenders({}, "classic/tictactoe-v3", "tic_tac_toe"),
        "Connect Four": contenders({"variant": "gravity"}, "classic/connect_four-v3", "connect_four"),
        # OpenSpiel's choice of a small board is a move of its own, and counts as one.
        "ultimate": contenders({"variant": "ultimate"}, None, "ultimate_tic_tac_toe"),
    }
    rates = {game: moves_a_second(play_outs, options.rounds, options.seconds) for game, play_outs in games.items()}
    rows = [
        (
            name,
            *(
                f"{round(rate[name], -2):,.0f} ({rate[name] / rate[_SPIELS]:.1f}×)" if name in rate else ""
                for rate in rates.values()
            ),
        )
        for name in rates["tic-tac-toe"]
    ]
    publish("library-speed", ("moves a second through", *games), rows)
    publish_machine("library-machine")
    targets = Targets()
    for game, rate in rates.items():
        for peer in LEAST_RATIOS.keys() & rate.keys():
            targets.at_least(
                f"the environment's speed over {peer} at {game}", rate[_OURS] / rate[peer], LEAST_RATIOS[peer]
            )
    targets.exit_if_missed()


if __name__ == "__main__":
    main()
