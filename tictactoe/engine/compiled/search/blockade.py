"""Proves that one of two players can never finish a line, by a game in which the other only blocks.

Whoever wins that game as the blocker cannot lose the real one. It forgets the blocker's own lines and all geometry: a
position is the attacker's open windows and the empty cells in them, as two sets of bits, so many move orders meet.
"""

from tictactoe.engine.compiled.board.lines import out_of_budget
from tictactoe.engine.compiled.search import table
from tictactoe.engine.compiled.search.prover import CERTAIN, list_windows
from tictactoe.engine.compiled.state import MOVER, SET_BITS, UNTIL_A_WIN, UNTIL_NO_WIN, State
from tictactoe.engine.compiled.toolchain.compiler import compiled
from tictactoe.engine.compiled.toolchain.intrinsics import count_bits, lowest_bit

_BLOCKS_TRIED = 5
_PATIENT_TURNS = 3
"""Pairing cells may throw a win away. For so many turns, the blocker also tries to do without."""


@compiled
def _number_windows(state: State, attacker: int) -> int:
    """Gives a bit to each open window and to each empty cell in one. Returns how many windows, or -1 for too many."""
    list_windows(state, attacker)
    if state.window_count > SET_BITS:
        return -1
    cells = 0
    for cell in range(state.cell_count):
        state.bit_of_cell[cell] = -1
    for window in range(state.window_count):
        line, state.cells_of_window[window] = state.windows[window, 0], 0
        gaps = state.windows[window, 1] & ~state.line_marks[attacker, line]
        while gaps:
            cell = state.line_cells[line, lowest_bit(gaps)]
            if state.bit_of_cell[cell] < 0:
                if cells == SET_BITS:
                    return -1
                state.bit_of_cell[cell], state.windows_of_cell[cells] = cells, 0
                cells += 1
            state.cells_of_window[window] |= 1 << state.bit_of_cell[cell]
            state.windows_of_cell[state.bit_of_cell[cell]] |= 1 << window
            gaps &= gaps - 1
    return state.window_count


@compiled
def _unpaired(state: State, windows: int, empty: int) -> int:
    """Drops the windows of any two cells that lie in the very same ones: the blocker answers either with the other.

    Leaves in `worthwhile` the cells worth playing. One whose windows all hold some other cell is no better than that.
    """
    unseen, worthwhile = empty, 0
    while unseen:
        cell = lowest_bit(unseen)
        unseen &= unseen - 1
        own = rest = state.windows_of_cell[cell] & windows
        betters, neighbours = empty ^ 1 << cell, 0
        while rest:
            betters &= state.cells_of_window[lowest_bit(rest)]
            neighbours |= state.cells_of_window[lowest_bit(rest)]
            rest &= rest - 1
        worthwhile = worthwhile & ~(1 << cell) | (own != 0 and not betters) << cell
        while own and betters:
            if state.windows_of_cell[lowest_bit(betters)] & windows == own:
                windows ^= own
                unseen |= neighbours & empty
                break
            betters &= betters - 1
    state.worthwhile = worthwhile
    return windows


@compiled
def _add_to_cells(state: State, window: int, empty: int, share: int) -> None:
    gaps = state.cells_of_window[window] & empty
    while gaps:
        state.weight[lowest_bit(gaps)] += share
        gaps &= gaps - 1
    state.share[window] += share
    state.potential += share


@compiled
def _weigh(state: State, windows: int, empty: int) -> None:
    """Sets `potential`, and each window's `share` and each cell's `weight` in it."""
    state.potential, state.open_windows, state.live_cells = 0, windows, 0
    for bit in range(SET_BITS):
        state.weight[bit] = state.share[bit] = 0
    while windows:
        gaps = state.cells_of_window[lowest_bit(windows)] & empty
        _add_to_cells(state, lowest_bit(windows), empty, CERTAIN >> count_bits(gaps))
        state.live_cells |= gaps
        windows &= windows - 1


