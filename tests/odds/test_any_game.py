"""The general calculator, beside the tuned ones and beside plain counting."""

import json
import subprocess
import sys
from itertools import combinations, permutations

import pytest

from standpat import InputError, equity, outs
from standpat.core.cards import parse_cards
from standpat.games.catalog import VARIANTS
from standpat.games.reading import game_from
from standpat.odds import deals
from standpat.odds.drawing import cards_kept
from standpat.odds.spot import read_spot
from tests.support.games import renamed
from tests.support.odds import assert_agrees, equities, mean, shares, unseen

BET = {"bet": "small"}


def house(*steps, showdown=("high",), players=6, **more):
    halves = [{"ranking": half} if isinstance(half, str) else half for half in showdown]
    steps = [part for step in steps for part in (step, BET)]
    facts = {"format": 1, "key": "house", "title": "House", "players": [2, players]}
    return game_from(facts | {"steps": steps, "showdown": halves, **more})


EIGHT = {"ranking": "ace-to-five", "qualifier": "8"}
DRAW = house({"down": 5}, {"draw": 5})
DEUCES = house({"down": 5}, {"draw": 3}, wild="2")
HI_LO = house({"down": 5}, {"draw": 5}, showdown=("high", EIGHT))
DRAW_ONE = house({"down": 5}, {"draw": 1}, showdown=("ace-to-five",))
LOSING = house({"down": 5}, {"turn": "discard", "plays": False}, {"draw": 2})


def split_shares(game, hands):
    values = [[half.value(hand, None) for hand in hands] for half in game.halves]
    halves = [shares([v.strength if v else -1 for v in half]) for half in values if any(half)]
    return mean(halves)


@pytest.mark.parametrize(
    ("key", "hands", "options"),
    [
        ("badugi", ["As2d3h", "Js8d5h4c"], {}),
        ("badugi", ["As2d3hKh:8", "4s5d6cQc"], {"draws": 2}),
        ("badugi", ["AsAh2d2c", "Js8d5h4c:9"], {"draws": 1, "dead": "3c4h"}),
        ("badugi", ["As2d3h", "patT"], {"draws": 1}),
        ("badugi", ["As2d", "3h3c", "A4"], {"draws": 0}),
        ("razz", ["A2348", "2356K"], {"dead": "447"}),
        ("razz", ["A2348K", "2356K9", "?7654Q"], {"board": "5"}),
        ("razz", ["A2348K", "2356K9"], {"dead": "?" * 39}),
        ("gbu", ["AsAdKh", "7c8c9c"], {"board": "7h"}),
        ("gbu", ["AsAdKh", "??9c"], {"board": "7h Ah 2c"}),
        ("gbu", ["AsAdKh", "7c8cKc", "2c2d?"], {"board": "7h 2s Kd"}),
    ],
)
def test_a_renamed_game_counts_the_tuned_answer(key, hands, options):
    tuned, ours = (equity(game, hands, exact=True, **options) for game in (key, renamed(key)))
    for one, other in zip(tuned.players, ours.players, strict=True):
        figures = [[p.equity, p.win, p.tie, *p.finishes.values()] for p in (one, other)]
        assert figures[0] == pytest.approx(figures[1], abs=1e-9)


@pytest.mark.parametrize(
    ("key", "hands"),
    [
        ("badugi", ["As2d3h", "4s5d6c"]),
        ("badugi", ["As2d:8:T:K", "3to7", "????=keep2"]),
        ("badugi", [f"{rank}c{rank}d{rank}h{rank}s" for rank in "A2345678"]),
        ("badugi", ["As", *["????"] * 7]),
        ("razz", ["A23", "??7=3to8", *["???"] * 6]),
        ("gbu", ["AsAdKh", "pair", "??7c"]),
    ],
)
def test_a_renamed_game_samples_the_tuned_answer(key, hands):
    tuned, ours = (equity(game, hands, samples=200_000, seed=1) for game in (key, renamed(key)))
    for one, other in zip(tuned.players, ours.players, strict=True):
        assert abs(one.equity - other.equity) < 6 * one.stderr
        assert one.finishes == pytest.approx(other.finishes, abs=0.006)


