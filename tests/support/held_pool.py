"""A pool in this process, whose jobs wait until the test lets them go."""

import asyncio

from standpat.workers.fair_queue import Share
from standpat.workers.pool import Job


class HeldPool:
    """``answer`` is given a job's function's name and its arguments."""

    def __init__(self, answer):
        self.is_running, self.jobs, self.going, self._answer = True, [], False, answer

    @property
    def waiting(self):
        return [(job.function.__name__, *job.args) for job in self.jobs if not job.done()]

    @property
    def is_idle(self):
        return not self.waiting

    def submit(self, function, *args, share=None):
        self.jobs.append(Job(function, args, share or Share(), None))
        if self.going:
            self.go()
        return self.jobs[-1]

    def go(self):
        self.going = True
        for job in (job for job in self.jobs if not job.done()):
            try:
                job.set_result(self._answer(job.function.__name__, *job.args))
            except Exception as error:
                job.set_exception(error)


async def settle():
    """Let every task go as far as it can."""
    for _ in range(50):
        await asyncio.sleep(0)
