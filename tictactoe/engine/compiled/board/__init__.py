"""The board that the searches play on, and the rules of each variant."""
