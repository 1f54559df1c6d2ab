"""The compiled engine, the same code interpreted, and the readable engine, step by step."""

import random
from collections import Counter
from itertools import islice

import pytest

from standpat.games.catalog import VARIANTS
from standpat.kernels.limit_engine import hand as record
from standpat.kernels.limit_engine.bitsets import bits_of, cards_of
from standpat.kernels.limit_engine.converting import (
    can_deal,
    choice_of,
    hand_of,
    move_of,
    ranking_of,
    unstarted,
)
from standpat.kernels.limit_engine.features.encode import INPUTS, encode
from standpat.kernels.limit_engine.features.sparse_input import SparseInput
from standpat.kernels.limit_engine.network import MOST_BETS, RAREST
from standpat.kernels.limit_engine.play import choices_of
from standpat.kernels.neural.buffers import playing_buffers
from standpat.kernels.neural.engine_bridge import records
from standpat.kernels.neural.stepping import START, step
from standpat.poker import events as ev
from standpat.poker.hand import view_of
from standpat.poker.setup import usual_setup
from standpat.poker.stakes import Stakes
from standpat.poker.state import PokerState
from standpat.rankings.badugi import counting_cards
from standpat.solver.strategies import shipped_network
from standpat.solver.trained import trained_games
from tests.support.games import random_games, renamed

NEEDS = {"bet": record.BET, "draw": record.DRAW, "turn": record.TURN}


def any_setup(game, chance):
    bet = chance.choice([10, 10, 2, 7, 100])
    stakes = Stakes(small_bet=bet)
    if chance.random() < 0.5:
        stakes = Stakes(
            small_bet=bet,
            big_bet=chance.randint(bet, 3 * bet),
            small_blind=chance.randint(0, bet // 2),
            big_blind=chance.choice([bet, bet, bet // 2, 2 * bet]),
            ante=chance.randint(0, bet),
            bring_in=chance.randint(1, bet),
            cap=chance.choice([1, 3, 4, 5, None]),
        )
    deepest = bet * chance.choice([2, 6, 15, 100])
    stacks = [chance.randint(1, deepest) for _ in range(chance.choice([2, 3, 4, 5, 6, 7, 8, 8]))]
    return usual_setup(game, stakes, stacks[: game.most])


def answer_without_chance(state):
    while state.waits and state.waits[0].need in ("disclose", "show", "turn up"):
        need, seat, _ = state.waits[0]
        if need == "disclose":
            state.disclose(seat, state.doomed(seat))
        else:
            state.show(seat, state.layout.hands[seat])


def check_the_decision(state, hand, choices, seen, network):
    """The inputs come from every card in one engine, and from a seat's view in the other."""
    view = view_of(state, state.waits[0].seat)
    if hand["need"] == record.BET:
        assert choices == sum(1 << choice_of(move) for move in view.legal_moves)
    else:
        assert choices == 1 | sum(1 << n for n in range(4 - len(counting_cards(view.cards)), 5))
    known, features = hand_of(view), SparseInput()
    assert choices_of(known) == choices
    encode(features, known, choices)
    assert features.inputs[: features.length] == seen["inputs"][: seen["length"]].tolist()
    assert features.values[: features.length] == pytest.approx(
        seen["values"][: features.length], abs=1e-6
    )
    assert 0 <= min(features.inputs) <= max(features.inputs) < INPUTS[known.ranking]
    if known.bets_made < MOST_BETS and not any(abs(seen["chances"] - RAREST) < 0.002):
        assert network.shares(known) == pytest.approx(seen["chances"].tolist(), abs=1e-3)
    return view


def play_both(game, seed, network, weights):
    chance = random.Random(seed)
    setup, timid = any_setup(game, chance), chance.choice([0, 0, 0.3, 1])
    state, hands = PokerState(setup), records(unstarted(setup))
    _, seen, streams = playing_buffers()
    streams[:] = [chance.getrandbits(63) for _ in streams]
    hand, seats = hands[0], len(setup.stacks)
    choices = step(hands, streams, weights, seen, START)
    while state.waits:
        need, seat, _ = state.waits[0]
        assert hand["need"] == NEEDS.get(need, record.DEAL)
        assert need == "turn" or hand["turn"] == seat
        assert hand["live"] == sum(1 << seat for seat in state.live)
        assert hand["stacks"][:seats].tolist() == state.chips.stacks
        assert hand["bets"][:seats].tolist() == state.chips.bets
        assert hand["cards"][:seats].tolist() == [bits_of(held) for held in state.layout.hands]
        before, choice = hands.copy()[0], 0
        if choices:
            view = check_the_decision(state, hand, choices, seen[0], network)
            options = [c for c in range(record.CHOICES) if choices >> c & 1]
            choice = chance.choices(options, [1 if c else timid + 1e-9 for c in options])[0]
            state.play(seat, move_of(view, choice))
        choices = step(hands, streams, weights, seen, choice)
        if need == "turn":
            state.turn(*cards_of(int(hand["board"] ^ before["board"])))
        elif need in ("deal", "replace"):
            new, up = int(hand["cards"][seat] & ~before["cards"][seat]), int(hand["up"][seat])
            state.deal(seat, cards_of(new & ~up) + cards_of(new & up))
        answer_without_chance(state)
    assert hand["need"] == record.OVER
    assert (hand["stacks"] + hand["won"])[:seats].tolist() == state.chips.stacks
    return state.events


@pytest.mark.parametrize(
    ("game", "rare"), [("badugi", ev.Reshuffled), ("razz", ev.Turned), ("gbu", ev.ForcedOut)]
)
def test_both_engines_agree_at_every_step(game, rare):
    kinds, network = Counter(), shipped_network(game, 6)
    weights = network.weights
    for seed in range(250):
        for event in play_both(VARIANTS[game], seed, network, weights):
            kinds["side pot" if isinstance(event, ev.Won) and event.pot else type(event)] += 1
    assert min(kinds[rare], kinds["side pot"], kinds[ev.Returned]) >= 5


def test_the_engine_deals_any_game_that_it_says_it_can():
    """With no trained network for these games, the inputs are compared under another game's."""
    games = [*filter(can_deal, islice(random_games(1), 700)), renamed("razz"), renamed("badugi")]
    assert len(games) > 8
    assert [game for game in VARIANTS.values() if can_deal(game)] == trained_games()
    for game in games:
        like = next(other for other in trained_games() if ranking_of(other) == ranking_of(game))
        network = shipped_network(like, 6)
        weights = network.weights
        for seed in range(5):
            play_both(game, seed, network, weights)
