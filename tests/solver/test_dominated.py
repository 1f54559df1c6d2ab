import subprocess
import sys
from itertools import combinations
from random import Random

import numpy as np
import pytest

from standpat import deal
from standpat.kernels.limit_engine.bitsets import bits_of
from standpat.kernels.limit_engine.converting import choice_of, hand_of
from standpat.solver import dominated
from standpat.solver.dominated import undominated, undominated_moves
from standpat.solver.showdown import hidden_cards, is_last_round, strength_with
from tests.support.spots import badugi_deal, spot

PAT_AND_CHECKED = "p1 sd, p2 sd, p1 cc, p2 cc"


def instead_of(view, action, cards=0):
    """What becomes of a strategy that always makes one play."""
    move = next(m for m in view.legal_moves if m.action == action and len(m.cards) == cards)
    ((made, chance),) = undominated_moves(view, [(move, 1.0)])
    assert chance == 1
    assert made in view.legal_moves
    return len(made.cards) if made.action in ("discard", "stand pat") else made.action


def razz_end(own, board):
    """p2 has ``own``, and faces a bet on the end from p1, who shows ``board``."""
    streets = ", ".join(
        f"d dh p1 {board[n : n + 2]}, d dh p2 {own[n + 4 : n + 6]}, p2 cc, p1 cc" for n in (2, 4, 6)
    )
    return spot(
        "razz",
        f"d dh p1 ????{board[:2]}, d dh p2 {own[:6]}, p1 pb, p2 cc, {streets}, "
        f"d dh p1 ??, d dh p2 {own[12:]}, p2 cc, p1 cbr 20",
    )


def test_a_hand_that_the_board_cannot_beat_is_raised_on_the_end():
    view = razz_end("Ac8c5c3c7c4c9c", "6dKdQdJd")
    assert (instead_of(view, "call"), instead_of(view, "fold")) == ("raise", "raise")


def test_a_good_hand_that_can_lose_may_still_call():
    assert instead_of(razz_end("Ac8c5c3c7c4c9c", "6dKdQd2d"), "call") == "call"


def test_a_hand_that_the_board_beats_does_not_call_but_may_bluff():
    view = spot(
        "razz",
        "d dh p1 ????2d, d dh p2 KcKdQc, p2 pb, p1 cc, d dh p1 3d, d dh p2 Qd, p1 cc, p2 cc, "
        "d dh p1 4d, d dh p2 Jc, p1 cc, p2 cc, d dh p1 5d, d dh p2 Jd, p1 cc, p2 cc, "
        "d dh p1 ??, d dh p2 Kh, p1 cbr 20",
    )
    assert (instead_of(view, "call"), instead_of(view, "raise")) == ("fold", "raise")


def test_a_two_card_king_does_not_call_on_the_end():
    start = f"{badugi_deal(2, 2, 'KsKdQsJs')}, p2 cc, p1 cc, {PAT_AND_CHECKED}, {PAT_AND_CHECKED}"
    view = spot("badugi", f"{start}, p1 sd, p2 sd, p1 cbr 20")
    assert (instead_of(view, "call"), instead_of(view, "raise")) == ("fold", "raise")


@pytest.mark.parametrize(
    ("cards", "drawn", "wanted"),
    [
        ("8s4d3h2c", 1, 0),
        ("Ks4d3h2c", 1, 1),
        ("KsQdJhJs", 1, 4),
        ("KsQd2h2s", 1, 3),
        ("Ks3d2h2s", 1, 1),
        ("KsQdJhJs", 0, 0),
    ],
)
def test_the_first_draw_keeps_a_strong_badugi_and_no_two_pictures(cards, drawn, wanted):
    view = spot("badugi", f"{badugi_deal(2, 1, cards)}, p2 cc, p1 cc")
    assert instead_of(view, "discard" if drawn else "stand pat", drawn) == wanted


@pytest.mark.parametrize(("theirs", "wanted"), [("p1 sd ??, d dh p1 ??", 0), ("p1 sd", 1)])
def test_at_the_last_draw_a_badugi_is_broken_only_against_a_pat_hand(theirs, wanted):
    start = f"{badugi_deal(2, 2, 'Ks4d3h2c')}, p2 cc, p1 cc, {PAT_AND_CHECKED}, {PAT_AND_CHECKED}"
    assert instead_of(spot("badugi", f"{start}, {theirs}"), "discard", 1) == wanted


@pytest.mark.parametrize(("cards", "wanted"), [("KsKdQsJs", "fold"), ("As2d3hKh", "raise")])
def test_rubbish_does_not_cap(cards, wanted):
    view = spot("badugi", f"{badugi_deal(4, 1, cards)}, p3 cbr 20, p4 cbr 30")
    assert instead_of(view, "raise") == wanted


@pytest.mark.parametrize("game", ["badugi", "razz", "gbu"])
def test_any_mix_stays_legal_and_whole_and_a_range_plays_as_its_hands_do(game):
    for seed in range(12):
        hand, chance = (
            deal(game, 2 + seed % 3, seed=seed, stacks=(1000, 90)[seed % 2]),
            Random(seed),
        )
        while not hand.is_over:
            view = hand.view(hand.turn)
            moves = [*{choice_of(move): move for move in view.legal_moves}.values()]
            mix = undominated_moves(view, [(move, 1 / len(moves)) for move in moves])
            assert sum(share for _, share in mix) == pytest.approx(1)
            assert all(move in view.legal_moves for move, _ in mix)
            record, rows = hand_of(view), np.zeros((2, 5))
            assert hidden_cards(record, view.seat) == len(view.cards) - len(
                view.up_cards[view.seat]
            )
            rows[1, [*map(choice_of, moves)]] = 1 / len(moves)
            own, record.cards[view.seat] = bits_of(view.cards), record.up[view.seat]
            nothing, found = undominated(record, np.array([0, own]), rows)
            assert not nothing.any()
            assert {choice_of(m): p for m, p in mix} == {n: p for n, p in enumerate(found) if p}
            hand.play(chance.choice([move for move in moves if move.action != "fold"]))


@pytest.mark.parametrize("game", ["razz", "gbu"])
def test_no_down_cards_beat_the_best_possible_hand(game):
    for seed in range(4):
        hand = deal(game, 3, seed=seed)
        while not hand.is_over and not is_last_round(record := hand_of(hand.view(hand.turn))):
            hand.play(next(move for move in hand.legal_moves if move.action != "fold"))
        seat = record.turn
        unseen = [1 << n for n in range(64) if (record.deck & ~record.exposed) >> n & 1]
        deals = [*map(sum, combinations(unseen, hidden_cards(record, seat)))]
        best = max(strength_with(record, record.up[seat] | down) for down in deals)
        bound = dominated._best_possible(record, seat)
        assert best == bound if game == "razz" else best <= bound


def test_it_needs_no_numba():
    script = "import sys, standpat.solver.dominated; print('numba' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"
