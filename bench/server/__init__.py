"""Benchmarks of the running service. Each prints ratios from one run: see docs/benchmarks.md."""
