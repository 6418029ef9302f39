import os
import re
import shutil
import socket
import struct
import subprocess
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from socketserver import DatagramRequestHandler, UDPServer

import httpx
import pytest

from harness.client import Client, eventually
from harness.ports import free_port
from harness.server import PATH, environment
from service.api.http.problems import KINDS
from service.settings import PREFIX, Settings
from tests.support.needs import missing

ROOT = Path(__file__).parents[2]
PAGES = {page: page.read_text(encoding="utf-8") for page in sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])}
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


def test_every_link_to_a_section_leads_to_one():
    def anchors(text):
        return {re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in re.findall(r"(?m)^#+ (.*)", text)}

    links = [
        (page.name, (page.parent / (file or page.name)).resolve(), anchor)
        for page, text in PAGES.items()
        for file, anchor in re.findall(r"\]\(([^):#]*)#([^)]+)\)", text)
    ]
    assert len(links) > 10
    assert [link for link in links if link[2] not in anchors(PAGES[link[1]])] == []


class Replica(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.end_headers()
        self.wfile.write(f"{self.server.server_address[0]} {self.path}".encode())


class NameServer(DatagramRequestHandler):
    """Answers any question with its server's `addresses`, for ten minutes, as Docker's does."""

    def handle(self):
        query, addresses = self.rfile.read(), self.server.addresses
        records = [struct.pack("!3HIH", 0xC00C, 1, 1, 600, 4) + socket.inet_aton(each) for each in addresses]
        self.wfile.write(query[:2] + struct.pack("!5H", 0x8180, 1, len(records), 0, 0) + query[12:] + b"".join(records))


@contextmanager
def serving(server):
    with server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            yield server
        finally:
            server.shutdown()


@pytest.mark.slow
def test_the_nginx_example_follows_replicas_to_new_addresses(keep, tmp_path):
    program = shutil.which("nginx", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
    if not program:
        missing("nginx is not installed: on Debian, apt-get install nginx-light")
    port, replica_port = free_port(), free_port()
    for address in ("127.0.0.2", "127.0.0.3", "127.0.0.4"):
        keep(serving(HTTPServer((address, replica_port), Replica)))
    names = keep(serving(UDPServer(("127.0.0.1", 0), NameServer)))
    names.addresses = ["127.0.0.2"]
    site = (ROOT / "docs/nginx.conf").read_text()
    for theirs, ours in {
        "listen 8000": f"listen 127.0.0.1:{port}",
        "resolver 127.0.0.11": f"resolver 127.0.0.1:{names.server_address[1]}",
        "tictactoe:8000": f"tictactoe:{replica_port}",
    }.items():
        assert theirs in site
        site = site.replace(theirs, ours)
    paths = " ".join(f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    config = tmp_path / "nginx.conf"
    config.write_text(f"daemon off; master_process off; pid pid; events {{}} http {{ access_log off; {paths} {site} }}")
    client = keep(Client(f"http://127.0.0.1:{port}"))

    def answers():
        with suppress(httpx.ConnectError):
            return {client.get("/a%2Fb?c=d").text for _ in range(20)}

    with subprocess.Popen([program, "-p", tmp_path, "-e", tmp_path / "errors", "-c", config]) as nginx:
        try:
            assert eventually(answers) == {"127.0.0.2 /a%2Fb?c=d"}
            names.addresses = ["127.0.0.3", "127.0.0.4"]
            eventually(lambda: answers() == {"127.0.0.3 /a%2Fb?c=d", "127.0.0.4 /a%2Fb?c=d"})
        finally:
            nginx.terminate()
