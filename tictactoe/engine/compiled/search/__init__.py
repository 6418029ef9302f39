"""The searches, and the move lists and the transposition table that they share."""
