"""The sampled trainer, the exploiters and their commands. One file, so that they compile once."""

import json
from dataclasses import replace
from itertools import permutations, product
from pathlib import Path

import numpy as np
import pytest

from standpat import InputError
from standpat.cli.app import run
from standpat.games.catalog import VARIANTS
from standpat.kernels.limit_engine import hand as record
from standpat.kernels.limit_engine.play import choices_of, choose, deal, start
from standpat.kernels.limit_engine.pots import pay_pots
from standpat.kernels.neural.buffers import playing_buffers
from standpat.kernels.neural.duels import random_hands
from standpat.kernels.neural.engine_bridge import records
from standpat.matches.duplicate import Match
from standpat.matches.match import run_match
from standpat.solver.neural import solving
from standpat.solver.neural.network import Network, packed
from standpat.solver.neural.networks import (
    duel_results,
    new_mean_squares,
    new_weights,
    search_results,
    tables_for,
)
from standpat.solver.neural.schedule import SELF_PLAY, Learner, Schedule, train
from standpat.solver.strategies import shipped_network
from standpat.solver.strategy_files import Stamp, read_strategy, write_strategy
from standpat.solver.trained import shipped_file
from standpat.workers.batch import workers
from tests.support.cluster import running_cluster
from tests.support.networks import bent

PLAN = solving.Plan("razz", 2, 3, hands=12_000, seed=1, shards=2, width=64)


def kuhn():
    """Three cards, one each, an ante of one and one bet of one. The first seat loses 1/18."""
    hand = record.HandRecord(
        record.ACE_TO_FIVE, 0b111, small_bet=1, big_bet=1, ante=1, cap=1, seats=2
    )
    hand.step_kinds[:3] = record.DEAL, record.BET, record.SHOWDOWN
    hand.step_firsts[:2] = 1, record.LEFT_OF_BUTTON
    hand.stacks[:2] = 20, 20
    return hand


def kuhn_value(players, cards=None, choices=()):
    """The first seat's exact winnings. A player gives the chances of each choice in a hand."""
    if cards is None:
        return sum(kuhn_value(players, cards) for cards in permutations((1, 2, 4), 2)) / 6
    hand = kuhn()
    start(hand)
    for card in cards:
        deal(hand, card, 0)
    for choice in choices:
        choose(hand, choice)
    if hand.need == record.OVER:
        pay_pots(hand)
        return hand.won[0] - hand.put_in[0]
    chances = enumerate(players[hand.turn](hand))
    return sum(p * kuhn_value(players, cards, (*choices, c)) for c, p in chances if p)


def pure_players():
    def play(bolds, hand):
        facing = choices_of(hand) & 1
        bold = bolds[3 * facing + hand.cards[hand.turn].bit_length() - 1]
        return [choice == 1 - facing + bold for choice in range(3)]

    return [lambda hand, bolds=bolds: play(bolds, hand) for bolds in product((0, 1), repeat=6)]


def kuhn_exploitability(player):
    first = max(kuhn_value((pure, player)) for pure in pure_players())
    return (first - min(kuhn_value((player, pure)) for pure in pure_players())) / 2


def player_of(weights):
    return Network(Stamp("razz", "network", (2, 2), ""), **packed(weights)).shares


def trained(hands, **changes):
    """The weights after each round. So small a game needs short steps."""
    settings = replace(SELF_PLAY, randomised=0, rate=0.002, correction=1, trace_decay=1)
    schedule = Schedule(
        records(kuhn()), hands, 1, settings=settings, explorations=(0.02, 0.002), **changes
    )
    weights = new_weights(record.ACE_TO_FIVE, 64, 1)
    with workers(1) as pool:
        return [
            done.weights
            for done in train(schedule, Learner(weights, new_mean_squares(weights)), pool)
        ]


