"""The manual's nginx settings, with real HTTPS and a path prefix."""

import os
import re
import shutil
import socket
import subprocess
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.player import PATIENCE_MS, Player
from tests.support.server import running_room

pytestmark = pytest.mark.browser
MANUAL = Path(__file__).parents[2] / "docs/hosting.md"
NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.fixture
def public_url(tmp_path):
    if not NGINX and not os.environ.get("STANDPAT_SKIP_NOTHING"):
        pytest.skip("nginx is not installed")
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    url = f"https://localhost:{port}/cards/"
    certify = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout key -out cert"
    subprocess.run(certify.split(), cwd=tmp_path, check=True, capture_output=True)
    location = re.search(r"```nginx\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)[1]
    spools = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    with running_room(tmp_path / "room", "--public-url", url) as room:
        (tmp_path / "nginx.conf").write_text(f"""
            daemon off; master_process off; pid pid; events {{}}
            http {{
                access_log access.log; {"".join(f"{name}_temp_path spool;" for name in spools)}
                server {{
                    listen 127.0.0.1:{port} ssl; ssl_certificate cert; ssl_certificate_key key;
                    {location.replace("8052", str(room.port))}
                }}
            }}""")
        with subprocess.Popen([NGINX, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]) as nginx:
            while nginx.poll() is None and not listening(port):
                time.sleep(0.02)
            yield url
            nginx.terminate()


def test_a_home_game_works_behind_the_proxy_and_its_log_holds_no_link(
    browser, public_url, tmp_path
):
    with (
        browser.new_context(ignore_https_errors=True) as first,
        browser.new_context(ignore_https_errors=True) as second,
    ):
        host, guest = (Player(context.new_page(), public_url) for context in (first, second))
        for context in (first, second):
            context.set_default_timeout(PATIENCE_MS)
        host.page.goto(public_url.rstrip("/"))
        host.button("Host a home game").click()
        host.page.get_by_label("Your name").fill("Ann")
        host.page.keyboard.press("Enter")
        host.page.wait_for_url(f"{public_url}table#*")
        link = host.page.url
        guest.join(link, "Bob")
        host.page.keyboard.press("Escape")
        host.button("Start dealing").click()
        expect(guest.cards).to_have_count(4)
        for page in ("rules/razz", "hands", "stats", "odds"):
            guest.page.goto(public_url + page)
        assert host.errors == guest.errors == []
        assert [(cookie["path"], cookie["secure"]) for cookie in second.cookies()] == [
            ("/cards", True)
        ]
    log = (tmp_path / "access.log").read_text()
    assert "/cards/api/home" in log
    assert link.partition("#")[2] not in log
    assert re.findall(r'"\w+ (/(?!cards|favicon)\S*)', log) == []
