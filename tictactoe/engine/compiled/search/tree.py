"""The nodes and edges of a tree search: which edge to follow next, and what a node is then worth.

A value lies between -1 and 1, for the player to move at the node. A proof is on the scale of values.py, or else 0.
"""

import math

from tictactoe.engine.compiled.evaluation.network import rank_by_network
from tictactoe.engine.compiled.evaluation.weights import SCORE_UNIT, URGENCY_UNIT
from tictactoe.engine.compiled.search.moves import keep_likely_moves, next_move
from tictactoe.engine.compiled.state import State
from tictactoe.engine.compiled.toolchain.compiler import compiled

# Tuned by self-play.
_SCORE_SPREAD = 2.84 * SCORE_UNIT
_POLICY_TEMPERATURE = 1.8
_CURIOSITY, _CURIOSITY_GROWTH = 0.47, 0.133
_CURIOSITY_BY_SURPRISE, _CURIOSITY_BY_LEAD = 0.465, 0.49
_DOUBT_OF_THE_UNTRIED = 0.082
_OWN_WEIGHT, _OWN_WEIGHT_GROWTH, _LOST_WEIGHT = 1.285, 0.157, 0.514
_SHARPNESS, _SHARPNESS_GROWTH = 2.22, 0.39
_CAUTION = 0.74


@compiled
def value_of_score(score: int) -> float:
    """Flatter than the chance of winning, so that moves still differ when one side is far ahead."""
    return math.tanh(score / _SCORE_SPREAD)


@compiled
def score_of_value(value: float) -> int:
    return int(math.atanh(max(min(value, 0.9999), -0.9999)) * _SCORE_SPREAD)


@compiled
def start_edge(state: State, index: int, cell: int) -> None:
    edge = state.edges[index]
    edge.cell = cell
    edge.proof = edge.visits = edge.node = 0


@compiled
def add_node(state: State, value: float, most_edges: int, widest_gap: int) -> int:
    """Its edges are the likeliest of the listed moves, in that order."""
    rank_by_network(state)
    keep_likely_moves(state, widest_gap)
    node, top_urgency = state.tree[state.node_count], 0
    node.first = node.end = state.edge_count
    node.own_value = node.value = value
    node.proof, node.visits = 0, 1
    while node.end - node.first < most_edges:
        cell = next_move(state)
        if cell < 0:
            break
        top_urgency = top_urgency or state.urgency_taken
        gap = top_urgency - state.urgency_taken
        start_edge(state, node.end, cell)
        state.edges[node.end].prior = math.exp(-gap / (URGENCY_UNIT * _POLICY_TEMPERATURE))
        node.end += 1
    state.edge_count = node.end
    state.node_count += 1
    return state.node_count - 1


@compiled
def next_edge(state: State, number: int) -> int:
    """By the PUCT rule. -1 if every edge is proven to lose."""
    node, priors, visits = state.tree[number], 0.0, 1.0
    for index in range(node.first, node.end):
        edge = state.edges[index]
        if not edge.proof:
            priors += edge.prior
            visits += edge.visits
    curiosity = (_CURIOSITY + _CURIOSITY_GROWTH * math.log(visits)) * math.sqrt(visits) / priors
    curiosity *= 1 + _CURIOSITY_BY_SURPRISE * abs(node.value - node.own_value)
    curiosity *= 1 - _CURIOSITY_BY_LEAD * node.value * node.value
    chosen, greatest, tried = -1, -math.inf, 0.0
    for index in range(node.first, node.end):
        edge = state.edges[index]
        if edge.proof:
            continue
        if not edge.visits:
            promise = node.value - _DOUBT_OF_THE_UNTRIED * math.sqrt(tried / priors) + curiosity * edge.prior
            return index if promise > greatest else chosen
        tried += edge.prior
        promise = edge.value + curiosity * edge.prior / (1 + edge.visits)
        if promise > greatest:
            chosen, greatest = index, promise
    return chosen


@compiled
def back_up(state: State, number: int) -> None:
    """A mean of the edges by their visits, in which those that are surely worse than it count for little."""
    node, visits, total, lost = state.tree[number], 0.0, 0.0, 0.0
    for index in range(node.first, node.end):
        edge = state.edges[index]
        if edge.proof:
            lost += _LOST_WEIGHT
        elif edge.visits:
            visits += edge.visits
            total += edge.visits * edge.value
    weights = weighted = 0.0
    for index in range(node.first, node.end):
        edge = state.edges[index]
        if edge.visits and not edge.proof:
            lead = (edge.value - total / visits) * _SHARPNESS * (1 + _SHARPNESS_GROWTH * math.sqrt(edge.visits))
            weight = edge.visits * (1 + lead / math.sqrt(1 + lead * lead))
            weights += weight
            weighted += weight * edge.value
    own = _OWN_WEIGHT + _OWN_WEIGHT_GROWTH * math.sqrt(visits)
    node.value = ((visits * weighted / weights if visits else 0.0) + own * node.own_value - lost) / (
        visits + own + lost
    )


@compiled
def best_edge(state: State, number: int) -> int:
    """A proven win, or else the greatest value less its margin of error. -1 if all that were tried lose."""
    node, chosen, greatest = state.tree[number], -1, -math.inf
    for index in range(node.first, node.end):
        edge = state.edges[index]
        if edge.proof > 0:
            return index
        if edge.visits and not edge.proof:
            sure = edge.value - _CAUTION * (1 / math.sqrt(edge.visits) + 1 / edge.visits)
            if sure > greatest:
                chosen, greatest = index, sure
    return chosen