def test_self_play_finds_the_value_of_kuhn_poker():
    rounds = trained(2_000_000, temperatures=(0.15, 0.04))
    last, usual = player_of(rounds[-1]), player_of(np.mean(rounds[-12:], axis=0))
    assert kuhn_value((usual, usual)) == pytest.approx(-1 / 18, abs=0.008)
    assert kuhn_exploitability(usual) < 0.04
    assert kuhn_exploitability(last) < 0.1  # It circles the equilibrium. Aimless play gives 0.46.


def test_the_exploiters_find_the_best_response_in_kuhn_poker():
    aimless, table = np.zeros_like(new_weights(record.ACE_TO_FIVE, 64, 0)), records(kuhn())
    best = kuhn_exploitability(player_of(aimless))
    assert best == pytest.approx(11 / 24)
    exploiter = trained(400_000, opponent=aimless, temperatures=(0.15, 0.015))[-1]
    assert duel_results(exploiter, aimless, table, range(50_000), 2).mean() == pytest.approx(
        best, abs=0.015
    )
    gains = search_results(aimless, aimless, table, range(3000), 2, particles=200)
    assert gains.mean() == pytest.approx(best, abs=0.04)
    assert search_results(exploiter, aimless, table, range(500), 2, 200).mean() < 0.01


@pytest.mark.parametrize("game", ["badugi", "razz", "gbu"])
def test_a_search_finds_much_more_to_mend_in_a_weakened_player(game):
    sound, table = shipped_network(game, 3).weights, tables_for(game, [3])
    mended, weak = (
        search_results(hero, sound, table, range(90), 1, particles=100).mean()
        for hero in (sound, bent(sound, record.RAISE, 100))
    )
    assert -0.1 < mended < weak / 3


@pytest.mark.parametrize("game", ["badugi", "razz", "gbu"])
def test_compiled_hands_sum_to_zero_and_equal_players_break_even(game):
    hands, _, streams = playing_buffers()
    streams[:], won = np.arange(len(streams)) * 2**40, np.zeros(record.SEATS, np.int64)
    assert random_hands(tables_for(game, [8]), 2000, won, hands, streams) > 16_000
    assert (won.sum(), won.all()) == (0, True)
    sound, table = shipped_network(game, 6).weights, tables_for(game, [6])
    assert duel_results(sound, sound, table, range(50), 1) == pytest.approx(0)
    assert duel_results(bent(sound, record.RAISE, 100), sound, table, range(300), 1).mean() < -1


def solved(folder, plan=PLAN, count=1, scheduler=None, **options):
    with workers(count, scheduler) as pool:
        solving.solve(plan, folder / "a.strategy", pool, checkpoint=folder / "a.kept", **options)
    return {name: a.tobytes() for name, a in read_strategy(folder / "a.strategy")[1].items()}


def test_a_resumed_run_ends_as_an_unbroken_one(tmp_path):
    def interrupt(done, _total):
        if done == 5:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        solved(tmp_path, on_progress=interrupt)
    with pytest.raises(InputError, match=r"another run.*--seed 1"):
        solved(tmp_path, replace(PLAN, seed=2), resume=True)
    rounds = []
    resumed = solved(tmp_path, resume=True, on_progress=lambda done, _: rounds.append(done))
    assert (rounds[0], (tmp_path / "a.kept").exists()) == (5, False)
    assert resumed == solved(tmp_path) != solved(tmp_path, replace(PLAN, seed=2))


def test_a_cluster_that_loses_a_worker_trains_the_same_strategy(tmp_path):
    here = solved(tmp_path)
    with running_cluster() as cluster:

        def kill(done, _total):
            if done == 4:
                cluster.kill_worker()

        assert solved(tmp_path, scheduler=cluster.address, on_progress=kill) == here
        assert len(cluster.processes) == 1
        match = Match("razz", (str(tmp_path / "a.strategy"), "caller"), 20, 1)
        assert run_match(match, scheduler=cluster.address) == run_match(match)


