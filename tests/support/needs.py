import os

import pytest


def missing(reason):
    """Skips a test whose program is not installed, except in CI, which must run every test."""
    if os.environ.get("CI"):
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason)
