"""A bot's randomness: a hash of the seed, the resets and the ply, so that no generator carries state between moves."""

import secrets

from tictactoe.rules.strategy import MAX_SEED

# Not the game's own seed: anyone may ask for advice, and it must not give away what the bots will choose.
ADVICE_SEED = 0

_WORD = (1 << 64) - 1


def new_seed() -> int:
    return secrets.randbits(MAX_SEED.bit_length())


def luck_of(seed: int, resets: int, ply: int) -> int:
    """64 evenly spread bits, by the SplitMix64 finaliser."""
    bits = (seed * 0xD1342543DE82EF95 + (resets * 512 + ply + 1) * 0x9E3779B97F4A7C15) & _WORD
    bits = ((bits ^ bits >> 30) * 0xBF58476D1CE4E5B9) & _WORD
    bits = ((bits ^ bits >> 27) * 0x94D049BB133111EB) & _WORD
    return bits ^ bits >> 31
