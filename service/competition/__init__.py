"""Ratings and tournaments, as immutable values and pure functions."""
