"""The plan by which the shipped weights were last trained, starting from those that their `made` entry names."""

from training.stage import Stage

STAGES = (
    Stage(1, 600_000, 800, 1, 500, 0.001),
    Stage(1, 675_000, 600, 2, 1_500, 0.002),
    Stage(1, 1_050_000, 600, 3, 2_800, 0.002),
    Stage(1, 900_000, 700, 4, 3_500, 0.003),
    Stage(1, 900_000, 750, 5, 3_600, 0.003),
    Stage(1, 825_000, 800, 6, 3_600, 0.003),
    Stage(1, 675_000, 1_000, 7, 3_800, 0.003),
    Stage(1, 675_000, 1_050, 8, 3_900, 0.003),
    Stage(1, 900_000, 1_100, 9, 7_000, 0.003),
)
