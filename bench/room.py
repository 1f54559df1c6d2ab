"""600 players on loopback against a real server process, which is then killed 50 times."""

import asyncio
import gc
import random
import tempfile
import time
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path

import psutil

from bench import Figures
from bench.crowd import Crowd, Players
from standpat.games.catalog import GAMES
from standpat.room.audit import audit
from standpat.room.store import Store
from tests.simulation.auditor import lost_actions, stored_table
from tests.support.server import RunningRoom, running_room

TABLES, KILLS = 100, 50
_WARM_UP, _MEASURED = 12, 60  # seconds
_LIFE = (0.2, 4.5)  # Seconds from a server's first page to its death.


def run() -> Figures:
    chance = random.Random(1)
    with tempfile.TemporaryDirectory() as folder:
        with running_room(folder) as room:
            games = [key for key, game in GAMES.items() if game.featured]  # The first release's.
            mixes = [chance.sample(games, len(games)) for _ in range(TABLES)]
            crowds = [Crowd(room.url, mix, chance) for mix in mixes]
            figures = asyncio.run(measure(room, crowds))
        before = sum(len(crowd.acknowledged) for crowd in crowds)
        kills = 0
        for _ in range(KILLS):
            with running_room(folder) as room:
                asyncio.run(_play_until_killed(room, crowds, chance.uniform(*_LIFE)))
                kills += room.process.returncode != 0
        among_kills = sum(len(crowd.acknowledged) for crowd in crowds) - before
        figures |= {"kills": kills, "actions_among_kills": among_kills}
        return figures | _check(Path(folder), crowds)


def memory_of(server: psutil.Process) -> int:
    """With all its helpers."""
    total = 0
    for process in [server, *server.children(recursive=True)]:
        with suppress(psutil.NoSuchProcess):
            total += process.memory_info().rss
    return total


async def measure(room: RunningRoom, crowds: Sequence[Players]) -> Figures:
    server = psutil.Process(room.process.pid)
    # Tables that began together would all end their hands, and then catch up, together.
    tasks = [
        asyncio.create_task(crowd.play(room.url, _WARM_UP * n / len(crowds)))
        for n, crowd in enumerate(crowds)
    ]
    await all_open(crowds, tasks)
    await asyncio.sleep(_WARM_UP)
    gc.disable()  # The clients' own pauses are not the room's.
    start, memory = time.perf_counter(), 0
    server.cpu_percent()
    while time.perf_counter() < start + _MEASURED:
        await asyncio.sleep(1)
        memory = max(memory, memory_of(server))
    seconds, busy = time.perf_counter() - start, server.cpu_percent()
    players = sum(c.connected for c, task in zip(crowds, tasks, strict=True) if not task.done())
    await _stop(tasks)
    gc.enable()
    times = sorted(took for crowd in crowds for sent, took in crowd.latencies if sent >= start)
    return {
        "players": players,
        "actions_a_second": round(len(times) / seconds, 1),
        "p50_ms": round(1000 * times[len(times) // 2], 1),
        "p99_ms": round(1000 * times[len(times) * 99 // 100], 1),
        "worst_ms": round(1000 * times[-1], 1),
        "server_cpu_percent": round(busy),
        "rss_mb": round(memory / 1e6),
    }


async def all_open(crowds: Sequence[Players], tasks: list["asyncio.Task[None]"]) -> None:
    """Wait for every page to have its table, or raise what stopped one."""
    while True:
        done, _ = await asyncio.wait(tasks, timeout=0.05)
        for task in done:
            task.result()
        if all(crowd.connected for crowd in crowds):
            return


async def _play_until_killed(room: RunningRoom, crowds: list[Crowd], life: float) -> None:
    tasks = [asyncio.create_task(crowd.play(room.url)) for crowd in crowds]
    await asyncio.sleep(life)
    await kill(room, tasks)


async def kill(room: RunningRoom, tasks: list["asyncio.Task[None]"]) -> None:
    room.kill()
    await asyncio.wait(tasks, timeout=2)  # To hear the answers that were already on their way.
    await _stop(tasks)


async def _stop(tasks: list["asyncio.Task[None]"]) -> None:
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)


def _check(folder: Path, crowds: list[Crowd]) -> Figures:
    with closing(Store.open(folder)) as store:
        report = audit(store)
        lost = sum(
            len(lost_actions(stored_table(store.db, crowd.table)[1], crowd.acknowledged))
            for crowd in crowds
        )
    return {
        "refused_actions": sum(len(crowd.refusals) for crowd in crowds),
        "lost_actions": lost,
        "audited_hands": report.hands,
        "audit_faults": len(report.faults),
    }
