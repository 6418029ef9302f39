"""Live events through a real nginx, set up as docs/nginx.conf has it, in front of two replicas on PostgreSQL."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import httpx

from harness.ports import free_port
from tests.browser.drivers import eventually
from tests.support.needs import missing

SITE = Path(__file__).parents[2] / "docs" / "nginx.conf"
TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


@contextmanager
def nginx(folder, replicas):
    program = shutil.which("nginx", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
    if not program:
        missing("nginx is not installed: on Debian, apt-get install nginx-light")
    port = free_port()
    upstreams = " ".join(f"server 127.0.0.1:{replica.port};" for replica in replicas)
    site = f"upstream replicas {{ {upstreams} }}" + SITE.read_text().replace("tictactoe:8000;", "replicas;")
    site = site.replace("listen 8000;", f"listen 127.0.0.1:{port};")
    paths = " ".join(f"{kind}_temp_path {kind};" for kind in TEMPORARY)
    config = folder / "nginx.conf"
    config.write_text(f"daemon off; master_process off; pid pid; events {{}} http {{ access_log off; {paths} {site} }}")
    with subprocess.Popen([program, "-p", folder, "-e", folder / "errors", "-c", config]) as process:
        try:
            url = f"http://127.0.0.1:{port}"
            eventually(lambda: httpx.get(f"{url}/healthz", trust_env=False).is_success, "nginx")
            yield url
        finally:
            process.terminate()


def test_friends_play_live_through_nginx_and_outlast_a_replica(new_visitor, postgres, serve, keep, tmp_path):
    database = postgres.new_database()
    replicas = [serve(database), serve(database)]
    url = keep(nginx(tmp_path, replicas))
    assert httpx.get(f"{url}/metrics", trust_env=False).status_code == 401
    ada, bo = new_visitor(url), new_visitor(url)
    ada.open()
    ada.field("Your name").fill("Ada")
    ada.choose("Friend")
    ada.press("Start game")
    bo.page.goto(ada.field("Invite link for O").input_value())
    bo.press("Join game")
    ada.play(1, 1)
    bo.play(2, 1)
    ada.play(1, 2)
    bo.sees("O to move")
    assert all("/v1/games" in replica.log for replica in replicas)

    for visitor in (ada, bo):
        visitor.expect_failed_requests("net::ERR_", "502")
    replicas[0].kill()
    bo.play(2, 2)
    ada.play(1, 3)
    for visitor, result in [(ada, "You won"), (bo, "You lost")]:
        visitor.sees(result)
        visitor.context.close()  # before nginx goes
