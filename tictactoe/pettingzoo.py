"""Any `Board` as a PettingZoo AEC environment, which behaves as PettingZoo's own tic-tac-toe and Connect Four do."""

from collections.abc import Iterator, Sequence
from io import BytesIO
from operator import index
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from tictactoe._board import Board
from tictactoe.errors import quoted
from tictactoe.rules.grid import Grid
from tictactoe.rules.position import EMPTY, Position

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
_INT8 = np.dtype(np.int8)
_IS = [bytes(owner == wanted for owner in range(256)) for wanted in range(9)]
"""For each owner, the table that translates a board into its plane."""
_CLASSIC_MOVES: dict[tuple[bytes, int], Position] = {}
"""Tic-tac-toe has so few that they are worth keeping."""


def env(*, render_mode: str | None = None, **board: Any) -> "BoardEnv":
    """Takes the keywords of `Board`. An episode starts from that board, unless `reset` is given another."""
    return BoardEnv(Board(**board), render_mode)


class BoardEnv(AECEnv[str, Observation, SupportsIndex | None]):
    """An action is a cell, or under gravity a column. The winner gets 1 and every other player -1.

    It makes the checks of PettingZoo's usual wrappers itself, and steps without `Board`, since each would take
    much of a step's time.
    """

    metadata = {  # noqa: RUF012
        "name": "k_in_a_row_v0",
        "render_modes": ["ansi", "human", "rgb_array"],
        "render_fps": 2,
        "is_parallelizable": False,
    }

    def __init__(self, start: Board, render_mode: str | None = None) -> None:
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(f"render_mode must be 'ansi', 'human', 'rgb_array' or None, not {render_mode!r}.")
        self.render_mode = render_mode
        self.possible_agents = agents = [f"player_{seat}" for seat in range(start.players)]
        self._start, self._variant, seats = _still_open(start), start._position.variant, range(start.players)
        self._action_count = start.columns if self._variant.marks_drop else start.rows * start.columns
        self._is_classic = (start._position.grid, start.players) == (Grid(), 2)
        self._has_empty_actions = self._variant.marks_drop or not self._variant.limits_moves
        """Whether an action is legal just if the cell of that number is empty. Under gravity that is a column's top."""
        self._has_planes = bool(extra := len(self._variant.planes(start._position)))
        self._shape = (start.rows, start.columns, start.players + extra)
        self._size = start.rows * start.columns * self._shape[2]
        # For each agent, where each plane of marks lies and how it is read: its own first, and the rest in turn order.
        self._planes = {
            agent: [(slice(plane, None, self._shape[2]), _IS[(seat + plane) % len(seats) + 1]) for plane in seats]
            for seat, agent in enumerate(agents)
        }
        shapes = {"observation": self._shape, "action_mask": (self._action_count,)}
        self.observation_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Dict({name: spaces.Box(0, 1, shape, np.int8) for name, shape in shapes.items()})
            for agent in agents
        }
        self.action_spaces = {agent: spaces.Discrete(self._action_count) for agent in agents}
        self._zeros: dict[str, float] = dict.fromkeys(agents, 0)
        self._falses = dict.fromkeys(agents, False)
        self.reset()
        self.state_space = spaces.Box(0, 1, self.state().shape, np.int8)

    @property
    def board(self) -> Board:
        """The present position, which `best_move` and `analyse` take."""
        return Board._of(self._position, tuple(self._moves))

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def action_of(self, cell: int) -> int:
        """The action that plays a cell, such as the one that `best_move` returns."""
        return cell % self._action_count

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """The option `moves` or `board` is where this episode starts. No game has chance, so a seed does nothing."""
        start = self._start_in(options) if options else self._start
        self._position, self._moves = start._position, list(start._moves)
        self.agents = self.possible_agents.copy()
        self.agent_selection = self.agents[self._position.turn]
        self.rewards, self._cumulative_rewards = self._zeros.copy(), self._zeros.copy()
        self.terminations, self.truncations = self._falses.copy(), self._falses.copy()
        self.infos = {agent: {} for agent in self.agents}

    def agent_iter(self, max_iter: int = 2**63) -> Iterator[str]:  # type: ignore[override]
        while self.agents and max_iter > 0:
            max_iter -= 1
            yield self.agent_selection

    def observe(self, agent: str) -> Observation:
        position, variant, planes = self._position, self._variant, bytearray(self._size)
        owners = bytearray(position.cells)
        for place, table in self._planes[agent]:
            planes[place] = owners.translate(table)
        observation: NDArray[np.int8] = np.ndarray(self._shape, _INT8, planes)
        if self._has_planes:
            for plane, cells in enumerate(variant.planes(position), position.player_count):
                observation[..., plane] = self._plane_of(cells)
        # A win does not clear it, as in PettingZoo's own games.
        if agent != self.agent_selection:
            mask = bytearray(self._action_count)
        elif self._has_empty_actions:
            mask = owners[: self._action_count].translate(_IS[EMPTY])
        else:
            mask = bytearray(self._action_count)
            for cell in variant.legal_cells(position):
                mask[cell] = 1
        return {"observation": observation, "action_mask": np.ndarray(len(mask), _INT8, mask)}

    def state(self) -> NDArray[np.int8]:
        """The first agent's observation, a plane of the legal cells, and one for each seat that is 1 in its turn."""
        position = self._position
        turns = [np.full(self._shape[:2], seat == position.turn, np.int8) for seat in range(position.player_count)]
        marks = self.observe(self.possible_agents[0])["observation"]
        return np.dstack([marks, self._plane_of(self.board.legal_cells), *turns])

    def step(self, action: SupportsIndex | None) -> None:
        if not self.agents:
            EnvLogger.warn_step_after_terminated_truncated()
        elif self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._leave(action)
        else:
            self._play(action if type(action) is int and 0 <= action < self._action_count else self._checked(action))
            if self.render_mode == "human":
                self.render()

    def render(self) -> NDArray[np.uint8] | str | None:
        """The board as text, which the mode `human` prints; or in the mode `rgb_array`, its picture."""
        if self.render_mode == "rgb_array":
            # Here, since the fonts take a while to load.
            from PIL import Image

            from tictactoe.picture.painter import paint

            picture = Image.open(BytesIO(paint(self.board._scene()))).convert("RGBA")
            return np.array(Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture).convert("RGB"))
        if self.render_mode != "human":
            return str(self.board)
        print(self.board, end="\n\n")
        return None

    def close(self) -> None:
        """There is nothing to release, but PettingZoo asks for this wherever there is a `render`."""

    def _start_in(self, options: dict[str, Any]) -> Board:
        names, usual = [name for name in options if name != _API_TEST_OPTION], self._start
        if unknown := [name for name in names if name not in ("moves", "board")]:
            raise ValueError(f"reset has no option {quoted(str(unknown[0]))}: give it moves or a board.")
        if len(names) > 1:
            raise ValueError("Give reset moves or a board, but not both.")
        if "moves" in options:
            return _still_open(Board(**usual.__getstate__() | {"moves": options["moves"]}))
        if not isinstance(board := options.get("board", usual), Board):
            raise TypeError(f"board must be a tictactoe.Board, not {type(board).__name__}.")
        if (board._position.grid, board.players) != (usual._position.grid, usual.players):
            raise ValueError("That board has other rules than this environment, so it would not fit its spaces.")
        return _still_open(board)

    def _plane_of(self, cells: Sequence[int]) -> NDArray[np.int8]:
        plane = np.zeros(self._shape[:2], np.int8)
        plane.put(list(cells), 1)
        return plane

    def _checked(self, action: Any) -> int:
        try:
            if 0 <= (number := index(action)) < self._action_count:
                return number
        except TypeError:
            pass
        # The class that PettingZoo's own games raise.
        raise AssertionError(f"action is not in action space: {action!r} is not from 0 to {self._action_count - 1}")

    def _play(self, action: int) -> None:
        position, variant, cell = self._position, self._variant, action
        if position.cells[action] or not (self._has_empty_actions or variant.refusal(position, action) is None):
            EnvLogger.warn_on_illegal_move()
            self.truncations = dict.fromkeys(self.agents, True)
            self._end(self.agent_selection, -1, others=0)
            self.agent_selection = self.agents[0]
            return
        if self._is_classic:
            if (after := _CLASSIC_MOVES.get(key := (position.cells, cell))) is None:
                after = _CLASSIC_MOVES[key] = variant.play(position, cell)
        else:
            cell = variant.cell_in_column(position.grid, position.cells, action) if variant.marks_drop else action
            after = variant.play(position, cell)
        self._position = position = after
        self._moves.append(cell)
        self.agent_selection = self.possible_agents[position.turn]
        if position.winner is not None:
            self._end(self.possible_agents[position.winner], 1, others=-1)
        elif not variant.has_move(position):
            self._end(self.agent_selection, 0, others=0)

    def _leave(self, action: object) -> None:
        """As PettingZoo's `_was_dead_step`, for agents that all end together."""
        if action is not None:
            raise ValueError("when an agent is dead, the only valid action is None")
        agent = self.agent_selection
        self.agents.remove(agent)
        del self.terminations[agent], self.truncations[agent], self._cumulative_rewards[agent], self.infos[agent]
        self.rewards = dict.fromkeys(self.agents, 0)
        if self.agents:
            self.agent_selection = self.agents[0]

    def _end(self, agent: str, reward: int, *, others: int) -> None:
        self.terminations = dict.fromkeys(self.agents, True)
        self.rewards = dict.fromkeys(self.agents, others) | {agent: reward}
        self._cumulative_rewards = self.rewards.copy()


def _still_open(start: Board) -> Board:
    if start.is_over:
        raise ValueError("The game is over after these moves, so an episode cannot start from them.")
    return start
