"""What is proven and what is estimated about a position, and the review of a game."""
