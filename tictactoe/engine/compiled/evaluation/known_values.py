"""The networks' latest values, since a search meets many positions again. An entry is most of a key, and 16 bits."""

from tictactoe.engine.compiled.state import KNOWN_VALUES, State
from tictactoe.engine.compiled.toolchain.compiler import compiled


@compiled
def is_known(state: State, key: int) -> bool:
    return not (state.known_values[key & KNOWN_VALUES - 1] ^ key) >> 16


@compiled
def keep_value(state: State, key: int, value: int) -> None:
    state.known_values[key & KNOWN_VALUES - 1] = key >> 16 << 16 | value & 0xFFFF


@compiled
def known_value(state: State, key: int) -> int:
    return int(state.known_values[key & KNOWN_VALUES - 1] << 48 >> 48)
