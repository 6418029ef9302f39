"""Learns tic-tac-toe by tabular Q-learning against itself, until it no longer loses to the bot of level 3.

uv run --extra rl python examples/q_learning.py
"""

import argparse
from collections import Counter, defaultdict
from random import Random

from tictactoe import Board, best_move
from tictactoe.pettingzoo import Observation, env

LEVEL = 3
DISCOUNT = 0.95
GAMES_A_ROUND = 10_000
TEST_GAMES = 1000


class Learner:
    """An observation puts the mover's own marks first, so one table serves both players."""

    def __init__(self, dice: Random) -> None:
        self.dice = dice
        self.game = env()
        self.table: defaultdict[bytes, dict[int, float]] = defaultdict(dict)
        self.tries: Counter[tuple[Board, int]] = Counter()

    def values(self, observation: Observation) -> dict[int, float]:
        """What each legal action is worth to the player who sees this."""
        values = self.table[observation["observation"].tobytes()]
        if not values:
            values.update(dict.fromkeys(observation["action_mask"].nonzero()[0].tolist(), 0.0))
        return values

    def best_action(self, observation: Observation) -> int:
        values = self.values(observation)
        return max(values, key=values.__getitem__)

    def practise(self, explorer: str) -> None:
        """One game against itself. One side plays the best that it knows, and the other what it has tried least."""
        game, steps = self.game, []
        game.reset()
        while not game.terminations[game.agent_selection]:
            mover = game.agent_selection
            values = self.values(game.observe(mover))
            if mover == explorer:
                action = min(values, key=lambda action: self.tries[game.board, action] + self.dice.random())
                self.tries[game.board, action] += 1
            else:
                action = max(values, key=values.__getitem__)
            steps.append((values, action))
            game.step(action)
        # The game has no chance in it, so the learning rate can be 1.
        target = game.rewards[mover]
        for values, action in reversed(steps):
            values[action] = target
            target = -DISCOUNT * max(values.values())  # one player's gain is the other's loss

    def play_the_bot(self, learner: str) -> float:
        """The learner's reward: 1, 0 or -1."""
        game = self.game
        game.reset()
        while not game.terminations[learner]:
            if game.agent_selection == learner:
                game.step(self.best_action(game.observe(learner)))
            else:
                game.step(best_move(game.board, level=LEVEL, seed=self.dice.getrandbits(32)))
        return game.rewards[learner]


def train(seed: int) -> Learner:
    learner, practised = Learner(Random(seed)), 0
    while True:
        results = Counter(learner.play_the_bot(f"player_{number % 2}") for number in range(TEST_GAMES))
        print(f"After {practised:,} games: {results[1]} won, {results[0]} drawn and {results[-1]} lost.", flush=True)
        if not results[-1]:
            return learner
        for number in range(GAMES_A_ROUND):
            learner.practise(f"player_{number % 2}")
        practised += GAMES_A_ROUND


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    train(parser.parse_args().seed)
