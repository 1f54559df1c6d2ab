"""The room's worker processes, which do all the work whose cost a person controls.

The owner has processes that no guest can use. Guests share the others, and take turns.
"""

from enum import IntEnum
from typing import Literal

from standpat.room.own_bots import OwnBots
from standpat.room.solving import Solving
from standpat.room.warming import Warming
from standpat.workers.fair_queue import Share
from standpat.workers.pool import Pool
from standpat.workers.process import Limits

Work = Literal["hints", "study", "odds", "pages", "imports"]

MOST_WAITING, MOST_WAITING_EACH = 64, 8
_IDLE = 600
_OWNERS: dict[Work, Limits] = {
    "hints": Limits(seconds=60, megabytes=900, niceness=2),
    "study": Limits(seconds=120, megabytes=900, niceness=2),
    "odds": Limits(seconds=60, megabytes=600, niceness=2),
    "pages": Limits(seconds=120, megabytes=600, niceness=2),
    "imports": Limits(seconds=4 * 3600, megabytes=600, niceness=5),
}
# The coach is large, so guests' hints share its process with their study, and go first.
_GUESTS: dict[Work, Limits] = {
    "study": Limits(seconds=20, megabytes=700, niceness=5),
    "odds": Limits(seconds=15, megabytes=400, niceness=5),
    "pages": Limits(seconds=15, megabytes=200, niceness=5),
    "imports": Limits(seconds=600, megabytes=200, niceness=10),
}


class Standing(IntEnum):
    """Who goes first. A friend is playing at one of the owner's tables."""

    OWNER = 0
    FRIEND = 1
    STRANGER = 2


# Warming up and computers' solves come after all that someone is watching.
_AFTER_PEOPLE = Share(2 * len(Standing))


class RoomWorkers:
    def __init__(self) -> None:
        self._owners = {work: _pool(work, limits) for work, limits in _OWNERS.items()}
        self._guests = {work: _pool(work, limits) for work, limits in _GUESTS.items()}
        self._guests["hints"] = self._guests["study"]
        # For guests' tables, each of which has one decision waiting at most.
        self.bots = Pool(1, Limits(seconds=10, megabytes=400, niceness=1), idle=_IDLE)
        self.own_bots = OwnBots()
        # Computers solve where hints do. That takes no more memory, and each reuses the other's.
        self._owners_solving, self._guests_solving = (
            Solving(Warming(pools["hints"], _AFTER_PEOPLE))
            for pools in (self._owners, self._guests)
        )

    def solving(self, standing: Standing) -> Solving:
        return self._owners_solving if standing == Standing.OWNER else self._guests_solving

    def pool(self, work: Work, standing: Standing) -> Pool:
        return (self._owners if standing == Standing.OWNER else self._guests)[work]

    def close(self) -> None:
        for pool in (*self._owners.values(), *self._guests.values(), self.bots):
            pool.close()
        self.own_bots.close()


def _pool(work: Work, limits: Limits) -> Pool:
    idle = 5 if work == "imports" else _IDLE
    return Pool(1, limits, idle=idle, most_waiting=MOST_WAITING, most_each=MOST_WAITING_EACH)
