"""The general bot, which plays, analyses and reviews any game for two from its rules alone."""
