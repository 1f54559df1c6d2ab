"""The bots that the owner named on the command line, each in a process of its own."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from standpat.bots.roster import Level
from standpat.core.errors import IllegalMoveError, InputError, StandpatError, quoted
from standpat.core.moves import Move
from standpat.matches.entrants import STRATEGY, BotError, file_of, illegal
from standpat.poker.hand import PokerHand, view_of
from standpat.poker.view import PokerView
from standpat.room import bot_worker
from standpat.room.errors import RefusedError
from standpat.room.levels import LONGEST_LABEL, OWN, find_level, is_own
from standpat.room.running_table import Errand, RunningTable
from standpat.workers.pool import BusyError, Pool
from standpat.workers.process import Limits

MOST_BOTS = 8
PATIENCE = 5.0  # Seconds for a decision, by the clock.
_LIMITS = Limits(seconds=60, megabytes=2000, niceness=2)  # The time is for loading.
_log = logging.getLogger(__name__)


class OwnBot(NamedTuple):
    name: str  # As it was given, with its path.
    level: Level
    pool: Pool


class OwnBots:
    def __init__(self) -> None:
        self.by_level: dict[str, OwnBot] = {}

    def load(self, names: Sequence[str]) -> None:
        """Waits for each, so that one that cannot be loaded stops the room from opening."""
        if len(names) > MOST_BOTS:
            raise InputError(f"--bot can be given {MOST_BOTS} times at most.")
        for name in names:
            if not file_of(name):
                raise InputError(f"--bot takes file.py:Class or file.strategy, not {quoted(name)}.")
            label = Path(name).stem if name.endswith(STRATEGY) else name.rpartition(":")[2]
            level, pool = OWN + (label[:LONGEST_LABEL] or "bot"), Pool(1, _LIMITS)
            if level in self.by_level:
                raise InputError(f"Two bots are called {label}. Rename one.")
            try:
                about = pool.submit(bot_worker.load, name).result()
            except BaseException:
                pool.close()
                raise
            self.by_level[level] = OwnBot(name, find_level(level)._replace(about=about), pool)

    def require(self, level: object, *, is_owners: bool) -> None:
        """Of a level that a page asks for."""
        if is_own(level) and not is_owners:
            raise RefusedError("Only the room's owner can seat their own bots.")
        if is_own(level) and level not in self.by_level:
            raise RefusedError(f"{_not_named(level)}. Name it with --bot, or choose a level.")

    def close(self) -> None:
        for bot in self.by_level.values():
            bot.pool.close()


class SeatedBots:
    """The owner's bots at one table. One that fails checks or folds for the rest of the hand."""

    def __init__(self, bots: OwnBots, table: RunningTable, is_owner: Callable[[str], bool]) -> None:
        self._bots, self._table, self._is_owner = bots.by_level, table, is_owner
        self._failed: dict[str, int] = {}  # The hand, by style.
        # A hand that was over before the table opened has been told of already.
        self._finished = 0 if table.table.in_play else table.table.state.hands_dealt
        self._explained = -1

    def plays(self, errand: Errand) -> bool:
        return errand.style in self._bots and isinstance(errand.view, PokerView)

    async def play(self, errand: Errand) -> None:
        move = await self._move(errand)
        # If everyone left meanwhile, another copy of the table may be open by now.
        if self._table.is_attended:
            try:
                self._table.finish(errand, move)
            except IllegalMoveError as error:
                self._fail(errand, illegal(move, error))
                self._table.finish(errand, None)

    async def _move(self, errand: Errand) -> Move | None:
        bot, sitting = self._bots[errand.style], self._sitting(errand.member)
        if self._failed.get(errand.style) == sitting[1]:
            return None
        assert isinstance(errand.view, PokerView)
        job = bot.pool.submit(bot_worker.act, bot.name, sitting, errand.view)
        try:
            async with asyncio.timeout(PATIENCE):
                return Move.parse(await asyncio.wrap_future(job))
        except TimeoutError:
            job.drop()
            bot.pool.submit(bot_worker.load, bot.name)  # Not at the next decision's cost.
            self._fail(errand, BotError(f"took more than {PATIENCE:g} seconds"))
        except BusyError:
            raise
        except StandpatError as error:
            self._fail(errand, error)
        return None

    def _fail(self, errand: Errand, error: StandpatError) -> None:
        self._failed[errand.style] = self._table.table.state.hands_dealt
        self._tell_the_owner(errand.style, error, " It checks or folds until the next hand.")

    def look(self) -> None:
        """After each change: say that a bot is missing, or tell bots how their hand ended."""
        table = self._table.table
        state, hand = table.state, table.hand
        missing = is_own(state.evening.level) and state.evening.level not in self._bots
        is_seated = any(member.style == state.evening.level for member in state.members)
        if missing and is_seated and self._explained != state.hands_dealt:
            self._explained = state.hands_dealt
            self._table.warn(f"{_not_named(state.evening.level)}, so its seats play as steady.")
        if not isinstance(hand, PokerHand) or not hand.is_over or not state.hand:
            return
        if self._finished != state.hands_dealt:
            self._finished = state.hands_dealt
            styles = {member.id: member.style or "" for member in state.members}
            for seat, entrant in enumerate(state.hand.entrants):
                if bot := self._bots.get(styles.get(entrant.member, "")):
                    self._finish(bot, entrant.member, hand, seat)

    def _finish(self, bot: OwnBot, member: int, hand: PokerHand, seat: int) -> None:
        def end(answer: asyncio.Future[None]) -> None:
            error = None if answer.cancelled() else answer.exception()
            if isinstance(error, StandpatError) and not isinstance(error, BusyError):
                self._tell_the_owner(bot.level.name, error, " That was after the hand.")

        ending = (self._sitting(member), view_of(hand.state, seat), hand.payoffs[seat])
        job = bot.pool.submit(bot_worker.finish, bot.name, *ending)
        asyncio.wrap_future(job).add_done_callback(end)
        asyncio.get_running_loop().call_later(PATIENCE, job.drop)

    def _sitting(self, member: int) -> bot_worker.Sitting:
        state = self._table.table.state
        return state.id, state.hands_dealt, member

    def _tell_the_owner(self, style: str, error: StandpatError, outcome: str) -> None:
        """And nobody else, as an exception may hold anything."""
        cause = str(error) if isinstance(error, BotError) else f"failed. {error}"
        message = f"{find_level(style).label} {cause.removesuffix('.')}.{outcome}"
        _log.error("%s", message)
        self._table.warn(message, only=self._is_owner)


def _not_named(level: str) -> str:
    return f"The bot {find_level(level).label} was not named when the room was started"
