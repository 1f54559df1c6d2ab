"""Running a duplicate match on several processes, with the same result on any number of them."""

import multiprocessing
import random
import signal
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import NamedTuple

from standpat.history.phh.write import phhs_entry, to_phh
from standpat.training.duplicate import Match, play_deal
from standpat.training.entrants import BotError, maker
from standpat.training.tally import Tally

_BATCH_HANDS = 100
_WORTH_A_POOL = 4  # Batches. Fewer are done before the workers would have started.


class Batch(NamedTuple):
    """For each deal: the hands played with it, and what each bot won in all.

    ``histories`` is the hands as entries of a PHH file, if they were asked for.
    """

    deals: list[tuple[int, list[int]]]
    histories: list[str]

    @property
    def hands(self) -> int:
        return sum(hands for hands, _ in self.deals)


class Score(NamedTuple):
    """In thousandths of a small bet a hand. ``ci95`` is None if there was only one deal."""

    name: str
    mbb: float
    ci95: float | None


def run_match(
    match: Match,
    *,
    workers: int = 1,
    histories: bool = False,
    on_batch: Callable[[Batch], None] | None = None,
) -> list[Score]:
    """Each bot's score. ``on_batch`` hears of the hands as they are played, in order."""
    for name in match.bots:
        maker(name)  # A wrong name is refused before any work.
    tallies = [Tally() for _ in match.bots]
    for batch in _batches(match, workers, histories):
        for hands, won in batch.deals:
            for tally, chips in zip(tallies, won, strict=True):
                tally.add(chips, hands)
        if on_batch:
            on_batch(batch)
    scale = 1000 / match.stakes.small_bet
    return [
        Score(name, tally.mean * scale, None if tally.ci95 is None else tally.ci95 * scale)
        for name, tally in zip(match.bots, tallies, strict=True)
    ]


def play_batch(match: Match, deals: range, histories: bool) -> Batch:
    batch, callers_randomness = Batch([], []), random.getstate()
    try:
        for deal in deals:
            hands, won = 0, [0] * len(match.bots)
            for seating, hand in play_deal(match, deal):
                hands += 1
                for entrant, chips in zip(seating, hand.payoffs, strict=True):
                    won[entrant] += chips
                if histories:
                    number, labels = deal * len(seating) + hands, match.labels
                    text = to_phh(hand, [labels[entrant] for entrant in seating], number=number)
                    batch.histories.append(phhs_entry(number, text))
            batch.deals.append((hands, won))
    finally:
        random.setstate(callers_randomness)
    return batch


def _batches(match: Match, workers: int, histories: bool) -> Iterator[Batch]:
    size = _BATCH_HANDS // len(match.bots)
    starts = range(0, match.deals, size)
    shares = (range(start, min(start + size, match.deals)) for start in starts)
    if workers == 1 or len(starts) < _WORTH_A_POOL:
        yield from (play_batch(match, deals, histories) for deals in shares)
        return
    workers = min(workers, len(starts))
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _ignore_interrupts)
    pending: deque[Future[Batch]] = deque()
    try:
        for deals in shares:
            pending.append(pool.submit(play_batch, match, deals, histories))
            if len(pending) > 2 * workers:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    except BrokenProcessPool:
        raise BotError("A worker process died. Try --workers 1 to see why.") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _ignore_interrupts() -> None:
    """Ctrl-C is for the parent, which then stops the workers without their tracebacks."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
