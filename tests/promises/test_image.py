from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_the_image_has_the_python_that_the_tests_run():
    tested = (ROOT / ".python-version").read_text().strip()
    assert f"ARG BASE=python:{tested}-slim\n" in (ROOT / "Dockerfile").read_text()
