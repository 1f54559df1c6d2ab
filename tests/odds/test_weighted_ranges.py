"""Weights, top percentages, and choices that keep different numbers of cards."""

from itertools import combinations

import pytest

from standpat import InputError, deal, equity, rank, study
from standpat.core.cards import DECK
from standpat.odds.spot import read_spot


def listed(game, text, board=""):
    (seat,) = read_spot(game, [text], "", board, None).seats
    weights = [1.0] * len(seat.holdings) if seat.weights is None else seat.weights.tolist()
    rows = (frozenset(DECK[code] for code in row) for row in seat.holdings.tolist())
    return dict(zip(rows, weights, strict=True))


def mixture(game, parts, other, **options):
    """Each part's exact equity, by its weight and the deals that it has."""
    answers = [(w, equity(game, [text, other], exact=True, **options)) for text, w in parts]
    total = sum(weight * odds.samples for weight, odds in answers)
    return sum(w * odds.samples * odds.players[0].equity for w, odds in answers) / total


@pytest.mark.parametrize(
    ("game", "shown", "parts", "other", "options"),
    [
        ("razz", "??58K=", [("A2", 1), ("99", 0.5), ("34", 0.02)], "??674=A2/A3/QQ", {}),
        ("badugi", "", [("As2d3h", 1), ("KsQdJh", 0.25)], "As8d5h4c/Ks8d5h4c", {"draws": 1}),
        ("gbu", "??Kh=", [("AsKd", 0.4), ("22", 1)], "??9c=As9d/3s3d", {"board": "7c4d5s"}),
    ],
)
def test_a_weighted_range_is_the_mixture_of_its_choices(game, shown, parts, other, options):
    text = shown + "/".join(f"{choice}@{100 * weight:g}" for choice, weight in parts)
    wanted = mixture(game, [(shown + choice, w) for choice, w in parts], other, **options)
    exact = equity(game, [text, other], exact=True, **options).players[0]
    assert exact.equity == pytest.approx(wanted, abs=1e-9)
    sampled = equity(game, [text, other], samples=100_000, seed=1, **options).players[0]
    assert 0 < sampled.stderr < 0.003
    assert abs(sampled.equity - wanted) < 4 * sampled.stderr


def test_the_last_choice_that_fits_gives_the_weight():
    weights = listed("razz", "3to6@50/A23/A24@0")
    by_ranks = {"".join(sorted(card.rank for card in cards)): w for cards, w in weights.items()}
    assert (by_ranks["23A"], by_ranks["456"], "24A" in by_ranks) == (1, 0.5, False)


def test_a_short_choice_stands_for_the_whole_hands_that_keep_it():
    found = listed("badugi", "A234/A23@50/keep2to2@10")
    wanted, weights = {}, {"A234": 1, "A23": 0.5, "A2": 0.1}
    for aces_and_deuces in combinations([card for card in DECK if card.low < 3], 2):
        for rest in combinations(set(DECK) - set(aces_and_deuces), 2):
            value = rank("badugi", cards := aces_and_deuces + rest)
            if weight := weights.get("".join(card.rank for card in reversed(value.plays))):
                wanted[frozenset(cards)] = weight
    assert found == wanted
    assert listed("badugi", "pat8/keep3to7").keys() == listed("badugi", "pat8/3to7").keys()


def test_five_card_draws_mix_too():
    found = listed("27td", "75432/7432")
    assert frozenset(["7s", "4d", "3h", "2c", "Ks"]) in found
    assert frozenset(["7s", "4d", "3h", "2c", "8s"]) not in found


@pytest.mark.parametrize(
    ("game", "text", "deals", "inside", "outside"),
    [
        ("razz", "top10", 22100, ["As2s3s", "6s5d4h"], ["9s2dAh", "AsAd2h"]),
        ("badugi", "20%", 270725, ["Ts9d8h7c", "As2d3h3c", "Ks2d3hAc"], ["As2d2h2s", "9sTdJhJs"]),
        ("gbu", "top 10.5%", 66300, ["2s2d2h", "AsAd3h"], ["AsKsQs", "2s2d3h"]),
    ],
)
def test_a_top_percentage_holds_that_share_of_the_best_hands(game, text, deals, inside, outside):
    (seat,) = read_spot(game, [text], "", "", None).seats
    percent = float(text.strip("top %"))
    assert percent <= 100 * len(seat.holdings) / deals < percent + 0.7
    held = {frozenset(DECK[code] for code in row) for row in seat.holdings.tolist()}
    for hand in inside + outside:
        assert (frozenset(hand[n : n + 2] for n in range(0, len(hand), 2)) in held) == (
            hand in inside
        )


@pytest.mark.parametrize(
    ("game", "text", "cause"),
    [
        ("razz", "A23@101/A24", "percentage from 0 to 100"),
        ("razz", "A23@/A24", "percentage from 0 to 100"),
        ("razz", "A23@-1", "percentage from 0 to 100"),
        ("razz", "A23@0", "is empty"),
        ("razz", "top0", "above 0"),
        ("razz", "A23/A2", "same number of cards"),
        ("stud8", "top20", "no one top"),
        ("razz", "A23/" * 5001, "20,000 characters"),
        ("razz", "5toK/" * 40 + "5toK", "too wide"),
    ],
)
def test_a_bad_range_is_refused_with_its_cause(game, text, cause):
    with pytest.raises(InputError, match=cause):
        equity(game, [text, "???"])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "deck", "text", "wanted"),
    [
        ("razz", "As2d5h 3c4dKc", "3to7@50/A2/A3@0", {"A2": 1, "A3": 0, "46": 0.5, "A8": 0}),
        ("badugi", "", "pat6/A23@25/A2@5", {"A234": 1, "A23": 0.25, "A2": 0.05, "A24": 0}),
        ("badugi", "", "A23@25/A24", {"A23": 0.25, "A24": 1, "A234": 0}),
        ("gbu", "As2d5h 3c4dKc", "pair@50/AsKd", {"AsKd": 1, "9s9d": 0.5, "9s8d": 0}),
    ],
)
def test_a_study_reads_the_same_text(game, deck, text, wanted):
    weights = study(deal(game, 2, deck=deck, seed=1), ranges={0: text}).range(0)
    assert {holding: weights[holding] for holding in wanted} == pytest.approx(wanted)
