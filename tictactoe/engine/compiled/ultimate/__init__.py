"""Ultimate tic-tac-toe's board, network and search."""
