"""A queue in which nobody's many jobs delay another's few."""

from collections import deque
from collections.abc import Iterator
from typing import Generic, NamedTuple, TypeVar

_Job = TypeVar("_Job")


class Share(NamedTuple):
    """Whose turn a job takes. The lowest ``priority`` goes first, and equals go round in turn."""

    priority: int = 0
    person: str = ""


class FairQueue(Generic[_Job]):
    """At most ``most`` jobs wait, and ``most_each`` of one share's."""

    def __init__(self, most: float, most_each: float) -> None:
        self._most, self._most_each = most, most_each
        self._lines: dict[Share, deque[_Job]] = {}  # In the order of their turns.

    def __len__(self) -> int:
        return sum(map(len, self._lines.values()))

    def __iter__(self) -> Iterator[_Job]:
        return (job for line in self._lines.values() for job in line)

    def put(self, share: Share, job: _Job) -> _Job | None:
        """Returns the job that there is no room for, if any: this one, or one with less claim."""
        line = self._lines.setdefault(share, deque())
        line.append(job)
        if len(line) <= self._most_each:
            if len(self) <= self._most:
                return None
            newest_first = (share, *reversed(self._lines))
            share = max(newest_first, key=lambda each: (each.priority, len(self._lines[each])))
        refused = self._lines[share][-1]
        self.remove(share, refused)
        return refused

    def take(self) -> _Job:
        share = min(self._lines, key=lambda each: each.priority)
        job = self._lines[share][0]
        self.remove(share, job)
        self.send_to_the_back(share)
        return job

    def send_to_the_back(self, share: Share) -> None:
        if share in self._lines:
            self._lines[share] = self._lines.pop(share)

    def remove(self, share: Share, job: _Job) -> None:
        line = self._lines.get(share)
        if line and job in line:
            line.remove(job)
            if not line:
                del self._lines[share]
