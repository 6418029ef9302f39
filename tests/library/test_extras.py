"""scripts/check_install.py runs the commands that are named here, on real installs."""

import json
import shlex
import sys

import pytest

from service.cli.commands import mcp
from service.cli.failure import CommandFailed
from tictactoe.extras import missing_extra

PIP = [sys.executable, "-m", "pip", "install"]
UV = ["uv", "pip", "install", "--python", sys.executable]


@pytest.mark.parametrize(
    ("installer", "origin", "command"),
    [
        ("pip", {"url": "file:///w.whl", "archive_info": {}}, [*PIP, "tictactoe-service[rl] @ file:///w.whl"]),
        ("uv", {"url": "file:///my%20clone", "dir_info": {"editable": True}}, [*UV, "-e", "/my clone[rl]"]),
        (
            "pip",
            {"url": "file:///project.git", "vcs_info": {"vcs": "git", "commit_id": "abc"}},
            [*PIP, "tictactoe-service[rl] @ git+file:///project.git@abc"],
        ),
        ("pip", None, ["pip", "install", ".[rl]"]),
    ],
)
def test_the_command_installs_from_where_this_copy_came(installer, origin, command, tmp_path, monkeypatch):
    (folder := tmp_path / "tictactoe_service-1.dist-info").mkdir()
    (folder / "INSTALLER").write_text(f"{installer}\n")
    if origin:
        (folder / "direct_url.json").write_text(json.dumps(origin))
    monkeypatch.syspath_prepend(tmp_path)
    assert shlex.split(missing_extra("rl", "It").partition("run: ")[2]) == command


def test_each_missing_extra_is_named(monkeypatch):
    monkeypatch.delitem(sys.modules, "tictactoe.pettingzoo", raising=False)
    monkeypatch.setitem(sys.modules, "pettingzoo", None)
    monkeypatch.setitem(sys.modules, "mcp", None)
    with pytest.raises(ImportError, match=r"tictactoe.pettingzoo needs the extra 'rl'.*pip install .*\[rl\]"):
        import tictactoe.pettingzoo  # noqa: F401
    with pytest.raises(CommandFailed, match=r"needs the extra 'mcp'.*pip install .*\[mcp\]"):
        mcp()
