"""``strong``'s solves, in a coach's process, for as long as that keeps no table waiting."""

import asyncio
import logging
from random import Random

from standpat.bots.plans import Plan, plan_round
from standpat.bots.strong import may_be_solved
from standpat.core.moves import Move
from standpat.poker.view import PokerView
from standpat.room.hints import seats_at
from standpat.room.running_table import Errand
from standpat.room.warming import Warming
from standpat.workers.pool import BusyError

PATIENCE = 3.0  # Seconds that a table waits for its own solve.
_log = logging.getLogger(__name__)

Plans = dict[int, Plan]  # One table's latest, by member.


class Solving:
    """``tally`` counts the decisions that could be solved, by whether they were."""

    def __init__(self, warming: Warming) -> None:
        self.warming = warming
        self.tally = {"solved": 0, "unsolved": 0}

    async def move(self, errand: Errand, plans: Plans, chance: Random) -> Move | None:
        """None if the computer is to play without a solve."""
        view = errand.view
        if errand.style != "strong" or errand.is_hurried or not isinstance(view, PokerView):
            return None
        if not (seats := seats_at(view.setup)):
            return None
        if not (is_ready := self.warming.is_ready(seats)):
            self.warming.start(seats)
        if not may_be_solved(view):
            return None
        plan = plans.get(errand.member)
        if not (plan and plan.chances(view)) and is_ready and self.warming.pool.is_idle:
            try:
                if not (plan := await self._solve(view)):
                    return None  # The solver has nothing for this spot.
                plans[errand.member] = plan
            except (TimeoutError, BusyError):
                pass
            except Exception:
                _log.exception("A solve failed, so strong plays from its network.")
        chances = plan.chances(view) if plan else None
        self.tally["solved" if chances else "unsolved"] += 1
        return chance.choices(list(chances), list(chances.values()))[0] if chances else None

    async def _solve(self, view: PokerView) -> Plan | None:
        """A late job is left to end. Dropping it would cost the process, and all it remembers."""
        job = self.warming.pool.submit(plan_round, view, share=self.warming.share)
        async with asyncio.timeout(PATIENCE):
            return await asyncio.wrap_future(job)