@pytest.mark.parametrize(
    ("key", "hands"),
    [
        ("stud", ["AsAd3h9c9dKs", "6c7c8c9h2cKd", "TsJsQs2d2h4d5h"]),
        ("stud8", ["As2d3h9c9d8s", "6c7c8c4h2cKd", "Ah2h3d4d8hKsKh"]),
        ("razzdugi", ["As2d3h9c9d8s", "6c7c8c4h2cKd", "Ah2h3d4d8hKsKh"]),
    ],
)
def test_the_last_street_is_shared_as_dealing_every_card_shares_it(key, hands):
    game, (one, other, full) = VARIANTS[key], map(parse_cards, hands)
    pairs = permutations(unseen(*hands), 2)
    every = [split_shares(game, [[*one, a], [*other, b], full]) for a, b in pairs]
    odds = equity(key, hands)
    assert odds.exact
    assert equities(odds) == pytest.approx(mean(every))
    assert [p.scoop for p in odds.players] == pytest.approx(
        mean([s == 1 for s in e] for e in every)
    )
    assert_agrees(equity(key, hands, samples=20_000, seed=1), equities(odds))


def test_each_half_has_its_own_chances():
    high, low, same = equity(
        "stud8", ["KsKdKh9c9dQsJs", "As2d3h4c7dTsTd", "Ah2c3d4s7h8hJd"]
    ).players
    assert [(half.name, half.win, half.tie, half.qualifies) for half in high.halves] == [
        ("High", 1, 0, 1),
        ("Low", 0, 0, 0),
    ]
    assert (high.equity, high.scoop, high.tie) == (0.5, 0, 1)
    assert (low.halves[1].tie, low.halves[1].equity, same.equity) == (1, 0.25, 0.25)
    alone = equity("stud8", ["KsKdKh9c9dQsJs", "As2d3h4cQdTsTd"]).players[0]
    assert (alone.scoop, alone.halves[0].equity, alone.halves[1].equity) == (1, 1, 0)


def test_weighted_deals_split_the_pot_as_plain_ones_do(monkeypatch):
    hands = ["3to8", "AsAd3h", "3to7"]
    plain = equity("stud8", hands, samples=30_000, seed=1).players[0]
    choose = deals.Sampler._choose_method
    monkeypatch.setattr(
        deals.Sampler, "_choose_method", lambda s: choose(s) + bool(setattr(s, "_weighted", True))
    )
    ours = equity("stud8", hands, samples=30_000, seed=2).players[0]
    assert (ours.equity, ours.scoop) == pytest.approx((plain.equity, plain.scoop), abs=0.015)
    for one, other in zip(ours.halves, plain.halves, strict=True):
        figures = [(half.win, half.tie, half.equity, half.qualifies) for half in (one, other)]
        assert figures[0] == pytest.approx(figures[1], abs=0.015)


def test_two_draws_are_counted_as_playing_every_card_counts_them():
    """At the last draw a ten or a jack stands too, and only the ten then wins."""
    odds = equity("27td", ["7s5d4h3c", "Th8d6h4c2h:pat"], draws=2, dead="6c6d6s")
    live = unseen("7s5d4h3c Th8d6h4c2h 6c6d6s")
    good = sum(card.rank in "289T" for card in live)
    again = sum(card.rank not in "289TJ" for card in live)
    assert odds.exact
    assert odds.players[0].equity == pytest.approx(
        (good + again * good / (len(live) - 1)) / len(live)
    )


def test_a_short_hand_is_kept_as_it_is_written():
    game, keep, pat = VARIANTS["27td"], parse_cards("KsKd2c"), parse_cards("AhQd6h4c2h")
    every = [
        split_shares(game, [[*keep, *two], pat]) for two in combinations(unseen(*keep, *pat), 2)
    ]
    assert equities(equity(game, ["KsKd2c", "AhQd6h4c2h:A"], draws=1)) == pytest.approx(mean(every))


