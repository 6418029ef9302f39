"""The transposition table, shared by the searches, whose entries never mix.

An entry is a key and a word: the generation, a move, a depth and a value. An entry of an earlier generation counts as
an empty slot, so starting afresh costs nothing, and nothing left by an earlier request can change a choice.
"""

from tictactoe.engine.compiled.state import TABLE_ENTRIES, State
from tictactoe.engine.compiled.toolchain.compiler import compiled

GUESSES, FOURS, LINKED_FOURS, NODES, PROOFS = range(5)
"""The kinds of entry. Proofs are about one attacker, whose seat is added to the kind."""

MAX_DEPTH = 0x3FF

_KIND_KEY = 0x5851F42D4C957F2D
_MIXERS = 0x2545F4914F6CDD1D, 0x14057B7EF767814F
_BUCKET = 4


@compiled
def _key(state: State, kind: int) -> int:
    return int(state.key ^ state.turn_keys[state.turn] ^ kind * _KIND_KEY)


@compiled
def mixed(first: int, second: int) -> int:
    """A key for a search that holds its position as two sets of bits."""
    key = first * _MIXERS[0]
    key = ((key ^ key >> 32 & 0xFFFFFFFF) + second) * _MIXERS[1]
    return key ^ key >> 32 & 0xFFFFFFFF


@compiled
def find(state: State, key: int) -> int:
    """The word stored for the key, or 0."""
    first = key & TABLE_ENTRIES - _BUCKET
    for slot in range(first, first + _BUCKET):
        word = int(state.table[slot, 1])
        if state.table[slot, 0] == key and word >> 40 == state.generation:
            return word
    return 0


@compiled
def store(state: State, key: int, move: int, depth: int, value: int) -> None:
    """Overwrites the key's own entry, else an empty slot, else the shallowest of its bucket."""
    first = key & TABLE_ENTRIES - _BUCKET
    victim, shallowest = first, MAX_DEPTH + 1
    for slot in range(first, first + _BUCKET):
        word = int(state.table[slot, 1])
        if word >> 40 != state.generation or state.table[slot, 0] == key:
            victim = slot
            break
        if depth_of(word) < shallowest:
            victim, shallowest = slot, depth_of(word)
    word = state.generation << 40 | move + 1 << 30 | depth << 20 | value & 0xFFFFF
    state.table[victim, 0], state.table[victim, 1] = key, word


@compiled
def recall(state: State, kind: int) -> int:
    """The word stored for the position on the board, or 0."""
    return find(state, _key(state, kind))


@compiled
def remember(state: State, kind: int, move: int, depth: int, value: int) -> None:
    store(state, _key(state, kind), move, depth, value)


@compiled
def move_of(word: int) -> int:
    """-1 if there is none."""
    return (word >> 30 & 0x3FF) - 1


@compiled
def depth_of(word: int) -> int:
    return word >> 20 & MAX_DEPTH


@compiled
def value_of(word: int) -> int:
    return word << 44 >> 44
