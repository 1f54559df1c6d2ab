"""Every public argument, given every kind of value: an answer or a refusal, never a raw error."""

from contextlib import suppress
from decimal import Decimal
from itertools import repeat

import numpy as np
import pytest

import standpat as sp
from standpat import InputError, Move, StandpatError, deal
from standpat.bots.roster import BOTS
from standpat.games.catalog import GAMES


def strange_values():
    return [
        *(None, True, -1, 10**400, 2.5, float("nan"), float("inf"), 1j, Decimal(2), object(), len),
        *("", "x", "\0", "5", b"As", (), [], [[]], [None], [1, 2], [[1], [2, [3]]], [{}, {}]),
        *({}, {5: 1, 7: 2}, {"As": 1}, {5, 7}, repeat(object()), [10**400] * 2, [[10**30]]),
        *(np.int64(1), np.float32(2), np.True_, np.str_("As"), np.array(2), np.array([])),
        *(np.array([1, 2]), np.eye(2), np.array(["As", "Kd"]), np.array(None), np.array("As")),
    ]


def to_draw():
    hand = deal("badugi", 2, deck="AsKsQsJs")
    hand.play("call")
    hand.play("check")
    return hand


def to_set():
    hand = deal("baibuu", 1, seed=1)
    hand.play("wager 100")
    return hand


RAZZ = {"game": "razz", "dead": "", "board": "", "draws": None, "seed": 1}
METHOD = {"exact": False, "samples": 9, "threads": 1, "time_limit": 1, "progress": None}
TERMS = {"ties": "house", "commission": 0}
CHIPS = ("big_bet", "small_blind", "big_blind", "ante", "bring_in", "cap")
CALLS = {
    "deal": (
        deal,
        {"game": "razz", "players": None, "stacks": 99, "stakes": None, "seed": 1, "deck": ()},
    ),
    "deal Bai Buu": (lambda **given: deal("baibuu", **given), {"stacks": 99, "deck": ()}),
    "Stakes": (sp.Stakes, {"limit": "no", "small_bet": 10, **dict.fromkeys(CHIPS)}),
    "BaiBuuStakes": (sp.BaiBuuStakes, {"min_wager": 1, "max_wager": 9, **TERMS}),
    "Card": (sp.Card, {"text": "As"}),
    "Move.parse": (Move.parse, {"text": "fold"}),
    "play": (lambda **given: deal("razz", 2).play(**given), {"move": "bring in", "seat": None}),
    "a bet": (
        lambda **given: deal("badugi", 2).play(Move("raise", **given)),
        {"amount": 20, "cards": ()},
    ),
    "a draw": (lambda cards: to_draw().play(Move("discard", None, cards)), {"cards": "Ks"}),
    "view": (lambda seat: deal("razz", 2).view(seat), {"seat": 0}),
    "value": (lambda seat: deal("razz", 2).view(0).value(seat), {"seat": 0}),
    "rank": (sp.rank, {"game": "gbu", "cards": "AsKd", "wild": "7"}),
    "house_way": (sp.house_way, {"cards": "Q8A4"}),
    "equity": (sp.equity, {"hands": ["A23456", "678TJQ"], **RAZZ, **METHOD}),
    "a hand": (lambda hand: sp.equity("razz", [hand, "678"], samples=9), {"hand": "A23"}),
    "draws": (lambda draws: sp.outs("badugi", "As2d3h4c", draws=draws), {"draws": 1}),
    "outs": (sp.outs, {"hand": "A23456", **RAZZ}),
    "rank_many": (sp.rank_many, {"game": "razz", "hands": ["A23"], "wild": None}),
    "best_play": (sp.best_play, {"cards": "Q8A4", **TERMS}),
    "house_edge": (sp.house_edge, {"strategy": "house", **TERMS}),
    "make_bot": (sp.make_bot, {"name": "steady", "seed": 1}),
    "make_env": (sp.make_env, {"game": "razz", "players": 2, "stacks": 99, "render_mode": None}),
    "advise": (sp.advise, {"hand": to_set()}),
    "review": (sp.review, {"hand": to_set(), "seat": 0}),
}


@pytest.mark.parametrize("name", CALLS)
def test_no_kind_of_argument_raises_a_raw_error(name):
    if name == "make_env":
        pytest.importorskip("pettingzoo")
    call, usual = CALLS[name]
    call(**usual)
    raw = []
    for argument in usual:
        for number, value in enumerate(strange_values()):
            try:
                with suppress(StandpatError):
                    call(**usual | {argument: value})
            except Exception as error:
                raw.append((argument, number, type(value).__name__, repr(error)[:80]))
    assert not raw, "\n".join(map(str, raw))


