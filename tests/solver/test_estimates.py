from collections import Counter
from math import log2

import numpy as np
import pytest

from standpat import deal, study
from standpat.bots.roster import make_bot
from standpat.kernels.limit_engine.bitsets import bits_of, cards_of
from standpat.kernels.limit_engine.hand import CALL, FOLD, RAISE
from standpat.solver import estimates
from standpat.solver.deals import sample_deals
from standpat.solver.study import study_of
from standpat.solver.worths import of_moves
from tests.support.spots import badugi_deal, spot

pytestmark = pytest.mark.slow

RAZZ = "d dh p1 ????Kc, d dh p2 ????5c, d dh p3 Ac2c3c, p1 pb, p2 cbr 10"
# A two-card king has stood pat twice and raised, in a pot of three.
RUBBISH = (
    f"{badugi_deal(3, 3, 'KsKdQsJs')}, p3 cbr 20, p1 cbr 30, p2 cbr 40, p3 cc, p1 cc, "
    "p1 sd, p2 sd ??, d dh p2 ??, p3 sd, p1 cbr 10, p2 cc, p3 cbr 20, p1 cbr 30, p2 cc, p3 cc, "
    "p1 sd, p2 sd ??, d dh p2 ??, p3 sd, p1 cbr 20, p2 cc, p3 cbr 40, p1 cbr 60, p2 cc"
)


def worths(view, found=None):
    found = found or study_of(view)
    return {move.action: w for move, w in of_moves(found.position, view, view.legal_moves).items()}


def test_an_all_in_call_is_worth_what_the_given_ranges_make_it():
    view = spot("badugi", f"{badugi_deal(3, 2, 'As2d3h6c')}, p3 cbr 20, p1 cc", [20, 20, 20])
    for theirs, chips in (("A235", -10), ("A237", 50)):
        found = study(view, ranges={0: {theirs: 1}, 2: {"A238": 1}})
        assert worths(view, found)["call"].chips == pytest.approx(chips, abs=0.5)
    assert found.values()["A236"] == pytest.approx((0, 50), abs=0.5)


def test_one_hands_worth_agrees_with_its_holdings_and_a_range_with_the_pot(monkeypatch):
    monkeypatch.setattr(estimates, "_FOR_WHOLE_RANGES", 4000)
    view = spot("razz", RAZZ)
    found = study_of(view)
    own, values = worths(view), found.values()
    assert own["fold"].chips == values["A2"][FOLD] == 0
    for choice, action in ((CALL, "call"), (RAISE, "raise")):
        assert values["A2"][choice] == pytest.approx(own[action].chips, abs=10 * own[action].stderr)
        assert values["A2"][choice] > 0 > values["KK"][choice]
    assert sum(map(found.value, range(3))) == pytest.approx(view.pot)
    waiting = found.play("call").play("call")
    assert waiting.seat is None
    assert sum(map(waiting.value, range(3))) == pytest.approx(36)


def test_a_moves_worth_does_not_depend_on_what_else_is_asked():
    view = spot("razz", RAZZ)
    raising = view.legal_moves[-1]
    assert of_moves(study_of(view).position, view, [raising])[raising] == worths(view)["raise"]


def test_capping_with_rubbish_loses(monkeypatch):
    view = spot("badugi", RUBBISH)
    fair = worths(view)["raise"]
    assert fair.chips < -2.5 * fair.stderr
    monkeypatch.setattr(estimates, "_CHEAP", estimates._NEVER_CHEAP)
    assert worths(view)["raise"].chips > 0  # The networks alone would fold too often.


def test_a_hand_is_not_valued_by_how_badly_the_strategy_plays_it(monkeypatch):
    # After this much raising the network gives up an eight too easily.
    view = spot(
        "badugi",
        f"{badugi_deal(6, 4, '4h7dTh2d')}, p3 f, p4 cc, p5 cbr 20, p6 f, p1 cbr 30, p2 cc, p4 cc, "
        "p5 cbr 40, p1 cc, p2 cc, p4 cc, p1 sd ??, p2 sd ????, p4 sd 7dTh, p5 sd ??, "
        "d dh p1 ??, d dh p2 ????, d dh p4 8c8d, d dh p5 ??, "
        "p1 cbr 10, p2 cbr 20, p4 cc, p5 cbr 30, p1 cc, p2 cbr 40, p4 cc, p5 cc, p1 cc, "
        "p1 sd ??, p2 sd, p4 sd 8d, p5 sd ??, d dh p1 ??, d dh p4 6s, d dh p5 ??, "
        "p1 cc, p2 cbr 20, p4 cbr 40, p5 f, p1 cbr 60, p2 cbr 80, p4 cc, p1 cc, p1 sd, p2 sd",
    )
    pat, breaking = moves = [m for m in view.legal_moves if m.cards in ((), ("8c",))]
    best = of_moves(study_of(view).position, view, moves)
    assert best[pat].chips > best[breaking].chips + 10
    monkeypatch.setattr(estimates, "PLAIN_DRAWS", 0)  # Which leaves only the usual style.
    assert of_moves(study_of(view).position, view, [pat])[pat].chips < best[pat].chips - 10


