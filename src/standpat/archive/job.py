"""Starting a worker process and following its reports."""

import json
import subprocess
import sys
import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Generic, TypeVar

from standpat.archive.importing import Report
from standpat.archive.reviewing import Progress

_Told = TypeVar("_Told", Report, Progress)


class Job(Generic[_Told]):
    """``report`` is the latest, and is ``done`` only once the process and its files have gone."""

    def __init__(self, report: _Told, tidy_up: Callable[[], None] = lambda: None) -> None:
        self.report: _Told = report
        self._tidy_up = tidy_up
        self._process: subprocess.Popen[bytes] | None = None
        self._stopped = False

    def start(self, orders: Mapping[str, str | None]) -> None:
        threading.Thread(target=self._follow, args=(orders,), daemon=True).start()

    def stop(self) -> None:
        self._stopped = True
        if self._process:
            self._process.kill()

    def abandon(self, why: str) -> None:
        self._end(replace(self.report, failure=why))

    def _follow(self, orders: Mapping[str, str | None]) -> None:
        last = self.report
        command = [sys.executable, "-P", "-m", "standpat.archive.worker"]
        with (
            suppress(OSError, ValueError),
            subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process,
        ):
            self._process = process
            assert process.stdin is not None
            assert process.stdout is not None
            if not self._stopped:
                process.stdin.write(json.dumps(orders).encode() + b"\n")
                process.stdin.flush()
            else:
                process.kill()
            for line in process.stdout:
                last = type(last)(**json.loads(line))
                self.report = replace(last, done=False)
        if not last.done:
            how = "was stopped" if self._stopped else "stopped unexpectedly"
            last = replace(last, failure=f"The work {how}. What it had done so far is kept.")
        self._end(last)

    def _end(self, report: _Told) -> None:
        self._tidy_up()
        self.report = replace(report, done=True)
