"""Boards as people write them: read from text and arrays, and drawn as text."""
