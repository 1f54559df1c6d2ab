"""A real server process."""

import re
import subprocess
import sys
import time
import urllib.request
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from standpat.room.store import Store


@dataclass
class RunningRoom:
    url: str
    process: "subprocess.Popen[bytes]"
    owner_key: str
    log: Path

    @property
    def port(self) -> int:
        return int(self.url.rstrip("/").rpartition(":")[2])

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()


@contextmanager
def running_room(data_dir: Path | str, *args: str) -> Iterator[RunningRoom]:
    """On a free port unless ``args`` names one. ``url`` ends with a slash."""
    folder = Path(data_dir)
    folder.mkdir(parents=True, exist_ok=True)
    log = folder / "server.log"
    command = [sys.executable, "-m", "standpat", "serve", "--no-browser", "--port", "0"]
    with log.open("wb") as output:
        process = subprocess.Popen(
            [*command, "--data", str(folder), *args], stdout=output, stderr=output
        )
    try:
        url = _wait_for_address(process, log)
        urllib.request.build_opener(urllib.request.ProxyHandler({})).open(
            url + "api/lobby", timeout=60
        ).close()
        with closing(Store.for_reading(folder)) as store:
            key = store.known_fact("owner key") or ""
        yield RunningRoom(url, process, key, log)
    finally:
        process.terminate()
        try:
            process.wait(15)
        except subprocess.TimeoutExpired:
            process.kill()
            process.wait()


def _wait_for_address(process: "subprocess.Popen[bytes]", log: Path) -> str:
    deadline = time.monotonic() + 60
    while process.poll() is None and time.monotonic() < deadline:
        if found := re.search(r"open at (\S+)\s", log.read_text(errors="replace")):
            return found[1]
        time.sleep(0.01)
    raise RuntimeError(f"The room did not open:\n{log.read_text(errors='replace')}")
