"""Reviews of loose and wild players' seeded hands, held to the coach's rules.

``python -m bench.coach 5000`` judges that many decisions in each game, and reports as it goes.
A second number is the first seed, so that a run can be taken up again.
"""

import sys
import time
from collections import Counter
from collections.abc import Iterator
from itertools import count
from random import Random
from statistics import median
from typing import NamedTuple

from bench import Figures
from bench.coach_figures import Check
from bench.coach_rules import faults_of
from standpat import Decision, deal, make_bot, to_phh
from standpat.coach.coach import judge
from standpat.solver.trained import trained_games

PLAYERS = ("novice", "loose", "aggressive", "random")
_DECISIONS = 300
_RECOUNTED = 8  # One decision in this many, of those that can be.


class Judged(NamedTuple):
    seat: int
    decision: Decision
    seconds: float
    faults: list[str]
    is_recounted: bool


def reviewed(game: str, seed: int, recounted: int = _RECOUNTED) -> Iterator[Judged]:
    """Every decision of one hand. Each sixth is six-handed, and each fifth has short stacks."""
    random, seats = Random(seed), 6 if seed % 6 == 3 else 2
    stacks = random.choices((1000, 90, 45, 17) if seed % 5 == 2 else (1000,), k=seats)
    hand, names = deal(game, stacks=stacks, seed=seed), random.choices(PLAYERS, k=seats)
    bots = [make_bot(name, random.getrandbits(32)) for name in names]
    while (seat := hand.turn) is not None:
        view = hand.view(seat)
        move, start = bots[seat].act(view), time.process_time()
        decision = judge(view, move)
        seconds = time.process_time() - start
        recount = Check.fits(view) and not random.randrange(recounted)
        faults = faults_of(view, decision, recount=recount)
        faults = [f"{fault}\n{decision}\n{to_phh(hand, viewer=seat)}" for fault in faults]
        yield Judged(seat, decision, seconds, faults, recount)
        hand.play(move)


def _figures(game: str, hands: list[list[Judged]]) -> Figures:
    """Time leaves out the first hands, which compile and open files."""
    every = [each for hand in hands for each in hand]
    marks = Counter(each.decision.mark for each in every)
    bases = Counter(each.decision.advice.basis for each in every if each.decision.advice)
    timed = hands[8:] or hands
    seconds = sorted(each.seconds for hand in timed for each in hand)
    reviews = [
        sum(each.seconds for each in hand if each.seat == seat)
        for hand in timed
        for seat in {each.seat for each in hand}
    ]
    figures: Figures = {
        "decisions": len(every),
        "with a fault": sum(bool(each.faults) for each in every),
        "recounted": sum(each.is_recounted for each in every),
        **{f"{name} %": round(100 * n / len(every)) for name, n in (marks + bases).items()},
        "median decision, s": round(median(seconds), 2),
        "99th percentile, s": round(seconds[len(seconds) * 99 // 100], 2),
        "worst decision, s": round(seconds[-1], 2),
        "median review, s": round(median(reviews), 2),
        "worst review, s": round(max(reviews), 2),
    }
    return {f"{game}: {name}": figure for name, figure in figures.items()}


def _growing(decisions: int, first: int = 0) -> Iterator[Figures]:
    """The games take turns, so that a run which is stopped has as much of each."""
    hands: dict[str, list[list[Judged]]] = {game.key: [] for game in trained_games()}
    for size in count(100, 100):
        for game, done in hands.items():
            while sum(map(len, done)) < min(size, decisions):
                done.append([*reviewed(game, first + len(done))])
                for fault in (fault for each in done[-1] for fault in each.faults):
                    print(f"{game}, seed {first + len(done) - 1}: {fault}", file=sys.stderr)
        yield {name: x for game in hands for name, x in _figures(game, hands[game]).items()}
        if size >= decisions:
            return


def run() -> Figures:
    return [*_growing(_DECISIONS)][-1]


if __name__ == "__main__":
    for so_far in _growing(*map(int, sys.argv[1:3] or [str(_DECISIONS)])):
        print(so_far, flush=True)
