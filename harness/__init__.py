"""What the tests, the benchmarks and the scripts share: real servers and databases, and a client for them."""
