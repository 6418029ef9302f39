"""The plan by which the shipped weights were trained."""

from training.stage import Stage

STAGES = (
    Stage(1, 1_775_000, 600, 1, 7_000, 0.006),
    Stage(1, 750_000, 600, 2, 6_000, 0.004),
    Stage(1, 300_000, 1_200, 3, 14_000, 0.003),
)
