"""Solving a two-handed pot, against references that walk the engine's own hands."""

from functools import cache
from itertools import combinations
from random import Random

import numpy as np
import pytest

import standpat
from standpat.core.cards import DECK, parse_cards
from standpat.exploit.best_response import gain_from, payoffs, values_from
from standpat.exploit.spots import Spot
from standpat.extras.badugi.solving import MODEL
from standpat.extras.badugi.solving.holdings import holdings, read_range
from standpat.extras.badugi.solving.trees import HALVES, in_chips, tree_from
from standpat.extras.badugi.trained.values import discards, value_of
from standpat.kernels.limit_engine.bitsets import bits_of, cards_of
from standpat.kernels.limit_engine.converting import move_of
from standpat.kernels.limit_engine.hand import BET, CALL, DRAW, FOLD, OVER, RAISE
from standpat.kernels.tabular import layout
from standpat.solver.position import Position, position_at
from standpat.solver.public import choices_at, is_decision, live_seats

WHEEL = -1
# Three players: the third calls and folds to a raise, and the others draw one each.
SECOND_ROUND = (CALL, RAISE, CALL, FOLD, 1, 1)
THIRD_ROUND = (*SECOND_ROUND, RAISE, CALL, 1, 1)
LAST_DRAW = (*THIRD_ROUND, RAISE, CALL)


def at(choices, stacks=(1000,) * 3, **stakes):
    hand = standpat.deal("badugi", stacks=stacks, stakes=standpat.Stakes(**stakes), seed=0)
    position = position_at(hand.view(None).setup, ())
    for choice in choices:
        position = position.after_choice(choice)
    return position


@cache
def solved(choices, stacks=(1000,) * 3, accuracy=None, cap=4):
    ranges = {0: read_range("3to7/patQ"), 1: read_range("3to9/pat9/2to4")}
    return Position(at(choices, stacks, cap=cap).public, given=ranges, accuracy=accuracy)


def spot_at(position):
    return Spot(position, {seat: position.weights(seat) for seat in live_seats(position.hand)})


def as_played(position, worths):
    return (worths * position.chances[:, choices_at(position.hand)]).sum(axis=1)


def value_to_act(position):
    held = position.weights(position.hand.turn) * holdings().deals
    played = np.nansum(position.solution.values() * position.chances, axis=1)
    return held @ played / held.sum()


def two_handed(chance):
    """A random decision, at a table of any size, stacks and stakes."""
    while True:
        stacks = [
            chance.choice([1000, chance.randint(1, 160)]) for _ in range(chance.randint(2, 5))
        ]
        stakes = {"small_bet": chance.choice([6, 10]), "ante": chance.choice([0, 3])}
        position = at((), stacks, cap=chance.choice([1, 2, 4, 5]), **stakes)
        step = chance.randint(3, 7)
        while is_decision(hand := position.hand):
            if len(live_seats(hand)) == 2 and hand.step >= step and chance.random() < 0.5:
                return position
            position = position.after_choice(chance.choice(choices_at(hand)))


def test_the_tree_has_the_engines_choices_and_pays_as_it_does():
    chance, short = Random(1), 0
    for _ in range(150):
        position = two_handed(chance)
        start, seats = position.hand, live_seats(position.hand)
        tree = tree_from(start, (4, 4))
        spot, node = 0, tree.nodes[0]
        if start.need == DRAW and start.turn == seats[1]:
            spot, node = tree.after(spot, node, 0)
        while node.moves:
            choices, move = choices_at(position.hand), chance.randrange(node.moves)
            assert (position.hand.need, position.hand.turn) == (node.kind, seats[node.seat])
            assert choices[0] == tree.first_choice(node)
            assert node.moves == len(choices) or (node.kind == layout.DRAW and node.street)
            position, (spot, node) = (
                position.after_choice(choices[move]),
                tree.after(spot, node, move),
            )
        assert position.hand.need == OVER
        short += not all(position.hand.stacks[seat] for seat in seats)
        chips = (tree.paid[spot] + node.chips) / HALVES
        for winner, stacks in payoffs(position.hand).items():
            # A seat that has bet more than can be called gets it back, which no choice changes.
            for seat in {start.turn} if start.need == BET else seats:
                won = in_chips(start, seat) + (chips if seat == winner else -chips)
                assert stacks[seat] - start.stacks[seat] == won
    assert short > 20


