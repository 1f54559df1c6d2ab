"""What every game promises, under any stakes, mostly with short stacks."""

import copy
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from standpat import BaiBuuStakes, IllegalMoveError, Move, Stakes, deal
from standpat.baibuu.game import BAI_BUU
from standpat.core.cards import DECK
from standpat.core.moves import ACTIONS, RAISES
from tests.simulation.auditor import may_see
from tests.support.games import EVERY_GAME
from tests.support.poker import innards


def seeded(examples):
    return settings(max_examples=examples, derandomize=True, deadline=None, database=None)


@st.composite
def tables(draw, game):
    least = 10 if game is BAI_BUU else 1
    chips = st.one_of(st.integers(least, 45), st.integers(least, 150), st.just(1000))
    stacks = draw(st.lists(chips, min_size=game.least, max_size=game.most))
    if game is BAI_BUU:
        stakes = BaiBuuStakes(
            ties=draw(st.sampled_from(["house", "push"])), commission=draw(st.integers(0, 10))
        )
    else:
        stakes = Stakes(
            limit=draw(st.sampled_from(game.limits)),
            small_bet=draw(st.sampled_from([10, 10, 1, 7])),
            big_blind=draw(st.sampled_from([None, None, 4, 15])),
            ante=draw(st.sampled_from([None, 0, 3])),
            cap=draw(st.sampled_from([4, 4, 1, None])),
        )
    seed = draw(st.integers(0, 10**6))
    return deal(game, stacks=stacks, stakes=stakes, seed=seed), random.Random(seed)


def moments(hand, chance):
    for _ in range(2000):
        if hand.is_over:
            return
        yield hand
        moves = hand.legal_moves
        hand.play(chance.choice([*moves, *moves[1:], *moves[1:2]]))
    pytest.fail("The hand does not end.")


@EVERY_GAME
@seeded(80)
@given(data=st.data())
def test_every_hand_ends_with_its_chips_conserved(game, data):
    hand, chance = data.draw(tables(game))
    start = hand.starting_stacks
    for _ in moments(hand, chance):
        view = hand.view(hand.turn)
        assert tuple(view.stacks) == hand.stacks
        assert min(hand.stacks) >= 0
        assert sum(hand.stacks) + (sum(view.bets) if game is BAI_BUU else view.pot) == sum(start)
    assert tuple(hand.view(None).stacks) == hand.stacks
    assert (hand.turn, hand.legal_moves) == (None, ())
    if game is BAI_BUU:
        assert all(abs(net) <= stack for net, stack in zip(hand.payoffs, start, strict=True))
        return
    assert sum(hand.payoffs) == 0
    put_in = hand.view(None).chips.put_in
    for seat, net in enumerate(hand.payoffs):
        assert net + put_in[seat] <= sum(min(put_in[seat], other) for other in put_in)


@EVERY_GAME
@seeded(20)
@given(data=st.data())
def test_no_card_is_in_two_places_and_no_view_holds_a_hidden_one(game, data):
    hand, chance = data.draw(tables(game))
    seats = range(len(hand.stacks))
    for _ in moments(hand, chance):
        public = hand.view(None)
        held = [card for s in getattr(public, "live", seats) for card in hand.view(s).cards]
        held += getattr(public, "board", [])
        assert len(held) == len(set(held))
        seat = chance.choice([None, *seats])
        text = repr(innards(hand.view(seat)))
        assert {card for card in DECK if f"'{card}'" in text} == may_see(hand.state.events, seat)


@EVERY_GAME
@seeded(8)
@given(data=st.data())
def test_every_offered_move_is_legal(game, data):
    hand, chance = data.draw(tables(game))
    for _ in moments(hand, chance):
        moves = list(hand.legal_moves)
        assert moves == list(hand.view(hand.turn).legal_moves)
        if len(moves) > 1 and moves[-1].amount and moves[-1].action == moves[-2].action:
            moves.append(Move(moves[-1].action, chance.randint(moves[-2].amount, moves[-1].amount)))
        for move in chance.sample(moves, min(len(moves), 4)):
            trial = copy.deepcopy(hand, {id(hand.state.setup): hand.state.setup})
            trial.play(str(move))
            assert trial.moves[-1] == (hand.turn, move)


@EVERY_GAME
@seeded(8)
@given(data=st.data())
def test_any_other_move_is_refused_and_changes_nothing(game, data):
    def kind(action):
        return "raise" if action in RAISES else action

    hand, chance = data.draw(tables(game))
    for _ in moments(hand, chance):
        before, legal = innards(hand), hand.legal_moves
        kinds = {kind(move.action) for move in legal} | {"all in", "discard", "set"}
        tries = [(Move(action), None) for action in ACTIONS if kind(action) not in kinds]
        for action in {move.action for move in legal if move.amount}:
            amounts = [move.amount for move in legal if move.action == action]
            tries += [(Move(action, amounts[0] - 1), None), (Move(action, amounts[-1] + 1), None)]
        tries += [(legal[0], s) for s in range(len(hand.stacks)) if s not in hand.waiting_for]
        for move, seat in tries:
            with pytest.raises(IllegalMoveError):
                hand.play(move, seat=seat)
        assert innards(hand) == before


@EVERY_GAME
def test_a_seed_repeats_a_hand_and_no_seed_does_not(game):
    def events(seed):
        hand = deal(game, seed=seed)
        list(moments(hand, random.Random(1)))
        return hand.state.events

    assert events(3) == events(3) != events(4)
    assert events(None) != events(None)
