"""Each person's share of the room's workers."""

import asyncio
import os
from contextlib import closing
from types import SimpleNamespace

import pytest
from fastapi import HTTPException, Request

from standpat.archive.importing import Report
from standpat.core.errors import FaultError
from standpat.web import workers
from standpat.web.asking import Asker
from standpat.web.background import Background
from standpat.web.priority import OwnerFirst
from standpat.web.workers import RoomWorkers, Standing
from standpat.workers.pool import BusyError
from tests.support import jobs

STANDINGS = {"Owner": Standing.OWNER, "Friend": Standing.FRIEND}


@pytest.fixture
def site():
    with closing(RoomWorkers()) as made:
        yield SimpleNamespace(
            workers=made, standing_of=lambda person: STANDINGS.get(person, Standing.STRANGER)
        )


async def begun(asker, *job):
    reports = []
    running = asker.submit("study", *job, on_progress=reports.append)
    while not reports:
        await asyncio.sleep(0.01)
    return running


def test_strangers_with_endless_cookies_keep_out_neither_the_owner_nor_a_friend(site, tmp_path):
    async def ask():
        await begun(Asker(site, "Stranger"), jobs.wait_for, tmp_path / "go")
        crowd = [Asker(site, f"Cookie {n}") for n in range(workers.MOST_WAITING + 5)]
        flood = [asker.submit("study", jobs.spin) for asker in crowd]
        assert [type(job.exception()) for job in flood if job.done()] == [BusyError] * 5
        assert await Asker(site, "Owner").run("study", abs, -1) == 1
        friends = asyncio.create_task(Asker(site, "Friend").run("study", abs, -2))
        await asyncio.sleep(0)
        (tmp_path / "go").touch()
        assert await friends == 2

    asyncio.run(ask())


def test_a_hint_goes_before_study_and_background_work_after_both(site, tmp_path):
    async def ask():
        asker, order = Asker(site, "Guest"), []
        await begun(asker, jobs.wait_for, tmp_path / "go")
        asked = [
            Asker(site, "Friend").submit("study", str, "background", later=True),
            asker.submit("study", str, "review"),
            asker.submit("hints", str, "hint"),
        ]
        for job in asked:
            job.add_done_callback(lambda job: order.append(job.result()))
        (tmp_path / "go").touch()
        await asyncio.gather(*map(asyncio.wrap_future, asked))
        assert order == ["hint", "review", "background"]

    asyncio.run(ask())


def test_work_is_dropped_when_its_page_hangs_up(site, monkeypatch):
    monkeypatch.setattr("standpat.workers.process.GRACE", 60)

    async def ask():
        async def receive():
            await asyncio.sleep(0.2)
            return {"type": "http.disconnect"}

        pid = await Asker(site, "Guest").run("odds", os.getpid)
        with pytest.raises(HTTPException, match="408"):
            await Asker(site, "Guest", Request({"type": "http"}, receive)).run("odds", jobs.spin, 1)
        assert await Asker(site, "Next").run("odds", os.getpid) == pid

    asyncio.run(ask())


def test_a_fault_of_our_own_is_logged_and_not_shown(site, caplog):
    with pytest.raises(FaultError, match="fault of its own"):
        asyncio.run(Asker(site, "Guest").run("pages", int, "secret"))
    assert "secret" in caplog.text


def test_background_work_is_one_each_and_only_strangers_find_it_full():
    async def start():
        imports, tidied = Background("import", most=2), []
        first = imports.reserve("Ann", Report(), is_stranger=True)
        imports.reserve("Bob", Report(), is_stranger=True)
        with pytest.raises(BusyError, match="Your last import"):
            imports.reserve("Ann", Report(), is_stranger=True)
        with pytest.raises(BusyError, match="other imports"):
            imports.reserve("Late", Report(), is_stranger=True)
        imports.reserve("Owner", Report(), is_stranger=False)
        imports.start(first, asyncio.sleep(600), lambda: tidied.append(True))
        await asyncio.sleep(0)
        await imports.stop("Ann")
        report = imports.report_for("Ann")
        assert (report.done, "stopped" in report.failure, tidied) == (True, True, [True])

    asyncio.run(start())


@pytest.mark.parametrize("who", ["Owner", "Friend"])
def test_a_request_does_not_wait_for_a_crowd_of_strangers(site, monkeypatch, who):
    monkeypatch.setattr("standpat.web.priority.digest", str)
    served = []

    async def app(scope, receive, send):
        served.append(scope["state"]["token"])

    async def arrive():
        gate = OwnerFirst(app, site)
        scopes = [{"type": "http", "state": {"token": token}} for token in ["Crowd"] * 50 + [who]]
        await asyncio.gather(*(gate(scope, None, None) for scope in scopes))

    asyncio.run(arrive())
    assert (len(served), served.index(who) < 2) == (51, True)
