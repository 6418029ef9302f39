"""Keeping games and sessions, in SQLite or PostgreSQL."""
