"""Says how to install a missing extra. The project is on no package index, so its bare name would not do."""

import json
import shlex
import subprocess
import sys
from importlib.metadata import distributions
from urllib.parse import urlsplit
from urllib.request import url2pathname

_PROJECT = "tictactoe-service"


def missing_extra(extra: str, needed_by: str) -> str:
    return f"{needed_by} needs the extra '{extra}'. {_advice(extra)}"


def _advice(extra: str) -> str:
    """From the place that this copy came from, which its installer has recorded (PEP 610), and into this Python."""
    installed = next(iter(distributions(name=_PROJECT)), None)
    if installed is None or not (record := installed.read_text("direct_url.json")):
        return f'In a clone of the project, run: pip install ".[{extra}]"'
    origin = json.loads(record)
    url = origin["url"]
    if checkout := origin.get("vcs_info"):
        url = f"{checkout['vcs']}+{url}@{checkout['commit_id']}"
    if (installed.read_text("INSTALLER") or "").strip() == "uv":
        words = ["uv", "pip", "install", "--python", sys.executable]
    else:
        words = [sys.executable, "-m", "pip", "install"]
    if origin.get("dir_info", {}).get("editable"):
        words += ["-e", f"{url2pathname(urlsplit(url).path)}[{extra}]"]
    else:
        words.append(f"{_PROJECT}[{extra}] @ {url}")
    return f"To install it, run: {subprocess.list2cmdline(words) if sys.platform == 'win32' else shlex.join(words)}"
