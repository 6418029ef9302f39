"""`tictactoe play`: a thin client of the same routes, whether or not a server is running."""
