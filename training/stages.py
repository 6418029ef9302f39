"""The plan by which the shipped weights were trained."""

from training.stage import Stage

STAGES = (
    Stage(1, 1_775_000, 600, 1, 7_000, 0.006),
    Stage(1, 750_000, 600, 2, 6_000, 0.004),
)
