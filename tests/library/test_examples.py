import doctest
import re
from pathlib import Path
from random import Random

import pytest

from examples import q_learning

ROOT = Path(__file__).parents[2]


def test_the_guides_examples_print_what_it_shows():
    results = doctest.testfile(str(ROOT / "docs/guide/library.md"), module_relative=False, encoding="utf-8")
    assert results.attempted > 10
    assert results.failed == 0


def test_the_readmes_example_plays_a_game_of_connect_four(capsys):
    (example,) = re.findall(r"```python\n(.*?)```", (ROOT / "README.md").read_text(encoding="utf-8"), re.DOTALL)
    exec(example, names := {})
    assert names["board"].is_over
    assert capsys.readouterr().out.endswith("a b c d e f g\n")


@pytest.mark.slow
def test_the_learner_starts_by_losing_and_then_loses_no_new_game(capsys):
    learner = q_learning.train(seed=0)
    assert int(re.search(r"(\d+) lost", capsys.readouterr().out)[1]) > q_learning.TEST_GAMES / 2
    learner.dice = Random(1)
    assert {learner.play_the_bot(f"player_{number % 2}") for number in range(300)} == {0, 1}