@pytest.mark.parametrize("name", BOTS)
def test_a_bot_asks_for_a_view(name):
    bot = sp.make_bot(name)
    with pytest.raises(InputError, match=r"hand\.view\(hand\.turn\)"):
        bot.act(deal("razz"))
    for value in strange_values():
        with pytest.raises(InputError, match="a seat's view"):
            bot.act(value)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: deal("razz", stacks={5: 1, 7: 2}), "not a dict"),
        (lambda: deal("razz", stacks={100, 200}), "no order"),
        (lambda: deal("razz", stacks="100"), "the text '100'"),
        (lambda: deal("razz", stacks=b"dd"), "bytes"),
        (lambda: deal("razz", stacks=[True, True]), "whole number"),
        (lambda: deal("razz", stacks=np.array([100.5, 200])), "whole number"),
        (lambda: deal("razz", stacks=repeat(100)), "too many stacks"),
        (lambda: deal("razz", 10**5000), "a huge number"),
        (lambda: deal("razz", deck={"As": 1}), "is not cards"),
        (lambda: sp.rank("razz", {"As": 1}), "is not cards"),
        (lambda: sp.rank("razz", " " * 401), "400 characters"),
        (lambda: sp.rank_many("razz", {"A23": 1}), "not a dict"),
        (lambda: sp.rank_many("razz", [[True, 5]]), "whole numbers"),
        (lambda: sp.equity("razz", {"A23": "Ann", "678": "Bo"}), "not a dict"),
        (lambda: sp.equity("razz", [[23, 45], "678"]), "A card is text"),
        (lambda: sp.equity("razz", ["A23", "678"], exact="no"), "True or False"),
        (lambda: sp.equity("razz", ["A23", "678"], time_limit=True), "seconds"),
        (lambda: sp.equity("razz", ["A23", "678"], dead=" " * 401), "400 characters"),
        (lambda: sp.equity("gbu", [{"As", "Ad", "Kh"}, "???"]), "no order"),
        (lambda: sp.equity("gbu", ["???", "???"], board={"As", "Kh"}), "no order"),
        (lambda: to_set().play(Move("set", None, set(to_set().view(0).cards))), "no order"),
        (lambda: sp.review(to_set().view(0)), "not one seat's view"),
    ],
)
def test_what_could_pass_for_something_else_is_refused(call, cause):
    with pytest.raises(InputError, match=cause):
        call()


def test_numpy_values_do_as_pythons_own():
    two, deck = np.int64(2), np.array(["As", "2d", "3h"])
    ours = deal("razz", two, stacks=np.array([100, 200]), seed=np.uint8(7), deck=deck)
    plain = deal("razz", 2, stacks=[100, 200], seed=7, deck="As2d3h")
    ours.play(Move("complete", np.int32(10)), seat=np.int64(ours.turn))
    plain.play("complete")
    assert repr((ours.stacks, ours.moves)) == repr((plain.stacks, plain.moves))
    assert ours.view(np.int64(1)).hands == plain.view(1).hands
    assert deal("razz", 2, stacks=np.int64(50)).starting_stacks == (50, 50)
    assert repr(sp.Stakes(small_bet=np.int64(20))) == repr(sp.Stakes(small_bet=20))
    assert sp.best_play("Q8A4", commission=np.float32(2.9)) == sp.best_play("Q8A4", commission=2.9)
    hands = np.array(["As2d3h", "4s5d6h"])
    assert sp.equity("badugi", hands, draws=two, samples=two, seed=two) == sp.equity(
        "badugi", ["As2d3h", "4s5d6h"], draws=2, samples=2, seed=2
    )
    view = plain.view(plain.turn)
    assert sp.make_bot("random", two).act(view) == sp.make_bot("random", 2).act(view)


def test_cards_whose_order_cannot_matter_may_be_a_set():
    assert sp.outs("badugi", {"As", "2d", "3h"}, dead={"Kc", "Qc"}, draws=1).count == 8


@pytest.mark.parametrize(
    ("name", "key"),
    [
        *((game.title, key) for key, game in GAMES.items()),
        *((name, "baibuu") for name in ("bai buu", " BAI-BUU ", "bai_buu", "Bài Bửu")),
        *((name, "gbu") for name in ("Good, Bad, Ugly", "the good the bad & the ugly", "G.B.U.")),
    ],
)
def test_a_game_answers_to_its_title(name, key):
    assert deal(name).game == key


@pytest.mark.parametrize("name", ["the", "bai", "good", "razzdug", "razz 2-7"])
def test_part_of_a_title_is_no_game(name):
    with pytest.raises(InputError, match="no game"):
        deal(name)


def test_what_the_first_release_answered_rightly_is_still_answered():
    assert deal("razz", seed=True).view(0).cards == deal("razz", seed=1).view(0).cards
    assert set(deal("badugi", deck={"As", "Kd"}).view(0).cards[:2]) == {"As", "Kd"}
    players = sp.equity("razz", {"A23", "678"}).players
    assert {each.hand: round(each.equity, 4) for each in players} == {"A23": 0.5956, "678": 0.4044}
    assert len(sp.rank_many("razz", {"A23", "678"})) == 2
