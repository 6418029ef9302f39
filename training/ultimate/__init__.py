"""Makes the network for ultimate tic-tac-toe, from games that its search plays against itself."""
