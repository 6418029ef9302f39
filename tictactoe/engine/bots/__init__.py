"""How a bot chooses its move: by its rules, by its level, or by a search."""