@pytest.fixture
def command(capfd, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda line: (run(line.split()), *capfd.readouterr())


def test_a_strategy_is_trained_stamped_and_played(command):
    status, out, _ = command("solve gbu --hands 150000 --width 64 --workers 1 --json")
    made = json.loads(out)
    assert (status, made["file"]) == (0, "gbu-2.strategy")
    assert read_strategy(made["file"])[0].command == made["command"]
    _, out, _ = command("match gbu gbu-2.strategy random --hands 300 --seed 1 --json")
    score = json.loads(out)["bots"][0]
    assert score["mbb"] > score["ci95"]
    status, _, err = command("solve gbu --hands 1000")
    assert (status, "is there already" in err) == (2, True)
    status, _, err = command("match gbu gbu-2.strategy random random --hands 3")
    assert (status, "fixed-limit gbu with 2 players" in err) == (2, True)


def test_exploit_catches_a_network_weakened_on_purpose(command):
    sound = shipped_network("razz", 2)
    write_strategy("timid.strategy", sound.stamp, packed(bent(sound.weights, record.FOLD, 8)))
    strong, weak = (
        json.loads(command(f"exploit razz {bot} --effort 0.004 --workers 1 --json")[1])
        for bot in ("blueprint", "timid.strategy")
    )
    assert (set(weak), weak["bound"]) == ({"mbb", "ci95", "method", "bound"}, "lower")
    assert weak["mbb"] - weak["ci95"] > strong["mbb"] + strong["ci95"]


def test_exploit_learns_a_bot_that_it_can_only_watch(command):
    Path("meek.py").write_text(
        "class Meek:\n"
        "    def act(self, view):\n"
        "        return view.legal_moves[0 if view.street > 1 else -1]\n"
    )
    _, out, _ = command("exploit gbu meek.py:Meek --effort 0.02 --workers 1 --json")
    found = json.loads(out)
    (plain, _) = run_match(Match("gbu", ("blueprint", "meek.py:Meek"), 600, 1))
    assert found["mbb"] - found["ci95"] > plain.mbb + plain.ci95


@pytest.mark.parametrize("game", ["badugi", "razz"])
@pytest.mark.parametrize(
    ("body", "cause"), [("1 / 0", "ZeroDivisionError at line 3"), ("'raise to 7'", "illegal move")]
)
def test_exploit_names_the_hand_in_which_a_bot_fails(command, game, body, cause):
    Path("mine.py").write_text(f"class Bot:\n    def act(self, view):\n        return {body}\n")
    status, out, err = command(f"exploit {game} mine.py:Bot --effort 0.001 --workers 1")
    assert (status, out, "In hand " in err, cause in err) == (1, "", True, True)


def test_a_table_is_not_entered_with_stacks_that_it_cannot_play(command):
    table = shipped_file(VARIANTS["badugi"], "heads-up")
    status, _, err = command(f"match badugi {table} caller --hands 2 --stack 100")
    assert (status, "14 small bets" in err) == (2, True)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("solve baibuu", "not Bai Buu"),
        ("solve razz --players 9", "from 2 to 8"),
        ("solve razz --players 6-3", "from 2 to 8"),
        ("solve razz --method ranges", "only for heads-up Badugi"),
        ("solve razz --iterations 5", "--iterations is not an option"),
        ("solve badugi --hands 5", "--hands is not an option"),
        ("solve razz --width 100 --workers 1", "width must be one of"),
        ("solve razz --out razz.txt", "a .strategy file"),
        ("solve razz --out nowhere/razz.strategy", "no folder nowhere"),
        ("solve razz --resume", "no checkpoint"),
        ("exploit razz stedy", "no bot 'stedy'"),
        ("exploit razz gone.strategy", "no strategy file"),
        ("exploit razz steady --method model", "Only Badugi"),
        ("exploit razz steady --effort nan", "effort must be"),
    ],
)
def test_a_bad_call_names_its_cause_and_writes_nothing(command, line, cause):
    status, out, err = command(line)
    assert (status, out, cause in err) == (2, "", True)
    assert not list(Path().iterdir())
