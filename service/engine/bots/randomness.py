"""A bot's randomness: a hash of the seed, the resets and the ply, so that no generator carries state between moves."""

_WORD = (1 << 64) - 1


def luck_of(seed: int, resets: int, ply: int) -> int:
    """64 evenly spread bits, by the SplitMix64 finaliser."""
    bits = (seed * 0xD1342543DE82EF95 + (resets * 512 + ply + 1) * 0x9E3779B97F4A7C15) & _WORD
    bits = ((bits ^ bits >> 30) * 0xBF58476D1CE4E5B9) & _WORD
    bits = ((bits ^ bits >> 27) * 0x94D049BB133111EB) & _WORD
    return bits ^ bits >> 31
