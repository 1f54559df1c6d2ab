"""Hands that could be read in two ways, outs for bare ranks, and the limit on ranges."""

from itertools import product
from random import Random

import pytest

from standpat import InputError, equity, outs
from standpat.core.cards import DECK
from standpat.games.catalog import VARIANTS
from standpat.odds import deals
from standpat.odds.notation import read_hand
from standpat.odds.outs import prospects
from standpat.odds.ranges import Ranges
from standpat.odds.rounding import adding_up
from standpat.odds.spot import read_spot


def test_a_comma_between_hands_is_ambiguous_and_the_message_gives_both_ways():
    with pytest.raises(InputError, match=r"ambiguous.*'A23/A24'.*'A23A24'"):
        equity("razz", ["A23,A24", "678"])
    assert equity("razz", ["A23A24", "678"]).players[0].equity == pytest.approx(0.4657, abs=5e-5)


@pytest.mark.parametrize(
    ("game", "hand", "cause"),
    [
        ("razz", "A23, A24", "ambiguous"),
        ("razz", "A-2-3,A-2-4", "ambiguous"),
        ("razz", "As 2d 3h, 4c 5d 6h", "ambiguous"),
        ("razz", ["A23", "A24"], "ambiguous"),
        ("razz", "A2,A3/A456", "ambiguous"),
        ("razz", "A2,34=3to8", "ambiguous"),
        ("razz", "A23-A25", "ambiguous"),
        ("razz", "8-,7-,6-", "ambiguous"),
        ("razz", "876-", "ambiguous"),
        ("badugi", "As2d,3h4c", "ambiguous"),
        ("badugi", "A2,A3:J", "ambiguous"),
        ("gbu", "AA,KK", "ambiguous"),
        ("razz", "3to8,A23", "write '3to8/a23'"),
        ("badugi", "patT, 3to5", "write 'patt/3to5'"),
    ],
)
def test_other_calculators_ranges_never_pass_for_one_hand(game, hand, cause):
    with pytest.raises(InputError, match=cause):
        equity(game, [hand, "???"])


@pytest.mark.parametrize("hand", ["A,2,3", "A, 2, 3,", "A-2-3", "A2,3", "A 2 3", ["A", 2, 3]])
def test_commas_and_dashes_between_cards_are_still_one_hand(hand):
    odds = equity("razz", [hand, "6,7,8"])
    assert odds.players[0].equity == pytest.approx(0.595582, abs=1e-6)


def test_dead_cards_may_come_in_groups():
    assert len(read_spot("razz", ["A23"], "45,67-89", "", None).dead) == 6


@pytest.mark.parametrize(
    ("game", "bare", "suited", "dead"),
    [
        ("badugi", "A23", "As2d3h", ""),
        ("badugi", "A23:8", "As2d3h:8", ""),
        ("badugi", "As27", "As2d7h", "Ks"),
        ("badugi", "A4", "As4d", ""),
        ("gbu", "AAK", "AsAdKh", ""),
    ],
)
def test_bare_ranks_have_the_outs_of_any_such_hand(game, bare, suited, dead):
    ours, theirs = (prospects(read_spot(game, [h], dead, "", None), 0) for h in (bare, suited))
    assert theirs["outs"]
    ranks = {name: tuple(card[0] for card in cards) for name, cards in theirs["outs"].items()}
    assert ours == theirs | {"outs": ranks}


def test_bare_ranks_need_suits_only_when_the_outs_depend_on_them():
    answer = outs("badugi", "A23", draws=1)
    assert (answer.holds, answer.count, answer.unseen) == ("Three-card 3-2-A", 10, 49)
    with pytest.raises(InputError, match="depend on its suits"):
        outs("badugi", "A23", dead="Kh")
    with pytest.raises(InputError, match="leaves some open"):
        outs("badugi", "3to8")


@pytest.mark.parametrize(
    ("game", "hands"),
    [
        ("razz", ["5toK"] * 3),
        ("razz", ["?????/?????/?????"]),
        ("badugi", ["/".join(["pat"] * 100)]),
        ("gbu", ["/".join(["pair"] * 80)] * 2),
    ],
)
def test_ranges_too_wide_are_refused_before_any_is_listed(game, hands, monkeypatch):
    monkeypatch.delattr(Ranges, "holdings")
    with pytest.raises(InputError, match="over 6,000,000 holdings"):
        read_spot(game, hands, "", "", None)


def test_a_deal_that_keeps_coming_to_a_dead_end_is_given_up(monkeypatch):
    hands = ["5to7"] * 5 + ["3to7"]
    assert equity("razz", hands, samples=20, seed=1).samples == 20
    monkeypatch.setattr(deals, "_MOST_RESTARTS", 2)
    with pytest.raises(InputError, match="too seldom"):
        equity("razz", hands, samples=20, seed=1)


def test_the_estimate_is_near_the_rows_that_a_range_makes():
    for game, cards in product(("razz", "badugi", "gbu"), product(("?", "A", "Kh"), repeat=3)):
        if cards.count("Kh") < 2:
            ranges = Ranges(VARIANTS[game], set(DECK) - {"Kh"})
            slots = read_hand(game, "".join(cards)).slots
            assert len(ranges.holdings(slots)) <= 1.2 * ranges.cost(slots)


def test_rounded_shares_add_up_and_stay_within_a_point():
    rng = Random(1)
    for _ in range(2000):
        weights = [rng.choice([0, rng.random(), rng.random() ** 9]) for _ in range(4)] + [0.1]
        shares = [weight / sum(weights) for weight in weights]
        rounded = adding_up(shares)
        assert sum(round(100 * share) for share in rounded) == 100
        for ours, exact in zip(rounded, shares, strict=True):
            assert abs(ours - exact) < 0.01
            assert (ours in (0, 1)) == (exact in (0, 1))
