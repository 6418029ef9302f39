import sys

import pytest

from service.cli.commands import mcp
from service.cli.failure import CommandFailed


def test_each_missing_extra_is_named(monkeypatch):
    monkeypatch.delitem(sys.modules, "tictactoe.pettingzoo", raising=False)
    monkeypatch.setitem(sys.modules, "pettingzoo", None)
    monkeypatch.setitem(sys.modules, "mcp", None)
    with pytest.raises(ImportError, match=r"tictactoe.pettingzoo needs the extra .rl..*pip install .*\[rl\]"):
        import tictactoe.pettingzoo  # noqa: F401
    with pytest.raises(CommandFailed, match=r"needs the extra .mcp..*pip install .*\[mcp\]"):
        mcp()
