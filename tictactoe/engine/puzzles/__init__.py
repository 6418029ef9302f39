"""Positions with a short forced win: their ids, the set that is shipped, and the proven verdict on an attempt."""
