"""The Study page's jobs for a worker process. Each takes a spot's link."""

import json
import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Literal

from standpat.coach.studying.link import read_link
from standpat.coach.studying.messages import StudyHolding, StudyNews, StudySolve
from standpat.workers.child import DroppedError, report

_COMPILING = (
    "Compiling the solver for this machine. That happens once, and can take a minute or two."
)


def news(
    kind: Literal["progress", "solve", "error"], text: str = "", solve: StudySolve | None = None
) -> bytes:
    line = StudyNews(kind=kind, text=text, solve=solve)
    return json.dumps(line, allow_nan=False, separators=(",", ":")).encode() + b"\n"


def solve(text: str) -> bytes:
    """The strategy is reported as soon as it is known, since values and equity may be sampled."""
    with _saying_if_compiling():
        report(news("progress", "Solving…"))
        from standpat.coach.studying import answers  # The room opens without NumPy.

        link = read_link(text)
        if not answers.is_worked_out(link):
            first = answers.solve_of(link, is_whole=False)
            report(news("solve", "Working out values…", first))
        return news("solve", solve=answers.solve_of(link, is_whole=True))


def holding(text: str, seat: int, square: str, name: str) -> StudyHolding:
    from standpat.coach.studying import answers

    return answers.holding_of(read_link(text), seat, square, name)


def range_text(text: str, seat: int) -> dict[str, object]:
    from standpat.coach.studying.copying import copied

    return copied(read_link(text), seat)


class _Compiling(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        with suppress(DroppedError):  # Cut short, it would only begin again.
            report(news("progress", _COMPILING))


@contextmanager
def _saying_if_compiling() -> Iterator[None]:
    log = logging.getLogger("standpat.compiling")
    log.addHandler(handler := _Compiling())
    try:
        yield
    finally:
        log.removeHandler(handler)
