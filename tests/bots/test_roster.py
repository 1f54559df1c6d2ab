import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

import standpat
from standpat import BaiBuuStakes, InputError, Stakes, deal, house_way
from standpat.baibuu.hand import BaiBuuHand
from standpat.baibuu.setup import usual_setup
from standpat.bots.roster import BOTS, DEFAULT_LEVEL, LEVELS, make_bot
from standpat.bots.styles import STYLES
from standpat.core.dealer import Dealer
from standpat.core.moves import RAISES
from tests.bots.spots import TABLES, decisions, spot

ODD_STAKES = [
    {"small_bet": 1},
    {"small_bet": 7, "big_bet": 100, "ante": 50, "cap": None},
    {"small_blind": 0, "ante": 0, "bring_in": 10, "cap": 1},
    {"small_blind": 3, "big_blind": 3, "bring_in": 1},
    {"small_bet": 10**9},
]


def offered(move, view):
    same = [legal for legal in view.legal_moves if legal.action == move.action]
    return move in same or (len(same) == 2 and same[0].amount <= move.amount <= same[1].amount)


def test_every_level_seats_bots_that_exist():
    assert DEFAULT_LEVEL in LEVELS
    assert all(level.styles and set(level.styles) <= set(BOTS) for level in LEVELS.values())


def test_an_unknown_name_is_refused_with_the_choices():
    with pytest.raises(InputError, match=r"no bot 'stedy'.*steady"):
        standpat.make_bot("stedy")


def test_a_bot_asked_out_of_turn_says_so():
    hand = deal("razz", 3, seed=1)
    for name in BOTS:
        for seat in (None, (hand.turn + 1) % 3):
            with pytest.raises(InputError, match="no move"):
                make_bot(name).act(hand.view(seat))


def test_the_library_loads_no_bots_and_the_bots_no_numpy():
    code = (
        "import sys, standpat; assert 'standpat.bots.rules' not in sys.modules; "
        "standpat.make_bot('steady'); assert not {'numpy', 'numba'} & set(sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


@pytest.mark.parametrize(("game", "limit"), TABLES)
def test_every_move_is_one_on_offer_however_short_the_stacks(game, limit):
    stacks = (1, 3, 7, 12, 25, 60, 200, 1000, 10**6)
    for _, view, move in decisions(game, limit, 30, list(BOTS), stacks):
        assert offered(move, view)


@pytest.mark.parametrize(("game", "limit"), TABLES)
def test_any_stakes_can_be_played(game, limit):
    for seed, settings in enumerate(ODD_STAKES * 2):
        stakes = Stakes(limit=limit, **settings)
        hand = deal(game, 2 + seed % 5, stacks=40 * stakes.small_bet, stakes=stakes, seed=seed)
        bot = make_bot(list(STYLES)[seed % len(STYLES)], seed)
        while not hand.is_over:
            view = hand.view(hand.turn)
            move = bot.act(view)
            assert offered(move, view)
            hand.play(move)


@pytest.mark.parametrize("game", ["badugi", "razz", "gbu"])
def test_a_full_table_that_runs_the_deck_out_is_still_read(game):
    for _, view, _ in decisions(game, "fixed", 2, ["caller"], players=(8, 8)):
        assert offered(make_bot("steady", 1).act(view), view)


def test_a_seed_gives_the_same_move_on_any_thread():
    views = [view for game, limit in TABLES for _, view, _ in decisions(game, limit, 2, ["loose"])]

    def act(view):
        return make_bot("aggressive", 7).act(view)

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(act, views)) == [act(view) for view in views]


def test_cards_that_a_seat_cannot_see_change_nothing():
    moves = "bring in, complete, call"
    views = [spot("razz", f"As 2d 7h {hole} 9c 6s 4d", moves) for hole in ("3c 5c", "Kh Kd")]
    for seed in range(10):
        assert make_bot("steady", seed).act(views[0]) == make_bot("steady", seed).act(views[1])


@pytest.mark.parametrize("game", ["badugi", "razz", "gbu"])
def test_the_styles_play_as_their_names_say(game):
    counts = {name: Counter() for name in STYLES}
    for seed in range(200):
        hand = deal(game, 6, seed=seed)
        hand.play(hand.legal_moves[0])
        for name, count in counts.items():
            action = make_bot(name, seed).act(hand.view(hand.turn)).action
            count.update(played=action != "fold", raised=action in RAISES)
    tight, steady, loose, aggressive = map(counts.get, ("tight", "steady", "loose", "aggressive"))
    assert tight["played"] < steady["played"] < loose["played"]
    assert loose["raised"] < steady["raised"] < aggressive["raised"]


@pytest.mark.parametrize("name", [*STYLES, "caller"])
def test_bai_buu_is_wagered_in_round_numbers_and_set_the_house_way(name):
    setup = replace(usual_setup(BaiBuuStakes(), [1000, 15, 333]), shaker=0)
    for seed in range(30):
        hand, bot = BaiBuuHand(setup, Dealer(seed)), make_bot(name, seed)
        while not hand.is_over:
            view = hand.view(hand.turn)
            move = bot.act(view)
            if move.action == "wager":
                assert move.amount % 10 == 0
            elif move.action == "set" and (way := house_way(view.cards)):
                assert move == way.setting.move
            hand.play(move)
