import os
import subprocess
import sys
import time
from concurrent.futures import CancelledError
from contextlib import ExitStack, closing
from queue import SimpleQueue

import psutil
import pytest

from standpat import InputError, rank
from standpat.workers import process
from standpat.workers.fair_queue import Share
from standpat.workers.pool import BusyError, Pool
from standpat.workers.process import Limits, WorkerError
from tests.support import jobs

PARENT = """
import time
from standpat.workers.pool import Pool
from tests.support import jobs
Pool().submit(jobs.spin, on_progress=lambda pid: print(pid, flush=True))
time.sleep(600)
"""


@pytest.fixture
def make_pool():
    with ExitStack() as stack:
        yield lambda *args, **options: stack.enter_context(closing(Pool(*args, **options)))


def running(pool, function, *args, **options):
    """The job, once it has begun, and its process's id."""
    reports = SimpleQueue()
    job = pool.submit(function, *args, on_progress=reports.put, **options)
    return job, reports.get(timeout=60)


def has_ended(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def until(holds):
    deadline = time.monotonic() + 60
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_errors_keep_their_type_and_spare_the_process(make_pool):
    pool = make_pool()
    pid = pool.submit(os.getpid).result()
    with pytest.raises(InputError, match="chess"):
        pool.submit(rank, "chess", "As").result()
    with pytest.raises(ValueError, match="In the worker"):
        pool.submit(int, "two").result()
    assert pool.submit(print, "Not in the pipe.").result() is None
    assert pool.submit(os.getpid).result() == pid != os.getpid()


@pytest.mark.parametrize(
    ("job", "limits", "cause"),
    [
        ((jobs.spin,), Limits(seconds=1), "limit of 1 seconds"),
        ((jobs.hoard,), Limits(megabytes=100), "limit of 100 MB"),
        ((os._exit, 3), Limits(), "died"),
    ],
)
def test_a_job_past_a_limit_is_ended_and_the_next_one_runs(make_pool, job, limits, cause):
    pool = make_pool(1, limits)
    first, second = pool.submit(*job), pool.submit(abs, -1)
    with pytest.raises(WorkerError, match=cause):
        first.result()
    assert second.result() == 1


def test_a_job_that_hangs_without_working_is_ended(make_pool, monkeypatch):
    monkeypatch.setattr(process, "_STALLED", 0.01)
    with pytest.raises(WorkerError, match="limit of 30 seconds"):
        make_pool(1, Limits(seconds=30)).submit(time.sleep, 600).result()


@pytest.mark.parametrize("reporting", [True, False])
def test_a_dropped_job_stops_and_keeps_its_process_if_it_listens(make_pool, monkeypatch, reporting):
    monkeypatch.setattr(process, "GRACE", 60 if reporting else 0.1)
    pool = make_pool()
    job, pid = running(pool, jobs.spin, reporting)
    job.drop()
    with pytest.raises(CancelledError):
        job.result()
    assert (pool.submit(os.getpid).result() == pid) == reporting


def test_compiling_is_finished_even_for_an_asker_who_has_gone(make_pool, monkeypatch, tmp_path):
    monkeypatch.setattr(process, "GRACE", 0)
    job, pid = running(make_pool(), jobs.wait_for, tmp_path / "go", True)
    job.drop()
    time.sleep(0.3)
    (tmp_path / "go").touch()
    assert job.result() == pid


def test_waiting_jobs_take_turns_and_dropped_ones_free_their_places(make_pool, tmp_path):
    pool, order = make_pool(most_each=2), []
    ann, bob = Share(1, "Ann"), Share(1, "Bob")
    running(pool, jobs.wait_for, tmp_path / "go", share=ann)
    dropped = pool.submit(os.mkdir, tmp_path / "never", share=ann)
    waiting = [pool.submit(str, "a1", share=ann)]
    with pytest.raises(BusyError):
        pool.submit(str, "one too many", share=ann).result()
    dropped.drop()
    waiting += [pool.submit(str, "a2", share=ann), pool.submit(str, "b1", share=bob)]
    for job in waiting:
        job.add_done_callback(lambda job: order.append(job.result()))
    (tmp_path / "go").touch()
    until(lambda: len(order) == 3)
    assert order == ["b1", "a1", "a2"]
    assert not (tmp_path / "never").exists()


def test_an_idle_process_ends_and_another_starts_when_needed(make_pool):
    pool = make_pool(idle=0.05)
    assert not pool.is_running
    pid = pool.submit(os.getpid).result()
    until(lambda: has_ended(pid) and not pool.is_running)
    assert pool.submit(os.getpid).result() != pid


def test_closing_ends_running_and_waiting_work(make_pool):
    pool = make_pool()
    job, pid = running(pool, jobs.spin)
    waiting = pool.submit(abs, 1)
    pool.close()
    assert (has_ended(pid), job.done(), type(waiting.exception())) == (True, True, BusyError)


def test_a_busy_worker_does_not_survive_its_parent():
    env = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    with subprocess.Popen(
        [sys.executable, "-c", PARENT], stdout=subprocess.PIPE, env=env
    ) as parent:
        pid = int(parent.stdout.readline())
        parent.kill()
    until(lambda: has_ended(pid))
