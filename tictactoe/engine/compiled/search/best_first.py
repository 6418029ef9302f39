"""Best-first search for two players, led by the network, in a tree whose transpositions share a node.

It makes no proof of a loss itself. A node lists only its likeliest moves, and once those are lost, alpha-beta either
refutes the rest or names one more.
"""

from tictactoe.engine.compiled.board.legality import find_playable, has_fork
from tictactoe.engine.compiled.board.lines import out_of_budget, pop, push, threats
from tictactoe.engine.compiled.board.shapes import MAKES_FIVE
from tictactoe.engine.compiled.evaluation.network import network_value, sum_groups
from tictactoe.engine.compiled.search import table
from tictactoe.engine.compiled.search.alpha_beta import leaf_value, remember_win, search
from tictactoe.engine.compiled.search.moves import MOST_URGENT, add_move, rank_answers_to_fork, rank_live_cells
from tictactoe.engine.compiled.search.tree import (
    add_node,
    back_up,
    best_edge,
    next_edge,
    score_of_value,
    start_edge,
    value_of_score,
)
from tictactoe.engine.compiled.search.values import PLY
from tictactoe.engine.compiled.state import CELLS, MAX_EDGES, MAX_GUESS, MAX_NODES, MOVER, RIVAL, WIN, State
from tictactoe.engine.compiled.toolchain.compiler import compiled

ROOT = 1
"""0 stands for no node."""
_MOST_EDGES, _WIDEST_GAP = 14, 225
_VISITS_TO_A_BATCH = 5
"""An edge gets more visits at a time the more it has had, which saves going up and down the tree."""
_LARGEST_BATCH = 512
_FEW_VISITS = 4
_KEPT_IN_THE_TABLE = 100


@compiled
def node_here(state: State, value: float) -> int:
    """For a position with no five to make or to block. 0 if it is new, and the tree is full."""
    number = table.value_of(table.recall(state, table.NODES))
    if number or state.node_count == MAX_NODES or state.edge_count + _MOST_EDGES > MAX_EDGES:
        return number
    if has_fork(state, 1 - state.turn):
        rank_answers_to_fork(state)
    else:
        rank_live_cells(state)
    number = add_node(state, value, _MOST_EDGES, _WIDEST_GAP)
    table.remember(state, table.NODES, -1, _KEPT_IN_THE_TABLE, number)
    return number


@compiled
def _one_more_edge(state: State, number: int) -> int:
    """In place of the last, when all are lost. -1 if there is none, and the node's value is then final."""
    node, score = state.tree[number], search(state, -MAX_GUESS - 1, 1 - MAX_GUESS, PLY + 1)
    cell = table.move_of(table.recall(state, table.GUESSES))
    if state.stopped:
        return -1
    if abs(score) > MAX_GUESS or cell < 0 or node.first == node.end:
        node.value, node.proof = value_of_score(score), score if abs(score) > MAX_GUESS else 0
        return -1
    start_edge(state, node.end - 1, cell)
    return int(node.end - 1)


@compiled
def visit(state: State, number: int, visits: int) -> int:
    """Grows the tree below the node of the position on the board. Returns how many of the visits it made."""
    node, height, made = state.tree[number], state.height, 0
    while made < visits and not node.proof and not out_of_budget(state):
        index = next_edge(state, number)
        if index < 0 and number != ROOT:
            index = _one_more_edge(state, number)
        if index < 0:
            return made + 1
        edge, batch = state.edges[index], 1
        if edge.visits < _FEW_VISITS:
            sum_groups(state)  # for the leaves that are near
        push(state, edge.cell)
        if not edge.visits:
            score = -leaf_value(state)
            edge.value, edge.proof = value_of_score(score), score if abs(score) > MAX_GUESS else 0
            batch = 0 if state.stopped else 1
        else:
            sign = -1
            while threats(state, 1 - state.turn, MAKES_FIVE):
                push(state, find_playable(state, 1 - state.turn, MAKES_FIVE))
                sign = -sign
            edge.node = edge.node or node_here(state, sign * edge.value)
            child, batch = state.tree[edge.node], min(visits - made, 1 + edge.visits // _VISITS_TO_A_BATCH)
            if not edge.node:
                state.stopped, batch = 1, 0
            else:
                ahead = child.visits - edge.visits  # by way of other edges
                batch = min(batch, ahead) if ahead > 0 else visit(state, edge.node, batch)
                edge.value, edge.proof = sign * child.value, sign * child.proof
        while state.height > height:
            pop(state)
        edge.visits += batch
        node.visits += batch
        made += batch
        if edge.proof > 0:
            node.proof = edge.proof
            remember_win(state, edge.cell, edge.proof)
        back_up(state, number)
    return made


@compiled
def clear_tree(state: State) -> None:
    """For a search with no root of its own. It empties the table too, which would still know the nodes."""
    state.generation += 1
    state.node_count, state.edge_count = ROOT + 1, 0


@compiled
def plant(state: State) -> None:
    """Starts a tree with the cells of the root, in a table that has known no other."""
    state.node_count, state.edge_count = ROOT, 0
    state.rank_count[0] = state.tree_score = 0
    for index in range(state.root_count):
        add_move(state, state.root_cells[index], 1)
    add_node(state, value_of_score(network_value(state)), CELLS, MOST_URGENT)


@compiled
def grow(state: State) -> None:
    """Searches on, and trades proofs with `wins_in`. Sets `best`, its `score` and `tree_score`."""
    root = state.tree[ROOT]
    for index in range(root.first, root.end):
        edge = state.edges[index]
        if state.wins_in[RIVAL, edge.cell]:
            edge.proof = state.wins_in[RIVAL, edge.cell] - WIN
    while not (state.stopped or root.proof) and next_edge(state, ROOT) >= 0:
        visit(state, ROOT, _LARGEST_BATCH)
    for index in range(root.first, root.end):
        edge = state.edges[index]
        if edge.proof:
            state.wins_in[MOVER if edge.proof > 0 else RIVAL, edge.cell] = WIN - abs(edge.proof)
    best = best_edge(state, ROOT)
    if best >= 0:
        state.best, state.tree_score = state.edges[best].cell, score_of_value(state.edges[best].value)
        state.score[state.best] = state.tree_score
