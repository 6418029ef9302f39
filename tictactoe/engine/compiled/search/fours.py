"""Victory by continuous fours, for two players: every move threatens to win, so every reply is forced."""

from tictactoe.engine.compiled.board.legality import can_move, find_playable, has_fork, may_play
from tictactoe.engine.compiled.board.lines import can_make_four, list_fours, out_of_budget, pop, push, threats
from tictactoe.engine.compiled.board.shapes import MAKES_FIVE, MAKES_FORK
from tictactoe.engine.compiled.search import table
from tictactoe.engine.compiled.search.moves import add_move, in_reach, next_move
from tictactoe.engine.compiled.state import MOVER, State
from tictactoe.engine.compiled.toolchain.compiler import compiled

LEAF_FOURS_DEPTH = 15


@compiled
def win_by_fours(state: State, depth: int, last: int, linked: bool) -> int:
    """The plies of a proven win within `depth` for the player to move, who has no five to make; or 0 if none is found.

    If `linked`, each four shares a window with the `last` one: far quicker, and it finds most wins.
    """
    seat, height = state.turn, state.height
    to_block = threats(state, 1 - seat, MAKES_FIVE)
    if depth < 3 or to_block > 1 or not can_make_four(state, seat) or out_of_budget(state):
        return 0
    if not to_block and has_fork(state, seat):
        return 3
    kind = table.LINKED_FOURS if linked else table.FOURS
    word = table.recall(state, kind)
    if word:
        if 0 < table.value_of(word) <= depth:
            state.winning_cell = table.move_of(word)
            return table.value_of(word)
        if table.depth_of(word) >= depth:
            return 0

    forced = find_playable(state, 1 - seat, MAKES_FIVE) if to_block else -1
    state.rank_count[height] = 0
    for index in range(list_fours(state, seat)):
        cell = int(state.fours[index])
        if cell == forced if to_block else (not linked or last < 0 or in_reach(state, last, cell)):
            add_move(state, cell, state.urgency[state.code[seat, cell], 0])

    plies = 0
    while True:
        cell = next_move(state)
        if cell < 0:
            break
        push(state, cell)
        block = find_playable(state, seat, MAKES_FIVE)
        if threats(state, seat, MAKES_FIVE) > 1 or not may_play(state, 1 - seat, block):
            plies = 3 if can_move(state) else 0
        elif can_make_four(state, seat):
            push(state, block)
            rest = win_by_fours(state, depth - 2, cell, linked)
            plies = rest + 2 if rest else 0
            pop(state)
        pop(state)
        if state.stopped:
            return 0
        if plies:
            break
    state.winning_cell = cell
    table.remember(state, kind, cell, 0 if plies else depth, plies)
    return plies


@compiled
def seek_fours(state: State, depth: int, linked: bool) -> None:
    """Records a win by fours at the root, and shortens it for as long as the budget lasts."""
    while True:
        plies = win_by_fours(state, depth, -1, linked)
        if not plies:
            return
        cell = state.winning_cell
        if plies == 3 and not threats(state, 1 - state.turn, MAKES_FIVE) and has_fork(state, state.turn):
            cell = find_playable(state, state.turn, MAKES_FORK)
        state.wins_in[MOVER, cell] = plies
        depth = plies - 2
