"""A board as a picture: an SVG, and a PNG drawn from it."""
