"""Long work, in a process of its own so that the tables never wait for it.

It takes its orders as a line of JSON, and answers with a line for each report. If the
room has gone, the next line finds the pipe closed, and the worker ends.
"""

import json
import os
import sys
from contextlib import closing, suppress
from dataclasses import asdict
from pathlib import Path

from standpat.archive.finding import Filter
from standpat.archive.importing import Import, Report
from standpat.archive.reviewing import Progress, Reviewing
from standpat.archive.store import open_archive
from standpat.core.errors import StandpatError

_FEED_BATCH = 300


def _tell(report: Report | Progress) -> None:
    print(json.dumps(asdict(report)), flush=True)


def _import(folder: Path, person: str, upload: Path, name: str | None) -> None:
    report = Report()
    try:
        with closing(open_archive(folder)) as db:
            job = Import(db, person, _tell)
            report = job.report
            job.run(upload, name)
        report.part = 1
    except StandpatError as error:
        report.failure = str(error)
    except OSError as error:
        report.failure = f"The import stopped: {error.strerror}."
    report.done = True
    _tell(report)


def _review(folder: Path, person: str, wanted: Filter) -> None:
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # NumPy's own threads would only spin.
    progress = Progress()
    try:
        with closing(open_archive(folder)) as db:
            Reviewing(db, person, progress).run(wanted, _tell)
    except StandpatError as error:
        progress.failure = str(error)
    progress.done = True
    _tell(progress)


def _feed(folder: Path) -> None:
    from standpat.archive.feed import catch_up

    try:
        with closing(open_archive(folder)) as db:
            while not catch_up(db, folder, _FEED_BATCH):
                _tell(Report())
    except StandpatError as error:
        _tell(Report(done=True, failure=str(error)))
    else:
        _tell(Report(done=True))


def main() -> None:
    with suppress(AttributeError, OSError):
        os.nice(10)
    orders = json.loads(sys.stdin.readline())
    folder = Path(orders["folder"])
    try:
        if "upload" in orders:
            _import(folder, orders["person"], Path(orders["upload"]), orders["name"])
        elif "review" in orders:
            _review(folder, orders["person"], Filter.model_validate_json(orders["review"]))
        else:
            _feed(folder)
    except (BrokenPipeError, KeyboardInterrupt):
        os._exit(1)  # An ordinary exit would try the closed pipe once more.


if __name__ == "__main__":
    main()
