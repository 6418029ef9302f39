"""A part of a plan of training, as both networks have them."""

import argparse
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple


class Stage(NamedTuple):
    rounds: int
    positions: int
    """Played in each round."""
    nodes: int
    """Searched for each position."""
    remembered: int
    """How many of the latest rounds' games are fitted to."""
    steps: int
    rate: float


def _stage(text: str) -> Stage:
    *counts, rate = text.split(",")
    stage = Stage._make([*map(int, counts), float(rate)])
    if min(stage) <= 0:
        raise argparse.ArgumentTypeError(f"Every number of a stage must be above 0, unlike those of {text}.")
    return stage


def parser_for(command: str, description: str | None, plan: Sequence[Stage]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog=f"python -m {command}", description=description)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--stages", type=_stage, nargs="+", default=plan, metavar=",".join(Stage._fields).upper())
    return parser
