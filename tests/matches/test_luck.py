import json
from dataclasses import replace
from statistics import fmean, stdev

import pytest

from standpat import deal, equity
from standpat.cli.app import run
from standpat.games.catalog import VARIANTS
from standpat.matches.duplicate import Match
from standpat.matches.luck import chance_events, gains, luck
from standpat.matches.match import run_match
from standpat.matches.runouts import WHOLE_POT, shares
from standpat.rankings.badugi import counting_cards

RAZZ = VARIANTS["razz"]


def by_the_cards(hand):
    """Seat 0 raises when its newest card is low and may fold a king. The others call."""
    cards, moves = hand.state.layout.hands[hand.turn], hand.legal_moves
    if moves[0].action == "stand pat":
        kept = counting_cards(cards)[hand.turn % 3 :]
        return next(move for move in moves if {*move.cards} == {*cards} - {*kept})
    if hand.turn == 0 and cards[-1].low < 7:
        return moves[-1]
    if hand.turn == 0 and cards[-1].rank == "K":
        return moves[0]
    return next(move for move in moves if move.action != "fold")


def finished(hand):
    while not hand.is_over:
        hand.play(by_the_cards(hand))
    return hand


def is_zero_within_chance(values):
    return stdev(values) > 0 and abs(fmean(values)) < 3.5 * stdev(values) / len(values) ** 0.5


# Eight seats run the deck out, and 45 chips go all in.
@pytest.mark.parametrize(("players", "stacks", "hands"), [(2, 1000, 400), (8, 45, 100)])
@pytest.mark.parametrize("game", ["badugi", "razz", "gbu"])
def test_luck_has_a_mean_of_zero_for_a_seat_that_plays_its_cards(game, players, stacks, hands):
    lucks = [
        luck(finished(deal(game, players, stacks=stacks, seed=seed)), str(seed))
        for seed in range(hands)
    ]
    assert not any(map(sum, lucks))
    assert is_zero_within_chance([seats[0] for seats in lucks])


@pytest.mark.parametrize(
    ("game", "players", "number"),
    [("badugi", 3, 0), ("badugi", 2, 2), ("razz", 2, 1), ("razz", 8, 0), ("razz", 8, 3)]
    + [("gbu", 3, number) for number in range(4)],
)
def test_one_step_dealt_again_and_again_is_fair_to_every_seat(game, players, number):
    def event_from(stacked, seed):
        hand = deal(game, players, stacks=45, deck=stacked, seed=seed)
        return list(chance_events(finished(hand)))[number], hand.dealer.dealt

    first, dealt = event_from((), 2)
    again = [event_from(dealt[: len(first.before.gone)], seed)[0] for seed in range(120)]
    # Nothing that goes into the weight may depend on the cards that fall.
    assert all(event[:-1] == first[:-1] for event in again)
    by_seat = zip(
        *(gains(VARIANTS[game], event, str(key)) for key, event in enumerate(again)), strict=True
    )
    assert all(is_zero_within_chance(seat) for seat in by_seat if any(seat))


def test_the_shares_are_the_odds_of_the_hands():
    hand = finished(deal("razz", 2, deck="As2d7h 3c4c9d Js 8s 5h Qd", seed=1))
    position = list(chance_events(hand))[1].after
    sampled = fmean(shares(RAZZ, position, key << 32)[0] / WHOLE_POT for key in range(100))
    exact = equity("razz", ["As2d7hJs5h", "3c4c9d8sQd"])
    assert sampled == pytest.approx(exact.players[0].equity, abs=0.005)


def test_a_river_is_worth_the_pot_times_what_it_changed():
    hand = finished(deal("razz", 2, stacks=20, deck="As2d3h 6c7c8d 4s 9s Kh Td Kd Js 5s Qs"))
    *_, river = chance_events(hand)
    assert (river.pot, river.can_bet) == (40, False)
    assert shares(RAZZ, river.after, 1) == [WHOLE_POT, 0]
    # All in from the start, the falls add up to the result less the share that it began with.
    start = shares(RAZZ, next(chance_events(hand)).before, 1)[0] / WHOLE_POT
    assert luck(hand, "")[0] / WHOLE_POT == pytest.approx(40 * (1 - start), abs=3)


@pytest.mark.parametrize("game", ["badugi", "razz", "gbu"])
def test_the_interval_narrows_around_the_same_result(game):
    plan = Match(game, ("caller", "random"), 300, seed=1)
    (plain, _), (less, other) = run_match(plan), run_match(replace(plan, less_luck=True))
    assert less.ci95 < 0.9 * plain.ci95
    assert abs(less.mbb - plain.mbb) < plain.ci95
    assert less.mbb == -other.mbb


def test_the_command_says_that_luck_was_taken_off_and_like_play_still_cancels(capfd):
    line = ["match", "gbu", "caller", "caller", "--hands", "20", "--less-luck"]
    assert run([*line, "--seed", "1", "--json"]) == 0
    result = json.loads(capfd.readouterr().out)
    assert (result["less_luck"], result["bots"][0]["mbb"], result["bots"][0]["ci95"]) == (
        True,
        0,
        0,
    )
    assert run(line) == 0
    assert "luck of the cards is taken off" in capfd.readouterr().out
