"""The use cases: who may do what, when bots move, and what is stored."""
