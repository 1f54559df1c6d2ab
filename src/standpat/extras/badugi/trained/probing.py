"""A best response to a bot that has no table: watch it, imitate it, respond, and then play it.

The response is scored against the bot itself on new deals, so nothing that the imitation gets
wrong can count as profit.
"""

import random
from collections.abc import Sequence
from itertools import count
from random import Random
from typing import cast

import numpy as np

from standpat.bots.simple import Caller
from standpat.core.errors import InputError
from standpat.core.moves import STAND_PAT, Move
from standpat.exploit.exploiting import Exploit
from standpat.extras.badugi.trained.buckets import strategy_buckets
from standpat.extras.badugi.trained.fitting import Imitation
from standpat.extras.badugi.trained.training import badugi_walker
from standpat.extras.badugi.trained.tree import (
    KEY,
    SMALL_BET,
    badugi_tree,
    follow,
    move_for,
    public_history,
    steps_at,
)
from standpat.extras.badugi.trained.values import value_of
from standpat.games.catalog import VARIANTS
from standpat.kernels.tabular.layout import AS_GROUP, WHOLE
from standpat.matches.duplicate import DuplicateDealer
from standpat.matches.entrants import BotError, Entrant
from standpat.matches.tally import Tally
from standpat.poker.hand import PokerHand
from standpat.poker.setup import usual_setup
from standpat.poker.stakes import Stakes
from standpat.poker.view import PokerView
from standpat.solver.tabular.codes import TableLayout
from standpat.solver.tabular.response import Progress, fixed_strategy, respond

FEWEST_DECISIONS = 1000
# Each round of watching: the share of the decisions spent by its end, and how often the prober
# tries something else. The later rounds learn most about the lines that the response takes.
_WATCHES = ((0.2, 1.0), (0.35, 0.2), (0.5, 0.1))
_SETUP = usual_setup(VARIANTS[KEY], Stakes(), (1000, 1000))


class _Prober:
    def __init__(self, draws: Sequence[int], seed: int) -> None:
        tree, buckets = badugi_tree(draws), strategy_buckets(len(draws) + 1)
        self.layout, self.walker = TableLayout(tree, buckets), badugi_walker(tree, buckets)
        self.imitation = Imitation(self.walker, self.layout)
        self._response = np.full(self.layout.size, AS_GROUP, np.uint8)
        self._random, self._caller = Random(seed), Caller()

    def update(self, workers: int) -> None:
        widths = self.layout.widths
        own = np.tile(np.arange(max(widths)), (len(widths), 1))
        self._response[:] = AS_GROUP
        target = fixed_strategy(self.layout, self.imitation.codes(), own, self._response)
        respond(self.walker, target, workers, lambda done, total: None)

    def act(self, view: PokerView, exploring: float) -> Move:
        if self._random.random() < exploring:
            return self._explore(view)
        layout = self.layout
        spot, node = follow(layout.tree, public_history(view))
        width, bucket = (
            layout.widths[node.street],
            layout.buckets[node.street, value_of(view.cards)],
        )
        at = layout.starts[spot] + node.short_row * width + bucket
        parts = [*self._response[at : at + (node.moves - 1) * width : width], WHOLE]
        if parts[0] == AS_GROUP:  # The imitation never comes here.
            return self._caller.act(view)
        return move_for(view, steps_at(layout.tree, node)[parts.index(WHOLE)])

    def _explore(self, view: PokerView) -> Move:
        """Never fold, so as to see the bot in every street."""
        if self._random.random() > 0.35:
            return self._caller.act(view)
        if STAND_PAT in view.legal_moves:
            return move_for(view, self._random.choice((0, 0, 1, 2)))
        return view.legal_moves[-1]


def respond_to_bot(
    name: str,
    decisions: int,
    seed: int,
    draws: Sequence[int],
    workers: int,
    on_progress: Progress,
) -> Exploit:
    if decisions < FEWEST_DECISIONS:
        raise InputError(f"Allow at least {FEWEST_DECISIONS:,} decisions, not {decisions:,}.")
    if len(draws) != 3:
        raise InputError("A bot plays the whole game, so the response needs three draws.")
    prober, deals, spent = _Prober(draws, seed), count(), 0

    def play(share: float, exploring: float) -> Tally:
        """The prober's winnings, with each deal played from both seats."""
        nonlocal spent
        tally = Tally()
        while spent < share * decisions:
            deal, chips = next(deals), 0
            key = f"{seed} {deal}"
            for seat in (0, 1):
                hand = PokerHand(_SETUP, DuplicateDealer(key))
                bot_seed = Random(f"{key} bot {seat}").getrandbits(64)
                random.seed(bot_seed)  # For a user's bot that calls on the random module.
                try:
                    spent += _play(hand, seat, prober, Entrant(name, bot_seed), exploring)
                except BotError as error:
                    where = f"In hand {2 * deal + seat + 1} with seed {seed}"
                    raise BotError(f"{where}, {name} {error}") from None
                chips += hand.payoffs[seat]
            on_progress(min(spent, decisions), decisions)
            tally.add(chips, 2)
        return tally

    for share, exploring in _WATCHES:
        play(share, exploring)
        prober.update(workers)
    watched, won = spent, play(1.0, 0.0)
    return Exploit(
        1000 * won.mean / SMALL_BET,
        1000 * cast(float, won.ci95) / SMALL_BET,
        f"A best response in the model without card removal to a table fitted to {watched:,} of "
        f"the bot's decisions, scored against the bot itself over {won.hands:,} new hands on "
        "real cards, so a lower bound.",
    )


def _play(hand: PokerHand, seat: int, prober: _Prober, bot: Entrant, exploring: float) -> int:
    """Play a hand out with the prober in ``seat``, and count the bot's decisions."""
    while (turn := hand.turn) is not None:
        view = hand.view(turn)
        if turn == seat:
            hand.play(prober.act(view, exploring))
            continue
        bot.play(hand, view)
        if exploring:
            prober.imitation.see(view, hand.moves[-1][1])
    return sum(mover != seat for mover, _ in hand.moves)
