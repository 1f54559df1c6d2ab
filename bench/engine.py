"""Six-handed random hands a second through the public API, beside PokerKit.

Both sides fold, check or call, and raise with equal chances among those that are legal, and
discard a uniformly random subset. They take turns in short bursts, and the median counts.
"""

import random
import statistics
import time
import warnings
from collections.abc import Callable

import pokerkit

import standpat
from bench import Figures

_ROUNDS, _BURST = 7, 1.0


def _ours(game: str, chance: random.Random) -> int:
    hand = standpat.deal(game, 6, seed=chance.getrandbits(32))
    while not hand.is_over:
        hand.play(chance.choice(hand.legal_moves))
    return len(hand.moves)


def pokerkit_hand(game: pokerkit.Poker, chance: random.Random) -> int:
    state, decisions = game(1000, 6), 0
    while state.status:
        decisions += 1
        if (seat := state.stand_patter_or_discarder_index) is not None:
            state.stand_pat_or_discard([c for c in state.hole_cards[seat] if chance.random() < 0.5])
            continue
        moves: list[Callable[[], object]] = []
        if state.can_post_bring_in():
            moves.append(state.post_bring_in)
        else:
            moves.append(state.check_or_call)
            if state.checking_or_calling_amount:
                moves.append(state.fold)
        if state.can_complete_bet_or_raise_to():
            moves.append(state.complete_bet_or_raise_to)
        chance.choice(moves)()
    return decisions


def burst(play: Callable[[], int]) -> tuple[float, float]:
    """Hands a second of CPU time, and decisions a hand."""
    start, hands, decisions = time.process_time(), 0, 0
    while (spent := time.process_time() - start) < _BURST:
        decisions += play()
        hands += 1
    return hands / spent, decisions / hands


def _compare(game: str, peer: pokerkit.Poker) -> Figures:
    chance = random.Random(1)
    sides = {
        "standpat": lambda: _ours(game, chance),
        "pokerkit": lambda: pokerkit_hand(peer, chance),
    }
    rounds = [{side: burst(play) for side, play in sides.items()} for _ in range(_ROUNDS)]
    figures: Figures = {}
    for side in sides:
        rates, decisions = zip(*(result[side] for result in rounds), strict=True)
        figures[f"{game}_{side}_hands_a_second"] = round(statistics.median(rates))
        figures[f"{game}_{side}_decisions_a_hand"] = round(statistics.mean(decisions), 1)
    ratios = [result["standpat"][0] / result["pokerkit"][0] for result in rounds]
    return figures | {f"{game}_ratio": round(statistics.median(ratios), 1)}


def peers() -> tuple[pokerkit.Poker, pokerkit.Poker]:
    automatic = tuple(pokerkit.Automation)
    badugi = pokerkit.FixedLimitBadugi(automatic, True, 0, (5, 10), 10, 20)
    return badugi, pokerkit.FixedLimitRazz(automatic, True, 2, 5, 10, 20)


def run() -> Figures:
    warnings.simplefilter("ignore")
    badugi, razz = peers()
    return _compare("badugi", badugi) | _compare("razz", razz)
