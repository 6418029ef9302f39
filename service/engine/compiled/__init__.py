"""The inner loops, compiled by Numba when their modules are imported. They run without the GIL."""