@pytest.mark.parametrize("game", ["badugi", "razz", "gbu"])
def test_a_check_is_worth_a_fold_at_least(game, monkeypatch):
    monkeypatch.setattr(estimates, "_ROLLOUTS", 128)
    hand, checks = deal(game, 4, seed=3), []
    while not hand.is_over:
        view = hand.view(hand.turn)
        move = next(move for move in view.legal_moves if move.action != "fold")
        if move.action == "check" and view.street < 2:
            checks.append(of_moves(study_of(view).position, view, [move])[move].chips)
        hand.play(move)
    assert min(checks) >= 0 < max(checks)


def test_draws_that_keep_the_same_cards_have_one_value(monkeypatch):
    monkeypatch.setattr(estimates, "_FOR_EVERY_HOLDING", 20_000)
    view = spot("badugi", f"{badugi_deal(3, 1, 'As2d3h3c')}, p3 cc, p1 cc, p2 cc")
    values = study_of(view).values()
    assert values["A23"][1] == values["A23K"][1] > values["A23"][4] == values["K"][4]


def test_folding_everything_gives_up_what_the_range_was_worth():
    found = study(spot("razz", RAZZ))
    position = found.position
    folding = np.zeros_like(position.chances)
    folding[:, FOLD] = 1
    gain = estimates.gain_by_playing(position, folding, 20_000, 0)
    assert -gain.chips == pytest.approx(found.value(2), abs=0.4 + 3 * gain.stderr)
    assert estimates.gain_by_playing(position, position.chances, 10, 0) == (0, 0)


@pytest.mark.parametrize("game", ["badugi", "razz", "gbu"])
def test_deals_follow_the_range_and_leave_out_the_cards_that_are_seen(game):
    hand = deal(game, 3, seed=1)
    seat = hand.turn if game != "razz" else (hand.turn + 1) % 3
    while hand.turn != seat:
        hand.play(hand.legal_moves[0])
    hand.play(hand.legal_moves[-1])
    view = hand.view(hand.turn)
    position, own = study_of(view).position, bits_of(view.cards)
    cards, holdings = sample_deals(position, seat, 400, own)
    assert not (cards & (own | position.hand.exposed)).any()
    assert [position.model.place_of(position.hand, seat, c) for c in cards.tolist()] == [*holdings]
    masses = position.weights(seat) * position.holdings(seat).deals
    cards, holdings = sample_deals(position, seat, 4000)
    shares = np.bincount(holdings, minlength=len(masses)) / 4000
    assert shares == pytest.approx(masses / masses.sum(), abs=0.0003)
    suits = Counter(card.suit for down in cards.tolist() for card in cards_of(down))
    assert max(suits.values()) < 1.4 * min(suits.values())


@pytest.mark.parametrize("bot", ["novice", "aggressive"])
def test_an_estimate_reads_loose_players_better_than_a_solve_does(bot):
    bits = []
    for seed in range(12):
        hand, player = deal("razz", 6, seed=seed), make_bot(bot, seed=seed)
        while not hand.is_over and not hand.view(None).street:
            hand.play(player.act(hand.view(hand.turn)))
        if hand.is_over:
            continue
        position = study(hand).position
        for seat in hand.view(None).live:
            down = bits_of(hand.view(seat).cards) & ~position.hand.exposed
            place, deals = (
                position.model.place_of(position.hand, seat, down),
                position.holdings(seat).deals,
            )
            loose, tight = (position.read(seat, loosely=each) for each in (True, False))
            bits.append(log2(loose[place] / (loose @ deals) * (tight @ deals) / tight[place]))
    assert np.mean(bits) > 0.1