@compiled
def _pair_off(state: State) -> None:
    """Pairs cells wherever that lowers the potential, after `_weigh`. The blocker will answer either with the other.

    That closes the windows with both cells, and in the windows with one, the cell counts as the attacker's.
    """
    unseen = state.live_cells
    while unseen:
        cell = lowest_bit(unseen)
        unseen &= unseen - 1
        own = state.windows_of_cell[cell] & state.open_windows
        rest, partner, best_gain, others = own, -1, 0, 0
        while rest:
            others |= state.cells_of_window[lowest_bit(rest)]
            rest &= rest - 1
        others &= state.live_cells ^ 1 << cell
        while others:
            other, shared = lowest_bit(others), 0
            others &= others - 1
            rest = own & state.windows_of_cell[other]
            while rest:
                shared += state.share[lowest_bit(rest)]
                rest &= rest - 1
            gain = 3 * shared - state.weight[cell] - state.weight[other]
            if gain > best_gain:
                partner, best_gain = other, gain
        if partner < 0:
            continue
        theirs = state.windows_of_cell[partner] & state.open_windows
        state.live_cells ^= 1 << cell | 1 << partner
        state.open_windows ^= own & theirs
        rest = own | theirs
        while rest:
            window = lowest_bit(rest)
            share = state.share[window]
            _add_to_cells(state, window, state.live_cells, share if state.open_windows >> window & 1 else -share)
            unseen = (unseen | state.cells_of_window[window]) & state.live_cells
            rest &= rest - 1


@compiled
def _kind_of_entry(state: State, is_blocking: bool) -> int:
    """The board stays at the root, so the position goes into the table as a kind of its own."""
    return table.mixed(state.open_windows, state.live_cells) + 2 * state.attacker + is_blocking


@compiled
def _holds(state: State, windows: int, empty: int, is_blocking: bool, patience: int, height: int) -> bool:
    """Whether the blocker wins. It tries only its likeliest moves, so False proves nothing."""
    if out_of_budget(state):
        return False
    if patience and not is_blocking and _holds(state, windows, empty, False, 0, height):
        return True
    _weigh(state, _unpaired(state, windows, empty), empty)
    if is_blocking and state.potential < CERTAIN:
        return True  # Erdős and Selfridge
    if not (patience or is_blocking):
        _pair_off(state)
        _weigh(state, _unpaired(state, state.open_windows, state.live_cells), state.live_cells)
    windows, empty, potential, weights = state.open_windows, state.live_cells, state.potential, state.ranks[height]
    last_gaps = 0
    for bit in range(SET_BITS):
        weights[bit] = state.weight[bit]
        if state.share[bit] == CERTAIN:
            return False
        last_gaps |= state.cells_of_window[bit] & empty if 2 * state.share[bit] == CERTAIN else 0
    if last_gaps and (not is_blocking or last_gaps & last_gaps - 1):
        return False
    kind = _kind_of_entry(state, is_blocking)
    word = table.recall(state, kind)
    if table.value_of(word) or table.depth_of(word) > patience:
        return table.value_of(word) > 0

    holds, choices, first_node = not is_blocking, last_gaps or state.worthwhile, state.nodes
    for _ in range(min(count_bits(choices), _BLOCKS_TRIED if is_blocking else SET_BITS)):
        cell, rest = lowest_bit(choices), choices
        while rest:
            cell = lowest_bit(rest) if weights[lowest_bit(rest)] > weights[cell] else cell
            rest &= rest - 1
        choices ^= 1 << cell
        if is_blocking:
            holds = _holds(
                state, windows & ~state.windows_of_cell[cell], empty ^ 1 << cell, False, patience, height + 1
            )
        elif potential + weights[cell] >= CERTAIN:
            holds = _holds(state, windows, empty ^ 1 << cell, True, max(patience - 1, 0), height + 1)
        if state.stopped:
            return False
        if holds == is_blocking:
            break
    # The table keeps what is deepest, which for a proof had better be what was dearest.
    depth = min(state.nodes - first_node, table.MAX_DEPTH) if holds else patience + 1
    table.remember(state, kind, -1, depth, holds)
    return holds


@compiled
def blockade_cells(state: State, side: int, until: int) -> None:
    """Records the root cells after which `side` can never win. For `until`, a cell left in doubt is a win."""
    state.attacker = state.turn ^ side
    # A blocker who has fouls may be forbidden the cell that it needs.
    count = -1 if state.has_fouls and state.attacker else _number_windows(state, state.attacker)
    windows = empty = 0
    for window in range(count):
        windows, empty = windows | 1 << window, empty | state.cells_of_window[window]
    for index in range(state.root_count if count >= 0 else 0):
        cell = state.root_cells[index]
        bit = state.bit_of_cell[cell]
        if state.no_win_in[side, cell] < state.empties and not state.wins_in[side, cell]:
            left = windows if side == MOVER or bit < 0 else windows & ~state.windows_of_cell[bit]
            if _holds(state, left, empty if bit < 0 else empty ^ 1 << bit, side == MOVER, _PATIENT_TURNS, 0):
                state.no_win_in[side, cell] = state.empties
        if state.stopped or until == (UNTIL_NO_WIN if state.no_win_in[side, cell] >= state.empties else UNTIL_A_WIN):
            return
