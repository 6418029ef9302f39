"""Checks ultimate's rules by the numbers of move sequences, and against OpenSpiel's on random games."""

import argparse
from random import Random

import pyspiel

from bench.tables import show
from tictactoe.rules.position import Position
from tictactoe.rules.variants import named

SEQUENCES = (81, 720, 6_336, 55_080, 473_256, 4_020_960, 33_782_544, 281_067_408)
ULTIMATE = named("ultimate")
EMPTY_BOARD = Position.empty(ULTIMATE.grid())


def sequences(position: Position, plies: int) -> int:
    cells = ULTIMATE.legal_cells(position)
    return len(cells) if plies == 1 else sum(sequences(ULTIMATE.play(position, cell), plies - 1) for cell in cells)


def spiels_moves(state: pyspiel.State, board: int | None) -> dict[int, pyspiel.State]:
    """By cell, the state after it. With no `board` to play in, OpenSpiel's first action chooses one."""
    if board is None:
        chosen = (spiels_moves(state.child(action), action) for action in state.legal_actions())
        return {cell: after for moves in chosen for cell, after in moves.items()}
    cells = (ULTIMATE.small_boards(EMPTY_BOARD) or ())[board].cells
    return {cells[action % 9]: state.child(action) for action in state.legal_actions()}


def agrees_with_spiel(dice: Random) -> bool:
    position, state = EMPTY_BOARD, pyspiel.load_game("ultimate_tic_tac_toe").new_initial_state()
    while not position.is_over and not state.is_terminal():
        moves = spiels_moves(state, position.state.target)
        if (sorted(moves), state.current_player()) != (position.legal_cells(), position.turn):
            return False
        cell = dice.choice(sorted(moves))
        position, state = position.play(cell), moves[cell]
    winner = state.returns().index(1) if 1 in state.returns() else None
    return bool(position.is_over and state.is_terminal() and position.winner == winner)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--plies", type=int, default=7, choices=range(1, len(SEQUENCES) + 1))
    parser.add_argument("--games", type=int, default=2000)
    options = parser.parse_args()
    rows = [
        (f"sequences of {n} plies", sequences(EMPTY_BOARD, n), SEQUENCES[n - 1]) for n in range(1, options.plies + 1)
    ]
    agreed = sum(agrees_with_spiel(Random(seed)) for seed in range(options.games))
    rows.append(("games that agree with OpenSpiel", agreed, options.games))
    show(("count", "found", "expected"), rows)
    if any(found != expected for _, found, expected in rows):
        raise SystemExit("The rules are wrong.")


if __name__ == "__main__":
    main()
