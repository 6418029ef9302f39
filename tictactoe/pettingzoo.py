"""Any `Board` as a PettingZoo AEC environment, which behaves as PettingZoo's own tic-tac-toe and Connect Four do."""

from operator import index
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from tictactoe._board import Board, IllegalMove
from tictactoe.errors import quoted

try:
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.env_logger import EnvLogger
except ModuleNotFoundError as missing:
    advice = f'{__name__} needs the extra "rl". In a clone of the project, run: pip install ".[rl]"'
    raise ModuleNotFoundError(advice, name=missing.name) from None

__all__ = ["BoardEnv", "Observation", "env"]

Observation = dict[str, NDArray[np.int8]]

_API_TEST_OPTION = "options"  # PettingZoo's api_test requires every environment to accept it


def env(*, render_mode: str | None = None, **board: Any) -> "BoardEnv":
    """Takes the keywords of `Board`. Every episode starts from that board."""
    return BoardEnv(Board(**board), render_mode)


class BoardEnv(AECEnv[str, Observation, SupportsIndex | None]):
    """An action is a cell, or under gravity a column. The winner gets 1 and every other player -1.

    It makes the checks of PettingZoo's usual wrappers itself, since they would take most of a step's time.
    """

    metadata = {"name": "k_in_a_row_v0", "render_modes": ["ansi", "human"], "is_parallelizable": False}  # noqa: RUF012

    board: Board
    """The present position, which `best_move` and `analyse` take."""

    def __init__(self, start: Board, render_mode: str | None = None) -> None:
        if start.is_over:
            raise ValueError("The game is over after these moves, so an episode cannot start from them.")
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(f"render_mode must be 'ansi', 'human' or None, not {render_mode!r}.")
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(start.players)]
        self._start, self._shape = start, (start.rows, start.columns)
        self._drops = start._position.variant.marks_drop
        self._action_count = start.columns if self._drops else start.rows * start.columns
        # For each agent, the planes of a cell by its owner: the agent's own comes first, and the rest in turn order.
        planes = np.eye(start.players + 1, start.players, -1, np.int8)
        self._planes = {agent: np.roll(planes, -seat, axis=1) for seat, agent in enumerate(self.possible_agents)}
        shapes = {"observation": (*self._shape, start.players), "action_mask": (self._action_count,)}
        self.observation_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Dict({name: spaces.Box(0, 1, shape, np.int8) for name, shape in shapes.items()})
            for agent in self.possible_agents
        }
        self.action_spaces = {agent: spaces.Discrete(self._action_count) for agent in self.possible_agents}
        self.reset()

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def action_of(self, cell: int) -> int:
        """The action that plays a cell, such as the one that `best_move` returns."""
        return cell % self._action_count

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """The game has no chance in it, so the seed changes nothing."""
        if unknown := [name for name in options or () if name != _API_TEST_OPTION]:
            raise ValueError(f"reset has no option {quoted(str(unknown[0]))}: give the board's keywords to env().")
        self.board = self._start
        self.agents = self.possible_agents.copy()
        self.agent_selection = self.agents[self.board._position.turn]
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = self.terminations.copy()
        self.infos = {agent: {} for agent in self.agents}

    def observe(self, agent: str) -> Observation:
        position = self.board._position
        mask = bytearray(self._action_count)
        if agent == self.agent_selection:
            for cell in position.legal_cells():  # even after a win, as in PettingZoo's own games
                mask[cell % self._action_count] = 1
        owners = np.ndarray(self._shape, np.int8, position.cells)
        return {"observation": self._planes[agent].take(owners, axis=0), "action_mask": np.frombuffer(mask, np.int8)}

    def step(self, action: SupportsIndex | None) -> None:
        if not self.agents:
            EnvLogger.warn_step_after_terminated_truncated()
        elif self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
        else:
            self._play(self._checked(action))
            if self.render_mode == "human":
                self.render()

    def render(self) -> str | None:
        """The board as text, which the mode `human` prints."""
        if self.render_mode != "human":
            return str(self.board)
        print(self.board, end="\n\n")
        return None

    def close(self) -> None:
        """There is nothing to release, but PettingZoo asks for this wherever there is a `render`."""

    def _checked(self, action: Any) -> int:
        try:
            if 0 <= (number := index(action)) < self._action_count:
                return number
        except TypeError:
            pass
        # The class that PettingZoo's own games raise.
        raise AssertionError(f"action is not in action space: {action!r} is not from 0 to {self._action_count - 1}")

    def _play(self, action: int) -> None:
        mover = self.agent_selection
        try:
            self.board = self.board.drop(action) if self._drops else self.board.play(action)
        except IllegalMove:
            EnvLogger.warn_on_illegal_move()
            self.truncations = dict.fromkeys(self.agents, True)
            self._end(mover, -1, others=0)
            self._deads_step_first()
            return
        position = self.board._position
        self.agent_selection = self.possible_agents[position.turn]
        if position.winning_cells:
            self._end(mover, 1, others=-1)
        elif position.is_over:
            self._end(mover, 0, others=0)

    def _end(self, mover: str, reward: int, *, others: int) -> None:
        self.terminations = dict.fromkeys(self.agents, True)
        self.rewards = dict.fromkeys(self.agents, others) | {mover: reward}
        self._accumulate_rewards()
