"""Jobs for worker processes, which must be able to import them."""

import logging
import os
import time
from pathlib import Path

from standpat.workers.child import report


def spin(reporting=False):
    report(os.getpid())
    while True:
        if reporting:
            report()


def hoard():
    kept = []
    while True:
        kept.append(b"x" * 10**7)
        time.sleep(0.01)


def wait_for(file, compiling=False):
    if compiling:
        logging.getLogger("standpat.compiling").info("Compiling")
    report(os.getpid())
    while not Path(file).exists():
        time.sleep(0.01)
    return os.getpid()


def solve_that_compiles_for_ever(link):
    """The Study page's own job, held at its first use of the solver until it is dropped."""
    from standpat.coach.studying import answers, worker

    def compile_for_ever(link):
        logging.getLogger("standpat.compiling").info("Compiling")
        while True:
            report()
            time.sleep(0.01)

    answers.is_worked_out = compile_for_ever
    return worker.solve(link)
