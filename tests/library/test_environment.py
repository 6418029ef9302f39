import copy
import pickle
import warnings
from random import Random

import numpy as np
import pettingzoo
import pytest

from tictactoe import Board, IllegalMove
from tictactoe.pettingzoo import env
from tictactoe.rules.variants import VARIANTS

with warnings.catch_warnings(action="ignore", category=DeprecationWarning):  # about PettingZoo's own imports
    from pettingzoo.test import api_test, seed_test

SETUPS = [
    {},
    *({"variant": name, "size": rules.fixed_side or 7} for name, rules in VARIANTS.items()),
    {"size": 5, "players": 3},
]
SETUPS += [{"variant": "gravity", "players": 3}, {"rows": 3, "columns": 5, "moves": ["b2"]}]


# PettingZoo gives this advice about any game with a mask and an empty board, and exempts its own games by name.
@pytest.mark.filterwarnings("ignore:Observation (is not a NumPy array|numpy array is all zeros|space for each agent)")
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
@pytest.mark.parametrize("setup", SETUPS, ids=str)
def test_it_passes_pettingzoos_own_tests(setup):
    api_test(env(**setup), num_cycles=100)
    seed_test(lambda: env(**setup), num_cycles=100)


def seen(game):
    """All that the agents can know, by seat, since PettingZoo's tic-tac-toe counts its agents from 1."""
    views = [{name: (a.dtype, a.tolist()) for name, a in game.observe(agent).items()} for agent in game.possible_agents]
    tables = [list(table.values()) for table in (game.rewards, game.terminations, game.truncations, game.infos)]
    return game.possible_agents.index(game.agent_selection), game.last(observe=False), views, tables


@pytest.mark.parametrize(("setup", "name"), [({}, "tictactoe-v3"), ({"variant": "gravity"}, "connect_four-v3")])
def test_it_agrees_with_pettingzoos_own_game_on_random_games_with_illegal_actions(setup, name):
    ours, theirs, dice, endings = env(**setup), pettingzoo.make("aec", f"classic/{name}"), Random(0), set()
    for space in ("observation_space", "action_space"):
        assert getattr(ours, space)("player_1") == getattr(theirs, space)("player_1")
    for number in range(60):
        ours.reset()
        theirs.reset()
        for _ in theirs.agent_iter():
            assert seen(ours) == seen(theirs)
            observation, reward, terminated, truncated, _ = ours.last()
            mask = observation["action_mask"]
            action = None if terminated else dice.choice(mask.nonzero()[0] if number % 3 else range(len(mask)))
            if terminated:
                endings.add((reward, truncated))
            ours.step(action)
            theirs.step(action)
        assert ours.agents == []
    assert endings >= {(1, False), (-1, False), (-1, True), (0, True)}


@pytest.mark.parametrize("action", [-1, 9, None, 1.0, "b2"])
def test_an_action_outside_the_space_is_refused_as_pettingzoo_refuses_it(action):
    for game in (env(), pettingzoo.make("aec", "classic/tictactoe-v3")):
        game.reset()
        with pytest.raises(AssertionError, match="action is not in action space"):
            game.step(action)
        assert not any(game.terminations.values())


def test_among_three_each_sees_itself_first_and_both_losers_pay():
    game = env(size=4, win_length=3, players=3, moves=[0, 4, 8, 1, 5, 9, 15])
    assert game.agent_selection == "player_1"
    planes = game.observe("player_1")["observation"].reshape(16, 3).T
    assert [np.flatnonzero(plane).tolist() for plane in planes] == [[4, 5], [8, 9], [0, 1, 15]]
    game.step(6)
    assert game.rewards == {"player_0": -1, "player_1": 1, "player_2": -1}


def test_a_cell_that_renju_forbids_is_masked_and_loses():
    game = env(variant="renju", moves="f8 a1 g8 a3 h6 a5 h7 a7")
    assert game.last()[0]["action_mask"][111:114].tolist() == [0, 0, 1]
    game.step(112)
    assert game.rewards == {"player_0": -1, "player_1": 0}


def test_a_copy_plays_on_by_itself():
    game = env()
    game.step(4)
    for other in (copy.deepcopy(game), pickle.loads(pickle.dumps(game))):
        other.step(0)
        assert (game.board.moves, other.board.moves) == ((4,), (4, 0))


def test_it_renders_as_text(capsys):
    env(render_mode="human").step(4)
    assert capsys.readouterr().out.rstrip() == env(render_mode="ansi", moves=[4]).render()


@pytest.mark.parametrize(("setup", "words"), [({"render_mode": "window"}, "'ansi'"), ({"moves": range(7)}, "is over")])
def test_what_cannot_be_played_or_shown_is_refused(setup, words):
    with pytest.raises(ValueError, match=words):
        env(**setup)


def test_reset_refuses_an_option_that_it_would_not_follow():
    with pytest.raises(ValueError, match="no option 'size'"):
        env().reset(options={"size": 9})


def test_an_episode_may_start_from_moves_or_a_board():
    game = env(variant="gravity", moves="4")
    game.reset(options={"moves": "11"})
    assert (game.board.moves, game.agent_selection) == ((35, 28), "player_0")
    game.reset(options={"board": Board(variant="gravity", moves="777")})
    assert (len(game.board.moves), game.agent_selection) == (3, "player_1")
    game.reset()
    assert game.board.moves == (38,)
    for options, error in [
        ({"board": Board()}, ValueError),
        ({"moves": "1" * 7}, IllegalMove),
        ({"board": ""}, TypeError),
    ]:
        with pytest.raises(error):
            game.reset(options=options)
    assert game.board.moves == (38,)


def test_the_state_has_the_marks_the_legal_cells_and_the_turn():
    game = env(variant="ultimate", moves=[40])
    assert game.state_space.contains(game.state())
    assert game.state().sum(axis=(0, 1)).tolist() == [1, 0, 8, 0, 81]


def test_in_vanishing_an_observation_tells_the_order_of_the_marks():
    one, other = (env(variant="vanishing", moves=moves).last()[0]["observation"] for moves in ([0, 4, 1], [1, 4, 0]))
    assert np.array_equal(one[..., :2], other[..., :2])
    assert not np.array_equal(one, other)


def test_in_misere_the_reward_goes_to_the_other():
    game = env(variant="misere", moves=[0, 3, 1, 4])
    game.step(2)
    assert game.rewards == {"player_0": -1, "player_1": 1}


def test_it_renders_as_pixels():
    game = env(render_mode="rgb_array")
    before = game.render()
    game.step(4)
    assert (before.shape, before.dtype) == ((*game.render().shape[:2], 3), np.uint8)
    assert not np.array_equal(before, game.render())
