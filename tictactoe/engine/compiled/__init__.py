"""The inner loops, which Numba compiles ahead of time. Python calls them through entry_points.py, without the GIL."""
