"""Numba's plumbing: compiling, caching, and the machine operations that it lacks."""
