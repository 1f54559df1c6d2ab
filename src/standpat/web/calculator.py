"""Handing questions to a worker process, one at a time, so that no table waits."""

import asyncio
import json
import os
import subprocess
import sys
from collections import OrderedDict
from contextlib import suppress

from fastapi import HTTPException, Request

from standpat.core.errors import InputError
from standpat.scenes.stage import Json

MOST_WAITING = 32
_REMEMBERED = 256
_PYTHON = (sys.executable, "-P", "-m")


class Calculator:
    """The process starts at the first question, and ends when it has been idle for a while.

    It keeps its own time limit. ``patience`` is for one that hangs, and allows for compiling.
    """

    def __init__(
        self,
        patience: float = 90,
        idle: float = 600,
        *,
        name: str = "calculator",
        worker: str = "standpat.odds.worker",
    ) -> None:
        self._patience, self._idle, self._name, self._worker = patience, idle, name, worker
        self._process: subprocess.Popen[bytes] | None = None
        self._rest: asyncio.TimerHandle | None = None
        self._turn = asyncio.Lock()
        self._waiting = 0
        self._answers: OrderedDict[str, Json] = OrderedDict()

    @property
    def is_running(self) -> bool:
        return self._process is not None

    async def ask(
        self, task: str, question: Json, *, afresh: bool = False, asker: Request | None = None
    ) -> Json:
        """``afresh`` reaches the process even with a question that it has answered.

        The question is dropped if its ``asker`` has left the page by the time its turn comes.
        """
        line = json.dumps([task, question])
        if afresh:
            self._answers.pop(line, None)
        answer = self._answers.get(line) or await self._queue(line, asker)
        if "error" in answer:
            raise InputError(answer["error"])
        return answer

    def stop(self) -> None:
        if process := self._process:
            self._process = None
            process.kill()
            process.wait()

    async def _queue(self, line: str, asker: Request | None) -> Json:
        if self._waiting >= MOST_WAITING:
            raise HTTPException(429, f"The {self._name} is busy. Try again in a moment.")
        self._waiting += 1
        try:
            async with self._turn:
                if asker and await asker.is_disconnected():
                    raise HTTPException(408, "The page that asked has gone.")
                # Everyone at a table asks the same thing at once.
                if line not in self._answers:
                    self._answers[line] = await self._work(line)
                if len(self._answers) > _REMEMBERED:
                    self._answers.popitem(last=False)
                return self._answers[line]
        finally:
            self._waiting -= 1

    async def _work(self, line: str) -> Json:
        if self._rest:
            self._rest.cancel()
        answer: Json | None = None
        try:
            with suppress(OSError, ValueError, TimeoutError):
                if self._process is None or self._process.poll() is not None:
                    self._process = await asyncio.to_thread(_start, self._worker)
                exchange = asyncio.to_thread(_exchange, self._process, line)
                answer = await asyncio.wait_for(exchange, self._patience)
        finally:
            # A late answer would otherwise go to the next question.
            if answer is None:
                self.stop()
        if answer is None:
            raise HTTPException(503, f"The {self._name} did not finish. Try again.")
        self._rest = asyncio.get_running_loop().call_later(self._idle, self.stop)
        return answer


def _start(worker: str) -> "subprocess.Popen[bytes]":
    # NumPy's own threads would only spin, and take memory.
    env = {**os.environ, "OPENBLAS_NUM_THREADS": "1"}
    command = (*_PYTHON, worker)
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=env)


def _exchange(process: "subprocess.Popen[bytes]", line: str) -> Json:
    assert process.stdin
    assert process.stdout
    process.stdin.write(line.encode() + b"\n")
    process.stdin.flush()
    return dict(json.loads(process.stdout.readline()))
