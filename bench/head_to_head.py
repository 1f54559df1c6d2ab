"""What ``strong`` wins from a table of ``blueprint``, with far less noise than a match has.

``blueprint`` breaks even against itself. So a bot wins the sum, over its own decisions, of how much
more often it makes each choice than ``blueprint`` would, times what that choice is worth if
``blueprint`` plays on (Kakade and Langford's performance difference lemma). Rollouts give those
worths. In a two-handed stud pot they also deal both seats new down cards from their true ranges.
"""

from functools import partial
from random import Random
from statistics import fmean, stdev

import numpy as np

from bench import Figures
from standpat import PokerView
from standpat.bots.strong import Blueprint
from standpat.core.dealer import Dealer
from standpat.exploit.spots import chances_of, position_of, true_ranges
from standpat.kernels.arrays import Array, Floats
from standpat.kernels.limit_engine.converting import choice_of, follow, started
from standpat.kernels.limit_engine.hand import CHOICES
from standpat.kernels.neural.buffers import playing_buffers
from standpat.kernels.neural.duels import weigh_choices
from standpat.kernels.neural.engine_bridge import records
from standpat.matches.duplicate import Match
from standpat.matches.entrants import maker
from standpat.poker.hand import PokerHand
from standpat.solver.position import Position
from standpat.solver.strategies import shipped_network
from standpat.solver.subgame.holdings import multisets, places_of
from standpat.solver.subgame.stud import StudModel
from standpat.workers.batch import cores, workers

# At a table of two, both play Badugi from the same table.
_HANDS = {
    ("razz", 2): 1400,
    ("razz", 6): 1200,
    ("gbu", 2): 1400,
    ("gbu", 6): 1200,
    ("badugi", 6): 1200,
}
_ROLLOUTS = 1000
_BITS = np.array([1 << 16 * (card % 4) + card // 4 for card in range(52)])


def mbb_in_hand(game: str, bot: str, seats: int, seed: int, number: int) -> float:
    chance, match = Random(f"{seed} {number}"), Match(game, (bot,) * seats, 1, seed)
    hand, own = PokerHand(match.setup(), Dealer(chance.getrandbits(64))), number % seats
    hero, others = maker(bot)(chance.getrandbits(64)), Blueprint(chance.getrandbits(64))
    assert isinstance(hero, Blueprint)
    weights, chips = shipped_network(game, seats).aligned_weights, 0.0
    while (seat := hand.turn) is not None and own in (view := hand.view(seat)).live:
        if seat == own:
            position, key = position_of(hand), chance.getrandbits(62)
            if isinstance(position.model, StudModel) and len(view.live) == 2 and view.street:
                deals, shifts = _from_the_ranges(position, bot, np.random.default_rng(key))
            else:
                deals, shifts = _as_dealt(hand, _chances(hero, view) - _chances(others, view))
            weigh_choices(weights, deals, key, shifts, playing_buffers())
            chips += shifts.sum(1).mean()
        hand.play((hero if seat == own else others).act(view))
    return 1000 * chips / match.stakes.small_bet


def _chances(bot: Blueprint, view: PokerView) -> Floats:
    chances = np.zeros(CHOICES)
    for move, chance in bot.chances(view) or ():
        chances[choice_of(move)] += chance
    return chances


def _as_dealt(hand: PokerHand, shift: Floats) -> tuple[Array, Floats]:
    record = started(hand.state.setup)
    for event in hand.state.events:
        follow(record, event)
    rollouts = _ROLLOUTS if np.abs(shift).max() > 1e-6 else 1
    return records(record).repeat(rollouts), np.tile(shift, (rollouts, 1))


def _from_the_ranges(
    position: Position, bot: str, chance: np.random.Generator
) -> tuple[Array, Floats]:
    hand, model, hero, usual = position.hand, position.model, *map(chances_of, (bot, "blueprint"))
    assert isinstance(model, StudModel)
    ranges = true_ranges(position, lambda at: (hero if at.hand.turn == hand.turn else usual)(at))
    downs, places = {}, {}
    for seat, weights in ranges.items():
        sets = multisets(len(_BITS), model.seat(hand, seat).size)
        holdings = places_of(sets.members // (len(_BITS) // model.kinds))
        likely = weights[holdings] * sets.deals((_BITS & hand.exposed == 0).astype(np.int64))
        picks = chance.choice(len(sets), _ROLLOUTS, p=likely / likely.sum())
        downs[seat], places[seat] = _BITS[sets.members[picks]].sum(1), holdings[picks]
    apart = np.bitwise_and(*downs.values()) == 0
    deals = records(hand).repeat(apart.sum())
    for seat, cards in downs.items():
        deals["cards"][:, seat] |= cards[apart]
        deals["left"] &= ~cards[apart]
    return deals, (hero(position) - usual(position))[places[hand.turn][apart]]


def measured(game: str, seats: int, hands: int, seed: int = 1, count: int = 1) -> Figures:
    with workers(count) as pool:
        won = list(pool.map(partial(mbb_in_hand, game, "strong", seats, seed), range(hands)))
    return {
        f"{game}_{seats}_seats_mbb": round(fmean(won), 1),
        f"{game}_{seats}_seats_ci95": round(1.96 * stdev(won) / hands**0.5, 1),
    }


def run() -> Figures:
    figures: Figures = {}
    for (game, seats), hands in _HANDS.items():
        figures |= measured(game, seats, hands, count=cores())
    return figures