@pytest.mark.slow
@pytest.mark.parametrize(
    ("choices", "stacks"),
    [
        (LAST_DRAW, (1000, 1000, 1000)),
        ((*LAST_DRAW, 2), (1000, 1000, 1000)),
        ((*THIRD_ROUND, RAISE), (1000, 75, 1000)),
        ((*LAST_DRAW, 1, 0, CALL), (1000, 1000, 1000)),
    ],
)
def test_values_and_exploitability_agree_with_a_plain_walk(choices, stacks):
    position = solved(choices, stacks)
    for _ in range(2):
        spot, seat = spot_at(position), position.hand.turn
        played = values_from(spot, lambda each: each.chances, as_played)
        # A holding is never valued below giving up, which adds a little.
        assert -1e-3 < value_to_act(position) - played[seat] < 0.02
        gain = gain_from(spot, lambda each: each.chances)
        assert position.solution.exploitability() == pytest.approx(gain, abs=1e-3)
        position = position.after_choice(choices_at(position.hand)[1])
    assert 0 < solved(choices, stacks).solution.exploitability() < 0.002 * position.hand.pot


@pytest.mark.slow
def test_a_polar_range_bluffs_and_is_called_as_theory_says():
    public = at((*LAST_DRAW, 1, 0), cap=1).public
    names = list(holdings().names)
    ranges = {0: read_range({"A234": 1, "A23": 0.02}), 1: read_range({"A23K": 1})}
    solution, pot = MODEL.solve(public, ranges, 0.0001), public.hand.pot
    value, bluff = (names.index(name) for name in ("A234", "A23"))
    bets = solution.chances()[:, RAISE] * holdings().deals * ranges[0]
    assert bets[bluff] / bets[value] == pytest.approx(20 / (pot + 20), rel=0.05)
    calls = solution.after(RAISE).chances()[names.index("A23K"), CALL]
    assert calls == pytest.approx(pot / (pot + 20), abs=0.01)


@pytest.mark.slow
@pytest.mark.parametrize("choices", [SECOND_ROUND, (*SECOND_ROUND, RAISE, CALL), THIRD_ROUND])
def test_an_accuracy_is_reached(choices):
    position = solved(choices, (1000, 70, 1000), 0.002)
    assert position.solution.exploitability() <= 0.002 * position.hand.pot


@pytest.mark.slow
def test_the_same_spot_gets_the_same_solve():
    first = solved(SECOND_ROUND)
    assert np.array_equal(first.restarted().chances, first.chances)
    assert first.solution.exploitability() < 0.04 * first.hand.pot
    assert np.isnan(first.solution.values()[:, FOLD]).all()
    assert first.solution.values()[:, CALL].min() >= 0


@pytest.mark.slow
def test_a_wheel_outside_both_ranges_is_never_misplayed_in_any_line():
    ranges = {0: read_range("3to7/pat8-Q"), 1: read_range("3to9/2to4")}
    waiting, decisions = [Position(at(THIRD_ROUND).public, given=ranges)], 0
    while waiting:
        position = waiting.pop()
        hand, wheel, choices = position.hand, position.chances[WHEEL], choices_at(position.hand)
        if hand.need == DRAW:
            assert wheel[0] == 1
        elif hand.step == 7 and RAISE in choices and hand.queue == 1 << hand.turn:
            assert wheel[RAISE] == 1
        else:
            assert wheel[FOLD] == 0
        decisions += 1
        waiting += [p for p in map(position.after_choice, choices) if is_decision(p.hand)]
    assert decisions == 10 + 9 * (6 + 25 * 10)


@pytest.mark.slow
@pytest.mark.parametrize("choices", [(*SECOND_ROUND, RAISE, CALL), (*LAST_DRAW, 4)])
def test_any_discard_has_a_value_and_the_usual_ones_agree(choices):
    solution = solved(choices).solution
    values = solution.values()
    assert np.isfinite(values).all()
    for bits in Random(2).sample(holdings().cards.tolist(), 60):
        for number in range(5):
            thrown = bits_of(discards(cards_of(bits), number))
            found = solution.value_of_draw(bits ^ thrown, thrown)
            assert found == pytest.approx(values[value_of(cards_of(bits)), number])
    cards = parse_cards("As 2h 3d Kd")
    by_card = [
        solution.value_of_draw(bits_of(kept), bits_of(cards) ^ bits_of(kept))
        for kept in combinations(cards, 3)
    ]
    assert by_card[0] > max(by_card[1:]) + 5


@pytest.mark.slow
def test_a_round_with_no_cap_is_solved_again_when_it_outgrows_the_tree():
    position = solved((*LAST_DRAW, 0, 0), cap=None)
    for _ in range(9):
        assert np.isfinite(position.solution.values()[:, choices_at(position.hand)]).all()
        position = position.after_choice(RAISE)


