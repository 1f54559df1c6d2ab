"""The coach's two processes, so that a hint never waits behind a review."""

from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from standpat.web.calculator import Calculator
from standpat.web.context import one_for_the_site

_PATIENCE = 300  # The first question compiles, on a machine that may be slow and busy.


def _coach() -> Calculator:
    return Calculator(_PATIENCE, name="coach", worker="standpat.coach.worker")


async def _hinter(connection: HTTPConnection) -> Calculator:
    return one_for_the_site(connection, "hinter", _coach)


async def _reviewer(connection: HTTPConnection) -> Calculator:
    return one_for_the_site(connection, "reviewer", _coach)


TheHinter = Annotated[Calculator, Depends(_hinter)]
TheReviewer = Annotated[Calculator, Depends(_reviewer)]
