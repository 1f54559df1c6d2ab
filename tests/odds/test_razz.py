from itertools import combinations
from math import comb

import pytest

from standpat import equity
from standpat.core.cards import parse_cards
from standpat.rankings.ace_to_five import strength
from tests.support.odds import assert_agrees, assert_near, equities, mean, played, shares, unseen


def test_heads_up_is_exact_from_third_street():
    odds = equity("razz", ["A23", "678"])
    assert (odds.exact, odds.samples) == (True, comb(46, 4) * comb(42, 4))
    assert round(odds.players[0].equity, 6) == 0.595582
    assert odds.players[0].stderr == 0


def test_a_draw_against_a_made_nine_has_the_known_count():
    odds = equity("razz", ["A234K", "98765"])
    assert odds.samples == 671_580
    assert odds.players[0].equity == pytest.approx(360_342 / 671_580, abs=1e-14)


def test_suits_never_matter():
    assert equities(equity("razz", ["As 2s 3♠ 10s", "6h7c8d9d"], dead="Kc 4h")) == equities(
        equity("razz", ["a-2-3-T", "6789"], dead="K4")
    )


def test_weighted_ranks_match_dealing_every_card_three_ways():
    hands, dead = ["As2s3s4sKsKh", "Ah2h3h5hQsQh", "Ad2d4d5dQd"], "6s6h7s8s9s9h9d9cTsThTdTcJsJhJd"
    one, two, three = (list(parse_cards(hand)) for hand in hands)
    deck = unseen(*hands, dead)
    results = [
        shares([strength([*one, a]), strength([*two, b]), third])
        for pair in combinations(deck, 2)
        for third in [strength([*three, *pair])]
        for a in deck
        for b in deck
        if len({a, b, *pair}) == 4
    ]
    odds = equity("razz", hands, dead=dead)
    assert (odds.exact, odds.samples) == (True, len(results))
    assert equities(odds) == pytest.approx(mean(results))
    assert [p.win for p in odds.players] == pytest.approx(
        mean([x == 1 for x in r] for r in results)
    )
    ties = mean([0 < x < 1 for x in r] for r in results)
    assert [p.tie for p in odds.players] == pytest.approx(ties)


SIXES = ["A23KKQ", "A24QQJ", "A35JJT", "245TT9", "346998", "567887", "A2345K", "6678TJ"]


def test_eight_players_share_a_common_card():
    left = [rank for rank in "KQJT98765432A" for _ in range(4 - "".join(SIXES).count(rank))]
    results = [equities(equity("razz", SIXES, board=rank)) for rank in left]
    odds = equity("razz", SIXES)
    assert (odds.exact, odds.samples) == (True, 4)
    assert equities(odds) == pytest.approx(mean(results))


def test_unseen_dead_cards_can_bring_on_the_common_card():
    hands = ["A234KK", "A234QQ"]
    shared, apart = equity("razz", hands, dead="?" * 39), equity("razz", hands, dead="?" * 38)
    assert (shared.samples, apart.samples) == (40, 40 * 39)
    by_card = [equities(equity("razz", hands, board=rank)) for rank in "56789TJ" * 4 + "A234QK" * 2]
    assert equities(shared) == pytest.approx(mean(by_card))


@pytest.mark.parametrize(
    ("hands", "dead"),
    [
        (["A23", "678"], "45K"),
        (["A234", "??7K"], ""),
        (["A2345K", "??789=3to8", "?234Q9"], ""),
        (["A23KQ", "??789=A27/237/3to7"], "?" * 39),
    ],
)
def test_sampling_agrees_with_the_exact_answer(hands, dead):
    exact = equity("razz", hands, dead=dead, exact=True)
    sampled = equity("razz", hands, dead=dead, samples=300_000, seed=1)
    assert_agrees(sampled, equities(exact))
    for ours, theirs in zip(exact.players, sampled.players, strict=True):
        assert_near(list(ours.finishes.values()), list(theirs.finishes.values()), 300_000)
        assert_near([ours.win, ours.tie], [theirs.win, theirs.tie], 300_000)


def test_a_full_table_matches_the_engine():
    hands = ["As2s3s", "KsKhKd", "4s5s6s", "QsQhJs", "7s8s9s", "Ah2hTs", "3h4h9h", "5h5dTh"]
    results = played("razz", 8, " ".join(hands), 600, lambda *_: ())
    assert_near(equities(equity("razz", hands, samples=200_000, seed=1)), mean(results), 600)