@pytest.mark.slow
def test_a_locked_decision_is_kept_and_answered():
    position = solved((*LAST_DRAW, 1, 1))
    ranges, honest = spot_at(position).ranges, np.zeros((1092, 5))
    is_made = np.array([len(name) == 4 for name in holdings().names])
    honest[:, RAISE], honest[:, CALL] = is_made * 0.777, 1 - is_made * 0.777
    solution = MODEL.solve(position.public, ranges, None, {(): honest})
    assert np.array_equal(solution.chances(), honest)
    assert position.solution.after(RAISE).chances()[~is_made, CALL].max() > 0.5
    assert solution.after(RAISE).chances()[~is_made, CALL].max() == 0
    # Were a best response free to bluff here, it would win much of the pot.
    assert solution.exploitability() < 0.002 * position.hand.pot


@pytest.mark.slow
def test_a_locked_draw_is_kept():
    position, pat = solved((*LAST_DRAW, 1)), np.eye(5)[[0] * 1092]
    solution = MODEL.solve(position.public, spot_at(position).ranges, None, {(): pat})
    assert np.array_equal(solution.chances(), pat)
    assert solution.exploitability() < 0.002 * position.hand.pot


def test_each_holding_has_its_deals_and_a_deal_that_makes_it():
    names, deals, cards = holdings()
    assert (names[0], names[-1], deals.sum(), deals[-1]) == ("K", "A234", 270_725, 24)
    assert [MODEL.place_of(None, 0, bits) for bits in cards.tolist()] == list(range(1092))
    assert all(bits.bit_count() == 4 for bits in cards.tolist())


def test_a_range_is_carried_through_its_own_draw_only():
    before, kept = at(THIRD_ROUND[:-2]), parse_cards("As 2h 3d")
    weights = read_range("A23")
    start = Position(before.public, given={0: weights, 1: weights}).after_choice(1)
    hands = start._between[1:]
    assert MODEL.carried(*hands, 1, weights) is weights
    held = MODEL.carried(*hands, 0, weights) * holdings().deals
    made = np.bincount([value_of([*kept, card]) for card in DECK if card not in kept]) / 49
    assert held / held.sum() == pytest.approx(made)
    worths = np.arange(1092.0)
    assert MODEL.carried_back(*hands, 0, worths) @ weights == pytest.approx(made @ worths)


@pytest.mark.parametrize(
    ("given", "deals"),
    [
        ("????", 270_725),
        ("pat", 17_160),
        ("pat5/3toK", 5 * 24 + 154_440),
        ("A234/A235", 48),
        ("As2h3d4c", 1),
        ({"432a": 0.5}, 12),
    ],
)
def test_a_range_has_the_deals_that_its_text_allows(given, deals):
    assert read_range(given) @ holdings().deals == pytest.approx(deals)


def test_fewer_than_four_cards_are_those_that_count():
    names = np.array(holdings().names)
    assert dict(zip(names[read_range("keep3to4") > 0], [1] * 4, strict=True)).keys() == {
        "A23", "A24", "A34", "234",
    }  # fmt: skip
    assert names[read_range("K2") == 1].tolist() == ["2K"]


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ("", "1 to 4 cards"),
        ("A2345", "1 to 4 cards"),
        ("AA23", "No Badugi hand"),
        ("AsAs", "No Badugi hand"),
        ("A23:J", "standing pat"),
        ("A2x", "where a card should be"),
        ({"AA2": 1}, "not a Badugi holding"),
        ({"A23": -1}, "weight"),
    ],
)
def test_a_bad_range_is_refused(given, words):
    with pytest.raises(standpat.InputError, match=words):
        read_range(given)


def test_the_blueprint_is_the_table_where_that_applies():
    hand, chance = standpat.deal("badugi", 2, seed=5), Random(3)
    bot, position = standpat.make_bot("blueprint"), at((), (1000, 1000))
    while hand.turn is not None:
        view = hand.view(hand.turn)
        assert MODEL.has_table(position.public)
        row = MODEL.blueprint(position.public)[value_of(view.cards)]
        assert row[row > 0].tolist() == [share for _, share in bot.chances(view)]
        choice = chance.choice(choices_at(position.hand)[position.hand.need == BET :][-4:])
        hand.play(move_of(view, choice))
        position = position.after_choice(choice)
    assert position.hand.step == 8
    assert not MODEL.has_table(at((), (1000, 100)).public)
    assert not MODEL.has_table(at(()).public)
