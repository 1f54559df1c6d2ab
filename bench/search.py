"""What a search at the table would add to ``strong``'s winnings from ``steady``.

The same deals are played with and without it, with less luck, and compared deal by deal.
"""

import random
import statistics

from bench import Figures
from standpat import Move, PokerView, make_bot
from standpat.exploit.local_best_response import searched
from standpat.matches.duplicate import Match
from standpat.matches.match import Batch, run_match
from standpat.matches.runouts import WHOLE_POT
from standpat.workers.batch import cores

_TABLES = (("razz", 2, 6000), ("gbu", 6, 3000))


class Plain:
    def act(self, view: PokerView) -> Move:
        return self.improved(view, make_bot("strong", random.getrandbits(32)).act(view))

    def improved(self, view: PokerView, move: Move) -> Move:
        return move


class Searching(Plain):
    def improved(self, view: PokerView, move: Move) -> Move:
        return searched(view, seed=view.pot) or move


def _mbb_by_deal(bot: str, game: str, seats: int, hands: int) -> list[float]:
    bots, batches = (f"{__file__}:{bot}", *["steady"] * (seats - 1)), list[Batch]()
    match = Match(game, bots, hands, seed=5, less_luck=True)
    run_match(match, workers=cores(), on_batch=batches.append)
    scale = 1000 / WHOLE_POT / match.stakes.small_bet / seats
    return [won[0] * scale for batch in batches for _, won in batch.deals]


def run() -> Figures:
    figures: Figures = {}
    for game, seats, hands in _TABLES:
        plain, searching = (_mbb_by_deal(bot, game, seats, hands) for bot in ("Plain", "Searching"))
        gains = [better - usual for usual, better in zip(plain, searching, strict=True)]
        error = statistics.stdev(gains) / len(gains) ** 0.5
        figures[f"{game}, {seats} seats: gain in mbb"] = round(statistics.fmean(gains))
        figures[f"{game}, {seats} seats: 95% interval"] = round(1.96 * error)
    return figures
