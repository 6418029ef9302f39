"""The plan by which the shipped weights were trained."""

from training.stage import Stage

STAGES = (Stage(1, 1_775_000, 600, 1, 7_000, 0.006),)