@pytest.mark.parametrize(
    ("game", "left", "hand", "kept"),
    [
        ("27td", 3, "9s7d5h3c2c", "9s7d5h3c2c"),
        ("27td", 3, "Js7d5h3c2c", "7d5h3c2c"),
        ("27td", 1, "Js7d5h3c2c", "Js7d5h3c2c"),
        ("27td", 1, "KsTd5h3c2c", "Td5h3c2c"),
        ("27td", 2, "KsTd5h3c2c", "5h3c2c"),
        ("27td", 3, "As2d2h7c7d", "2d7c"),
        ("27td", 3, "6s5d4h3c2c", "5d4h3c2c"),
        ("27td", 3, "7s6d5h4c3c", "7s5h4c3c"),
        ("27td", 3, "8s6s4s3s2s", "6s4s3s2s"),
        ("27td", 3, "7s4s3s2s7h", "4s3s2s7h"),
        ("27td", 3, "KsKdQhJcAc", ""),
        ("badeucy", 3, "2s2d3s4h7c", "2d3s4h7c"),
        ("badeucy", 3, "2s3d4hKcQc", "2s3d4h"),
        ("badeucy", 3, "2s3d4hTcQc", "2s3d4hTc"),
        ("badeucy", 3, "2s3d4h5h6c", "2s3d4h6c"),
        ("badacey", 3, "As2s3s4s5s", "As2s3s4s5s"),
        ("badacey", 3, "As2d3h9s9d", "As2d3h"),
        ("badugi", 3, "AsAh2dKc", "As2dKc"),
        (DRAW, 1, "AsAd9h5c2c", "AsAd"),
        (DRAW, 1, "9s9d5h5c2c", "9s9d5h5c"),
        (DRAW, 1, "9s9d9hKc2c", "9s9d9h"),
        (DRAW, 1, "9s8d7h6c5c", "9s8d7h6c5c"),
        (DRAW, 1, "9s8d7h6cKc", "9s8d7h6c"),
        (DRAW, 1, "9s8s4s2sKc", "9s8s4s2s"),
        (DRAW, 1, "As8d4h2sKc", "As"),
        (DEUCES, 1, "2sKd9h7c4c", "2sKd"),
        (DEUCES, 1, "AsKd9h7c4c", "AsKd"),
        (HI_LO, 1, "As2d3h7cKc", "As2d3h7c"),
        (HI_LO, 1, "KsKd3h7c2c", "KsKd"),
        (HI_LO, 1, "2s2d3h3c4c", "2s2d3h3c"),
        (HI_LO, 1, "8s6d4h3c2c", "8s6d4h3c2c"),
        (DRAW_ONE, 1, "2s2d3hKcQc", "2s3hKcQc"),
    ],
    ids=lambda value: getattr(value, "key", value),
)
def test_players_draw_as_the_manual_says(game, left, hand, kept):
    game = VARIANTS.get(game, game)
    assert "".join(cards_kept(game, parse_cards(hand), draws_left=left, wild=game.wild)) == kept


@pytest.mark.parametrize("game", [VARIANTS["27td"], VARIANTS["badeucy"], DEUCES, HI_LO, DRAW_ONE])
def test_the_kernel_draws_as_numpy_does(game):
    """A range with one holding is not known beforehand, so the kernel decides what it throws."""
    others = ["3d", "3h", "3s"]
    known, ranged = (
        equity(game, [hand, "Ts8d6h5c4h:pat"], draws=1, dead=others, samples=40_000, seed=1)
        for hand in ("3cKd7h7c2s", "3Kd7h7c2s" if game.suits_matter else "?Kd7h7c2s=3K772")
    )
    assert known.players[0].finishes == pytest.approx(ranged.players[0].finishes, abs=0.015)


def test_an_unknown_card_is_never_of_a_rank_that_it_would_have_shown():
    # The jacks came after the Bad, and the unknown cards cannot be the last one.
    hands, board = ["??2c5d9hJcJd", "AsAdKh3c4c8d8h"], "7h Js Qs"
    first = equity("gbu-stud", hands, board=board, dead="7c7d7s", samples=50_000, seed=1).players[0]
    deck = [card for card in unseen(hands[0][2:], hands[1], board, "7c7d7s") if card.rank != "J"]
    game, shown, other = VARIANTS["gbu-stud"], parse_cards(hands[0][2:]), parse_cards(hands[1])
    wins = [
        game.value([*two, *shown], "7") > game.value(other, "7") for two in combinations(deck, 2)
    ]
    assert abs(first.win - sum(wins) / len(wins)) < 4 * first.stderr


def test_the_last_to_be_folded_share_the_pot():
    game = house({"down": 1, "up": 1}, {"turn": "fold"}, {"turn": "fold"})
    assert equities(equity(game, ["2cKs", "3cKd", "AcQd"], board="Qh Kh")) == [0.5, 0.5, 0]
    assert equities(equity(game, ["2cKs", "3cKd", "AcQd"], board="Kh Qh")) == [0, 0, 1]


