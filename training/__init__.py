"""Makes the network that the search evaluates with, from games that the engine plays against itself."""
