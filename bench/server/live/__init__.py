"""The benchmark of live games, with its Node.js client and its peer."""
