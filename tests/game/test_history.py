from dataclasses import fields

import pytest
from hypothesis import given
from hypothesis import strategies as st

from service.api.views.permissions import permissions
from service.game import actions, consent
from service.game.errors import NothingToRedo, NothingToUndo
from service.game.game import Action, Game, Summary
from service.game.replay import frames
from service.game.setup import Kind, Player, Setup
from service.storage.rows import GAME, SUMMARY, game_from, summary_from, whole_row
from tictactoe.errors import CellTaken, GameOver
from tictactoe.rules.grid import Grid
from tictactoe.rules.moves import WantedMove
from tictactoe.rules.position import Position

GRID = Grid(3, 4, 3)
STEPS = st.lists(st.sampled_from(["undo", "redo"]) | st.integers(0, GRID.cell_count - 1), min_size=20, max_size=80)


def played_out(cells, players):
    position = Position.empty(GRID, players)
    for cell in cells:
        position = position.play(cell)
    return position


def take(game, step):
    if step in ("undo", "redo"):
        return consent.ask(game, "me", Action(step), "unused")
    return actions.play(game, "me", WantedMove(step))


def refusal_of(step, played, undone, players):
    if step == "undo":
        return None if played else NothingToUndo
    if step == "redo":
        return None if undone else NothingToRedo
    if played_out(played, players).is_over:
        return GameOver
    return CellTaken if step in played else None


@given(STEPS, st.integers(2, 3))
def test_any_series_of_move_undo_and_redo_agrees_with_plain_lists(steps, players):
    game = Game("id", "me", Setup(GRID, 0), tuple(Player(mark, Kind.HUMAN, session="me") for mark in "XOA"[:players]))
    played, undone = [], []
    for step in steps:
        if refusal := refusal_of(step, played, undone, players):
            with pytest.raises(refusal):
                take(game, step)
            continue
        row = whole_row(take(game, step))
        game = game_from([row[column.name] for column in GAME])
        summary = summary_from([0, *(row[column.name] for column in SUMMARY[1:])])
        assert summary == Summary(**{field.name: getattr(game, field.name) for field in fields(Summary) if field.init})
        if step == "undo":
            undone.append(played.pop())
        elif step == "redo":
            played.append(undone.pop())
        else:
            played, undone = [*played, step], []
        assert [move.cell for move in game.history.played] == played
        assert game.position == played_out(played, players)
        may = permissions(game, "me", 0)
        assert (may["can_undo"], may["can_redo"]) == (bool(played), bool(undone))
    assert [frame.position for frame in frames(game)] == [
        played_out(played[:ply], players) for ply in range(len(played) + 1)
    ]
