"""A Chromium on the path, or else one that Playwright fetches."""

import shutil
import subprocess
import sys

from playwright.sync_api import Browser, BrowserType, Error

# The shell opens no windows, and so takes a third less processor time.
CHROMIUMS = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
)

# With no memory for pixels it lays pages out and takes clicks as ever, and paints nothing.
NO_PIXELS = ("--disable-gpu", "--force-gpu-mem-available-mb=0")


def launch(chromium: BrowserType, *options: str) -> Browser:
    for path in filter(None, map(shutil.which, CHROMIUMS)):
        try:
            return chromium.launch(executable_path=path, args=options)
        except Error:
            continue
    install = [sys.executable, "-m", "playwright", "install", "chromium"]
    subprocess.run(install, check=True, capture_output=True, timeout=300)
    return chromium.launch(args=options)
