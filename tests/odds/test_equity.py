import threading

import pytest

from standpat import InputError, deal, equity, outs

SPOTS = [
    ("razz", ["A23", "??7=3to8", "???"]),
    ("razz", ["3to8"] * 8),
    ("badugi", ["3to5", *["????"] * 7]),
    ("gbu", ["AsAdKh", "pair"]),
]


@pytest.mark.parametrize(("game", "hands"), SPOTS)
def test_a_seed_gives_the_same_answer_on_any_number_of_threads(game, hands):
    samples = 20_001 if len(hands) == 8 else 400_001
    one, three = (equity(game, hands, samples=samples, seed=-5, threads=n) for n in (1, 3))
    assert one == three != equity(game, hands, samples=samples, seed=5)
    assert (one.exact, one.samples) == (False, samples)
    assert sum(player.equity for player in one.players) == pytest.approx(1)
    assert all(sum(player.finishes.values()) == pytest.approx(1) for player in one.players)


def test_an_exact_answer_is_the_same_on_any_number_of_threads():
    assert equity("razz", ["A23", "678"], threads=1) == equity("razz", ["A23", "678"], threads=4)


def test_asking_for_samples_always_samples():
    odds = equity("badugi", ["As2d3h4c", "Ad2h3c5s"], samples=1)
    assert (odds.exact, odds.samples, odds.players[0].win) == (False, 1, 1)


@pytest.mark.parametrize("seed", range(4))
def test_ranges_that_seldom_fit_still_give_every_deal_asked_for(seed):
    odds = equity("badugi", ["pat8"] * 8, samples=1, seed=seed)
    assert (odds.samples, sum(player.equity for player in odds.players)) == (1, pytest.approx(1))


def test_the_standard_error_is_that_of_a_mean():
    player = equity("badugi", ["As2d3h", "Js8d5h4c"], samples=10_000, seed=1).players[0]
    assert player.stderr == pytest.approx((player.win * (1 - player.win) / 10_000) ** 0.5)


def test_a_time_limit_ends_sampling_with_what_it_has():
    odds = equity("razz", ["A23", "678"], samples=10**12, time_limit=0.01)
    assert 0 < odds.samples < 10**12
    assert odds.players[0].equity == pytest.approx(0.5956, abs=0.01)


def test_an_interruption_stops_every_thread():
    reports = []

    def interrupt(done):
        reports.append(done)
        if len(reports) == 3:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        equity("razz", ["A23", "678"], samples=10**12, threads=2, progress=interrupt)
    assert 0 < reports[0] < reports[2] < 1
    assert not [t for t in threading.enumerate() if t.name.startswith("standpat-odds")]


def test_a_views_cards_can_be_passed_as_they_are():
    hands = deal("razz", 2, deck="As2s3s KdQd7h").view(0).hands
    ours, wanted = (equity("razz", h, samples=99, seed=1) for h in (hands, ["As2s3s", "??7h"]))
    assert ours.players[0].equity == wanted.players[0].equity


