"""The rules. Each height has a whole position, so no move is ever taken back."""

from tictactoe.engine.compiled.search.table import mixed
from tictactoe.engine.compiled.state import POSITION_WORDS, WIN, State
from tictactoe.engine.compiled.toolchain.compiler import compiled
from tictactoe.engine.compiled.toolchain.intrinsics import copy_start, count_bits, lowest_bit
from tictactoe.engine.compiled.ultimate.layout import ALL, CLOSED, HAS_LINE, KEY, PLAYABLE, TURN, WON

UNDECIDED = WIN + 1
HEIGHTS = 127
"""A mask that tells the compiler that a height is not negative."""


@compiled
def play(state: State, height: int, move: int) -> None:
    """Makes the position of the next height."""
    after = state.positions[height + 1 & HEIGHTS]
    copy_start(after, state.positions[height & HEIGHTS], POSITION_WORDS)
    board, seat = move >> 4 & 15, after[TURN] & 1
    before = after[board]
    marks = before | 1 << (move & 15) + 9 * seat
    if state.nine_traits[marks >> 9 * seat & ALL] >> HAS_LINE & 1:
        marks = ALL << 9 * seat
        after[WON + seat] |= 1 << board
    elif (marks | marks >> 9) & ALL == ALL:
        marks = ALL << 9 | ALL
    closed = after[CLOSED] | ((marks | marks >> 9) & ALL == ALL) << board
    after[board], after[CLOSED], after[TURN] = marks, closed, 1 - seat
    after[PLAYABLE] = 1 << (move & 15) & ~closed or ALL & ~closed
    after[KEY] ^= mixed(before + 1, board) ^ mixed(marks + 1, board)


@compiled
def key_of(state: State, height: int) -> int:
    position = state.positions[height & HEIGHTS]
    return int(position[KEY] ^ mixed(position[PLAYABLE] << 2 | position[TURN] << 1 | state.by_majority, -1))


@compiled
def outcome(state: State, height: int) -> int:
    """The value for the player to move if the game is over or can be won at once, and else UNDECIDED."""
    position = state.positions[height & HEIGHTS]
    seat = position[TURN] & 1
    own, rivals = position[WON + seat] & ALL, position[WON + 1 - seat] & ALL
    if state.nine_traits[rivals] >> HAS_LINE & 1:
        return height - WIN
    if not position[PLAYABLE]:
        lead = (count_bits(own) - count_bits(rivals)) * state.by_majority or state.worth_of_a_draw * (1 - 2 * seat)
        return int(((lead > 0) - (lead < 0)) * (WIN - height))
    deciding = state.nine_traits[own] & position[PLAYABLE]
    while deciding:
        marks = position[lowest_bit(deciding)]
        if state.nine_traits[marks >> 9 * seat & ALL] & ~(marks | marks >> 9) & ALL:
            return WIN - height - 1
        deciding &= deciding - 1
    return UNDECIDED


@compiled
def advance(state: State, move: int) -> int:
    """Plays a move at the root."""
    play(state, 0, move)
    return int(copy_start(state.positions[0], state.positions[1], POSITION_WORDS))
