"""The rules, in plain immutable Python with no I/O."""
