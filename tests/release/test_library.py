"""A program written against the library's manual in release 0.1.0.

A failure here means that users' programs break, so mend the product and not the test.
"""

import ast
import tomllib
from decimal import Decimal
from pathlib import Path

import numpy as np
import pytest

import standpat
from tests.release.outside import GAMES, has

HISTORIES = Path(__file__).parent / "0.1.0/histories"
NAMES = """
    Advice BaiBuuStakes BaiBuuView CannotJudgeError Card Chances Decision Hand HandValue History
    IllegalMoveError InputError Move Odds Option Outs PokerView Review Stakes StandpatError advise
    best_play deal equity house_edge house_way make_bot make_env outs parse_histories rank
    rank_many read_histories review to_phh
"""
BOTS = ("strong", "steady", "tight", "loose", "aggressive", "novice", "caller", "random")


def played(hand, *moves):
    for move in moves:
        hand.play(move)
    return hand


def test_every_name_is_there():
    has(standpat, NAMES)
    assert set(NAMES.split()) <= set(standpat.__all__)


def test_this_folder_uses_nothing_internal():
    for path in Path(__file__).parent.glob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import | ast.ImportFrom):
                for name in [getattr(node, "module", ""), *(each.name for each in node.names)]:
                    assert not name.startswith("standpat."), path
                    assert name.startswith("tests.") == name.startswith("tests.release."), path


def test_a_hand_of_razz():
    hand = standpat.deal("razz", stacks=[200, 35], deck="As2d3h 7c8cKd")
    assert isinstance(hand, standpat.Hand)
    assert (hand.game, hand.turn, list(hand.waiting_for), hand.is_over) == ("razz", 1, [1], False)
    assert [str(move) for move in hand.legal_moves] == ["bring in 5", "complete to 10"]
    hand.play("bring in", seat=1)
    view = hand.view(0)
    assert isinstance(view, standpat.PokerView)
    assert view.hands == [["As", "2d", "3h"], ["??", "??", "Kd"]]
    assert (view.game, view.seat, list(view.cards)) == ("razz", 0, ["As", "2d", "3h"])
    assert (view.pot, view.to_call, view.round, view.street) == (9, 5, "Third street", 0)
    assert (list(view.stacks), list(view.bets), list(view.live)) == ([198, 28], [0, 5], [0, 1])
    assert ([list(up) for up in view.up_cards], view.wild) == ([["3h"], ["Kd"]], None)
    assert (set(view.seen), list(view.board)) == ({"As", "2d", "3h", "Kd"}, [])
    (record,) = view.actions[0]
    assert (record.seat, record.action, record.paid, record.total) == (1, "bring in", 5, 5)
    assert view.value(0) == standpat.rank("razz", "A23")
    assert (view.legal_moves, view.stakes.small_bet) == (hand.legal_moves, 10)
    assert not hand.view(1).legal_moves
    assert hand.view(None).hands == [["??", "??", "3h"], ["??", "??", "Kd"]]
    with pytest.raises(standpat.IllegalMoveError):
        hand.play("check")
    with pytest.raises(standpat.InputError):
        hand.play("dance")
    played(hand, "complete", standpat.Move("fold"))
    assert (hand.payoffs, hand.turn, hand.is_over) == ((7, -7), None, True)
    assert (list(hand.starting_stacks), list(hand.stacks)) == ([200, 35], [207, 28])
    moves = [(seat, str(move)) for seat, move in hand.moves]
    assert moves == [(1, "bring in 5"), (0, "complete to 10"), (1, "fold")]
    assert view.pot == 9


def test_draws_and_big_bets():
    stakes = standpat.Stakes(limit="no", small_bet=10, cap=None)
    hand = standpat.deal(game="badugi", players=2, stakes=stakes, deck="As2d3hKh 5s6d7h8c 4c")
    played(hand, "raise to 35", "call", "discard Kh", "stand pat")
    assert [list(draws) for draws in hand.view(1).draws] == [[1], [0]]
    assert played(
        hand, "all in", "call", "stand pat", "stand pat", "stand pat", "stand pat"
    ).is_over
    assert hand.payoffs == (1000, -1000)


def test_a_seed_deals_what_it_did():
    hand = played(standpat.deal("badugi", players=3, seed=7), "raise")
    while not hand.is_over:
        hand.play(hand.legal_moves[0])
    assert hand.payoffs == (-5, -10, 15)
    assert "".join(standpat.deal("gbu", seed=1).view(0).cards) == "4cJcAs"


def test_a_hand_of_bai_buu():
    stakes = standpat.BaiBuuStakes(min_wager=5, max_wager=50, ties="push", commission=5)
    hand = standpat.deal("baibuu", 2, stakes=stakes, seed=1)
    assert list(hand.waiting_for) == [0, 1]
    hand.play("wager 25", seat=1)
    hand.play("wager 5", seat=0)
    view = hand.view(0)
    assert isinstance(view, standpat.BaiBuuView)
    has(view, "game stakes seat cards legal_moves hands stacks")
    assert (len(view.dice), list(view.bets), list(view.hands[1])) == (3, [5, 25], ["??"] * 4)
    while not hand.is_over:
        hand.play(standpat.house_way(hand.view(hand.turn).cards).setting.move)
    assert hand.payoffs == (0, 0)


