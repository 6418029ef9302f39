"""The engine's benchmarks. docs/engine-benchmarks.md has their commands and figures."""
