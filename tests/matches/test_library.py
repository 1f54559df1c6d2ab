"""Matches and environments from Python."""

import json
import subprocess
import sys

import pytest

import standpat
from standpat import InputError, Stakes, StandpatError, make_env, match


class Listener:
    def act(self, view):
        return view.legal_moves[0]


def test_a_match_gives_what_the_command_does():
    result = match("razz", ["caller", "random"], 60, seed=3)
    command = ["match", "razz", "caller", "random", "--hands", "60", "--seed", "3", "--json"]
    output = subprocess.check_output([sys.executable, "-m", "standpat", *command])
    wanted = json.loads(output)["bots"]
    assert [(bot.name, round(bot.mbb, 3)) for bot in result.bots] == [
        (bot["name"], bot["mbb"]) for bot in wanted
    ]


def test_a_bot_is_told_how_every_hand_ended_and_sees_no_folded_card():
    heard = []
    bot = type("Hearer", (Listener,), {"hand_over": lambda _, *told: heard.append(told)})
    result = match("badugi", [bot, Listener], 10, seed=1, stakes=Stakes(small_bet=20))
    assert sorted(won for _, won in heard) == [-10] * 5 + [10] * 5
    assert all(view.hands[1 - view.seat] == ["??"] * 4 for view, _ in heard)
    assert (result.hands, result.seed, result.bots[0].mbb) == (10, 1, 0)


def test_a_fault_on_hearing_names_the_bot():
    bot = type("Deaf", (Listener,), {"hand_over": lambda *_: 1 / 0})
    with pytest.raises(StandpatError, match="Deaf raised ZeroDivisionError"):
        match("badugi", ["caller", bot], 2)


@pytest.mark.parametrize(
    ("bots", "options", "cause"),
    [
        ([Listener(), "caller"], {}, "a name, a file or a class"),
        ([int, "caller"], {}, "needs a method act"),
        ([Listener, type("Listener", (Listener,), {})], {}, "Two different bots"),
        ([Listener, "caller"], {"workers": 2}, "file.py:Class"),
        ("caller", {}, "list of bots"),
        (["caller"] * 2, {"stakes": 10}, "Stakes"),
    ],
)
def test_a_bad_match_is_refused_with_its_cause(bots, options, cause):
    with pytest.raises(InputError, match=cause):
        match("razz", bots, 2, **options)


def episode(env, seed, bot):
    env.reset(seed=seed)
    rewards, turns = {}, 0
    for agent in env.agent_iter():
        observation, rewards[agent], done, _, _ = env.last()
        assert env.observation_space(agent).contains(observation)
        env.step(None if done else env.action_of(bot.act(env.view(agent))))
        turns += not done
    return rewards, turns


def test_opponents_play_the_other_seats_and_a_walk_is_rewarded():
    env = make_env("badugi", 2, stakes=Stakes(small_bet=50, cap=None), opponents="random")
    played = [episode(env, seed, standpat.make_bot("caller")) for seed in range(20)]
    assert env.possible_agents == ["player_0"]
    assert ({"player_0": 0.5}, 0) in played
    assert any(turns > 3 for _, turns in played)
    assert played[7] == episode(env, 7, standpat.make_bot("caller"))


def test_no_limit_stakes_add_the_greatest_raise():
    env = make_env("gbu", 3, stakes=Stakes(limit="no"), opponents={0: "caller"})
    env.reset(seed=1)
    assert env.possible_agents == ["player_1", "player_2"]
    assert [env.move_of(action).amount for action in (2, 3)] == [20, 1000]
    for opponents, cause in (({0: "caller", 1: "tight"}, "leave one"), ("nobody", "no bot")):
        with pytest.raises(InputError, match=cause):
            make_env("razz", 2, opponents=opponents)