def test_moves_cards_stakes_and_errors():
    move = standpat.Move.parse("raise to 40")
    assert tuple(move) == ("raise", 40, ())
    assert move == standpat.Move(action="raise", amount=40, cards=())
    for text in ("call 10", "bet 20", "discard Kh Qs", "stand pat", "wager 25", "shake", "pass"):
        assert str(standpat.Move.parse(text)) == text
    card = standpat.Card("As")
    assert (card, card.rank, card.suit, card.pretty, card.code) == ("As", "A", "s", "A♠", 51)
    stakes = standpat.Stakes()
    assert (stakes.limit, stakes.small_bet, stakes.big_bet, stakes.cap) == ("fixed", 10, 20, 4)
    stakes = standpat.Stakes(big_bet=30, big_blind=8, small_blind=3, bring_in=4, ante=1)
    assert standpat.deal("gbu", 2, stakes=stakes).view(0).pot == 13
    terms = standpat.BaiBuuStakes()
    assert (terms.min_wager, terms.max_wager, terms.ties, terms.commission) == (10, 500, "house", 0)
    assert issubclass(standpat.StandpatError, ValueError)
    assert issubclass(standpat.InputError, standpat.StandpatError)
    assert issubclass(standpat.IllegalMoveError, standpat.StandpatError)
    assert issubclass(standpat.CannotJudgeError, standpat.InputError)


def test_ranking():
    value = standpat.rank("badugi", "As Ah 2s 3d")
    assert isinstance(value, standpat.HandValue)
    assert (str(value), value.name) == ("Three-card 3-2-A",) * 2
    assert set(value.plays) == {"Ah", "2s", "3d"}
    assert value == standpat.rank(game="badugi", cards=["ah", "2♠", "3D"])
    assert value.strength < standpat.rank("badugi", "10d,Js,Qh,Kc").strength
    assert standpat.rank("razz", "AAJ87") > standpat.rank("razz", "22543")
    assert standpat.rank("gbu", "As Ad Ac 7s 7h", wild="7").name == "Five aces"
    assert standpat.rank("baibuu", "77") > standpat.rank("baibuu", "A8")
    way = standpat.house_way(cards="Qs 8d Ah 4c")
    assert (way.setting.high.plays, set(way.setting.low.plays)) == (("8d", "Ah"), {"Qs", "4c"})
    assert (way.setting.foul, way.setting.move.action, bool(way.rule)) == (False, "set", True)
    assert standpat.house_way("AsAdAhAc") is None


@pytest.mark.parametrize("game", GAMES)
def test_every_bot_plays_and_the_hand_reads_back(game):
    for names in (BOTS[:4], BOTS[4:]):
        bots = [standpat.make_bot(name=name, seed=1) for name in names]
        hand = standpat.deal(game, len(bots), seed=2)
        while not hand.is_over:
            move = bots[hand.turn].act(hand.view(hand.turn))
            assert isinstance(move, standpat.Move)
            hand.play(move)
        (history,) = standpat.parse_histories(text=standpat.to_phh(hand).encode(), strict=True)
        assert (history.status, history.game, tuple(history.payoffs)) == ("ok", game, hand.payoffs)


def test_histories():
    hand = played(standpat.deal("badugi", 3, seed=1), "raise", "fold", "fold")
    text = standpat.to_phh(hand=hand, names=["North", "East", "South"], viewer=2, number=9)
    assert tomllib.loads(text)["actions"][0] == "d dh p1 ????????"
    (history,) = standpat.parse_histories(text)
    assert (str(history.number), list(history.payoffs)) == ("9", [-5, -10, 15])
    files = HISTORIES / "fulltilt.txt", str(HISTORIES / "pokerstars-razz.txt")
    cash, *others = standpat.read_histories(*files, strict=False)
    assert isinstance(cash, standpat.History)
    has(cash, "number game status finishing_stacks notes error file line")
    assert (list(cash.players), cash.rake) == (["East", "South", "Hero"], Decimal("0.20"))
    assert list(cash.won) == [0, 0, Decimal("4.30")]
    assert [each.status for each in others] == ["ok", "ok"]
    assert next(iter(standpat.parse_histories(standpat.to_phh(cash)))).payoffs == cash.payoffs
    (missing,) = standpat.read_histories(HISTORIES / "missing.txt")
    assert (missing.status, bool(missing.error)) == ("error", True)


