"""The inside of a worker process: jobs come down one pipe, and news of them goes up another."""

import logging
import os
import pickle
import sys
import threading
import traceback
from contextlib import suppress
from queue import SimpleQueue
from typing import IO, Literal

from standpat.core.errors import StandpatError

Kind = Literal["started", "compiling", "progress", "result", "error"]
DROP = b""  # Sent in place of a job, it asks for the running one to stop.

_news: IO[bytes] | None = None
_sending = threading.Lock()
_dropped = threading.Event()


class DroppedError(BaseException):
    """Nobody wants the job any more. Like KeyboardInterrupt, it is no fault of the job's."""


def report(progress: object = None) -> None:
    """Tell the asker how far the job has got, or raise DroppedError if they have gone.

    A job that calls this often can be stopped without ending its process. Outside a worker it
    does nothing.
    """
    if _news and progress is not None:
        _send("progress", progress)
    if _dropped.is_set():
        raise DroppedError


def main() -> None:
    global _news
    jobs: SimpleQueue[bytes] = SimpleQueue()
    orders, _news = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # Whatever a job reads or prints stays out of the pipes.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    threading.Thread(target=_listen, args=(orders, jobs), daemon=True).start()
    compiling = logging.getLogger("standpat.compiling")
    compiling.setLevel(logging.INFO)
    compiling.addHandler(_CompilingNotice())
    _send("started", os.getpid())  # On Windows, the parent knows only a launcher's.
    while True:
        _run(jobs.get())


def _listen(orders: IO[bytes], jobs: "SimpleQueue[bytes]") -> None:
    """The pipe closes when the parent ends, however it does, and takes this process with it."""
    try:
        while True:
            if (order := pickle.load(orders)) == DROP:
                _dropped.set()
            else:
                _dropped.clear()
                jobs.put(order)
    finally:
        os._exit(1)


def _run(job: bytes) -> None:
    try:
        function, args = pickle.loads(job)
        result = function(*args)
        sys.stdout.flush()
        _send("result", result)
    except (Exception, DroppedError) as error:
        if not isinstance(error, StandpatError):
            error.add_note(f"In the worker:\n{traceback.format_exc()}")
        _send("error", error)


def _send(kind: Kind, value: object) -> None:
    assert _news
    message = (kind, pickle.dumps(value, protocol=5))
    with _sending, suppress(OSError):  # The parent has gone, which the listener is about to see.
        pickle.dump(message, _news)
        _news.flush()


class _CompilingNotice(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        _send("compiling", None)
