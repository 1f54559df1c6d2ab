"""Running a duplicate match on several processes or machines, with the same result on any."""

import random
from collections.abc import Callable, Generator
from contextlib import closing
from functools import partial
from typing import NamedTuple

from standpat.history.phh.write import phhs_entry, to_phh
from standpat.matches.bot_bundles import BotBundle, pack, unpack
from standpat.matches.duplicate import Match, play_deal
from standpat.matches.tally import Tally
from standpat.poker.hand import PokerHand
from standpat.workers.batch import workers as start_workers

_BATCH_HANDS = 100
_WORTH_A_POOL = 4  # Batches. Fewer are done before the workers would have started.


class Batch(NamedTuple):
    """For each deal: the hands played with it, and what each bot won in all.

    That is in chips, or with less luck, in ``_parts`` of a chip.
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
    scheduler: str | None = None,
    histories: bool = False,
    on_batch: Callable[[Batch], None] | None = None,
) -> list[Score]:
    """Each bot's score. ``on_batch`` hears of the hands as they are played, in order."""
    match.require_entrants()
    tallies = [Tally() for _ in match.bots]
    with closing(_batches(match, workers, scheduler, histories)) as batches:
        for batch in batches:
            for hands, won in batch.deals:
                for tally, chips in zip(tallies, won, strict=True):
                    tally.add(chips, hands)
            if on_batch:
                on_batch(batch)
    scale = 1000 / match.stakes.small_bet / _parts(match)
    return [
        Score(name, tally.mean * scale, None if tally.ci95 is None else tally.ci95 * scale)
        for name, tally in zip(match.bots, tallies, strict=True)
    ]


def play_batch(match: Match, histories: bool, bundle: BotBundle | None, deals: range) -> Batch:
    if bundle:
        unpack(bundle)
    batch, callers_randomness = Batch([], []), random.getstate()
    try:
        for deal in deals:
            hands, won = 0, [0] * len(match.bots)
            for seating, hand in play_deal(match, deal):
                hands += 1
                for entrant, chips in zip(seating, _winnings(match, deal, hand), strict=True):
                    won[entrant] += chips
                if histories:
                    number, labels = deal * len(seating) + hands, match.labels
                    text = to_phh(hand, [labels[entrant] for entrant in seating], number=number)
                    batch.histories.append(phhs_entry(number, text))
            batch.deals.append((hands, won))
    finally:
        random.setstate(callers_randomness)
    return batch


def _parts(match: Match) -> int:
    if not match.less_luck:
        return 1
    from standpat.matches.runouts import WHOLE_POT  # Other matches do without Numba.

    return WHOLE_POT


def _winnings(match: Match, deal: int, hand: PokerHand) -> list[int]:
    if not match.less_luck:
        return list(hand.payoffs)
    from standpat.matches.luck import luck

    lucks, parts = luck(hand, f"{match.seed} {deal}"), _parts(match)
    return [chips * parts - lucky for chips, lucky in zip(hand.payoffs, lucks, strict=True)]


def _batches(
    match: Match, workers: int, scheduler: str | None, histories: bool
) -> Generator[Batch, None, None]:
    size = _BATCH_HANDS // len(match.bots)
    starts = range(0, match.deals, size)
    shares = (range(start, min(start + size, match.deals)) for start in starts)
    count = 1 if len(starts) < _WORTH_A_POOL else min(workers, len(starts))
    bundle = None if scheduler is None else pack(match.bots)
    with start_workers(count, scheduler) as pool:
        yield from pool.map(partial(play_batch, match, histories, bundle), shares)