def test_odds():
    odds = standpat.equity("razz", ["A23", "678"], exact=True)
    assert isinstance(odds, standpat.Odds)
    first = odds.players[0]
    assert isinstance(first, standpat.Chances)
    has(first, "hand win tie finishes")
    assert (odds.exact, f"{first.equity:.4%}", first.stderr) == (True, "59.5582%", 0)
    options = {"dead": "Kh", "draws": 2, "samples": 5000, "seed": 1, "threads": 1}
    odds = standpat.equity(
        game="badugi", hands=["As2d3h:J", "patT"], time_limit=600, progress=print, **options
    )
    assert (odds.exact, odds.samples) == (False, 5000)
    assert sum(player.equity for player in odds.players) == pytest.approx(1)
    assert standpat.equity("gbu", ["AsAdKh", "??7c"], board="9s", samples=500).samples == 500
    outs = standpat.outs(game="badugi", hand="As2d3h", dead="Kh", board="", draws=1, seed=1)
    assert isinstance(outs, standpat.Outs)
    has(outs, "hand holds cards finishes exact samples")
    assert (outs.count, outs.unseen) == (10, 48)


def test_ranking_many():
    codes = np.array([[standpat.Card(card).code for card in ("As", "2d", "3h", "4c")]], np.uint8)
    assert list(standpat.rank_many("badugi", codes)) == [
        standpat.rank("badugi", "As2d3h4c").strength
    ]
    (strength,) = standpat.rank_many(game="gbu", hands=["AsAdAc7s7h"], wild="7")
    assert strength == standpat.rank("gbu", "AsAdAc7s7h", wild="7").strength


def test_bai_buu_figures():
    best = standpat.best_play(cards="Q8A4", ties="house", commission=0)[0]
    assert (str(best.setting.high), round(best.ev, 4)) == ("8 points", -0.3053)
    assert best.win + best.push + best.lose == pytest.approx(1)
    assert f"{standpat.house_edge():.4%}" == "7.6030%"
    assert f"{standpat.house_edge(ties='push', commission=5, strategy='simple'):.4%}" == "1.3878%"


def test_the_coach_at_bai_buu():
    hand = played(standpat.deal("baibuu", 1, seed=1), "wager 100")
    advice = standpat.advise(hand=hand)
    assert (advice.basis, advice.best.probability) == ("exact", 1)
    hand.play(min(advice.options, key=lambda option: option.ev).move)
    review = standpat.review(hand=hand, seat=0)
    assert isinstance(review, standpat.Review)
    (decision,) = review.decisions
    assert isinstance(decision, standpat.Decision)
    has(decision, "round move label mark kind why_not advice")
    assert review.lost == decision.lost == pytest.approx(100 * decision.bets_lost)
    with pytest.raises(standpat.InputError):
        standpat.advise(hand)


def test_the_coach_at_poker(tmp_path):
    hand = standpat.deal("razz", 3, seed=1)
    hand.play("bring in")
    path = tmp_path / "hand.phh"
    path.write_text(standpat.to_phh(hand, viewer=hand.turn))
    for asked in (hand, hand.view(hand.turn), str(path), *standpat.read_histories(path)):
        advice = standpat.advise(asked)
        assert isinstance(advice, standpat.Advice)
        has(advice, "basis reason equity notes")
        assert advice.seat == hand.turn
        assert [option.move for option in advice.options].count(advice.best.move) == 1
        assert {option.action for option in advice.options} == {"f", "cc", "cbr 10"}
        assert sum(option.probability for option in advice.options) == pytest.approx(1, abs=0.01)
    assert isinstance(advice.best, standpat.Option)
    has(advice.best, "label ev stderr")
    seat = hand.turn
    path.write_text(standpat.to_phh(played(hand, "fold", "fold"), viewer=seat))
    for asked in (str(path), *standpat.read_histories(path)):
        review = standpat.review(asked)
        assert (review.seat, [str(each.move) for each in review.decisions]) == (seat, ["fold"])


@pytest.mark.parametrize(
    ("game", "actions", "size"),
    [("badugi", 19, 762), ("razz", 3, 1237), ("gbu", 3, 1029), ("baibuu", 6, 208)],
)
def test_an_agent_trained_in_the_environment_still_fits_it(game, actions, size):
    env = standpat.make_env(game=game, players=2, stacks=1000, render_mode="ansi")
    env.reset(seed=1)
    assert (env.action_space("player_0").n, env.parts["hand"][-1]) == (actions, 52)
    assert env.render()
    caller, won = standpat.make_bot("caller"), {}
    for agent in env.agent_iter():
        seen, won[agent], done, _, _ = env.last()
        assert (seen["observation"].shape, seen["observation"].dtype) == ((size,), np.float32)
        action = None if done else env.action_of(caller.act(env.view(agent)))
        assert done or (
            seen["action_mask"][action] and env.action_of(env.move_of(action)) == action
        )
        env.step(action)
    assert set(won) == {"player_0", "player_1"}
    assert game == "baibuu" or sum(won.values()) == 0
