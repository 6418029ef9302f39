"""A pool of threads whose time is shared fairly between those who ask for it."""
