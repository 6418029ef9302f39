"""The rules, as immutable values and pure functions."""
