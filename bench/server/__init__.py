"""Benchmarks of the running service. docs/benchmarks.md has their methods, targets and figures."""
