"""The coach's two processes, so that a hint never waits behind a review."""

from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from standpat.web.calculator import Calculator

_PATIENCE = 300  # The first question compiles, on a machine that may be slow and busy.


def _coach(connection: HTTPConnection, job: str) -> Calculator:
    if not hasattr(connection.app.state, job):
        coach = Calculator(_PATIENCE, name="coach", worker="standpat.coach.worker")
        setattr(connection.app.state, job, coach)
    found: Calculator = getattr(connection.app.state, job)
    return found


async def _hinter(connection: HTTPConnection) -> Calculator:
    return _coach(connection, "hinter")


async def _reviewer(connection: HTTPConnection) -> Calculator:
    return _coach(connection, "reviewer")


TheHinter = Annotated[Calculator, Depends(_hinter)]
TheReviewer = Annotated[Calculator, Depends(_reviewer)]
