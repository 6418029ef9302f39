"""What each reader sees of a game, an analysis or a session."""
