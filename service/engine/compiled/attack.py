"""Victory by threats, for two players with the network: every move of the attacker makes a three or a four.

The attacker tries only what the network likes, within a budget. The defender tries everything, so a win is proven.
"""

from service.engine.compiled import table
from service.engine.compiled.board import out_of_budget, pop, push, threats
from service.engine.compiled.fours import win_by_fours
from service.engine.compiled.jit import inner
from service.engine.compiled.legality import can_move, find_playable, has_fork, may_play
from service.engine.compiled.moves import add_move, next_move, promote, rank_answers_to_fork, strike_off
from service.engine.compiled.network import network_value, rank_by_network
from service.engine.compiled.shapes import MAKES_FIVE, MAKES_FOUR, MAKES_THREE
from service.engine.compiled.state import State

_FOURS_DEPTH = 21
_THREE_COST, _FOUR_COST = 12, 8
"""A move also costs as much as it is less urgent than the best."""
_AFTER_BOTH_MOVES_URGENCY, _AFTER_THE_THREAT_URGENCY = 40, 20


@inner
def _rank_moves(state: State, is_attacking: bool, threatened: bool, already_tried: int) -> int:
    """Returns the greatest urgency."""
    height = state.height
    if threatened:
        rank_answers_to_fork(state)
    else:
        state.rank_count[height] = 0
        for cell in range(state.cell_count):
            if state.threat[state.code[state.turn, cell]] >= MAKES_THREE:
                add_move(state, cell, 1)
    network_value(state)
    rank_by_network(state)
    if is_attacking and height > 1:
        # A defender's four seldom changes anything, so what won without it is likely to win again.
        threat, answer = state.path[height - 2], state.path[height - 1]
        promote(state, state.winning_sequel[threat, answer], _AFTER_BOTH_MOVES_URGENCY)
        promote(state, state.winning_sequel[threat, threat], _AFTER_THE_THREAT_URGENCY)
    return strike_off(state, already_tried)


@inner
def win_by_threats(state: State, attacker: int, budget: int) -> int:
    """The plies of a proven win, whoever is to move; or 0 if none is found."""
    seat, rival, height = state.turn, 1 - state.turn, state.height
    is_attacking = seat == attacker
    if out_of_budget(state):
        return 0
    if threats(state, seat, MAKES_FIVE):
        return int(is_attacking)
    to_block = threats(state, rival, MAKES_FIVE)
    if to_block:
        block = find_playable(state, rival, MAKES_FIVE)
        if to_block > 1 or not may_play(state, seat, block):
            return 2 if not is_attacking and can_move(state) else 0
        push(state, block)
        rest = win_by_threats(state, attacker, budget)
        pop(state)
        state.winning_cell = block
        return rest + 1 if rest else 0
    if has_fork(state, seat):
        return 3 if is_attacking else 0
    threatened = has_fork(state, rival)
    if not (is_attacking or threatened):
        return 0
    word = table.recall(state, table.THREATS + attacker)
    if table.value_of(word) or table.depth_of(word) >= budget:
        state.winning_cell = table.move_of(word)
        return table.value_of(word)
    plies = win_by_fours(state, _FOURS_DEPTH, -1, True) if is_attacking and not word else 0
    if plies:
        return plies

    # A defender's moves that are left out lose in four plies.
    plies, top_urgency = 4 if not is_attacking and can_move(state) else 0, 0
    cell = last_defence = -1 if is_attacking else table.move_of(word)
    while True:
        if cell < 0:
            top_urgency = top_urgency or _rank_moves(state, is_attacking, threatened, last_defence)
            cell = next_move(state)
            if cell < 0:
                break
        cost = 0
        if is_attacking:
            is_four = state.threat[state.code[seat, cell]] >= MAKES_FOUR
            cost = (_FOUR_COST if is_four else _THREE_COST) + top_urgency - state.urgency_taken
            if cost >= budget:
                break
        push(state, cell)
        rest = win_by_threats(state, attacker, budget - cost)
        pop(state)
        if state.stopped:
            return 0
        plies = max(plies, rest + 1) if rest else 0
        if (rest > 0) == is_attacking:
            break
        cell = -1
    if is_attacking and plies and height > 1:
        threat, answer = state.path[height - 2], state.path[height - 1]
        state.winning_sequel[threat, answer] = state.winning_sequel[threat, threat] = cell
    state.winning_cell = cell
    table.remember(state, table.THREATS + attacker, cell, budget, plies)
    return plies
