"""Jobs on a Dask cluster. Dask gives a lost worker's jobs to another."""

import logging
import pickle
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError
from contextlib import ExitStack, contextmanager, suppress
from typing import Any
from urllib.parse import urlsplit
from uuid import uuid4

import dask.config
from distributed import Client, Future, KilledWorker

from standpat.core.errors import FaultError, InputError, quoted
from standpat.workers.batch import Job, Result
from standpat.workers.dask_worker import edition, opener

CONNECT_SECONDS = 10.0
WORKER_SECONDS = 60.0  # How long to do without any worker, at the start or later.

# A job's arrays travel in the graph: scattered, they would be lost with the worker that held them.
_SETTINGS = {"distributed.admin.large-graph-warning-threshold": "2GB"}
# The last two are its event loop's, which complains when Ctrl-C cuts one of its calls short.
_LOGS = ("distributed", "distributed.client", "tornado.application", "asyncio")


@contextmanager
def connect(address: str) -> Iterator["Cluster"]:
    _require_address(address)
    with ExitStack() as stack, dask.config.set(_SETTINGS):
        for name in _LOGS:
            stack.enter_context(_quiet(name))
        client = _client(address)
        try:
            yield Cluster(client, address)
        finally:
            client.close()


@contextmanager
def _quiet(name: str) -> Iterator[None]:
    """Dask would log a traceback for what we say in one line."""
    log = logging.getLogger(name)
    level = log.level
    log.setLevel(logging.CRITICAL)
    try:
        yield
    finally:
        log.setLevel(level)


class Cluster:
    def __init__(self, client: Client, address: str) -> None:
        self._client, self._address = client, address
        self._open = opener()
        threads = self._await_workers()
        self.count = sum(threads.values())
        # Every job checks its worker, since more may join. This refuses a wrong one at once.
        for greeting in [self._submit(_sealed(int, 0), worker) for worker in threads]:
            self._result(greeting)

    def map(self, function: Callable[[Job], Result], jobs: Iterable[Job]) -> Iterator[Result]:
        pending: deque[Future[Any]] = deque()
        ahead = 2 * self.count
        try:
            for job in jobs:
                pending.append(self._submit(_sealed(function, job)))
                while len(pending) > ahead:
                    yield self._result(pending.popleft())
                    ahead = 2 * sum(self._await_workers().values())
            while pending:
                yield self._result(pending.popleft())
        finally:
            for future in pending:
                future.release()

    def _submit(self, sealed: bytes, worker: str | None = None) -> Any:
        self._require_running()
        where = {"workers": worker, "allow_other_workers": True} if worker else {}
        key = f"standpat-{uuid4().hex}"
        return self._client.submit(self._open, edition(), sealed, key=key, retries=2, **where)

    def _result(self, future: "Future[Any]") -> Any:
        try:
            while True:
                with suppress(TimeoutError):
                    answer = future.result(timeout=1)
                    break
                self._await_workers()
        except (KilledWorker, ChildProcessError):
            raise FaultError(
                "Every worker that took one of the jobs died. Their logs may say why."
            ) from None
        except CancelledError:
            raise self._lost() from None
        finally:
            future.release()
        return _opened(answer)

    def _await_workers(self) -> dict[str, int]:
        """The threads of each worker, by its address."""
        deadline = time.monotonic() + WORKER_SECONDS
        while True:
            with self._reaching():
                if threads := self._client.nthreads():
                    return dict(threads)
            if time.monotonic() > deadline:
                raise FaultError(
                    f"The scheduler at {self._address} has had no workers for {WORKER_SECONDS:g} "
                    f"seconds. Start some with: dask worker {self._address}"
                )
            time.sleep(0.1)

    @contextmanager
    def _reaching(self) -> Iterator[None]:
        self._require_running()
        try:
            yield
        except (OSError, CancelledError):
            raise self._lost() from None

    def _require_running(self) -> None:
        if self._client.status != "running":
            raise self._lost()

    def _lost(self) -> FaultError:
        return FaultError(f"The scheduler at {self._address} has gone, or has dropped the work.")


def _require_address(address: str) -> None:
    try:
        parts = urlsplit(address if "://" in address else f"tcp://{address}")
        sound = parts.scheme in ("tcp", "tls") and parts.hostname and parts.port and not parts.path
    except ValueError:
        sound = False
    if not sound:
        raise InputError(f"A scheduler's address is tcp://HOST:PORT, not {quoted(address)}.")


def _client(address: str) -> Client:
    try:
        return Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, TypeError, ValueError) as error:  # The last two are for TLS left unset.
        raise InputError(f"No Dask scheduler answers at {address}: {error}") from None


def _sealed(function: Callable[[Job], object], job: Job) -> bytes:
    """The scheduler unpickles what it is given. Sealed like this, it has no need of Standpat."""
    return pickle.dumps((function, job), protocol=5)


def _opened(answer: bytes | str) -> Any:
    if isinstance(answer, str):
        raise FaultError(answer)
    error, result = pickle.loads(answer)
    if error is not None:
        raise error
    return result