def test_a_last_card_is_common_only_if_too_many_are_left_in():
    fold = {"turn": "fold", "plays": False}
    game = house({"down": 4, "up": 2}, fold, {"down": 1}, players=8)
    hands, dead = ["AsKsQs2s3d4h", "9c9d5h5cJd7h", "2c6d8h6cTdKh"], "?" * 31
    # Two cards are left: one each if the king is folded, and otherwise one for all three.
    for board, live in (("Kc", hands[:2]), ("Qc", hands)):
        gone = board + "".join(hands[len(live) :]) + dead
        wanted = equities(equity("stud", live, dead=gone))
        odds = equity(game, hands, board=board, dead=dead, samples=50_000, seed=1)
        assert_agrees(odds, [*wanted, 0][:3])


def test_a_card_drawn_after_a_table_card_took_its_rank_is_kept():
    odds = equity(LOSING, ["KsKd2c3d_", "QsQd2d3c4h"], board="Kh", draws=0)
    assert equities(odds) == [1, 0]
    assert equities(equity(LOSING, ["KsKd2c3d9h:pat", "QsQd2d3c4h:pat"], board="Kh")) == [0, 1]


@pytest.mark.parametrize(
    ("game", "text", "count"),
    [
        ("27td", "pat7", 4 * 1020),
        ("27td", "pat8", 18 * 1020),
        ("27td", "4to7", 15 * 256),
        ("badacey", "pat5", 1024),
        ("stud8", "3to5", 10 * 64),
        ("stud", "trips", 52),
        ("gbu-stud", "trips", 52 * 3),
        ("stud", "AAKQJT9", 6 * 4**5),
    ],
)
def test_ranges_follow_the_ranking(game, text, count):
    assert len(read_spot(game, [text], "", "", None).seats[0].holdings) == count


def test_outs_follow_the_ranking():
    assert outs("27td", "5s4d3h2c").cards == {
        f"{name} low": tuple(rank + suit for suit in "cdhs")
        for name, rank in (("Seven", "7"), ("Eight", "8"), ("Nine", "9"))
    }
    assert "Eight low" not in outs("27td", "7s4s3s2s", dead="8c8d8h", draws=1).cards
    answer = outs("stud8", "As2s3s4sKdKc")
    assert answer.cards["High: Straight flush / Low: The wheel"] == ("5s",)
    assert answer.halves["Low"]["No low"] == pytest.approx(30 / 46)


@pytest.mark.parametrize(
    ("game", "hands", "options", "cause"),
    [
        ("27td", ["?????"] * 8, {}, "at most 7 players"),
        ("27td", ["7s5d3h2c", "?????"], {"draws": 0}, "five cards as dealt"),
        ("27td", ["7s5d:6", "?????"], {}, "the best is 7-5-4-3-2"),
        ("27td", ["?????"] * 7, {"exact": True}, "may run out"),
        ("27td", ["7s", "2d"], {"exact": True, "draws": 2}, "too large"),
        ("27td", ["7s_", "2d"], {}, "'_' where a card should be"),
        ("stud", ["3to8", "???"], {}, "not a hand or a range"),
        ("stud", ["wild", "???"], {}, "no wild cards"),
        ("stud", ["???", "???"], {"dead": "?" * 40}, "Too many cards are dead"),
        ("stud", ["AsKsQsJs2c2d2h", *["???"] * 7], {}, "common card"),
        ("gbu-stud", ["?????", "????"], {}, "fifth card, which comes only after the Good"),
        ("gbu-stud", ["???", "????"], {"board": "2c"}, "four cards as dealt"),
        (DRAW, ["?????:9", "?????"], {}, "only rule is :pat"),
        (DEUCES, ["As", "?????"], {}, "changes at most 3"),
        (LOSING, ["?????", "?????"], {"draws": 0}, "The board needs"),
        (LOSING, ["????_", "?????"], {"board": "2c"}, "no table card took any"),
    ],
)
def test_bad_input_is_refused_with_its_cause(game, hands, options, cause):
    with pytest.raises(InputError, match=cause):
        equity(game, hands, **options)


def test_a_new_games_file_has_odds_without_compiling(tmp_path):
    equity("stud8", ["???", "???"], samples=1)
    (file := tmp_path / "house.toml").write_text(HI_LO.definition)
    script = (
        "import logging, sys; from standpat.cli.app import main; logging.basicConfig(level='INFO');"
        "logging.getLogger('standpat.compiling').addFilter(lambda record: sys.exit(record.msg));"
        "logging.getLogger('standpat.compiling').setLevel('INFO'); main()"
    )
    call = ["odds", str(file), "AsAd", "?????", "--samples", "100", "--json"]
    done = subprocess.run([sys.executable, "-c", script, *call], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert [half["name"] for half in json.loads(done.stdout)["players"][0]["halves"]] == [
        "High",
        "Low",
    ]
