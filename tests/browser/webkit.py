"""Safari's engine, as Debian builds it: WebKitGTK's MiniBrowser, on a display of its own."""

import gzip
import json
import os
import shutil
import subprocess
from contextlib import ExitStack, contextmanager

from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.webkitgtk.service import Service
from starlette.responses import HTMLResponse, Response

from tests.browser.conftest import LET_THE_COACH_SLEEP, QUICK
from tests.browser.player import PATIENCE_MS

PACKAGES = {"WebKitWebDriver": "webkit2gtk-driver", "Xvfb": "xvfb"}
PHONE_PAGE = """<!doctype html><title>Phone</title>
<body style="margin: 0"><iframe src="/" style="border: 0"></iframe>"""
WATCH = f"""
localStorage["standpat.prefs"] ??= {json.dumps(json.dumps(QUICK))};
{LET_THE_COACH_SLEEP}
{{
  const note = (error) => (top.errors ??= []).push(`${{location.pathname}}: ${{error}}`);
  addEventListener("error", (event) => note(event.message ?? event.target.outerHTML), true);
  addEventListener("unhandledrejection", (event) => note(event.reason));
  addEventListener("securitypolicyviolation", (event) => note(event.violatedDirective));
}}"""


def frame_and_watch(app):
    """Makes up for two things that WebKitGTK's driver lacks.

    Its window is never as narrow as a phone, so ``/phone`` shows the site in a frame. It keeps no
    log of errors, so each page gets a first script that does.
    """

    @app.middleware("http")
    async def alter(request, call_next):
        if request.url.path == "/phone":
            return HTMLResponse(PHONE_PAGE)
        if request.url.path == "/watch.js":
            return Response(WATCH, media_type="text/javascript")
        answer = await call_next(request)
        if not answer.headers.get("content-type", "").startswith("text/html"):
            return answer
        page = b"".join([part async for part in answer.body_iterator])
        if answer.headers.get("content-encoding") == "gzip":
            page = gzip.decompress(page)
        page = page.replace(b"<head>", b'<head><script src="/watch.js"></script>')
        policy = answer.headers["content-security-policy"]
        framed = policy.replace("frame-ancestors 'none'", "frame-ancestors 'self'")
        watched = HTMLResponse(page, answer.status_code, {"content-security-policy": framed})
        for cookie in answer.headers.getlist("set-cookie"):
            watched.headers.append("set-cookie", cookie)
        return watched


def missing_packages():
    return [package for program, package in PACKAGES.items() if not shutil.which(program)]


class WebKit:
    def __init__(self, driver):
        self.driver = driver

    def open(self, url, width, height):
        """The lobby of a room that has had ``frame_and_watch``."""
        self.driver.get(url + "phone")
        self.driver.switch_to.frame(self.find("iframe"))
        self.find("#host:enabled")  # The driver does not wait for a frame to load.
        self.resize(width, height)

    def until(self, condition):
        ignored = [StaleElementReferenceException]
        wait = WebDriverWait(self.driver, PATIENCE_MS / 1000, 0.05, ignored)
        return wait.until(lambda _: condition())

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def find(self, selector):
        return self.until(lambda: self.all(selector))[0]

    def call(self, function, *args):
        return self.driver.execute_script(f"return ({function})(...arguments)", *args)

    def resize(self, width, height):
        self.call(
            "(size) => { Object.assign(frameElement, size); }", {"width": width, "height": height}
        )
        self.until(lambda: self.call("() => [innerWidth, innerHeight]") == [width, height])

    def errors(self):
        return self.call("() => top.errors ?? []")


@contextmanager
def running_webkit():
    with ExitStack() as stack:
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp"]
        xvfb = stack.enter_context(
            subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        )
        stack.callback(xvfb.terminate)
        env = os.environ | {"DISPLAY": f":{xvfb.stdout.readline().strip()}", "GDK_BACKEND": "x11"}
        options = webdriver.WebKitGTKOptions()
        options.add_argument("--automation")
        service = Service(shutil.which("WebKitWebDriver"), env=env)
        driver = stack.enter_context(webdriver.WebKitGTK(options, service))
        yield WebKit(driver)
