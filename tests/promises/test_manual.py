import re
import shutil
import subprocess
from pathlib import Path

import pytest

from harness.server import PATH, environment
from service.api.http.problems import KINDS
from service.settings import PREFIX, Settings
from tests.support.needs import missing

ROOT = Path(__file__).parents[2]
PAGES = {page: page.read_text(encoding="utf-8") for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]}
EXAMPLES = [
    pytest.param(example.splitlines(), id=page.name)
    for page, text in PAGES.items()
    for example in re.findall(r"```console\n(.*?)```", text, re.DOTALL)
]


@pytest.mark.parametrize("lines", EXAMPLES)
def test_an_example_prints_what_the_manual_shows(lines, plain_server, tmp_path):
    if not all(map(shutil.which, ("bash", "curl", "jq"))):
        missing("the examples need bash, curl and jq")
    if "--json" not in subprocess.check_output(["curl", "--help", "all"], text=True):
        missing("the examples need curl 7.82 or later")
    commands = "\n".join(line[2:] for line in lines if line.startswith("$ "))
    script = commands.replace("localhost:8000", f"127.0.0.1:{plain_server.port}")
    variables = environment(PATH=PATH, no_proxy="*")
    printed = subprocess.check_output(["bash", "-e", "-c", script], cwd=tmp_path, env=variables, encoding="utf-8")
    assert printed.splitlines() == [line for line in lines if not line.startswith("$ ")]


def test_every_error_code_and_setting_is_in_the_manual():
    names = [*KINDS, *(f"{PREFIX}{name.upper()}" for name in Settings.model_fields)]
    listed = PAGES[ROOT / "docs/guide/errors.md"] + PAGES[ROOT / "docs/guide/operating.md"]
    assert [name for name in names if f"`{name}`" not in listed] == []


def test_every_link_to_a_file_leads_to_one():
    links = [page.parent / link for page, text in PAGES.items() for link in re.findall(r"\]\(([^):#]+)[)#]", text)]
    assert len(links) > 10
    assert [link for link in links if not link.exists()] == []