@pytest.mark.parametrize(
    ("game", "hands", "options", "cause"),
    [
        ("razz", ["A23"], {}, "2 to 8 hands, not 1"),
        ("razz", "A23 678", {}, "2 to 8 hands, not 1"),
        ("razz", None, {}, "list of hands"),
        ("razz", ["A23", "3to8-6"], {}, "two things"),
        ("badugi", ["A23", "pat8-5"], {}, "two things"),
        ("badugi", ["AA23", "Kd"], {}, "has a pair"),
        ("badugi", ["AsAd2", "Kd"], {}, "has a pair"),
        ("razz", ["?"] * 9, {}, "2 to 8 hands, not 9"),
        ("razz", ["A23", 678], {}, "not a hand"),
        ("baibuu", ["A234", "5678"], {}, "against the house"),
        ("badugi", ["As2d", "As3h"], {}, "As is there twice"),
        ("badugi", ["As2d", "3h"], {"dead": "2d"}, "2d is there twice"),
        ("razz", ["AAA", "AsA2"], {}, "5 aces"),
        ("razz", ["A2345678", "KKK"], {}, "8 cards"),
        ("razz", ["", "KKK"], {}, "0 cards"),
        ("razz", ["A2x", "KKK"], {}, "'x' where a card should be"),
        ("razz", ["A23:8", "KKK"], {}, "Razz has no draws"),
        ("razz", ["A23", "KKK"], {"draws": 1}, "Razz has no draws"),
        ("razz", ["A23", "KKK"], {"dead": "?" * 40}, "Too many cards are dead"),
        ("razz", ["A23", "KKK"], {"dead": "?" * 50}, "56 cards"),
        ("razz", ["A234567", *["???"] * 7], {}, "common card"),
        ("razz", ["3to2", "KKK"], {}, "'3to2' is empty"),
        ("razz", ["??K=3to8", "QQQ"], {}, "is empty"),
        ("razz", ["3to8/4to8", "QQQ"], {}, "same number of cards"),
        ("razz", ["3to58", "QQQ"], {}, "highest down"),
        ("razz", ["5toK"] * 8, {}, "too wide"),
        ("razz", ["7toK", "QQQ"], {}, "1 to 5 cards"),
        ("razz", ["pairs", "QQQ"], {}, "not a hand or a range"),
        ("razz", ["3to3"] * 5, {}, "need the same cards"),
        ("razz", ["A23", "456", "789", "TJQ"], {"exact": True}, "too large"),
        ("badugi", ["As2d3h4c5s", "Kd"], {}, "5 cards"),
        ("badugi", ["pat4", "Kd"], {"dead": "AsAdAhAc"}, "is empty"),
        ("badugi", ["pat4"] * 5, {}, "need the same cards"),
        ("badugi", ["As2d:3", "Kd"], {}, "No badugi is as low"),
        ("badugi", ["As2d:", "Kd"], {}, "stand pat on"),
        ("badugi", ["As2d:8:9", "Kd"], {}, "one for each draw"),
        ("badugi", ["As2d", "Kd"], {"draws": 4}, "0 to 3 draws"),
        ("badugi", ["As2d", "Kd"], {"dead": "Q"}, "Give the Q a suit"),
        ("badugi", ["As2d", "Kd"], {"board": "Qs"}, "no table cards"),
        ("badugi", ["As2d", "3h4c"], {"exact": True}, "too large"),
        ("gbu", ["AsAd", "???"], {}, "three cards as dealt"),
        ("gbu", ["AsAdKhKd", "???"], {"board": "2s3s"}, "only after the Ugly"),
        ("gbu", ["wild", "???"], {}, "needs the Good"),
        ("gbu", ["???", "???"], {"board": "2s3s4s5s"}, "three table cards"),
        ("gbu", ["???", "???"], {"board": "?"}, "have been turned"),
        ("gbu", ["???", "???"], {"samples": 0}, "samples"),
        ("gbu", ["???", "???"], {"threads": 0}, "threads"),
        ("gbu", ["???", "???"], {"seed": 1.5}, "seed"),
        ("gbu", ["???", "???"], {"time_limit": 0}, "time limit"),
        ("gbu", ["???", "???"], {"exact": True, "samples": 5}, "not both"),
    ],
)
def test_bad_input_is_refused_with_its_cause(game, hands, options, cause):
    with pytest.raises(InputError, match=cause):
        equity(game, hands, **options)


def test_badugi_outs_leave_out_dead_cards_and_badugis_that_would_be_broken():
    def cards(**options):
        found = outs("badugi", "As2d3hKh:8", dead="5c", **options).cards
        return "".join(card for made in found.values() for card in made)

    assert cards() == "4c6c7c8c"
    assert cards(draws=1) == "4c6c7c8c9cTcJcQcKc"
    assert cards(draws=0) == ""
    assert outs("badugi", "As2d3h9c").count == 0


def test_razz_outs_are_counted_by_rank():
    answer = outs("razz", "A2348K", dead="55 7")
    assert answer.cards == {"The wheel": ("5",) * 2, "Six low": ("6",) * 4, "Seven low": ("7",) * 3}
    assert answer.finishes["Eight low"] == pytest.approx(1 - 9 / 43)
    assert outs("razz", "A27").cards["Four to a seven"] == tuple("3333444455556666")


def test_gbu_outs_allow_for_what_the_next_table_card_does():
    assert outs("gbu", "AsAdKh", board="9s").cards == {"Four of a kind": ("9c", "9d", "9h")}
    assert outs("gbu", "AsAdKh", board="9s2dKd").holds == "Folded by the Ugly"
    with pytest.raises(InputError, match="every card"):
        outs("gbu", "??Kh")
