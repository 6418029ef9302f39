"""A game between sessions, as immutable values and pure functions: its seats, consent, clocks and result."""
