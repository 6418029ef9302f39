"""The plan by which the shipped weights were trained."""

from training.stage import Stage

STAGES = (
    Stage(6, 40_000, 30, 2, 600, 0.005),
    Stage(8, 100_000, 40, 4, 2_000, 0.004),
    Stage(7, 200_000, 60, 8, 5_000, 0.003),
    Stage(6, 250_000, 200, 10, 5_000, 0.002),
    Stage(2, 250_000, 200, 12, 10_000, 0.0008),
)
