"""Estimates of a position and of its moves. No proof rests on them."""
